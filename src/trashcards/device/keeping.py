"""A table's copy in the browser's database. docs/app-storage.md describes the format.

Python cannot wait for IndexedDB, so these are generators: each yields a call to a method of
``Store`` in web/backend/device/store.js, and is sent ``{"result": ...}``, or ``{"failed": true}``.
"""

import time
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from trashcards.hosting.change import Change, Entry, Row
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.room import Room, Venue, first_step
from trashcards.hosting.wire import Json

T = TypeVar("T")
Storing = Generator[list[Any], Json, T]


@dataclass
class Copy:
    """How far the database has got with a table."""

    token: str
    """Its one member's. It is stored with the table, since localStorage is written lazily."""
    row: Row
    revision: int = 0
    """How many times it has been written."""
    behind: bool = False
    """The last write failed, and the game went on without it."""
    unwritten: list[Entry] = field(default_factory=list)

    def write(self, change: Change) -> Storing[bool]:
        """Store a change, and any that failed before it. False if another tab got there first."""
        row = change.row or self.row
        entries = [*self.unwritten, change.entry] if change.entry else self.unwritten
        stored = {
            "id": row.table_id,
            "token": self.token,
            "revision": self.revision + 1,
            "used": round(time.time() * 1000),
            "seating": row.seating,
            "seconds": row.seconds,
        }
        first = first_step(row) if change.row or self.behind else 0
        log = [
            {"table": table, "step": step, "text": text, "seconds": seconds}
            for table, step, text, seconds in entries
            if step >= first
        ]
        answer = yield ["write", self.revision, stored, log, first]
        if "failed" in answer:
            self.behind, self.unwritten = True, entries
        elif answer["result"]:
            self.behind, self.unwritten = False, []
            self.revision += 1
        else:
            return False
        self.row = row
        return True


def read(table_id: str, venue: Venue) -> Storing[tuple[Room, Copy]]:
    answer = yield ["read", table_id]
    # Not `no_table`, on which the page forgets the game: this fault may pass.
    if "failed" in answer:
        raise Refusal("not_saved")
    if (found := answer["result"]) is None:
        raise Refusal("no_table")
    try:
        stored = found["row"]
        row = Row(table_id, None, stored["seating"], stored["seconds"])
        log = [Entry(table_id, e["step"], e["text"], e["seconds"]) for e in found["log"]]
        room = Room.restore(row, log, venue)
        room.seating.member_with(stored["token"])
        return room, Copy(stored["token"], row, int(stored["revision"]))
    except Exception as error:
        raise Refusal("damaged") from error


def erase(table_id: str) -> Storing[None]:
    if "failed" in (yield ["erase", table_id]):
        raise Refusal("not_saved")
