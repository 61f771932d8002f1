"""One player with no rival: solitaire, or the last turns and the reveal that end a round."""

from math import comb, perm
from typing import Final

from trashcards.analysis.exact.deck import Counts, weighted
from trashcards.analysis.exact.positions import NOTHING, Play, Position

# Lanes: whether the player finishes, and their turns after the present one. The gap lets two
# players' counts interleave.
FINISHES: Final = 0
MORE_TURNS: Final = 2


class Alone:
    """Counts for the first player of a position, who is about to turn a card.

    ``turns`` is how many they have, the present one included, or ``None`` for no limit.
    """

    def __init__(self, play: Play) -> None:
        self._play, self._deck = play, play.deck
        self._turn = [count << MORE_TURNS * play.deck.lane for count in play.deck.certain]
        self._known: dict[tuple[Position, int | None], Counts] = {}

    def playing(self, position: Position, turns: int | None) -> Counts:
        """With nothing to take from the discard pile."""
        if not position[2].down:
            return self._deck.certain
        position = (*position[:3], NOTHING)
        if (position, turns) not in self._known:
            found = self._revealing(position) if turns == 0 else self._drawing(position, turns)
            self._known[position, turns] = found
        return self._known[position, turns]

    def offered(self, position: Position, turns: int | None) -> Counts:
        """With an unseen card first turned onto the discard pile, to be taken if it fits."""
        passed = self.playing(position, turns)
        if turns == 0:
            return passed
        counts, fitting = self._fitting(position, turns)
        for unseen in range(fitting + 1, len(counts)):
            counts[unseen] += (unseen - fitting) * passed[unseen - 1]
        return counts

    def _drawing(self, position: Position, turns: int | None) -> Counts:
        counts, fitting = self._fitting(position, turns)
        later = counts if turns is None else self.playing(position, turns - 1)
        for unseen in range(fitting + 1, len(counts)):
            turn = 0 if turns == 1 else self._turn[unseen - 1]
            counts[unseen] += (unseen - fitting) * (later[unseen - 1] + turn)
        return counts

    def _fitting(self, position: Position, turns: int | None) -> tuple[Counts, int]:
        """The counts over the orders whose first card fits, and how many cards fit."""
        moves, parts = self._play.moves(position)
        fitting = sum(cards for cards, _ in moves) // parts
        terms = [(cards, self.playing(after, turns)) for cards, after in moves]
        span = slice(fitting - 1, self._deck.size)
        return [0] * fitting + list(weighted(terms, span, parts)), fitting

    def _revealing(self, position: Position) -> Counts:
        certain = self._deck.certain
        if not self._play.reveal:
            return [0] * len(certain)
        full, wilds, (down, low, short, high, high_short), _ = position
        full += low.count(self._deck.copies)
        short += low.count(self._deck.copies - 1)
        # A wild goes on the lowest free spot, and moves to the next when swapped. So the face-down
        # spots are the highest wanted: any of the high numbers, or all those and any of the rest.
        if down <= high + high_short:
            full, short, chosen, high_short = high, high_short, down, 0
        else:
            chosen = down - high - high_short
        ways = sum(
            comb(short, shorts)
            * comb(full, chosen - shorts)
            * self._lucky_deals(down - shorts - high_short, shorts + high_short, wilds)
            for shorts in range(min(short, chosen) + 1)
        )
        choices = comb(full + short, chosen)
        return [0] * down + [ways * rest // choices for rest in certain[:-down]]

    def _lucky_deals(self, full: int, short: int, wilds: int) -> int:
        """The ways to deal its own number or a wild to each of so many full and short spots."""
        copies = self._deck.copies
        return sum(
            comb(full, i) * copies**i * comb(short, j) * (copies - 1) ** j
            * perm(wilds, full - i + short - j)
            for i in range(full + 1)
            for j in range(short + 1)
        )  # fmt: skip
