"""Which card lies where: in a deal, and in a guess at what a view hides."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from trashcards.engine.cards import Card
from trashcards.engine.chance import shuffled

if TYPE_CHECKING:
    from trashcards.engine.view import View

# The card that was dealt to each spot of each seat.
Dealt = tuple[tuple[Card, ...], ...]


def clockwise_from(seat: int, players: int) -> list[int]:
    """Every seat in the order of play, starting with this one."""
    return [*range(seat, players), *range(seat)]


def deal(stock: list[Card], sizes: Sequence[int], leader: int) -> Dealt:
    """Take the layouts from the end of the stock: everyone's spot 1, then spot 2, and so on."""
    dealt: list[list[Card]] = [[] for _ in sizes]
    clockwise = clockwise_from(leader, len(sizes))
    for spot in range(max(sizes)):
        for seat in clockwise:
            if spot < sizes[seat]:
                dealt[seat].append(stock.pop())
    return tuple(map(tuple, dealt))


def guess(view: "View", seed: int | None) -> tuple[Dealt, list[Card]]:
    """Layouts and a stock that agree with the view, at random."""
    unknown = view.unseen() - Counter(view.known_stock)
    hidden = shuffled(list(unknown.elements()), seed, "sample")
    dealt = tuple(tuple(card or hidden.pop() for card in row) for row in view.layouts)
    known = shuffled(view.known_stock, seed, "sample stock")
    return dealt, (known or hidden)[: view.stock_size]
