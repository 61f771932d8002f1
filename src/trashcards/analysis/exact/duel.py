"""One round between two steady players who may take the top discard.

The round is a Markov chain over ``positions``, solved backwards from its end in the exact integer
counts of ``deck``. The player with the larger layout is ``BIG``, and comes first in a position.

The chain needs no reshuffle. A steady player never lets a wanted card go, and each number has at
least four copies for at most two players. So there are always more unseen cards than face-down
spots, and the rest of them are in the stock.
"""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import Final, NamedTuple

from trashcards.analysis.exact.alone import FINISHES, MORE_TURNS, Alone
from trashcards.analysis.exact.deck import Counts, weighted
from trashcards.analysis.exact.positions import NOTHING, Play, Position, Successors, turned

BIG: Final = 0
SMALL: Final = 1
# A count packs six totals into one integer, a lane each:
#   0     how often the turn passes to the other player
#   1     whether BIG finishes first
#   2, 4  whether SMALL, as runner-up, finishes too, and the extra last turns that it takes
#   3, 5  the same for BIG
# Lanes 2 to 5 are zero without last turns or a reveal. They are the high bits, so that the
# integers are then shorter and quicker to multiply.
_BIG_FIRST: Final = 1
_RUNNER_UP: Final = {SMALL: 2, BIG: 3}
_LANES: Final = 6
# The unit of work is one multiplication of a small integer. Each further 2,000 bits add a unit.
_SLOW_BITS: Final = 2000
_WORK_TO_FIND_A_MOVE: Final = 15


class Round(NamedTuple):
    """How a round goes. In each pair, index 0 is the case where the leader finishes first."""

    first: tuple[Fraction, Fraction]
    """The chance of each case."""
    both: tuple[Fraction, Fraction]
    """The chance of each case with the runner-up finishing too."""
    turns: Fraction
    """Expected turns until someone finishes."""
    last_turns: tuple[Fraction, Fraction]
    """Each case's chance, times the last turns expected in it."""


# Keyed by the leader's layout size and the other player's.
Rounds = dict[tuple[int, int], Round]
_Links = list[tuple[int, "_Node"]]


@dataclass(slots=True)
class _Node:
    """A position in the chain. ``moves`` and ``counts`` are indexed by who turns the next card."""

    position: Position
    opens: bool = False
    """Whether a round can start here, so that its counts must be kept to the end."""
    moves: tuple[tuple[_Links, _Links, int], ...] = ()
    """Links for the cards that only this player wants, links for those that both want, and the
    common denominator of the latter's weights."""
    counts: tuple[Counts, ...] = ()


class Duel:
    """The chain for every pairing of sizes up to these two."""

    def __init__(self, play: Play, sizes: tuple[int, int], upcard: bool, last_turns: int) -> None:
        self._play, self._deck = play, play.deck
        self._upcard, self._last_turns = upcard, last_turns
        self._pairings = [
            (big, small)
            for big in range(1, max(sizes) + 1)
            for small in range(1, min(big, *sizes) + 1)
        ]
        self._alone = Alone(play)
        self._endings: dict[tuple[int, Position], Counts] = {}
        # Positions grouped by their number of face-down spots. Every move turns one spot up, so a
        # layer depends only on the layer below it.
        self._layers: defaultdict[int, dict[Position, _Node]] = defaultdict(dict)

    def solve(self, most_work: float) -> Rounds | None:
        """Every pairing's round, or ``None`` if that would take more work than this."""
        openings = {}
        for big, small in self._pairings:
            openings[small, big] = (SMALL, *self._opening(big, small, SMALL))
            openings[big, small] = (BIG, *self._opening(big, small, BIG))
        if not self._explore(most_work):
            return None
        below: list[_Node] = []
        for spots in sorted(self._layers):
            layer = list(self._layers.pop(spots).values())
            for node in layer:
                node.counts = self._counts(node) if node.moves else (self._ending(node),) * 2
                node.moves = ()
            for node in below:
                node.counts = node.counts if node.opens else ()
            below = layer
        return {sizes: self._round(*opening) for sizes, opening in openings.items()}

    def _links(self, moves: Successors, player: int) -> _Links:
        """The nodes that these moves lead to. The moves have ``player`` first, not ``BIG``."""
        links = []
        for cards, seen in moves:
            position = seen if player == BIG else turned(seen)
            layer = self._layers[position[2].down + position[3].down]
            links.append(
                (cards, layer.get(position) or layer.setdefault(position, _Node(position)))
            )
        return links

    def _opening(self, big: int, small: int, leader: int) -> tuple[_Links, int]:
        """The positions after the upcard is dealt with, and their weights' common denominator."""
        play = self._play
        start = play.start(big, small) if leader == BIG else play.start(small, big)
        moves, parts = [(1, start)], 1
        if self._upcard:
            moves, parts = play.moves(start)
            moves += [(cards * parts, after) for cards, after in play.buried(start)]
            moves.append((self._deck.size * parts - sum(cards for cards, _ in moves), start))
        links = self._links(moves, leader)
        for _, node in links:
            node.opens = True
        return links, parts

    def _explore(self, most_work: float) -> bool:
        """Find every position that can arise, unless solving them would be too much work."""
        play, work = self._play, 0.0
        lanes = _LANES if self._last_turns > 1 else 4 if self._last_turns or play.reveal else 2
        a_product = 1 + lanes * self._deck.lane / _SLOW_BITS
        for spots in range(max(self._layers), 1, -1):
            for position, node in self._layers[spots].items():
                if not position[2].down or not position[3].down:
                    continue
                moves = 0
                for player, seen in enumerate((position, turned(position))):
                    own, (shared, parts) = play.own_moves(seen), play.shared_moves(seen)
                    node.moves += ((self._links(own, player), self._links(shared, player), parts),)
                    moves += len(own) + len(shared)
                products = (moves + 4) * (play.most_unseen(position) - play.live_cards(position))
                work += products * a_product + moves * _WORK_TO_FIND_A_MOVE
                if work > most_work:
                    return False
        return True

    def _counts(self, node: _Node) -> tuple[Counts, Counts]:
        live = self._play.live_cards(node.position)
        span = slice(live - 1, self._play.most_unseen(node.position))
        # A card that only one player wants reaches that player whoever turns it, by way of the
        # discard pile. So these terms are the same for both movers.
        own: list[tuple[int, Counts]] = []
        shared = []
        for player, (links, shared_links, parts) in enumerate(node.moves):
            own += [(cards, after.counts[player]) for cards, after in links]
            terms = [(cards, after.counts[player]) for cards, after in shared_links]
            shared.append(weighted(terms, span, parts))
        columns = zip(weighted(own, span), *shared, self._deck.certain[span], strict=True)
        only_big, only_small = map(self._play.own_cards, node.position[2:])
        with_big, with_small = [0] * live, [0] * live
        # ``dead`` is the number of unseen cards that nobody wants. Turning one passes the turn.
        for dead, (either, big_uses, small_uses, turn) in enumerate(columns):
            after_big = either + big_uses + dead * with_small[-1] + (dead + only_small) * turn
            with_small.append(either + small_uses + dead * with_big[-1] + (dead + only_big) * turn)
            with_big.append(after_big)
        return with_big, with_small

    def _ending(self, node: _Node) -> Counts:
        """The counts once someone has finished. The runner-up may take their last lifted card."""
        both, wilds, big, small = node.position
        runner_up = BIG if big.down else SMALL
        left = (both, wilds, big if big.down else small, NOTHING)
        if (runner_up, left) not in self._endings:
            lane = self._deck.lane
            chase = self._alone.offered(left, self._last_turns)
            self._endings[runner_up, left] = [
                (count << _RUNNER_UP[runner_up] * lane)
                + (certain << _BIG_FIRST * lane if runner_up == SMALL else 0)
                for count, certain in zip(chase, self._deck.certain, strict=True)
            ]
        return self._endings[runner_up, left]

    def _round(self, leader: int, opening: _Links, parts: int) -> Round:
        unseen = self._deck.size - self._upcard
        count = sum(cards * node.counts[leader][unseen] for cards, node in opening) // parts
        means = self._deck.means(count, _LANES)
        first = {BIG: means[_BIG_FIRST], SMALL: 1 - means[_BIG_FIRST]}

        def ending(finisher: int) -> tuple[Fraction, Fraction, Fraction]:
            chase = means[_RUNNER_UP[1 - finisher] :]
            last_turns = first[finisher] + chase[MORE_TURNS] if self._last_turns else Fraction()
            return first[finisher], chase[FINISHES], last_turns

        firsts, both, last_turns = zip(ending(leader), ending(1 - leader), strict=True)
        return Round(firsts, both, 1 + means[0], last_turns)
