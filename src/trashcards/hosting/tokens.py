"""The secrets that let a device in, and the codes that people read out."""

import os
import re
import unicodedata
from base64 import urlsafe_b64encode
from hashlib import sha256, shake_128
from typing import Final

_CODE_DIGITS: Final = 8


def new_secret() -> str:
    return urlsafe_b64encode(os.urandom(18)).decode()


def digest(secret: str) -> str:
    """What is stored in place of a token or ticket, so that a stolen backup opens nothing.

    Digests can be compared plainly: the time that takes says nothing about the secret.
    """
    return sha256(secret.encode()).hexdigest()


def table_id_for(key: str | None) -> str:
    """A new table's id. A request that is sent again with its key comes to the same table."""
    return _derived(key, "table", 12)


def token_for(key: str | None, table_id: str) -> str:
    """A new member's token. It follows from the request's key, so it need not be stored."""
    return _derived(key, f"token {table_id}", 18)


def _derived(key: str | None, purpose: str, length: int) -> str:
    stream = shake_128(f"trashcards/{purpose}/{key or new_secret()}".encode())
    return urlsafe_b64encode(stream.digest(length)).decode()


def new_code() -> str:
    return str(int.from_bytes(os.urandom(8)) % 10**_CODE_DIGITS).zfill(_CODE_DIGITS)


def read_code(typed: str) -> str:
    """A join code, however it was spaced and in whatever digits."""
    return "".join(str(unicodedata.digit(char)) for char in re.findall(r"\d", typed))
