"""The shape of everything that a client may send."""

import re
from collections.abc import Callable, Sized
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal, get_args

from trashcards.engine.errors import quoted
from trashcards.engine.rules import MAX_PLAYERS
from trashcards.hosting.names import clean_name
from trashcards.hosting.pacing import Pace
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.shapes import read

LONGEST_NAME: Final = 24
MOST_AHEAD: Final = 9


def _name(text: str) -> str:
    name = clean_name(text)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(f"a name has 1 to {LONGEST_NAME} characters")
    return name


def _picture(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9-]{0,24}", text):
        raise ValueError("a picture is up to 24 of a-z, 0-9 and -")
    return text


def _ahead(rounds: int) -> int:
    if not 0 <= rounds <= MOST_AHEAD:
        raise ValueError(f"it must be from 0 to {MOST_AHEAD}")
    return rounds


def _length(least: int, most: int) -> Callable[[Sized], Sized]:
    def check(value: Sized) -> Sized:
        if not least <= len(value) <= most:
            raise ValueError(f"its length must be from {least} to {most}")
        return value

    return check


Name = Annotated[str, _name]
Picture = Annotated[str, _picture]
Ahead = Annotated[int, _ahead]
Short = Annotated[str, _length(0, 64)]
# Whoever knows a request's key can get its token, so it must be too long to guess.
RequestKey = Annotated[str, _length(20, 64)]
Help = Literal["find", "show", "auto"]
Level = Literal["sleepy", "steady"]
MessageId = int | str | None


@dataclass(kw_only=True)
class NewSeat:
    name: Name
    nameless: bool = False
    picture: Picture = ""
    ahead: Ahead = 0
    help: Help = "show"
    bot: Level | None = None


NewSeats = Annotated[list[NewSeat], _length(0, MAX_PLAYERS)]


@dataclass(kw_only=True)
class Setup:
    rules: dict[str, Any] = field(default_factory=dict)
    seats: NewSeats = field(default_factory=list)


@dataclass(kw_only=True)
class NewTable(Setup):
    pace: Pace = "normal"
    lobby: bool = False
    name: Name | None = None
    nameless: bool = False
    key: RequestKey | None = None


@dataclass(kw_only=True)
class Lookup:
    code: Short


@dataclass(kw_only=True)
class Join(Lookup):
    seats: NewSeats = field(default_factory=list)
    name: Name | None = None
    nameless: bool = False
    picture: Picture = ""
    help: Help = "show"
    key: RequestKey | None = None


@dataclass(kw_only=True)
class Recall:
    key: RequestKey
    table: Short | None = None


@dataclass(kw_only=True)
class Claim:
    table: Short
    ticket: Short
    token: Short | None = None
    key: RequestKey | None = None


@dataclass
class QrText:
    text: Annotated[str, _length(1, 2000)]


@dataclass
class Hello:
    type: Literal["hello"]
    table: Short
    token: Short
    knows: Annotated[list[Short], _length(0, 32)] = field(default_factory=list)


@dataclass
class Plain:
    type: Literal["ping", "finish", "invite"]


@dataclass
class Act:
    type: Literal["act"]
    at: int
    seat: int
    action: Short


@dataclass
class Advance:
    type: Literal["deal", "rematch", "start", "lobby"]
    at: int
    rotate: bool = False
    rules: dict[str, Any] | None = None  # for a rematch


@dataclass
class SetPace:
    type: Literal["pace"]
    pace: Pace | None = None
    paused: bool | None = None


@dataclass
class Hold:
    type: Literal["hold"]
    held: bool


@dataclass
class React:
    type: Literal["react"]
    reaction: Literal["wave", "clap", "wow", "laugh", "heart", "oops"]


@dataclass
class AboutSeat:
    type: Literal["seat_link", "remove_seat"]
    seat: int


@dataclass
class EditSeat:
    type: Literal["edit_seat"]
    seat: int
    name: Name | None = None
    nameless: bool | None = None
    picture: Picture | None = None
    help: Help | None = None
    ahead: Ahead | None = None


@dataclass
class AddSeat:
    type: Literal["add_seat"]
    seat: NewSeat


@dataclass
class Reorder:
    type: Literal["reorder"]
    seats: list[int]


@dataclass
class SetRules:
    type: Literal["set_rules"]
    rules: dict[str, Any]


@dataclass
class Lock:
    type: Literal["lock"]
    locked: bool


@dataclass
class SeatBot:
    type: Literal["seat_bot"]
    seat: int
    bot: Level


@dataclass
class GiveSeat:
    type: Literal["give_seat"]
    seat: int
    member: int


@dataclass
class AboutMember:
    type: Literal["remove_member", "hand_over", "seat_member"]
    member: int
    plays_next: bool = True


Message = (
    Hello | Plain | Act | Advance | SetPace | React | AboutSeat | EditSeat | AddSeat | Reorder
    | SetRules | Lock | SeatBot | GiveSeat | AboutMember | Hold
)  # fmt: skip
_SHAPES: Final[dict[str, type[Message]]] = {
    name: shape for shape in get_args(Message) for name in get_args(shape.__annotations__["type"])
}


def id_of(document: dict[str, Any]) -> MessageId:
    """Read apart from the rest, so that a refusal of the rest can carry it."""
    given = document.get("id")
    if (
        given is None
        or (type(given) is int and abs(given) <= 2**53)
        or (type(given) is str and len(given) <= 64)
    ):
        return given
    raise Refusal("bad_message", where="id", problem="it must be a whole number or short text")


def read_message(document: dict[str, Any]) -> Message:
    kind = document.get("type")
    shape = _SHAPES.get(kind) if type(kind) is str else None
    if shape is None:
        raise Refusal("bad_message", where="type", problem=f"{quoted(kind)} is not a known type")
    return read(shape, document)
