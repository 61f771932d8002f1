"""Reading text as people's editors save it, and writing it so that a crash loses nothing."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from trashcards.engine.errors import TrashError

FilePath = str | os.PathLike[str]


def shown(path: FilePath) -> str:
    """A path for a one-line message, with any control codes escaped."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in os.fspath(path))


def why(error: OSError) -> str:
    """An operating-system error in a few words."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def read_bytes(path: FilePath, limit: int) -> bytes:
    """At most one byte more than the limit, so that a huge file is refused at once."""
    try:
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise TrashError(f"cannot read it: {why(error)}", reason="unreadable") from None


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or Windows-1252."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise TrashError("it is not text in UTF-8 or UTF-16", reason="not_text") from None
    if "\0" in text:
        raise TrashError("it is not a text file", reason="not_text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, the first character is ASCII in practice, so its zero byte tells the order.
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def write_atomically(path: FilePath, data: bytes) -> None:
    """Replace the file in one step, once the new bytes are on the disk."""
    target = Path(os.path.realpath(path))  # a symbolic link keeps pointing at the file
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            with suppress(OSError):
                draft.chmod(target.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
