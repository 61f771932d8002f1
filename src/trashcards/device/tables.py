"""The tables that one tab has open, and how it keeps step with other tabs."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from trashcards.device import keeping
from trashcards.device.keeping import Copy, Storing
from trashcards.hosting.change import Change
from trashcards.hosting.client import Client
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.room import Room, Venue
from trashcards.hosting.wire import Json, encode

Post = Callable[[Json], None]

_SECONDS_TO_TAKE_OVER: Final = 1


class Connection(Client):
    """A link from the page, by its number."""

    def __init__(self, number: int, table_id: str, post: Post) -> None:
        self.number, self.table_id, self._post = number, table_id, post
        self.muted = False
        self.copies: list[str] | None = None

    def send(self, text: str) -> None:
        if self.copies is not None:
            self.copies.append(text)
        if not self.muted:
            self._post({"kind": "message", "connection": self.number, "text": text})

    def turn_away(self, refusal: Refusal) -> None:
        self.send(encode(refusal.message))
        self._post({"kind": "closed", "connection": self.number, "code": refusal.body["code"]})

    def say_kept(self, kept: bool) -> None:
        self.send(encode({"type": "kept", "kept": kept}))


@dataclass
class OpenTable:
    room: Room
    copy: Copy
    not_before: float = 0.0
    """The tab that moved last plays the robots. This one takes over if that one falls silent."""

    @property
    def connections(self) -> list[Connection]:
        return [client for client in self.room.clients if isinstance(client, Connection)]

    @property
    def wake_at(self) -> float | None:
        return None if self.room.wake_at is None else max(self.room.wake_at, self.not_before)


class Tables:
    def __init__(self, post: Post, venue: Venue) -> None:
        self._post, self._venue = post, venue
        self.open: dict[str, OpenTable] = {}

    def get(self, table_id: str) -> Storing[OpenTable]:
        if table_id not in self.open:
            self.open[table_id] = OpenTable(*(yield from keeping.read(table_id, self._venue)))
        return self.open[table_id]

    def release_idle(self) -> None:
        """A hidden tab may miss other tabs' news, so it reads a table afresh when it needs it."""
        for table in list(self.open.values()):
            if not (table.room.clients or table.copy.behind or table.room.wake_at is not None):
                del self.open[table.room.id]

    def make(self, table: OpenTable, change: Change) -> Storing[bool]:
        """Store a change and then show it. False if the table turned out to have moved on."""
        room, copy = table.room, table.copy
        was_behind = copy.behind
        if not (yield from copy.write(change)):
            yield from self._catch_up(table)
            return False
        if copy.behind != was_behind:
            for connection in table.connections:
                connection.say_kept(not copy.behind)
        shown: list[str] = []
        witnesses = table.connections[:1]
        for witness in witnesses:
            witness.copies = shown
        room.commit(change)
        for witness in witnesses:
            witness.copies = None
        table.not_before = 0.0
        if not copy.behind:
            wake_in = None if room.wake_at is None else room.wake_at - self._venue.now()
            self._announce(room.id, revision=copy.revision, shown=shown, wake_in=wake_in)
        return True

    def delete(self, table_id: str) -> Storing[None]:
        table = self.open.get(table_id)
        if table is None or table.copy.revision:
            yield from keeping.erase(table_id)
            self._announce(table_id, revision=None, shown=[], wake_in=None)
        if table:
            self._close(table, Refusal("no_table"))

    def follow(self, news: Json) -> Storing[None]:
        """Another tab has changed a table, or with no ``revision`` has deleted it."""
        table = self.open.get(news["table"])
        if table is None:
            return
        if news["revision"] is None or news["revision"] > table.copy.revision:
            yield from self._catch_up(table, news)
        if news["wake_in"] is not None:
            table.not_before = self._venue.now() + max(0, news["wake_in"]) + _SECONDS_TO_TAKE_OVER

    def _announce(self, table_id: str, **news: object) -> None:
        self._post({"kind": "changed", "table": table_id, **news})

    def _catch_up(self, table: OpenTable, news: Json | None = None) -> Storing[None]:
        """Take the stored table in place of the one in memory."""
        connections, before = table.connections, table.copy
        try:
            table.room, table.copy = yield from keeping.read(table.room.id, self._venue)
        except Refusal as refusal:
            self._close(table, refusal)
            return
        # If this tab has missed just one change, it is shown with its events, and so animated.
        shown = []
        just_one = not before.behind and table.copy.revision == before.revision + 1
        if just_one and news and news["revision"] == table.copy.revision:
            shown = [t for t in news["shown"] if json.loads(t)["type"] in ("table", "move")]
        for connection in connections:
            if before.behind:
                connection.say_kept(True)
            connection.muted = bool(shown)
            table.room.connect(connection, table.copy.token)
            connection.muted = False
            for text in shown:
                connection.send(text)

    def _close(self, table: OpenTable, refusal: Refusal) -> None:
        del self.open[table.room.id]
        for connection in table.connections:
            connection.turn_away(refusal)
