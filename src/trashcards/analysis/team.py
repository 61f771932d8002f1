"""How many turns a team needs, and so how far away the truck should start."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Final, NamedTuple

from trashcards.analysis.exact.team import can_count, won_within
from trashcards.bots import steady
from trashcards.engine.game import Game
from trashcards.engine.options import OPTIONS
from trashcards.engine.rules import Rules

# The shares of games that the distances on offer let a steady team win, easiest first.
SHARES: Final = (0.9, 0.7, 0.5)
# Work is counted in actions, not read from a clock, so that a table always gets one answer.
_WORK: Final = 90_000
_CARDS_SHUFFLED_IN_AN_ACTION: Final = 4


class Truck(NamedTuple):
    """The shortest distance at which a steady team wins this share of its games."""

    turns: int
    share: float


class TeamTurns(NamedTuple):
    """A steady team's games at one table, with no truck."""

    won_within: tuple[float, ...]
    """The chance of having won after 0 turns, 1 turn, and so on until the stock is empty."""
    games: int | None = None
    """How many were played to find that, or ``None`` if it is exact."""

    def chance(self, turns: int | None) -> float:
        """The chance to win within so many turns, or at all."""
        return self.won_within[: None if turns is None else turns + 1][-1]

    def enough_for(self, share: float) -> int | None:
        """The fewest turns that win this share of games, if any do."""
        return next((turns for turns, won in enumerate(self.won_within) if won >= share), None)

    def enough_turns(self) -> dict[int, int | None]:
        """``enough_for`` each of the ``SHARES``, by its percentage."""
        return {round(share * 100): self.enough_for(share) for share in sorted(SHARES)}

    def mean(self, truck: int | None = None) -> float:
        """The turns that a game lasts on average, won or lost."""
        return sum(1 - won for won in self.won_within[:-1][:truck])

    def trucks(self) -> list[Truck]:
        """One for each of the ``SHARES``, less any that is repeated or out of reach."""
        found: dict[int, Truck] = {}
        for share in SHARES:
            turns = self.enough_for(share)
            if turns is not None and turns <= OPTIONS["truck"].high:
                found.setdefault(turns, Truck(turns, share))
        return list(found.values())


def team_turns(rules: Rules, sizes: Sequence[int]) -> TeamTurns:
    """Exact, unless wilds are locked. Then it comes from a fraction of a second of play."""
    return _team_turns(rules.replace(together=True, truck=None), tuple(sizes))


@lru_cache(maxsize=256)
def _team_turns(rules: Rules, sizes: tuple[int, ...]) -> TeamTurns:
    if can_count(rules):
        return TeamTurns(tuple(won_within(rules, sizes)))
    cards = len(rules.cards(len(sizes)))
    wins = [0] * (cards - sum(sizes) + 1)
    games = work = 0
    while work < _WORK:
        game = Game(rules, len(sizes), start_sizes=sizes, seed=games)
        while not game.over:
            game.apply(steady(game.view()))
        wins[sum(game.view().turns)] += bool(game.winners)
        games += 1
        work += len(game.actions) + cards // _CARDS_SHUFFLED_IN_AN_ACTION
    return TeamTurns(tuple(won / games for won in accumulate(wins)), games)
