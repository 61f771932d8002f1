"""A whole game, as a chain of exactly solved rounds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Final, NamedTuple

from trashcards.analysis.exact.alone import MORE_TURNS, Alone
from trashcards.analysis.exact.deck import Deck
from trashcards.analysis.exact.duel import Duel, Rounds
from trashcards.analysis.exact.positions import Play
from trashcards.engine.rules import Rules, changed_options

# In the units of ``Duel``: some twenty seconds. Work is counted, so every machine answers alike.
MOST_WORK: Final = 50_000_000
# The options that the chain allows for. Any other must be at its default.
UNDERSTOOD: Final = frozenset((
    "wild", "jokers", "pictures", "decks", "start_size", "final_size", "upcard", "take_discard",
    "swap_wilds", "call_trash", "last_turns", "reveal", "lead", "max_rounds", "minutes",
))  # fmt: skip


class BeyondChainError(Exception):
    """The table has no exact answer here. The message is the reason, as a clause."""


class Outlook(NamedTuple):
    """What is to come, from just before a deal. Chances are by seat."""

    round: tuple[float, ...]
    """To finish first in this round."""
    game: tuple[float, ...]
    """To win the game or share the win."""
    turns: float
    """In this round, last turns included."""
    rounds: float
    game_turns: float


class Ending(NamedTuple):
    chance: Fraction
    finishers: tuple[int, ...]


class ExactGame:
    """The odds at any point of a game that starts from these sizes. It ignores ``minutes``."""

    def __init__(self, rules: Rules, sizes: Sequence[int], most_work: int = MOST_WORK) -> None:
        if unknown := changed_options(rules, besides=UNDERSTOOD):
            raise BeyondChainError(f"the exact chain does not know {' or '.join(unknown)}")
        self._rules = rules
        self._known: dict[tuple[tuple[int, ...], int, int], Outlook] = {}
        deck = Deck.of(rules, len(sizes))
        self._play = Play(deck, not rules.swap_wilds and deck.wilds > 0, rules.reveal)
        if len(sizes) == 1:
            self._alone = Alone(self._play)
            return
        if len(sizes) > 2:
            raise BeyondChainError("the exact chain is for one or two players")
        if not rules.take_discard:
            raise BeyondChainError(
                "take_discard is off, and the exact chain cannot follow buried cards"
            )
        rounds = _solve(
            self._play, max(sizes), min(sizes), rules.upcard, rules.last_turns, most_work
        )
        if rounds is None:
            raise BeyondChainError("the exact chain for so many cards and spots is too large")
        self._rounds = rounds

    def outlook(self, sizes: Sequence[int], leader: int = 0, played: int = 0) -> Outlook:
        """From these sizes, with so many rounds played."""
        final, limit = self._rules.final_size, self._rules.max_rounds
        # Somebody finishes in every round, so no game is longer than this.
        left = sum(size - final for size in sizes) + 1
        key = (tuple(sizes), leader, left if limit is None else min(left, limit - played))
        if key not in self._known:
            self._known[key] = self._from(*key, played)
        return self._known[key]

    def round(self, sizes: tuple[int, ...], leader: int) -> tuple[list[Ending], Fraction]:
        """The ways in which one round can end, and its expected turns."""
        return self._solitaire(*sizes) if len(sizes) == 1 else self._duel(sizes, leader)

    def _from(self, sizes: tuple[int, ...], leader: int, left: int, played: int) -> Outlook:
        endings, turns = self.round(sizes, leader)
        first = [0.0] * len(sizes)
        game = [0.0] * len(sizes)
        rounds, game_turns = 1.0, float(turns)
        for exactly, finishers in endings:
            if not exactly:
                continue
            chance = float(exactly)
            first[finishers[0]] += chance
            after = [size - (seat in finishers) for seat, size in enumerate(sizes)]
            if left == 1 or min(after) < self._rules.final_size:
                wins = tuple(float(size == min(after)) for size in after)
            else:
                rotate = self._rules.lead == "rotate"
                following = (leader + 1) % len(sizes) if rotate else finishers[0]
                _, wins, _, more_rounds, more_turns = self.outlook(after, following, played + 1)
                rounds += chance * more_rounds
                game_turns += chance * more_turns
            game = [so_far + chance * win for so_far, win in zip(game, wins, strict=True)]
        # Rounding may carry a certainty a hair past 1.
        game = [min(chance, 1.0) for chance in game]
        return Outlook(tuple(first), tuple(game), float(turns), rounds, game_turns)

    def _solitaire(self, size: int) -> tuple[list[Ending], Fraction]:
        # An upcard that may not be taken is one random card less, which changes no chance.
        offered = self._rules.upcard and self._rules.take_discard
        start = self._play.start(size, 0)
        counts = (self._alone.offered if offered else self._alone.playing)(start, None)
        turns = 1 + self._play.deck.means(counts[-1], MORE_TURNS + 1)[MORE_TURNS]
        return [Ending(Fraction(1), (0,))], turns

    def _duel(self, sizes: tuple[int, ...], leader: int) -> tuple[list[Ending], Fraction]:
        solved = self._rounds[sizes[leader], sizes[1 - leader]]
        endings, turns = [], solved.turns
        for order, seat in enumerate((leader, 1 - leader)):
            if sizes[seat] == self._rules.final_size:
                endings.append(Ending(solved.first[order], (seat,)))
            else:
                endings.append(Ending(solved.first[order] - solved.both[order], (seat,)))
                endings.append(Ending(solved.both[order], (seat, 1 - seat)))
                turns += solved.last_turns[order]
        return endings, turns


@lru_cache(maxsize=32)
def _solve(
    play: Play, big: int, small: int, upcard: bool, last_turns: int, most_work: int
) -> Rounds | None:
    return Duel(play, (big, small), upcard, last_turns).solve(most_work)
