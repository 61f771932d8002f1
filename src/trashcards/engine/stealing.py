"""What a thief can take."""

from collections.abc import Sequence

from trashcards.engine.actions import STEAL, Action
from trashcards.engine.layout import Layout, open_spots
from trashcards.engine.rules import Rules


def steals(
    layouts: Sequence[Layout], seat: int, rivals: Sequence[int], rules: Rules
) -> list[Action]:
    """This seat's steals from these rivals, who are given clockwise.

    The rival who is nearest to finishing comes first, and then the lowest number.
    """
    wanted = open_spots(layouts[seat], rules)
    return [
        STEAL[spot, victim]
        for victim in sorted(rivals, key=lambda rival: len(open_spots(layouts[rival], rules)))
        for spot in wanted
        if shows_its_number(layouts[victim], spot)
    ]


def shows_its_number(layout: Layout, spot: int) -> bool:
    """Whether the layout has this spot, with the spot's own number face up on it."""
    card = layout[spot - 1] if spot <= len(layout) else None
    return card is not None and card.number == spot
