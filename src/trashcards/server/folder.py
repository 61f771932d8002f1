"""The data folder, which one server at a time may use."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from platformdirs import user_data_path

from trashcards.engine.errors import TrashError
from trashcards.files import shown, why, write_atomically

_LOCK: Final = "server.lock"
ADDRESS_FILE: Final = "server.url"
"""Written once a server has its database, and never removed: so also the sign of earlier use."""


class AlreadyRunning(TrashError):
    def __init__(self, folder: Path, url: str | None) -> None:
        where = f", at {url}" if url else ""
        super().__init__(f"{shown(folder)}: another server is using this data folder{where}")
        self.url = url


def default_folder() -> Path:
    return user_data_path("trashcards", appauthor=False)


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Hold the folder's lock. It is SQLite's, which works everywhere and dies with the process.

    A lock of another kind, such as filelock's, would not see a server of an earlier release that
    is still running, and the database would be migrated under it.
    """
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        (folder / _LOCK).touch()
        lock = sqlite3.connect(folder / _LOCK, timeout=0.2, isolation_level=None)
    except FileExistsError:
        raise TrashError(f"{shown(folder)}: the data folder is a file") from None
    except OSError as error:
        raise TrashError(f"{shown(folder)}: cannot use the data folder: {why(error)}") from None
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise AlreadyRunning(folder, _address(folder)) from None
            raise TrashError(f"{shown(folder / _LOCK)}: cannot lock it: {error}") from None
        with suppress(OSError):
            os.truncate(folder / ADDRESS_FILE, 0)
        yield


def note_address(folder: Path, url: str) -> None:
    """Leave word for a second ``trashcards``, which then opens this server."""
    with suppress(OSError):  # a full disk must not stop the stored games from being shown
        write_atomically(folder / ADDRESS_FILE, url.encode())


def _address(folder: Path) -> str | None:
    for _ in range(30):  # the other server may be starting
        with suppress(OSError):
            if url := (folder / ADDRESS_FILE).read_text():
                return url
        time.sleep(0.1)
    return None
