"""One table in memory. Every change is made on a copy, stored, and only then shown."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Final

from trashcards.bots import bot_named
from trashcards.engine.actions import Action
from trashcards.engine.events import Event
from trashcards.engine.rules import Rules
from trashcards.record import Player, Record
from trashcards.server.clerk import Clerk
from trashcards.server.connection import Connection
from trashcards.server.network import Network
from trashcards.server.pacing import pause_after
from trashcards.server.refusal import Refusal
from trashcards.server.seating import Seating, not_a_member
from trashcards.server.settings import Settings
from trashcards.server.store import Entry, Row
from trashcards.server.wire import Json, encode, event_json, table_json, view_json
from trashcards.table import Table

HOST_AWAY_SECONDS: Final = 60
_RETRY_SECONDS: Final = 2


@dataclass
class Services:
    """What all the rooms share."""

    settings: Settings
    clerk: Clerk
    network: Network
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)  # the event loop holds tasks only weakly
        task.add_done_callback(self.tasks.discard)


class Room:
    """Hold ``lock`` from reading the state until the change that depends on it is made."""

    def __init__(self, table_id: str, seating: Seating, services: Services) -> None:
        self.id, self.seating, self.services = table_id, seating, services
        self.table: Table | None = None
        self.step = 0
        self.lock = asyncio.Lock()
        self.connections: list[Connection] = []
        self.deleted = False
        self._now = services.settings.now
        self.used_at = self._host_seen_at = self._moved_at = self._now()
        self._last_events: Sequence[Event] = ()
        self._attended = False
        self._timer: asyncio.TimerHandle | None = None
        self._retry_at = 0.0

    def restore(self, entries: Sequence[Entry], seconds: float) -> None:
        """Replay the latest game from the log."""
        first = self.seating.game_step
        if not first:
            return
        if not entries or [e.step for e in entries] != list(range(first, first + len(entries))):
            raise ValueError("the log has a gap")
        self.step = entries[-1].step
        if not self.seating.in_lobby:
            self.table = self._table(entries, max(seconds, entries[-1].seconds))
            self._seat_bots()

    def _table(self, entries: Sequence[Entry], seconds: float) -> Table:
        setup = json.loads(entries[0].text.removeprefix("game "))
        record = Record(
            Rules.from_dict(setup["rules"]),
            tuple(Player("", start_size=size) for size in setup["sizes"]),
            tuple(Action(entry.text) for entry in entries[1:]),
            extra={"seconds": seconds, "seed": self.services.settings.next_seed()},
        )
        return Table(record, clock=self._now)

    def _seat_bots(self) -> None:
        if table := self.table:
            seats = zip(self.seating.seats, table.players, strict=True)
            table.bots = [bot_named(s.bot, table.seed) if s.bot else None for s, _ in seats]

    @property
    def online(self) -> set[int]:
        return {connection.member for connection in self.connections}

    def snapshot(self) -> Json:
        """The ``table`` message, but for ``you``."""
        table, share_url = self.table, self.services.network.share_url
        return {
            "type": "table",
            "step": self.step,
            "table": table_json(self.id, self.seating, self.online, share_url),
            "view": view_json(table.game.view(), table.seconds_left) if table else None,
        }

    def broadcast(self, message: Json) -> None:
        text = encode(message)
        for connection in self.connections:
            connection.send(text)

    def show_table(self, only: Connection | None = None) -> None:
        if self.connections:
            snapshot = self.snapshot()
            for connection in [only] if only else self.connections:
                connection.send(encode(snapshot | {"you": connection.member}))

    def connect(self, connection: Connection) -> None:
        was_online = connection.member in self.online
        self.connections.append(connection)
        self.show_table(connection if was_online else None)
        self._plan()

    def disconnect(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self.used_at = self._now()
            if connection.member == self.seating.host:
                self._host_seen_at = self.used_at
            if connection.member not in self.online:
                self.show_table()
            self._plan()

    def draft(self) -> Seating:
        """A copy of the seating to change, and then hand to ``reseat``."""
        if self.deleted:
            raise no_table()
        return self.seating.model_copy(deep=True)

    async def reseat(self, seating: Seating, *, new_game: bool = False) -> None:
        """Store a new seating, and with it the start of a game if asked, and tell everyone."""
        sizes = seating.sizes() if seating.seats or new_game else ()
        table, entries = None if seating.in_lobby else self.table, []
        if new_game:
            setup = json.dumps({"rules": seating.rules, "sizes": sizes}, separators=(",", ":"))
            entries.append(self._entry(f"game {setup}", 0.0))
            table = self._table(entries, 0.0)
            seating.games += 1
            seating.game_step, seating.in_lobby, seating.paused = self.step + 1, False, False
        await self.services.clerk.save(self._row(seating, table), *entries)
        if seating.host != self.seating.host:
            self._host_seen_at = self._now()
        self.seating, self.table, self._retry_at = seating, table, 0.0
        self.step += len(entries)
        self._seat_bots()
        members = {member.id for member in seating.members}
        for gone in [c for c in self.connections if c.member not in members]:
            self.connections.remove(gone)
            gone.turn_away(not_a_member())
        self.show_table()
        self._plan()

    async def move(self, make: Callable[[Table], list[Event] | None]) -> None:
        """Try one action on a copy of the game, store it, and tell everyone."""
        assert self.table is not None
        table = self.table.fork()
        events = make(table)
        assert events is not None
        entry = self._entry(table.game.actions[-1], round(table.stopwatch.seconds, 1))
        await self.services.clerk.save(entry)
        self.table, self.step = table, entry.step
        self._moved_at, self._last_events, self._retry_at = self._now(), events, 0.0
        self.broadcast(
            {
                "type": "move",
                "step": self.step,
                "events": [event_json(event) for event in events],
                "view": view_json(table.game.view(), table.seconds_left),
            }
        )
        self._plan()

    def close(self) -> None:
        """The table has been deleted."""
        self.deleted = True
        connections, self.connections = self.connections, []
        for connection in connections:
            connection.turn_away(no_table())
        self._plan()

    def _entry(self, text: str, seconds: float) -> Entry:
        if self.step >= self.services.settings.limits.actions_per_table:
            raise Refusal("limit", "This table has played all that it may. Start a new one.")
        return Entry(self.id, self.step + 1, text, seconds)

    def _row(self, seating: Seating, table: Table | None) -> Row:
        seconds = round(table.stopwatch.seconds, 1) if table else 0.0
        return Row(self.id, seating.code, seating.model_dump_json(), seconds)

    def _plan(self) -> None:
        """Run or stop the clock, and set the timer for the next thing that needs no person."""
        attended = any(self.seating.takes_part(c.member) for c in self.connections)
        if attended and not self._attended:
            # A moment to look before a bot moves, and a whole minute for the host to come back.
            self._moved_at = self._host_seen_at = self._now()
        if table := self.table:
            if attended and not self.seating.paused and not table.game.over:
                table.stopwatch.start()
            else:
                table.stopwatch.stop()
            if self._attended and not attended and table.seconds_left and not table.game.over:
                self.services.spawn(self._save_clock())
        self._attended = attended
        if self._timer:
            self._timer.cancel()
            self._timer = None
        due = [at for at in (self._move_due(), self._new_host_due()) if at is not None]
        if due:
            wait = max(min(due), self._retry_at) - self._now()
            self._timer = asyncio.get_running_loop().call_later(
                max(0.0, wait / self.services.settings.clock_speed),
                lambda: self.services.spawn(self._wake()),
            )

    def _move_due(self) -> float | None:
        table = self.table
        if not self._attended or table is None or table.game.over:
            return None
        game, due = table.game, []
        if game.shuffle_due:
            if self.step == self.seating.game_step:
                return 0.0
            moves_by_itself = game.view().phase == "reshuffle"
        else:
            moves_by_itself = table.bot_to_move and not self.seating.paused
        if moves_by_itself:
            due.append(self._moved_at + pause_after(self._last_events, self.seating.pace))
        left = table.seconds_left
        if left is not None and (table.stopwatch.running or not left) and not game.view().time_up:
            due.append(self._now() + left if left else 0.0)
        return min(due, default=None)

    def _new_host_due(self) -> float | None:
        if not self._attended or any(c.member == self.seating.host for c in self.connections):
            return None
        return self._host_seen_at + HOST_AWAY_SECONDS

    async def _wake(self) -> None:
        async with self.lock:
            now = self._now()
            try:
                if (due := self._move_due()) is not None and due <= now:
                    await self.move(Table.step)
                elif (due := self._new_host_due()) is not None and due <= now:
                    seating = self.draft()
                    seating.host = min(filter(seating.takes_part, self.online))
                    await self.reseat(seating)
                else:
                    self._plan()
            except Refusal as refusal:
                if not self._retry_at:
                    self.broadcast(refusal.message)
                self._retry_at = self._now() + _RETRY_SECONDS
                self._plan()

    async def _save_clock(self) -> None:
        """Keep the time spent since the last move. If that fails, the players get it back."""
        async with self.lock:
            if not self.deleted:
                with suppress(Refusal):
                    await self.services.clerk.save(self._row(self.seating, self.table))


def no_table() -> Refusal:
    return Refusal("no_table", "That table does not exist, or no longer does.")
