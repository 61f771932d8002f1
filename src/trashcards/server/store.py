"""The SQLite database: each table's seating, and an append-only log of its actions."""

import json
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from trashcards.engine.errors import TrashError
from trashcards.files import shown
from trashcards.hosting.change import Entry, Row
from trashcards.server import database

_BUSY_MS: Final = 5000
_PRAGMAS: Final = (
    f"busy_timeout = {_BUSY_MS}",
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, a plain fsync stops at the drive's cache
    "secure_delete = ON",
    "temp_store = MEMORY",  # a temporary file would hold names too
    "wal_autocheckpoint = 400",  # every table waits for a checkpoint, so keep each one short
)

# Script N takes a database from schema version N to N + 1. Add to the end; never edit one.
MIGRATIONS: Final = (
    f"""
    PRAGMA application_id = {database.APPLICATION_ID};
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
    # SQLite moves rows between a table's pages and leaves old copies in the gaps, which
    # secure_delete does not clear. But less than a page of any row is kept on those pages. The
    # rest goes to overflow pages, which never move, and which secure_delete zeroes when they are
    # freed. So a page of padding before the seating keeps every name where it can be erased.
    """
    ALTER TABLE tables RENAME TO unpadded;
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        code TEXT UNIQUE,
        seconds REAL NOT NULL,
        at INTEGER NOT NULL,
        padding BLOB NOT NULL,
        seating TEXT NOT NULL
    );
    INSERT INTO tables
        SELECT id, code, seconds, at, zeroblob(page_size), seating FROM unpadded, pragma_page_size;
    DROP TABLE unpadded;
    CREATE INDEX tables_by_age ON tables (at);
    """,
)


class Deletion(NamedTuple):
    """Of a table's row and log, if there is such a table."""

    table_id: str


Line = Entry | Row | Deletion


class Store:
    """All that the server asks of a database. Use it from one thread at a time."""

    def __init__(self, path: Path, migrations: Sequence[str] = MIGRATIONS) -> None:
        self.deleted = 0  # tables, since it was opened
        version = database.checked_version(path, len(migrations))
        if 0 < version < len(migrations):
            database.keep_safety_copy(path, version)
        try:
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            for pragma in _PRAGMAS:
                self._db.execute(f"PRAGMA {pragma}")
            for number, script in enumerate(migrations[version:], version + 1):
                self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
            self._page_size = self._db.execute("PRAGMA page_size").fetchone()[0]
        except sqlite3.Error as error:
            if hasattr(self, "_db"):
                self._db.close()
            raise TrashError(f"{shown(path)}: cannot write the database: {error}") from None

    def close(self) -> None:
        self._db.close()

    def write(self, changes: Sequence[Line]) -> None:
        """Store all of the changes durably, or none."""
        now = int(time.time())
        rows = [(*change, now, self._page_size) for change in changes if isinstance(change, Row)]
        entries = json.dumps([change for change in changes if isinstance(change, Entry)])
        gone, deleted = [change for change in changes if isinstance(change, Deletion)], 0
        with self._db:
            if rows or gone:
                self._db.execute("BEGIN IMMEDIATE")
            if rows:
                self._db.executemany(
                    "INSERT INTO tables (id, code, seating, seconds, at, padding) "
                    "VALUES (?, ?, ?, ?, ?, zeroblob(?)) ON CONFLICT (id) DO UPDATE SET "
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
            if gone:
                self._db.executemany("DELETE FROM log WHERE table_id = ?", gone)
                deleted = self._db.executemany("DELETE FROM tables WHERE id = ?", gone).rowcount
        self.deleted += deleted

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

    def scrub(self) -> bool:
        """Empty the write-ahead log, the one place where erased names outlast their commit.

        Returns whether that could be done.
        """
        try:
            self._db.execute("PRAGMA busy_timeout = 0")  # no table is to wait for a backup
            return not self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        except sqlite3.Error:
            return False
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {_BUSY_MS}")
