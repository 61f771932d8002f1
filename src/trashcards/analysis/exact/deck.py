"""The cards as the chain sees them, and the whole numbers that it counts in.

Every unseen card is as likely as any other to be turned next, from the stock or from a layout. So
the chain goes through the orders of the unseen cards and adds up what happens in each. A *count*
is such a total: an exact integer, with no division until the end. One integer holds several
totals side by side, in *lanes*, so one multiplication works on all of them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from math import factorial
from operator import add, floordiv, mul
from typing import Final, Self

from trashcards.engine.rules import Rules, decks_for

# The weight of one order of the cards. With 10!, averages over up to ten spots stay whole numbers.
WHOLE: Final = factorial(10)

Counts = list[int]
"""A count for each number of unseen cards."""


@dataclass(frozen=True)
class Deck:
    """``size`` cards, among them ``copies`` of each number and ``wilds`` wilds."""

    size: int
    copies: int
    wilds: int

    @classmethod
    def of(cls, rules: Rules, players: int) -> Self:
        cards = rules.cards(players)
        return cls(len(cards), 4 * decks_for(rules, players), sum(map(rules.is_wild, cards)))

    @cached_property
    def certain(self) -> Counts:
        """The count of something that happens once in every order."""
        return [WHOLE * factorial(unseen) for unseen in range(self.size + 1)]

    @cached_property
    def lane(self) -> int:
        """Bits to a lane. No total is larger than a turn for every card."""
        return (self.certain[-1] * self.size).bit_length()

    def means(self, count: int, lanes: int) -> list[Fraction]:
        """Each lane of a count over the whole deck, as a chance or an expected number."""
        mask = (1 << self.lane) - 1
        return [Fraction(count >> i * self.lane & mask, self.certain[-1]) for i in range(lanes)]


def weighted(terms: Iterable[tuple[int, Counts]], span: slice, parts: int = 1) -> Iterator[int]:
    """The sum of each weight times its counts over this span, divided by ``parts``."""
    total: Iterator[int] | None = None
    for weight, counts in terms:
        term = map(mul, repeat(weight), counts[span])
        total = term if total is None else map(add, total, term)
    if total is None:
        return repeat(0, span.stop - span.start)
    return total if parts == 1 else map(floordiv, total, repeat(parts))
