"""Positions with the suits and ranks taken out, and where each card that fits leads.

A steady player takes every discard that fits, so no wanted card is lost. A wanted number is
therefore *full*, with every copy unseen, or *short* of one, which the rival has placed. A number
under a wild is still wanted if the wild may be swapped.

Ranks matter only in that a wild goes on the lowest free spot. Until a wild has told them apart,
the numbers that both layouts have are as likely to lie in one order as another, and so are the
*high* ones, which only the larger layout has.
"""

from dataclasses import dataclass
from math import comb
from typing import Final, NamedTuple

from trashcards.analysis.exact.deck import Deck


class Wants(NamedTuple):
    """A player's face-down spots, and the numbers that the rival does not want too."""

    down: int
    low: tuple[int, ...] = ()
    """The copies of each number that the rival's locked wilds have reached, lowest first."""
    short: int = 0
    high: int = 0
    high_short: int = 0
    """A high number is short if one of its copies was buried as the upcard."""


NOTHING: Final = Wants(0)

# The numbers that both players want, the unseen wilds, and then each player's own wants.
Position = tuple[int, int, Wants, Wants]
# The positions that one more card can lead to, each with the number of cards that lead there.
Successors = list[tuple[int, Position]]


def turned(position: Position) -> Position:
    """The position as the other player sees it."""
    both, wilds, mine, theirs = position
    return both, wilds, theirs, mine


@dataclass(frozen=True)
class Play:
    """How the first player of a position plays, under these rules."""

    deck: Deck
    locked: bool
    reveal: bool

    def start(self, size: int, rival: int) -> Position:
        """Fresh layouts of these sizes."""
        both = min(size, rival)
        return both, self.deck.wilds, Wants(size, high=size - both), Wants(rival, high=rival - both)

    def buried(self, position: Position) -> Successors:
        """Upcards that only the rival wants, who never gets them."""
        both, wilds, mine, theirs = position
        if not theirs.high:
            return []
        after = self._plain(both, wilds, mine, theirs._replace(high=theirs.high - 1, high_short=1))
        return [(theirs.high * self.deck.copies, after)]

    def own_cards(self, wants: Wants) -> int:
        """The unseen cards that fit only this player."""
        full, short = wants.high, wants.short + wants.high_short
        return sum(wants.low) + (full + short) * self.deck.copies - short

    def live_cards(self, position: Position) -> int:
        """The unseen cards that somebody wants."""
        both, wilds, mine, theirs = position
        return both * self.deck.copies + wilds + self.own_cards(mine) + self.own_cards(theirs)

    def most_unseen(self, position: Position) -> int:
        """The unseen cards here if no other has been turned than those that must have been."""
        _, wilds, mine, theirs = position
        shorts = mine.short + mine.high_short + theirs.short + theirs.high_short
        shorts += (mine.low + theirs.low).count(self.deck.copies - 1)
        return self.deck.size - (self.deck.wilds - wilds) - shorts

    def moves(self, position: Position) -> tuple[Successors, int]:
        """Where every card that fits leads, and the common denominator of the weights."""
        moves, parts = self.shared_moves(position)
        return moves + [(cards * parts, after) for cards, after in self.own_moves(position)], parts

    def own_moves(self, position: Position) -> Successors:
        """The numbers that only this player wants."""
        both, wilds, (down, low, short, high, high_short), theirs = position
        copies, down = self.deck.copies, down - 1
        after: dict[Wants, int] = {}
        for place, cards in enumerate(low):
            mine = Wants(down, low[:place] + low[place + 1 :], short, high, high_short)
            after[mine] = after.get(mine, 0) + cards
        if short:
            after[Wants(down, low, short - 1, high, high_short)] = short * (copies - 1)
        if high:
            after[Wants(down, low, short, high - 1, high_short)] = high * copies
        if high_short:
            after[Wants(down, low, short, high, 0)] = copies - 1
        return [(cards, self._plain(both, wilds, mine, theirs)) for mine, cards in after.items()]

    def shared_moves(self, position: Position) -> tuple[Successors, int]:
        """Where the cards that both players want lead, and the weights' common denominator."""
        both, wilds, mine, theirs = position
        left = Wants(mine.down - 1, *mine[1:])
        moves: Successors = []
        parts = 1
        if wilds and self.locked:
            covered = self._covered(both, left, theirs)
            parts = sum(ways for ways, *_ in covered)
            moves = [(wilds * ways, self._plain(b, wilds - 1, m, t)) for ways, b, m, t in covered]
        elif wilds:
            moves = [(wilds, (both, wilds - 1, left, theirs))]
        if both:
            theirs = Wants(theirs.down, theirs.low, theirs.short + 1, *theirs[3:])
            moves.append(
                (both * self.deck.copies * parts, self._plain(both - 1, wilds, left, theirs))
            )
        return moves, parts

    def _covered(
        self, both: int, mine: Wants, theirs: Wants
    ) -> list[tuple[int, int, Wants, Wants]]:
        """What a locked wild may cover, and in how many orders of the numbers it does."""
        down, low, short, high, high_short = mine
        if low:
            return [(1, both, Wants(down, low[1:], short, high, high_short), theirs)]
        if not both and short:
            return [(1, both, Wants(down, low, short - 1, high, high_short), theirs)]
        if not both:
            highs = (
                (high, Wants(down, high=high - 1, high_short=high_short)),
                (high_short, Wants(down, high=high)),
            )
            return [(ways, both, left, theirs) for ways, left in highs if ways]
        covered = []
        copies, others = self.deck.copies, theirs.short
        fewer = Wants(down, low, short - 1, high, high_short)
        # Below this player's lowest free spot lie some of the numbers that only the rival wants.
        for passed in range(others + 1):
            ways = comb(both + short - 1 + others - passed, others - passed)
            reached = theirs.low + (copies - 1,) * passed
            rest = (others - passed, theirs.high, theirs.high_short)
            covered.append(
                (ways * both, both - 1, mine, Wants(theirs.down, (*reached, copies), *rest))
            )
            if short:
                covered.append((ways * short, both, fewer, Wants(theirs.down, reached, *rest)))
        return covered

    def _plain(self, both: int, wilds: int, mine: Wants, theirs: Wants) -> Position:
        """The position with any order forgotten that can no longer matter."""
        if not (wilds if self.locked else self.reveal):
            return both, wilds, self._unordered(mine), self._unordered(theirs)
        if not both:
            return both, wilds, self._trimmed(mine), self._trimmed(theirs)
        return both, wilds, mine, theirs

    def _unordered(self, wants: Wants) -> Wants:
        down, low, short, high, high_short = wants
        if not low and not high_short:
            return wants
        full = low.count(self.deck.copies)
        return Wants(down, (), short + high_short + len(low) - full, high + full)

    def _trimmed(self, wants: Wants) -> Wants:
        while wants.low and wants.low[-1] != self.deck.copies:
            wants = Wants(wants.down, wants.low[:-1], wants.short + 1, *wants[3:])
        return wants
