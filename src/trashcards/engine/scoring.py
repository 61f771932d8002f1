"""The end of a round: who finishes by luck, who leads next, and whether anyone has won."""

from collections.abc import Sequence

from trashcards.engine.cards import Card
from trashcards.engine.events import Ending, Revealed
from trashcards.engine.layout import Layout
from trashcards.engine.rules import Rules


def reveal(
    seat: int, layout: Layout, dealt: Sequence[Card], rules: Rules
) -> tuple[Layout, Revealed]:
    """The layout with its face-down cards turned over, and what everyone saw."""
    turned = {spot: dealt[spot - 1] for spot, card in enumerate(layout, 1) if card is None}
    shown = tuple(up or down for up, down in zip(layout, dealt, strict=True))
    lucky = all(card.number == spot or rules.is_wild(card) for spot, card in enumerate(shown, 1))
    return shown, Revealed(seat, tuple(turned), tuple(turned.values()), lucky)


def race_ending(rules: Rules, sizes: Sequence[int], rounds: int, time_up: bool) -> Ending | None:
    """Why a race ends after this round, if it does."""
    if min(sizes) < rules.final_size:
        return "final"
    if rounds == rules.max_rounds:
        return "rounds"
    return "time" if time_up else None


def next_leader(rules: Rules, leader: int, finishers: Sequence[int], players: int) -> int:
    if rules.lead == "rotate":
        return (leader + 1) % players
    return finishers[0] if finishers else leader


def winners_of(rules: Rules, sizes: Sequence[int], finishers: tuple[int, ...]) -> tuple[int, ...]:
    """A team that has finished, or in a race whoever has the smallest layout."""
    if rules.together:
        return finishers
    return tuple(seat for seat, size in enumerate(sizes) if size == min(sizes))
