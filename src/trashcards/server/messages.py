"""The shape of everything that a client may send."""

import unicodedata
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from trashcards.engine.rules import MAX_PLAYERS

_LONGEST_NAME: Final = 24
# Emoji and several scripts need the two joiners. Other invisible codes could disguise a name.
_JOINERS: Final = "\u200c\u200d"


def _clean_name(text: str) -> str:
    kept = (
        c
        for c in " ".join(unicodedata.normalize("NFC", text).split())
        if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf")
    )
    name = "".join(kept).strip(" " + _JOINERS)
    if not 1 <= len(name) <= _LONGEST_NAME:
        raise ValueError(f"a name has 1 to {_LONGEST_NAME} characters")
    return name


Name = Annotated[str, AfterValidator(_clean_name)]
Picture = Annotated[str, Field(pattern=r"^[a-z0-9-]{0,24}$")]
Ahead = Annotated[int, Field(ge=0, le=9)]
Key = Annotated[str, Field(max_length=64)]
Help = Literal["find", "show", "auto"]
Level = Literal["sleepy", "steady"]
Speed = Literal["slow", "normal", "fast", "instant"]


class Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class NewSeat(Shape):
    name: Name
    picture: Picture = ""
    ahead: Ahead = 0
    help: Help = "show"
    bot: Level | None = None


NewSeats = Annotated[list[NewSeat], Field(max_length=MAX_PLAYERS)]


class Setup(Shape):
    rules: dict[str, Any] = Field(default_factory=dict)
    seats: NewSeats = Field(default_factory=list)


class NewTable(Setup):
    pace: Speed = "normal"
    lobby: bool = False
    name: Name | None = None


class Lookup(Shape):
    code: Key


class Join(Lookup):
    seats: NewSeats = Field(default_factory=list)
    name: Name | None = None


class Claim(Shape):
    table: Key
    ticket: Key
    token: Key | None = None


class QrText(Shape):
    text: Annotated[str, Field(min_length=1, max_length=2000)]


class Message(Shape):
    id: Annotated[int, Field(ge=-(2**53), le=2**53)] | Key | None = None


class Hello(Message):
    type: Literal["hello"]
    table: Key
    token: Key


class Plain(Message):
    type: Literal["ping", "finish", "invite"]


class Act(Message):
    type: Literal["act"]
    at: int
    seat: int
    action: Key


class Advance(Message):
    type: Literal["deal", "rematch", "start", "lobby"]
    at: int


class Pace(Message):
    type: Literal["pace"]
    pace: Speed | None = None
    paused: bool | None = None


class React(Message):
    type: Literal["react"]
    reaction: Literal["wave", "clap", "wow", "laugh", "heart", "oops"]


class AboutSeat(Message):
    type: Literal["seat_link", "remove_seat"]
    seat: int


class EditSeat(Message):
    type: Literal["edit_seat"]
    seat: int
    name: Name | None = None
    picture: Picture | None = None
    help: Help | None = None
    ahead: Ahead | None = None


class AddSeat(Message):
    type: Literal["add_seat"]
    seat: NewSeat


class Reorder(Message):
    type: Literal["reorder"]
    seats: list[int]


class SetRules(Message):
    type: Literal["set_rules"]
    rules: dict[str, Any]


class Lock(Message):
    type: Literal["lock"]
    locked: bool


class SeatBot(Message):
    type: Literal["seat_bot"]
    seat: int
    bot: Level


class GiveSeat(Message):
    type: Literal["give_seat"]
    seat: int
    member: int


class RemoveMember(Message):
    type: Literal["remove_member"]
    member: int


AnyMessage = (
    Hello | Plain | Act | Advance | Pace | React | AboutSeat | EditSeat | AddSeat | Reorder
    | SetRules | Lock | SeatBot | GiveSeat | RemoveMember
)  # fmt: skip
MESSAGE: Final[TypeAdapter[AnyMessage]] = TypeAdapter(
    Annotated[AnyMessage, Field(discriminator="type")]
)
