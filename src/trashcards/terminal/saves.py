"""Where a game is saved, and how ``--resume`` finds it again.

Every unfinished game has a bookmark in the games folder: a small file that holds its record's
path. The terminal playing the game holds a lock beside it, which ends if the process dies.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_data_dir

from trashcards.engine.errors import RecordError, TrashError
from trashcards.files import shown, why, write_atomically
from trashcards.hosting.table import Table
from trashcards.record import Record, check_replaceable


class InUseError(TrashError):
    """Another terminal is playing this game."""


def games_folder() -> Path:
    return Path(user_data_dir("trashcards", appauthor=False)) / "games"


def _fresh_name() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}.json"


def _bookmark_path(record: Path) -> Path:
    digest = sha256(os.fsencode(os.path.normcase(os.path.realpath(record)))).hexdigest()
    return games_folder() / "unfinished" / digest[:20]


def _lock_path(record: Path) -> Path:
    """Apart from the bookmark, because Windows lets nobody else read a locked file."""
    return _bookmark_path(record).with_suffix(".lock")


def _bookmark(record: Path) -> BaseFileLock:
    """Bookmark and lock a record. Where either cannot be done, play goes on without."""
    path = _bookmark_path(record)
    # A soft lock is a file that a killed terminal would leave behind.
    lock = FileLock(_lock_path(record), blocking=False, fallback_to_soft=False)
    with suppress(OSError):
        try:
            lock.acquire()  # it makes the folder
        except Timeout:
            message = f"{shown(record)}: this game is being played in another terminal"
            raise InUseError(message) from None
    with suppress(OSError):
        path.touch(0o600)
        with path.open("r+b") as file:  # never emptied: the same record has the same bookmark
            file.write(os.fsencode(os.path.realpath(record)))
    return lock


def _drop_bookmark(record: Path) -> None:
    for path in (_bookmark_path(record), _lock_path(record)):
        with suppress(OSError):
            path.unlink()


def _bookmarked() -> list[Path]:
    """The records that are still there, the last played first."""
    found = []
    for bookmark in games_folder().glob("unfinished/*"):
        with suppress(OSError, ValueError):
            if name := os.fsdecode(bookmark.read_bytes()):
                found.append((os.stat(name).st_mtime_ns, Path(name)))
    return [path for _, path in sorted(found, reverse=True)]


def _spare_places() -> Iterator[Path]:
    with suppress(OSError):
        games_folder().mkdir(parents=True, exist_ok=True)
        for draft in list(games_folder().glob(".*.json.????????.tmp")):  # as 1.0.0 named them
            draft.unlink()
    yield games_folder() / _fresh_name()
    with suppress(OSError):
        yield Path(tempfile.gettempdir()) / f"trashcards-{_fresh_name()}"


class Save:
    """The file that one game is kept in, held against other terminals until this is closed."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self.safe = True
        """Whether the last write reached a file."""
        self.moved = False
        """Whether the game had to leave a file that the user chose."""
        self._chosen = False
        self._held: BaseFileLock | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._release()
        if self.path and not os.path.exists(self.path):
            self.finish()

    @property
    def name(self) -> str:
        return shown(self.path or "")

    @property
    def is_latest(self) -> bool:
        """Whether a bare ``--resume`` would find this game."""
        return self.path is not None and _bookmarked()[:1] == [Path(os.path.realpath(self.path))]

    def open(self, file: str | Path) -> Record:
        """Take over a saved game."""
        record = Record.load(file)  # before the bookmark, so that a bad file leaves none
        if not os.path.isfile(file):
            return record  # from a pipe: it gets a place in the games folder
        self._hold(Path(file))
        return Record.load(file)  # another terminal may have moved until the lock was ours

    def open_latest(self) -> Record:
        """Take over the unfinished game played last, passing over any in another terminal."""
        in_use = None
        for path in _bookmarked():
            try:
                record = self.open(path)
            except InUseError as error:
                in_use = in_use or error
                continue
            except RecordError as error:
                # Said once: silently opening an older game would look like lost moves.
                _drop_bookmark(path)
                message = f"{error} (--resume will now pass over this game)"
                raise RecordError(message, reason=error.reason, **error.values) from None
            if not record.replay().over:
                return record
            self.finish()
        raise in_use or TrashError("there is no unfinished game to resume")

    def begin(self, table: Table, file: str | None) -> list[str]:
        """Make the first save, in ``file`` if the user chose one. Returns what to tell them."""
        if file is None:
            return [] if table.game.over else self.write(table.record())
        if not file:
            raise RecordError("--record needs the name of a file", reason="not_saved")
        notices = []
        if self.path is None or os.path.realpath(file) != os.path.realpath(self.path):
            check_replaceable(file)
            with Save() as new:
                new._hold(Path(file))
                notices = _set_aside(Path(file))
                table.record().save(file)
                self.finish()
                self.path, self._held, new._held = new.path, new._held, None
        self._chosen = True
        return notices

    def begin_another(self, table: Table) -> list[str]:
        """Leave the last game's file as it is, and save this one in the games folder."""
        self.finish()
        self.path, self._chosen = None, False
        return self.begin(table, None)

    def write(self, record: Record) -> list[str]:
        """Save, somewhere else if need be. Returns what to tell the user."""
        was_safe, self.safe = self.safe, True
        failures = []
        for path in self._places():
            try:
                record.save(path)
            except RecordError as error:
                failures.append(str(error))
                continue
            if path != self.path:
                self.moved = self._chosen
                self.finish()
                self._hold(path)
            if failures:
                return [f"{failures[0]}; the game is now saved in {self.name}"]
            return [] if was_safe else ["the game is being saved again"]
        self.safe = False
        return [f"{failures[0]}; play goes on, and each move tries again"] if was_safe else []

    def finish(self) -> None:
        """Drop the bookmark: there is nothing more to play in this file."""
        self._release()
        if self.path:
            _drop_bookmark(self.path)

    def _places(self) -> Iterator[Path]:
        if self.path:
            yield self.path
        yield from _spare_places()

    def _hold(self, path: Path) -> None:
        self._release()
        self._held, self.path = _bookmark(path), path

    def _release(self) -> None:
        if self._held:
            self._held.release()
            self._held = None


def _set_aside(path: Path) -> list[str]:
    """Copy a record that is about to be replaced, unless its game is known to be over."""
    if not path.exists() or not path.stat().st_size:
        return []
    with suppress(RecordError):
        if Record.load(path).replay().over:
            return []
    copy = next(_spare_places())
    try:
        write_atomically(copy, path.read_bytes())
    except OSError as error:
        raise RecordError(
            f"{shown(path)}: it holds an unfinished game that cannot be set aside: {why(error)}",
            reason="in_the_way",
        ) from None
    _bookmark(copy).release()
    return [f"{shown(path)} held an unfinished game, which is now in {shown(copy)}"]
