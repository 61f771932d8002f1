"""Where a card may go in a layout."""

from typing import Final, Literal

from trashcards.engine.actions import DISCARD, PLACE, Action
from trashcards.engine.cards import Card
from trashcards.engine.rules import Rules

# Spot 1 comes first, and a face-down spot is ``None``. A spot that shows a thief is blocked.
Layout = tuple[Card | None, ...]

# Why a card has no spot: a picture that is not wild, a number above the layout's size,
# a spot that already shows its number, one that shows a wild which may not be swapped,
# or a thief that cannot steal.
Misfit = Literal["picture", "too_high", "filled", "locked", "thief"]

# What the player to move is choosing, and why: see ``View.choice``.
Choice = Literal["pile", "stock", "number", "wild", "swap", "steal", "give", "discard", "call"]
Plays = tuple[Choice, tuple[Action, ...]]

ONLY_DISCARD: Final = (DISCARD,)
_NO_SPOT: Final[Plays] = "discard", ONLY_DISCARD
_OWN_SPOT: Final[dict[int, Plays]] = {n: ("number", (place,)) for n, place in PLACE.items()}
_SWAP: Final[dict[int, Plays]] = {n: ("swap", (place, DISCARD)) for n, place in PLACE.items()}


def plays(card: Card, layout: Layout, rules: Rules) -> Plays:
    """The choice that this card gives, and its legal actions. Places come first, lowest first."""
    spot = card.number
    if spot is None:
        if card.rank in rules._wild_ranks:
            places = tuple([PLACE[n] for n in open_spots(layout, rules)])
            return "wild", places
    elif spot <= len(layout):
        shown = layout[spot - 1]
        if shown is None or shown.rank in rules.steal:
            return _OWN_SPOT[spot]
        if shown.number is None and rules.swap_wilds:
            return _SWAP[spot]
    return _NO_SPOT


def open_spots(layout: Layout, rules: Rules) -> list[int]:
    """The spots still to fill: those that are face down or blocked."""
    return [n for n, shown in enumerate(layout, 1) if shown is None or shown.rank in rules.steal]


def fits(card: Card, layout: Layout, rules: Rules) -> bool:
    """Whether this card could be placed, by a swap too."""
    legal = plays(card, layout, rules)[1]
    return len(legal) > 0 and legal[0] is not DISCARD


def misfit(card: Card, layout: Layout, thieves: tuple[str, ...]) -> Misfit:
    """Why a card that does not fit has no spot."""
    if card.number is None:
        return "thief" if card.rank in thieves else "picture"
    if card.number > len(layout):
        return "too_high"
    shown = layout[card.number - 1]
    return "locked" if shown is not None and shown.number is None else "filled"
