"""What an action caused, in order. An event holds only what everyone at the table saw."""

from dataclasses import dataclass
from typing import Literal

from trashcards.engine.cards import Card
from trashcards.engine.layout import Misfit

__all__ = [
    "Called",
    "Completed",
    "Dealt",
    "Discarded",
    "Drew",
    "Event",
    "GameEnded",
    "Gave",
    "LastTurn",
    "Placed",
    "Reshuffled",
    "Revealed",
    "RoundEnded",
    "Stalemate",
    "Stole",
    "TimeUp",
]

Ending = Literal["final", "rounds", "time", "team", "truck", "stock"]

# The classes are not frozen, since that triples the cost of making one. The game keeps none.


class Event:
    """The base of all events. Later versions may add kinds, and fields at the end."""

    __slots__ = ()


@dataclass(slots=True)
class Dealt(Event):
    """A round began. Rounds count from 1."""

    round: int
    leader: int
    sizes: tuple[int, ...]
    upcard: Card | None
    stock_size: int


@dataclass(slots=True)
class Drew(Event):
    """A turn began with a card from this pile."""

    seat: int
    card: Card
    pile: Literal["stock", "discard"]


@dataclass(slots=True)
class Placed(Event):
    """``card`` went face up on ``spot``, and ``lifted`` came into the hand.

    That was a wild, if ``swap``; a thief, if ``unblocked``; and otherwise it lay face down.
    """

    seat: int
    spot: int
    card: Card
    lifted: Card
    swap: bool
    unblocked: bool = False


@dataclass(slots=True)
class Stole(Event):
    """``card`` came into the hand from the victim's ``spot``, which ``thief`` now blocks."""

    seat: int
    victim: int
    spot: int
    card: Card
    thief: Card


@dataclass(slots=True)
class Gave(Event):
    """``card`` went into the hand of the seat ``to``, who plays on in the same turn."""

    seat: int
    to: int
    card: Card


@dataclass(slots=True)
class Discarded(Event):
    """The card in hand went on the discard pile.

    ``reason`` is why it had no spot, or ``"declined"`` if it could have been played, or
    ``"complete"`` for the card lifted from a layout's last spot.
    """

    seat: int
    card: Card
    reason: Misfit | Literal["declined", "complete"]


@dataclass(slots=True)
class Called(Event):
    """A player said "Trash"."""

    seat: int


@dataclass(slots=True)
class Completed(Event):
    """A layout was completed in play, and called if the rules ask for that.

    A team has one of these, for whoever fills its last spot.
    """

    seat: int


@dataclass(slots=True)
class LastTurn(Event):
    """A last turn comes next. ``left`` counts this player's last turns, this one included."""

    seat: int
    left: int


@dataclass(slots=True)
class Reshuffled(Event):
    """The discard pile, less its top card, became the stock."""

    stock_size: int


@dataclass(slots=True)
class Revealed(Event):
    """A player turned over ``cards``, which lay face down on ``spots``."""

    seat: int
    spots: tuple[int, ...]
    cards: tuple[Card, ...]
    finished: bool


@dataclass(slots=True)
class Stalemate(Event):
    """The stock ran out, and nobody could place any discard."""


@dataclass(slots=True)
class RoundEnded(Event):
    """A round was scored. ``finishers`` are in order of finishing, and ``sizes`` are new."""

    round: int
    finishers: tuple[int, ...]
    sizes: tuple[int, ...]


@dataclass(slots=True)
class TimeUp(Event):
    """No further round will be dealt."""


@dataclass(slots=True)
class GameEnded(Event):
    """The game ended: by a final layout, after ``max_rounds``, or because time was up.

    A team wins as a ``team``, or loses to the ``truck`` or an empty ``stock``, with no winners.
    """

    winners: tuple[int, ...]
    reason: Ending
