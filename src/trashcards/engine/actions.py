"""What a player or the host can do."""

from collections.abc import Iterable
from typing import Final, Literal, NoReturn

from trashcards.engine.cards import Card
from trashcards.engine.errors import InvalidActionError, quoted
from trashcards.engine.rules import MAX_PLAYERS

Kind = Literal["stock", "take", "place", "steal", "give", "discard", "trash", "shuffle", "time"]


class Action(str):
    """An action, which is also its own text in a record: ``Action("place 3") == "place 3"``.

    ``kind`` is the first word, ``spot`` is the number after ``place`` or ``steal``, ``target`` is
    the seat of a ``steal`` or a ``give``, and ``cards`` are those of a ``shuffle``, top first.
    """

    __slots__ = ("cards", "kind", "spot", "target")
    kind: Kind
    spot: int | None
    target: int | None
    cards: tuple[Card, ...]

    def __new__(cls, text: str) -> "Action":
        if isinstance(text, Action):
            return text
        words = text.lower().split() if isinstance(text, str) else []
        if words[:1] == ["shuffle"]:
            return shuffle_of(map(Card, text.split()[1:]))
        action = FIXED.get(" ".join(words))
        if action is None:
            raise InvalidActionError(
                f"{quoted(text)} is not an action: the actions are stock, take, place 1 to "
                "place 10, steal N from SEAT, give SEAT, discard, trash, shuffle and time",
                reason="not_an_action",
            )
        return action

    @property
    def victim(self) -> int | None:
        """The seat that a ``steal`` robs."""
        return self.target if self.kind == "steal" else None

    def __repr__(self) -> str:
        return f"Action('{self}')"

    def __reduce__(self) -> tuple[type["Action"], tuple[str]]:
        return Action, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("an action cannot be changed")


def _make(
    text: str,
    kind: Kind,
    spot: int | None = None,
    target: int | None = None,
    cards: tuple[Card, ...] = (),
) -> Action:
    action = str.__new__(Action, text)
    object.__setattr__(action, "kind", kind)
    object.__setattr__(action, "spot", spot)
    object.__setattr__(action, "target", target)
    object.__setattr__(action, "cards", cards)
    return action


def shuffle_of(cards: Iterable[Card]) -> Action:
    """The ``shuffle`` that leaves these cards in this order, top first."""
    order = tuple(cards)
    return _make(" ".join(("shuffle", *order)), "shuffle", cards=order)


STOCK: Final = _make("stock", "stock")
TAKE: Final = _make("take", "take")
DISCARD: Final = _make("discard", "discard")
TRASH: Final = _make("trash", "trash")
TIME: Final = _make("time", "time")
PLACE: Final = {spot: _make(f"place {spot}", "place", spot) for spot in range(1, 11)}
STEAL: Final = {
    (spot, victim): _make(f"steal {spot} from {victim}", "steal", spot, victim)
    for victim in range(MAX_PLAYERS)
    for spot in PLACE
}
GIVE: Final = {seat: _make(f"give {seat}", "give", target=seat) for seat in range(MAX_PLAYERS)}
_NUMBERED: Final = (*PLACE.values(), *STEAL.values(), *GIVE.values())
FIXED: Final[dict[str, Action]] = {
    action: action for action in (STOCK, TAKE, DISCARD, TRASH, TIME, *_NUMBERED)
}
