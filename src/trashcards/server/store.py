"""The SQLite database: each table's seating, and an append-only log of its actions."""

import json
import os
import shutil
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from trashcards.engine.errors import TrashError
from trashcards.files import shown, why
from trashcards.hosting.change import Entry, Row

FILE_NAME: Final = "tables.sqlite3"
_APPLICATION_ID: Final = int.from_bytes(b"TRSH")
_BUSY_MS: Final = 5000
_PRAGMAS: Final = (
    f"busy_timeout = {_BUSY_MS}",
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, a plain fsync stops at the drive's cache
    "secure_delete = ON",
    "wal_autocheckpoint = 400",  # every table waits for a checkpoint, so keep each one short
)
_BYTES_TO_OPEN: Final = 128 * 1024

# Script N takes a database from schema version N to N + 1. Add to the end; never edit one.
MIGRATIONS: Final = (
    f"""
    PRAGMA application_id = {_APPLICATION_ID};
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        code TEXT UNIQUE,
        seating TEXT NOT NULL,
        seconds REAL NOT NULL,
        at INTEGER NOT NULL
    );
    CREATE INDEX tables_by_age ON tables (at);
    CREATE TABLE log (
        table_id TEXT NOT NULL,
        step INTEGER NOT NULL,
        entry TEXT NOT NULL,
        seconds REAL NOT NULL,
        at INTEGER NOT NULL,
        PRIMARY KEY (table_id, step)
    ) WITHOUT ROWID;
    """,
)


Line = Entry | Row


class Store:
    """All that the server asks of a database. Use it from one thread at a time."""

    def __init__(self, path: Path, migrations: Sequence[str] = MIGRATIONS) -> None:
        _need_writable(path)
        version = _inspect(path, len(migrations)) if path.exists() else 0
        if 0 < version < len(migrations):
            kept = path.with_name(f"{path.name}.version-{version}")
            if not kept.exists():
                back_up(path, kept)
        try:
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            for pragma in _PRAGMAS:
                self._db.execute(f"PRAGMA {pragma}")
            for number, script in enumerate(migrations[version:], version + 1):
                self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
        except sqlite3.Error as error:
            if hasattr(self, "_db"):
                self._db.close()
            raise TrashError(f"{shown(path)}: cannot write the database: {error}") from None

    def close(self) -> None:
        self._db.close()

    def write(self, changes: Sequence[Line]) -> None:
        """Store all of the changes durably, or none."""
        now = int(time.time())
        rows = [(*change, now) for change in changes if isinstance(change, Row)]
        entries = json.dumps([change for change in changes if isinstance(change, Entry)])
        with self._db:
            if rows:
                self._db.execute("BEGIN IMMEDIATE")
                self._db.executemany(
                    "INSERT INTO tables VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
                    "(code, seating, seconds, at) = "
                    "(excluded.code, excluded.seating, excluded.seconds, excluded.at)",
                    rows,
                )
            # One statement for all the entries: after each, this thread must win back the GIL.
            self._db.execute(
                "INSERT INTO log SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), "
                "json_extract(value, '$[2]'), json_extract(value, '$[3]'), ? FROM json_each(?)",
                (now, entries),
            )

    def row(self, table_id: str) -> Row | None:
        query = "SELECT id, code, seating, seconds FROM tables WHERE id = ?"
        found = self._db.execute(query, (table_id,)).fetchone()
        return Row(*found) if found else None

    def log(self, table_id: str, first_step: int) -> list[Entry]:
        query = (
            "SELECT table_id, step, entry, seconds FROM log "
            "WHERE table_id = ? AND step >= ? ORDER BY step"
        )
        return [Entry(*found) for found in self._db.execute(query, (table_id, first_step))]

    def table_with_code(self, code: str) -> str | None:
        found = self._db.execute("SELECT id FROM tables WHERE code = ?", (code,)).fetchone()
        return found[0] if found else None

    def count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def abandoned(self, days: int) -> list[str]:
        """The tables where nothing has been stored for this long."""
        query = (
            "SELECT id FROM tables WHERE at < :cutoff AND :cutoff > coalesce("
            "(SELECT at FROM log WHERE table_id = id ORDER BY step DESC LIMIT 1), 0)"
        )
        cutoff = time.time() - days * 86400
        return [found[0] for found in self._db.execute(query, {"cutoff": cutoff})]

    def delete(self, table_id: str) -> bool:
        """Returns whether there was such a table."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            self._db.execute("DELETE FROM log WHERE table_id = ?", (table_id,))
            return self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount > 0

    def scrub(self) -> bool:
        """Empty the write-ahead log, which keeps old rows. Returns whether that could be done."""
        try:
            self._db.execute("PRAGMA busy_timeout = 0")  # no table is to wait for a backup
            return not self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        except sqlite3.Error:
            return False
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {_BUSY_MS}")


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


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


def _inspect(path: Path, newest: int) -> int:
    """The schema version, found without writing, so that a bad file is left as it was."""
    try:
        with _read_only(path) as db:
            verdict, owner, version = (
                db.execute(f"PRAGMA {pragma}").fetchone()[0]
                for pragma in ("quick_check(1)", "application_id", "user_version")
            )
            blank = db.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    except sqlite3.OperationalError as error:
        raise TrashError(
            f"{shown(path)}: cannot open the database: {_cause(error, path)}"
        ) from None
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise TrashError(
            f"{shown(path)}: the database is damaged ({verdict.splitlines()[-1]}). It was left "
            "as it is: restore a backup over it, or move it away to start afresh"
        )
    if owner != _APPLICATION_ID and not blank:
        raise TrashError(f"{shown(path)}: this database belongs to another program")
    if version > newest:
        raise TrashError(
            f"{shown(path)}: a newer trashcards wrote this database (schema {version}; "
            f"this one knows {newest}). Upgrade trashcards"
        )
    return int(version)


def back_up(database: Path, copy: Path) -> None:
    """Write a consistent copy to a new file, even while a server is running."""
    if not database.is_file():
        raise TrashError(f"{shown(database)}: there is no database to back up")
    if copy.exists():
        raise TrashError(f"{shown(copy)}: it exists already, and will not be overwritten")
    draft = copy.with_name(f".{copy.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        draft.touch(0o600)
        with _read_only(database) as source, closing(sqlite3.connect(draft)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, complete in itself
        draft.replace(copy)
    except OSError as error:
        raise TrashError(f"{shown(copy)}: cannot write it: {why(error)}") from None
    except sqlite3.Error as error:
        raise TrashError(
            f"cannot copy {shown(database)} to {shown(copy)}: {_cause(error, database)}"
        ) from None
    finally:
        if draft.exists():
            draft.unlink()
