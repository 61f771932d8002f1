"""Reading text as people's editors save it, and writing it so that a crash loses nothing."""

import io
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Final

from trashcards.engine.errors import TrashError

FilePath = str | os.PathLike[str]

_ENCODINGS: Final = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le",
    "utf-32-be", "cp1252",
)  # fmt: skip
_DRAFT: Final = ".trashcards-draft"
_SECONDS_A_DRAFT_MAY_REST: Final = 3600
# Windows' errors for a file that another program has open: access denied, and sharing violation.
_OPEN_ELSEWHERE: Final = (5, 32)
_SECONDS_BETWEEN_TRIES: Final = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)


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
    for encoding in _likely_encodings(data):
        with suppress(UnicodeError):
            text = io.TextIOWrapper(io.BytesIO(data), encoding).read()
            if "\0" not in text:
                return text.lstrip("\ufeff")
    raise TrashError("it is not a text file that can be read: save it as UTF-8", reason="not_text")


def _likely_encodings(data: bytes) -> Iterator[str]:
    yield "utf-8"
    # Late: `import trashcards` needs only the standard library, and the app fetches this last.
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    yield found["encoding"] or "utf-8"


def write_atomically(path: FilePath, data: bytes) -> None:
    """Replace the file in one step, once the new bytes are on the disk."""
    target = Path(os.path.realpath(path))  # a symbolic link keeps pointing at the file
    with drafting(target) as draft, open(draft, "xb") as file:
        with suppress(OSError):
            draft.chmod(target.stat().st_mode)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A hidden path beside the target, which replaces it if the block succeeds."""
    _remove_dead_drafts(target.parent)
    draft = target.with_name(f".{os.getpid()}.{os.urandom(4).hex()}{_DRAFT}")
    try:
        yield draft
        _replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or OneDrive reads either file, so wait for them."""
    for pause in _SECONDS_BETWEEN_TRIES:
        try:
            return os.replace(draft, target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _OPEN_ELSEWHERE:
                raise
        time.sleep(pause)
    return os.replace(draft, target)


@cache  # once for each folder, which may hold thousands of records
def _remove_dead_drafts(folder: Path) -> None:
    """Remove what killed processes left, and SQLite's journals for it."""
    with suppress(OSError):
        for draft in list(folder.glob(f".*{_DRAFT}*")):
            with suppress(OSError, ValueError, OverflowError):
                rested = time.time() - draft.stat().st_mtime > _SECONDS_A_DRAFT_MAY_REST
                if rested or _has_ended(int(draft.name.split(".")[1])):
                    draft.unlink()


def _has_ended(pid: int) -> bool:
    try:
        if os.name == "posix":  # on Windows, signal 0 is Ctrl-C
            os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False
