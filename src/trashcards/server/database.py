"""The database as a file: checks before it is opened, backups, and migrations' safety copies."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import Any, Final

from trashcards.engine.errors import TrashError, quoted
from trashcards.files import drafting, shown, why
from trashcards.server.folder import ADDRESS_FILE

FILE_NAME: Final = "tables.sqlite3"
APPLICATION_ID: Final = int.from_bytes(b"TRSH")
DAYS_TO_KEEP_A_SAFETY_COPY: Final = 7

_HEADER_BYTES: Final = 100
_BYTES_TO_OPEN: Final = 128 * 1024
# SQLite checks how the pages are linked, and not what an overflow page holds. No stored text has
# a zero byte, and a page that a disk has lost usually reads as zeros.
_ZEROED: Final = """
    SELECT id FROM tables WHERE instr(CAST(seating AS BLOB), x'00')
    UNION ALL SELECT table_id FROM log WHERE instr(CAST(entry AS BLOB), x'00')
"""


def checked_version(path: Path, newest: int) -> int:
    """The schema version, or 0 in a new folder. A bad file is refused, and left as it was."""
    _need_writable(path)
    # SQLite would take a file this short for a new database, and delete its write-ahead log.
    version = 0 if _is_missing(path) else _inspect(path)
    if version == 0 and _was_used(path):
        state = "empty" if path.exists() else "missing"
        raise TrashError(
            f"{shown(path)}: the database is {state}, though a server has used this folder. "
            f"{_remedy(path)}"
        )
    if version > newest:
        raise TrashError(
            f"{shown(path)}: a newer trashcards wrote this database (schema {version}; "
            f"this one knows {newest}). Upgrade trashcards"
        )
    return version


def back_up(database: Path, copy: Path) -> None:
    """Write a consistent, checked copy to a new file, even while a server is running."""
    if not database.is_file():
        raise TrashError(f"{shown(database)}: there is no database to back up")
    if copy.exists():
        raise TrashError(f"{shown(copy)}: it exists already, and will not be overwritten")
    if _is_missing(database):
        raise _no_backup(database, "is empty")
    _copy(database, copy, check=True)


def keep_safety_copy(database: Path, version: int) -> None:
    """Copy the database as it is, before a migration."""
    _copy(database, database.with_name(f"{database.name}.version-{version}"), check=False)


def delete_old_safety_copies(database: Path) -> None:
    """They hold names that may have been erased since."""
    for copy in database.parent.glob(f"{database.name}.version-*"):
        with suppress(OSError):
            if time.time() - copy.stat().st_mtime > DAYS_TO_KEEP_A_SAFETY_COPY * 86400:
                copy.unlink()


def read_only_uri(path: PurePath) -> str:
    """SQLite refuses the host in a UNC path's URI, and takes it as part of the path instead."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest if rest.startswith('/') else '//' + rest}?mode=ro"


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(read_only_uri(path.absolute()), uri=True))


def _is_missing(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.stat().st_size < _HEADER_BYTES)


def _was_used(path: Path) -> bool:
    log = Path(f"{path}-wal")
    return (
        path.with_name(ADDRESS_FILE).exists()
        or any(path.parent.glob(f"{path.name}.version-*"))
        or (_is_missing(path) and log.exists() and log.stat().st_size > 0)
    )


def _remedy(path: Path) -> str:
    return (
        f"Restore a backup or, to start with no tables, move {ADDRESS_FILE} and every file whose "
        f"name begins with {shown(path.name)} out of the folder"
    )


def _need_writable(path: Path) -> None:
    """SQLite would open a read-only file without a word, and then refuse every move."""
    for needed in (path.parent, *(Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm"))):
        if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
            raise TrashError(
                f"{shown(needed)}: cannot write to it. Check its owner and permissions"
            )


def _cause(error: sqlite3.Error, path: Path) -> str:
    """Even reading needs room for an index, and SQLite calls the lack of it an I/O error."""
    with suppress(OSError):
        if shutil.disk_usage(path.parent).free < _BYTES_TO_OPEN:
            return "the disk is full"
    return str(error)


def _pragma(db: sqlite3.Connection, name: str) -> Any:
    return db.execute(f"PRAGMA {name}").fetchone()[0]


def _damaged(verdict: object) -> str:
    return f"is damaged ({shown(str(verdict).splitlines()[-1])})"


def _inspect(path: Path) -> int:
    try:
        with _read_only(path) as db:
            verdict = _pragma(db, "quick_check(1)")
            owner, version = _pragma(db, "application_id"), _pragma(db, "user_version")
            blank = db.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    except sqlite3.OperationalError as error:
        raise TrashError(
            f"{shown(path)}: cannot open the database: {_cause(error, path)}"
        ) from None
    except sqlite3.DatabaseError as error:
        verdict = error
    if verdict != "ok":
        raise TrashError(
            f"{shown(path)}: the database {_damaged(verdict)}, and was left as it is. "
            f"{_remedy(path)}"
        )
    if owner != APPLICATION_ID and not blank:
        raise TrashError(f"{shown(path)}: this database belongs to another program")
    return int(version)


def _no_backup(database: Path, fault: str) -> TrashError:
    return TrashError(f"{shown(database)}: the database {fault}, so no backup was made")


def _need_sound(copy: sqlite3.Connection, database: Path) -> None:
    """SQLite's backup copies damaged pages as readily as good ones."""
    if (verdict := _pragma(copy, "integrity_check(1)")) != "ok":
        raise _no_backup(database, _damaged(verdict))
    if _pragma(copy, "application_id") != APPLICATION_ID:
        raise _no_backup(database, "is empty, or belongs to another program")
    if zeroed := copy.execute(_ZEROED).fetchone():
        raise _no_backup(database, _damaged(f"table {quoted(zeroed[0])} has zeros for text"))


def _copy(database: Path, copy: Path, *, check: bool) -> None:
    try:
        with drafting(copy) as draft:
            draft.touch(0o600)
            with _read_only(database) as source, closing(sqlite3.connect(draft)) as target:
                source.backup(target)
                target.execute("PRAGMA journal_mode = DELETE")  # one file, complete in itself
                if check:
                    _need_sound(target, database)
    except OSError as error:
        raise TrashError(f"{shown(copy)}: cannot write it: {why(error)}") from None
    except sqlite3.OperationalError as error:
        raise TrashError(
            f"cannot copy {shown(database)} to {shown(copy)}: {_cause(error, database)}"
        ) from None
    except sqlite3.DatabaseError as error:
        raise _no_backup(database, _damaged(error)) from None
