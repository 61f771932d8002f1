"""Who is at a table and how it is set up: all that is stored about it, apart from the log."""

import json
from collections import Counter
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, Self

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
_MOST_RECEIPTS: Final = 128


def sizes_for(rules: Rules, ahead: Sequence[int]) -> tuple[int, ...]:
    """The first layout sizes for these head starts, or a ``RulesError``."""
    return first_sizes(rules, len(ahead), [rules.start_size - rounds for rounds in ahead])


@dataclass(slots=True, kw_only=True)
class Member:
    id: int
    name: str
    nameless: bool = False
    token_digest: str
    # For the seat that a watcher may be given.
    picture: str = ""
    help: Help = "show"
    plays_next: bool = False
    moved_on: bool = False
    """Their last seat went to another device, so they are not waiting for one."""
    erasers: list[str] = field(default_factory=list)
    """The digests of other tokens that can erase this name."""


@dataclass(slots=True, kw_only=True)
class Seat:
    id: int
    name: str
    nameless: bool = False
    """The player gave no name: ``name`` is their picture's, in their own language."""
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
class Receipt:
    """How a request with a key was answered. It outlasts its member, whose token must stay dead."""

    token_digest: str
    """Of the token that the key earns."""
    seated: int = 0
    own_token: bool = False
    """The answer was the token that came with the request."""


class Label(NamedTuple):
    """What to call a seat or a member."""

    text: str
    picture: str
    nameless: bool
    copy: int | None
    """From 2 up, among nameless players with one picture."""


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
    receipts: list[Receipt] = field(default_factory=list)
    games: int = 0
    game_step: int = 0
    """Where the latest game starts in the log."""
    last_member: int = 0
    last_seat: int = 0
    team_won: int = 0
    team_played: int = 0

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

    def find_receipt(self, token_digest: str) -> Receipt | None:
        return next((one for one in self.receipts if one.token_digest == token_digest), None)

    def keep_receipt(self, token_digest: str, seated: int = 0) -> Receipt:
        """Add one, or make the one that there is the last to be dropped."""
        kept = self.find_receipt(token_digest) or Receipt(token_digest=token_digest, seated=seated)
        self.receipts = [*(one for one in self.receipts if one is not kept), kept][-_MOST_RECEIPTS:]
        return kept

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

    def labels(self) -> tuple[list[Label], dict[int, Label]]:
        """What to call each seat, and each member: by their oldest seat, if they have one."""
        seats = sorted(self.seats, key=lambda seat: seat.id)  # places change from game to game
        watchers = [member for member in self.members if not self.seats_of(member.id)]
        labels = _labels([*seats, *watchers])
        owners = [seat.member for seat in seats] + [w.id for w in watchers]
        by_seat = {seat.id: label for seat, label in zip(seats, labels, strict=False)}
        members = {member.id: labels[owners.index(member.id)] for member in self.members}
        return [by_seat[seat.id] for seat in self.seats], members

    def players(self) -> tuple[Player, ...]:
        """The seats as a record has them."""
        start_size = self.house_rules().start_size
        return tuple(
            Player(
                label.text,
                start_size=start_size - seat.ahead if seat.ahead else None,
                extra={k: v for k, v in (("picture", seat.picture), ("bot", seat.bot)) if v},
            )
            for seat, label in zip(self.seats, self.labels()[0], strict=True)
        )

    def add_member(self, person: NewSeat, token: str) -> Member:
        self.last_member += 1
        self.members.append(
            Member(
                id=self.last_member,
                name=person.name,
                nameless=person.nameless,
                picture=person.picture,
                help=person.help,
                token_digest=digest(token),
            )
        )
        return self.members[-1]

    def add_seat(self, new: NewSeat, member: Member) -> None:
        self.last_seat += 1
        if not new.bot:
            member.moved_on = False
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
                self.add_seat(as_person(member), member)
                self.seats[-1].erasers += member.erasers

    def rename(self, seat: Seat, name: str, by: Member) -> None:
        old_name, seat.name, seat.erasers = seat.name, name, [by.token_digest]
        if seat.member is not None:
            holder = self.member(seat.member)
            add_eraser(seat, holder.token_digest)
            if name_key(holder.name) == name_key(old_name):  # so that no old name lies hidden
                holder.name, holder.erasers = name, [by.token_digest]

    def restyle(self, seat: Seat, picture: str, nameless: bool) -> None:
        """Change a seat's picture, and that of a holder who is named after it."""
        seat.picture, seat.nameless = picture, nameless
        if seat.member is not None:
            holder = self.member(seat.member)
            if name_key(holder.name) == name_key(seat.name):
                holder.picture, holder.nameless = picture, nameless

    def give_seat(self, seat: Seat, member: Member) -> None:
        if seat.member not in (None, member.id):
            former = self.member(seat.member)
            add_eraser(seat, former.token_digest)
            if name_key(former.name) == name_key(seat.name):  # the name goes with the seat
                former.name, former.nameless, former.erasers = GUEST, False, []
            former.moved_on = self.seats_of(former.id) == [seat]
        if seat.unnamed:
            seat.name, seat.picture, seat.erasers = member.name, member.picture, [*member.erasers]
            seat.nameless = member.nameless
        add_eraser(seat, member.token_digest)
        seat.member, seat.bot, seat.unnamed, seat.ticket_digest = member.id, None, False, None
        member.plays_next = member.moved_on = False

    def remove_member(self, member: Member, online: Container[int]) -> None:
        """In the lobby their seats go too, and in a game bots take them."""
        self.members.remove(member)
        self.keep_receipt(member.token_digest, len(self.seats_of(member.id)))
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


def as_person(named: Seat | Member) -> NewSeat:
    return NewSeat(name=named.name, nameless=named.nameless, picture=named.picture, help=named.help)


def _labels(everyone: Sequence[Seat | Member]) -> list[Label]:
    labels, seen = [], Counter[str]()
    for named, text in zip(everyone, told_apart(named.name for named in everyone), strict=True):
        nameless = named.nameless and bool(named.picture)
        seen[named.picture] += nameless
        copy = seen[named.picture] if nameless and seen[named.picture] > 1 else None
        labels.append(Label(text, named.picture, nameless, copy))
    return labels


def add_eraser(named: Seat | Member, token_digest: str) -> None:
    if token_digest not in named.erasers:
        named.erasers.append(token_digest)


def _fields(part: Seating | Seat | Member | Receipt) -> dict[str, Any]:
    return {name: getattr(part, name) for name in part.__slots__}
