"""Who is at a table and how it is set up: all that is stored about it, apart from the log."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Final

from pydantic import BaseModel, Field

from trashcards.engine.errors import RulesError
from trashcards.engine.rules import MAX_PLAYERS, Rules, first_sizes
from trashcards.record import default_name
from trashcards.server.messages import Help, Level, NewSeat, Speed
from trashcards.server.refusal import Refusal

_STAND_IN: Final = "sleepy"


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def digest(secret: str) -> str:
    """What is stored in place of a token or ticket, so that a stolen backup opens nothing."""
    return hashlib.sha256(secret.encode()).hexdigest()


def sizes_for(rules: Rules, ahead: Sequence[int]) -> tuple[int, ...]:
    """The first layout sizes for these head starts, or a ``RulesError``."""
    return first_sizes(rules, len(ahead), [rules.start_size - rounds for rounds in ahead])


def told_apart(names: Iterable[str]) -> list[str]:
    """Sam, sam and Sam become Sam, sam 2 and Sam 3."""
    labels, taken = [], set()
    for name in names:
        label, count = name, 1
        while (key := unicodedata.normalize("NFKC", label).casefold()) in taken:
            count += 1
            label = f"{name} {count}"
        taken.add(key)
        labels.append(label)
    return labels


class Member(BaseModel):
    id: int
    name: str
    token_digest: str


class Seat(BaseModel):
    id: int
    name: str
    picture: str
    ahead: int
    help: Help
    bot: Level | None
    member: int | None
    # Nobody has played this seat, so whoever is given it brings their own name.
    unnamed: bool
    ticket_digest: str | None = None
    ticket_maker: int | None = None


class Seating(BaseModel):
    """Stored as JSON. A new field needs a default; any other change needs a migration."""

    rules: dict[str, Any]
    pace: Speed
    paused: bool = False
    locked: bool = False
    in_lobby: bool = True
    code: str | None = None
    host: int = 1
    members: list[Member] = Field(default_factory=list)
    seats: list[Seat] = Field(default_factory=list)
    games: int = 0
    game_step: int = 0
    """Where the latest game starts in the log."""
    last_member: int = 0
    last_seat: int = 0

    def house_rules(self) -> Rules:
        return Rules.from_dict(self.rules)

    def sizes(self) -> tuple[int, ...]:
        return sizes_for(self.house_rules(), [seat.ahead for seat in self.seats])

    def free_seats(self) -> int:
        """How many more people could sit down now."""
        free, rules, ahead = 0, self.house_rules(), [seat.ahead for seat in self.seats]
        with suppress(RulesError):
            while self.in_lobby and len(ahead) + free < MAX_PLAYERS:
                sizes_for(rules, ahead + [0] * (free + 1))
                free += 1
        return free

    def member_with(self, token: str) -> int:
        wanted = digest(token)
        for member in self.members:
            if secrets.compare_digest(member.token_digest, wanted):
                return member.id
        raise not_a_member()

    def member(self, member_id: int) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise Refusal("not_now", "That person is no longer at the table.")

    def seat(self, seat_id: int) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise Refusal("not_now", "That seat is no longer at the table.")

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

    def add_member(self, name: str, token: str) -> int:
        self.last_member += 1
        self.members.append(Member(id=self.last_member, name=name, token_digest=digest(token)))
        return self.last_member

    def add_seat(self, new: NewSeat, member: int) -> None:
        self.last_seat += 1
        holder = None if new.bot else member
        seat = Seat(id=self.last_seat, member=holder, unnamed=bool(new.bot), **new.model_dump())
        self.seats.append(seat)

    def give_seat(self, seat: Seat, member: Member) -> None:
        if seat.unnamed:
            seat.name, seat.picture = member.name, ""
        seat.member, seat.bot, seat.unnamed, seat.ticket_digest = member.id, None, False, None

    def cancel_tickets_of(self, member: int) -> None:
        for seat in self.seats:
            if seat.ticket_maker == member:
                seat.ticket_digest = None

    def remove_member(self, member: int, *, erase_names: bool, online: Iterable[int]) -> None:
        self.members.remove(self.member(member))
        if self.in_lobby:
            self.seats = [seat for seat in self.seats if seat.member != member]
        for position, seat in enumerate(self.seats):
            if seat.member == member:
                seat.member, seat.ticket_digest, seat.bot = None, None, seat.bot or _STAND_IN
                if erase_names:
                    seat.name, seat.picture, seat.unnamed = default_name(position), "robot", True
        if member == self.host and self.members:
            present = set(online)
            heir = max(self.members, key=lambda m: (self.takes_part(m.id), m.id in present))
            self.host = heir.id


def not_a_member() -> Refusal:
    return Refusal("not_a_member", "This device has no place at that table.")
