"""Where a card may go in a layout."""

from typing import Final, Literal

from trashcards.engine.actions import DISCARD, PLACE, Action
from trashcards.engine.cards import Card
from trashcards.engine.rules import Rules

# Spot 1 comes first, and a face-down spot is ``None``.
Layout = tuple[Card | None, ...]

# Why a card has no spot: a picture that is not wild, a number above the layout's size,
# a spot that already shows its number, or one that shows a wild which may not be swapped.
Misfit = Literal["picture", "too_high", "filled", "locked"]

ONLY_DISCARD: Final = (DISCARD,)
_PLACE_ONLY: Final = {spot: (place,) for spot, place in PLACE.items()}
_PLACE_OR_DISCARD: Final = {spot: (place, DISCARD) for spot, place in PLACE.items()}


def plays(card: Card, layout: Layout, rules: Rules) -> tuple[Action, ...]:
    """The legal actions with this card in hand. Places come first, lowest spot first."""
    spot = card.number
    if spot is None:
        if card.rank in rules._wild_ranks:
            return tuple([PLACE[n] for n, shown in enumerate(layout, 1) if shown is None])
    elif spot <= len(layout):
        shown = layout[spot - 1]
        if shown is None:
            return _PLACE_ONLY[spot]
        if shown.number is None and rules.swap_wilds:
            return _PLACE_OR_DISCARD[spot]
    return ONLY_DISCARD


def fits(card: Card, layout: Layout, rules: Rules) -> bool:
    """Whether this card could be placed, by a swap too."""
    legal = plays(card, layout, rules)
    return legal is not ONLY_DISCARD and len(legal) > 0


def misfit(card: Card, layout: Layout) -> Misfit:
    """Why a card that does not fit has no spot."""
    if card.number is None:
        return "picture"
    if card.number > len(layout):
        return "too_high"
    shown = layout[card.number - 1]
    return "locked" if shown is not None and shown.number is None else "filled"
