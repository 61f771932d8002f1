"""One table in memory. A change is proposed on a copy, stored by the shell, and only then shown."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, Self

from trashcards.engine.events import Event
from trashcards.engine.game import Game
from trashcards.engine.rules import Rules
from trashcards.hosting.change import Change, Entry, Row
from trashcards.hosting.client import Client
from trashcards.hosting.erasing import erase_orphans, real_names
from trashcards.hosting.pacing import PACES, pause_after
from trashcards.hosting.refusal import REFUSABLE, Refusal, as_refusal
from trashcards.hosting.seating import Seating
from trashcards.hosting.table import Table
from trashcards.hosting.wire import Json, encode, event_json, table_json, view_json

HOST_AWAY_SECONDS: Final = 60
_RETRY_SECONDS: Final = 2


@dataclass(frozen=True)
class Venue:
    """What a shell tells all its rooms."""

    now: Callable[[], float]
    """Seconds, from any start."""
    share_url: Callable[[], str | None] = lambda: None
    next_seed: Callable[[], int | None] = lambda: None
    members_per_table: int = 64
    actions_per_table: int = 100_000


class Room:
    """Between proposing a change and its ``commit`` or ``abort``, propose no other.

    Clients may come and go at any time. After any call, ``wake_at`` may have moved.
    """

    __slots__ = (
        "_attended", "_clock_unsaved", "_host_seen_at", "_last_events", "_moved_at", "_retry_at",
        "clients", "deleted", "held", "id", "seating", "stand_in", "step", "table", "venue",
        "wake_at",
    )  # fmt: skip

    def __init__(self, table_id: str, seating: Seating, venue: Venue) -> None:
        self.id, self.seating, self.venue = table_id, seating, venue
        self.table: Table | None = None
        self.step = 0
        self.clients: list[Client] = []
        self.stand_in: int | None = None
        self.wake_at: float | None = None
        self.deleted = self.held = self._attended = self._clock_unsaved = False
        self._host_seen_at = self._moved_at = venue.now()
        self._last_events: Sequence[Event] = ()
        self._retry_at: float | None = None

    @classmethod
    def restore(cls, row: Row, entries: Sequence[Entry], venue: Venue) -> Self:
        """Replay the latest game. ``entries`` are the log from ``first_step(row)`` or earlier."""
        try:
            room = cls(row.table_id, Seating.loads(row.seating), venue)
            if first := room.seating.game_step:
                room._replay([entry for entry in entries if entry.step >= first], row.seconds)
            room.snapshot()
        except Exception as error:
            raise Refusal("damaged") from error
        return room

    def _replay(self, entries: Sequence[Entry], seconds: float) -> None:
        for step, entry in enumerate(entries, self.seating.game_step):
            if entry.step != step:
                raise ValueError("the log has a gap")
        self.step = entries[-1].step
        if not self.seating.in_lobby:
            setup = json.loads(entries[0].text.removeprefix("game "))
            rules, seconds = Rules.from_dict(setup["rules"]), max(seconds, entries[-1].seconds)
            self.table = self._new_table(self.seating, rules, setup["sizes"], seconds)
            for entry in entries[1:]:
                self.table.game.apply(entry.text)

    def _new_table(
        self, seating: Seating, rules: Rules, sizes: Sequence[int], seconds: float = 0.0
    ) -> Table:
        seed = self.venue.next_seed()
        game = Game(rules, len(sizes), start_sizes=sizes, seed=seed, auto_shuffle=False)
        return Table(game, seating.players(), seed=seed, seconds=seconds, clock=self.venue.now)

    @property
    def online(self) -> set[int]:
        return {client.member for client in self.clients}

    @property
    def host(self) -> int:
        """The member who manages the table now."""
        return self.stand_in or self.seating.host

    def started(self) -> Table:
        if self.table is None:
            raise Refusal("not_started")
        return self.table

    def snapshot(self) -> Json:
        """The ``table`` message, but for ``you``."""
        table, share_url = self.table, self.venue.share_url()
        return {
            "type": "table",
            "step": self.step,
            "table": table_json(self.id, self.seating, self.host, self.online, share_url)
            | {"held": self.held},
            "view": view_json(table.game.view(), table.seconds_left) if table else None,
        }

    def broadcast(self, message: Json) -> None:
        text = encode(message)
        for client in self.clients:
            client.send(text)

    def show_table(self, only: Client | None = None) -> None:
        if self.clients:
            snapshot = self.snapshot()
            for client in [only] if only else self.clients:
                client.send(encode(snapshot | {"you": client.member}))

    def connect(self, client: Client, token: str) -> None:
        client.member = self.seating.member_with(token)
        if self._too_old(client):
            raise Refusal("old_page")
        no_news = client.member in self.online and not self.held
        self.clients.append(client)
        self._count_heads()
        self.show_table(client if no_news else None)

    def disconnect(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            if client.member == self.seating.host:
                self._host_seen_at = self.venue.now()
            was_held = self.held
            self._count_heads()
            if client.member not in self.online or self.held != was_held:
                self.show_table()

    def hold(self, client: Client, holding: bool) -> None:
        """Bots and the clock wait while every client is holding. Nothing is stored."""
        client.holding, was_held = holding, self.held
        self._count_heads()
        if self.held != was_held:
            self.show_table()

    def draft(self) -> Seating:
        """A copy of the seating to change, and then hand to ``reseat``."""
        if self.deleted:
            raise Refusal("no_table")
        return Seating.loads(self.seating.dumps())

    def reseat(self, seating: Seating, *, new_game: bool = False) -> Change:
        """Propose a new seating, and with it the start of a game if asked."""
        erase_orphans(seating)
        sizes = seating.sizes() if seating.seats or new_game else ()
        table, entry = None if seating.in_lobby else self.table, None
        if new_game:
            setup = json.dumps({"rules": seating.rules, "sizes": sizes}, separators=(",", ":"))
            entry = self._entry(f"game {setup}", 0.0)
            table = self._new_table(seating, seating.house_rules(), sizes)
            seating.games += 1
            seating.game_step, seating.in_lobby, seating.paused = entry.step, False, False
        erases = not real_names(self.seating) <= real_names(seating)
        row = self._row(seating, table)
        return Change(row, entry, erases=erases, seating=seating, table=table)

    def move(self, make: Callable[[Table], list[Event] | None]) -> Change:
        """Propose one action, tried on a copy of the game."""
        table = self.started().fork()
        events = make(table)
        assert events is not None
        entry = self._entry(table.game.actions[-1], round(table.stopwatch.seconds, 1))
        return Change(entry=entry, table=table, events=events)

    def play(self, make: Callable[[Table], list[Event] | None]) -> Change:
        """Propose a person's move. In a timed game it ends a pause, which holds the clock."""
        change = self.move(make)
        if self.seating.paused and self.started().seconds_left is not None:
            change.seating = self.draft()
            change.seating.paused = False
            change.row = self._row(change.seating, change.table)
        return change

    def wake(self) -> Change | None:
        """Propose whatever is due that needs no person. Call it at ``wake_at``, or any time."""
        now = self.venue.now()
        if self.wake_at is None or now < self.wake_at:
            return None
        if self._clock_unsaved:  # if this is not stored, the players get the time back
            self._clock_unsaved = False
            return Change(self._row(self.seating, self.table))
        if (due := self._stand_in_due()) is not None and due <= now:
            self.stand_in = min(filter(self.seating.takes_part, self.online))
            self.show_table()
        if (due := self._move_due()) is not None and due <= self.venue.now():
            try:
                return self.move(Table.step)
            except REFUSABLE as error:
                self.abort(Change(), as_refusal(error))
        self._plan()
        return None

    def commit(self, change: Change) -> None:
        """The change has been stored: make it, and tell everyone."""
        self._retry_at = None
        if change.entry:
            self.step = change.entry.step
        if change.events is not None:
            self.table, self._last_events = change.table, change.events
            self._moved_at = self.venue.now()
            table = self.started()
            self.broadcast(
                {
                    "type": "move",
                    "step": self.step,
                    "events": [event_json(event) for event in change.events],
                    "view": view_json(table.game.view(), table.seconds_left),
                }
            )
        if change.deletes:
            self.deleted = True
            self._turn_away(self.clients, "no_table")
            self._count_heads()
        elif change.seating:
            self._take_seats(change.seating, change.table)
        else:
            self._plan()
        if change.asker:
            change.asker.reply(change.message_id, {"type": "ok", **(change.answer or {})})

    def abort(self, change: Change, refusal: Refusal) -> None:
        """A change from a client's message, or from ``wake``, could not be stored."""
        if change.asker:
            change.asker.reply(change.message_id, refusal.message)
            return
        if self._retry_at is None:
            self.broadcast(refusal.message)
        self._retry_at = self.venue.now() + _RETRY_SECONDS
        self._plan()

    def _take_seats(self, seating: Seating, table: Table | None) -> None:
        if seating.host != self.seating.host:
            self._host_seen_at, self.stand_in = self.venue.now(), None
        self.seating, self.table = seating, table
        if table:
            table.seat(seating.players())
        members = {member.id for member in seating.members}
        self._turn_away([c for c in self.clients if c.member not in members], "not_a_member")
        self._turn_away(list(filter(self._too_old, self.clients)), "old_page")
        self._count_heads()
        self.show_table()

    def _too_old(self, client: Client) -> bool:
        """A page from before teams would offer no way to give a card, and hold everyone up."""
        is_old = client.is_page and "together" not in client.knows
        return is_old and self.seating.house_rules().together

    def _turn_away(self, clients: list[Client], reason: str) -> None:
        self.clients = [client for client in self.clients if client not in clients]
        for client in clients:
            client.turn_away(Refusal(reason))

    def _entry(self, text: str, seconds: float) -> Entry:
        if self.step >= self.venue.actions_per_table:
            raise Refusal("too_many_actions")
        return Entry(self.id, self.step + 1, text, seconds)

    def _row(self, seating: Seating, table: Table | None) -> Row:
        seconds = round(table.stopwatch.seconds, 1) if table else 0.0
        return Row(self.id, seating.code, seating.dumps(), seconds)

    def _count_heads(self) -> None:
        """Take note of who is here, after a change of clients or seats."""
        players = set(filter(self.seating.takes_part, self.online))
        if self.stand_in and (
            self.seating.host in players
            or not self.seating.takes_part(self.stand_in)
            or (players and self.stand_in not in players)
        ):
            self.stand_in = None
        if players and not self._attended:
            # A moment to look before a bot moves, and a whole minute for the host to come back.
            self._moved_at = self._host_seen_at = self.venue.now()
        if self._attended and not players and self.table and not self.table.game.over:
            self._clock_unsaved = bool(self.table.seconds_left)
        self._attended = bool(players)
        held = bool(self.clients) and all(client.holding for client in self.clients)
        if self.held and not held:
            self._moved_at = self.venue.now()
        self.held = held
        self._plan()

    def _plan(self) -> None:
        """Run or stop the clock, and set ``wake_at``."""
        if table := self.table:
            if self._attended and not (self.seating.paused or self.held or table.game.over):
                table.stopwatch.start()
            else:
                table.stopwatch.stop()
        due = [at for at in (self._move_due(), self._stand_in_due()) if at is not None]
        if self._clock_unsaved:
            due.append(self._moved_at)
        if due and not self.deleted:
            self.wake_at = min(due) if self._retry_at is None else max(min(due), self._retry_at)
        else:
            self.wake_at = None

    def _move_due(self) -> float | None:
        table = self.table
        if not self._attended or table is None:
            return None
        left, mover, due = table.seconds_left, table.mover, []
        # A game's first deal is made at once, and each later one waits for a tap.
        if mover == "clock" or (mover == "dealer" and self.step == self.seating.game_step):
            return self._moved_at
        if mover == "shuffler" or (mover == "bot" and not (self.seating.paused or self.held)):
            due.append(self._moved_at + pause_after(self._last_events, PACES[self.seating.pace]))
        if table.stopwatch.running and left:
            due.append(self.venue.now() + left)
        return min(due, default=None)

    def _stand_in_due(self) -> float | None:
        if not self._attended or self.stand_in:
            return None
        for client in self.clients:
            if client.member == self.seating.host:
                return None
        return self._host_seen_at + HOST_AWAY_SECONDS


def first_step(row: Row) -> int:
    """Where the log must be read from to restore this table."""
    try:
        return Seating.loads(row.seating).game_step
    except Refusal as error:
        raise Refusal("damaged") from error
