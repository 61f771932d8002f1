"""Who is at a table and how it is set up: all that is stored about it, apart from the log."""

import json
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Final, Self

from trashcards.engine.errors import RulesError
from trashcards.engine.rules import MAX_PLAYERS, Rules, first_sizes
from trashcards.hosting.messages import Help, Level, NewSeat
from trashcards.hosting.names import GUEST, name_key, stand_in, told_apart
from trashcards.hosting.pacing import Pace
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.shapes import parse, read
from trashcards.hosting.tokens import digest
from trashcards.record import Player

_STAND_IN_BOT: Final = "sleepy"


def sizes_for(rules: Rules, ahead: Sequence[int]) -> tuple[int, ...]:
    """The first layout sizes for these head starts, or a ``RulesError``."""
    return first_sizes(rules, len(ahead), [rules.start_size - rounds for rounds in ahead])


@dataclass(slots=True, kw_only=True)
class Member:
    id: int
    name: str
    token_digest: str
    # For the seat that a watcher may be given.
    picture: str = ""
    help: Help = "show"
    plays_next: bool = False
    erasers: list[str] = field(default_factory=list)
    """The digests of other tokens that can erase this name."""


@dataclass(slots=True, kw_only=True)
class Seat:
    id: int
    name: str
    picture: str
    ahead: int
    help: Help
    bot: Level | None
    member: int | None
    unnamed: bool
    """Nobody has played this seat, so whoever is given it brings their own name."""
    ticket_digest: str | None = None
    ticket_maker: int | None = None
    ticket_by_stand_in: bool = False
    erasers: list[str] = field(default_factory=list)
    """The digests of the tokens that gave this name, or have held the seat under it."""
    wins: int = 0
    """In this table's earlier games."""


@dataclass(slots=True, kw_only=True)
class Seating:
    """Stored as JSON. A new field needs a default; any other change needs a migration."""

    rules: dict[str, Any]
    pace: Pace
    paused: bool = False
    locked: bool = False
    in_lobby: bool = True
    code: str | None = None
    host: int = 1
    """The lasting host. A stand-in is not stored."""
    members: list[Member] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
    games: int = 0
    game_step: int = 0
    """Where the latest game starts in the log."""
    last_member: int = 0
    last_seat: int = 0

    @classmethod
    def loads(cls, text: str) -> Self:
        seating = read(cls, parse(text))
        for seat in seating.seats:
            if not seat.erasers and not stand_in(seat.name):  # 1.0 did not store who gave it
                seat.erasers = [seating.member(seat.member or seating.host).token_digest]
        return seating

    def dumps(self) -> str:
        return json.dumps(self, default=_fields, ensure_ascii=False, separators=(",", ":"))

    def house_rules(self) -> Rules:
        return Rules.from_dict(self.rules)

    def sizes(self) -> tuple[int, ...]:
        return sizes_for(self.house_rules(), [seat.ahead for seat in self.seats])

    def next_head_starts(self) -> list[int]:
        """Those of the next game, with the watchers who have been promised a seat in it."""
        return [seat.ahead for seat in self.seats] + [0 for m in self.members if m.plays_next]

    def free_seats(self) -> int:
        """How many more people the next game could seat."""
        free, rules, ahead = 0, self.house_rules(), self.next_head_starts()
        with suppress(RulesError):
            while len(ahead) + free < MAX_PLAYERS:
                sizes_for(rules, ahead + [0] * (free + 1))
                free += 1
        return free

    def find_member(self, token: str) -> Member | None:
        wanted = digest(token)
        return next((member for member in self.members if member.token_digest == wanted), None)

    def member_with(self, token: str) -> int:
        member = self.find_member(token)
        if member is None:
            raise Refusal("not_a_member")
        return member.id

    def member(self, member_id: int) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise Refusal("member_gone")

    def seat(self, seat_id: int) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise Refusal("seat_gone")

    def seats_of(self, member: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.member == member]

    def takes_part(self, member: int) -> bool:
        """Whether this member is a player or the host, and not just watching."""
        return member == self.host or any(seat.member == member for seat in self.seats)

    def labels(self) -> tuple[list[str], dict[int, str]]:
        """What to call each seat, and each member: by their first seat, if they have one."""
        watchers = [member for member in self.members if not self.seats_of(member.id)]
        labels = told_apart([seat.name for seat in self.seats] + [w.name for w in watchers])
        owners = [seat.member for seat in self.seats] + [w.id for w in watchers]
        members = {member.id: labels[owners.index(member.id)] for member in self.members}
        return labels[: len(self.seats)], members

    def players(self) -> tuple[Player, ...]:
        """The seats as a record has them."""
        start_size = self.house_rules().start_size
        return tuple(
            Player(
                label,
                start_size=start_size - seat.ahead if seat.ahead else None,
                extra={k: v for k, v in (("picture", seat.picture), ("bot", seat.bot)) if v},
            )
            for seat, label in zip(self.seats, self.labels()[0], strict=True)
        )

    def add_member(self, name: str, token: str) -> Member:
        self.last_member += 1
        self.members.append(Member(id=self.last_member, name=name, token_digest=digest(token)))
        return self.members[-1]

    def add_seat(self, new: NewSeat, member: Member) -> None:
        self.last_seat += 1
        self.seats.append(
            Seat(
                id=self.last_seat,
                member=None if new.bot else member.id,
                unnamed=bool(new.bot),
                erasers=[member.token_digest],
                **vars(new),
            )
        )

    def seat_promised(self) -> None:
        """Seat the watchers who were promised the next game."""
        for member in self.members:
            if member.plays_next:
                member.plays_next = False
                new = NewSeat(name=member.name, picture=member.picture, help=member.help)
                self.add_seat(new, member)
                self.seats[-1].erasers += member.erasers

    def rename(self, seat: Seat, name: str, by: Member) -> None:
        old_name, seat.name, seat.erasers = seat.name, name, [by.token_digest]
        if seat.member is not None:
            holder = self.member(seat.member)
            add_eraser(seat, holder.token_digest)
            if name_key(holder.name) == name_key(old_name):  # so that no old name lies hidden
                holder.name, holder.erasers = name, [by.token_digest]

    def give_seat(self, seat: Seat, member: Member) -> None:
        if seat.member not in (None, member.id):
            former = self.member(seat.member)
            add_eraser(seat, former.token_digest)
            if name_key(former.name) == name_key(seat.name):  # the name goes with the seat
                former.name, former.erasers = GUEST, []
        if seat.unnamed:
            seat.name, seat.picture, seat.erasers = member.name, member.picture, [*member.erasers]
        add_eraser(seat, member.token_digest)
        seat.member, seat.bot, seat.unnamed, seat.ticket_digest = member.id, None, False, None
        member.plays_next = False

    def remove_member(self, member: Member, online: Container[int]) -> None:
        """In the lobby their seats go too, and in a game bots take them."""
        self.members.remove(member)
        if self.in_lobby:
            self.seats = [seat for seat in self.seats if seat.member != member.id]
        for seat in self.seats:
            if member.id in (seat.member, seat.ticket_maker):
                seat.ticket_digest = None
            if seat.member == member.id:
                seat.member, seat.bot = None, seat.bot or _STAND_IN_BOT
                add_eraser(seat, member.token_digest)
        if member.id == self.host and self.members:
            self.host = max(self.members, key=lambda m: (self.takes_part(m.id), m.id in online)).id


def add_eraser(named: Seat | Member, token_digest: str) -> None:
    if token_digest not in named.erasers:
        named.erasers.append(token_digest)


def _fields(part: Seating | Seat | Member) -> dict[str, Any]:
    return {name: getattr(part, name) for name in part.__slots__}
