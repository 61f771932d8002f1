"""``trashcards.odds``."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Literal

from trashcards.analysis import odds_text
from trashcards.analysis.odds import Figures, Findings, find_odds
from trashcards.analysis.simulation.stats import Estimate
from trashcards.api import result
from trashcards.api.arguments import read_games, read_rules, read_seed, read_sizes
from trashcards.engine.rules import Rules, first_sizes

Interval = tuple[float, float]


@dataclass(frozen=True)
class Intervals:
    """The ends of the 95% interval of each simulated figure."""

    round: tuple[Interval, ...]
    game: tuple[Interval, ...]
    turns: Interval
    rounds: Interval
    game_turns: Interval


@dataclass(frozen=True)
class Chances:
    """The odds from these sizes, with seat 0 to lead. Exact ones have no ``games`` or intervals."""

    sizes: tuple[int, ...]
    round: tuple[float, ...]
    """By seat, the chance to finish first in this round."""
    game: tuple[float, ...]
    """By seat, the chance to win the game or share the win."""
    turns: float
    """Expected in this round."""
    rounds: float
    game_turns: float
    games: int | None
    unfinished: int | None
    intervals: Intervals | None
    enough_turns: dict[int, int | None] | None = field(hash=False)
    """For a team: the fewest turns that win 50, 70 and 90 games in 100, if any do."""


@dataclass(frozen=True, repr=False)
class Odds(result.Result, Chances):
    """What ``odds`` found. Its attributes are the keys of ``trashcards odds --json``."""

    method: Literal["exact", "simulated"]
    error_bound: float | None
    reason: str | None
    """Why it had to simulate, if it did."""
    rules: Rules
    table: tuple[Chances, ...] | None
    _found: Findings = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """What ``trashcards odds --json`` prints."""
        return self._found.to_dict()

    def _text(self) -> str:
        return odds_text.describe(self._found)

    def _parts(self) -> list[str]:
        found = self._found
        parts = [result.words(odds_text.how_found(found))]
        if self.rules.together:
            parts.append(result.words(odds_text.team_chance(found)))
        elif len(self.sizes) > 1:
            parts.append(result.table(odds_text.seat_rows(found.figures)))
        parts.append(result.table([["expected", ""], *odds_text.length_rows(found.figures)]))
        for title, rows in odds_text.grids(found):
            parts += [result.words(title), result.table(rows)]
        return [*parts, result.words(*odds_text.notes(found))]

    def _plots(self, charts: ModuleType) -> list[str]:
        seats = [f"seat {seat}" for seat in range(len(self.sizes))]
        if len(seats) == 1 or self.rules.together:
            return []
        even = sum(self.game) / len(seats)
        return [charts.shares(seats, self._found.figures.game, even, "chance to win the game")]


def odds(
    rules: Rules | str = "jacks",
    sizes: Sequence[int | None] | None = None,
    *,
    table: bool = False,
    games: int | None = None,
    seed: int = 0,
) -> Odds:
    """Each seat's chances and the game's length, for steady players with seat 0 to lead.

    ``sizes`` gives each seat's layout size; left out, two players start level. The answer is exact
    for solitaire and most two-player rules. Otherwise ``games`` are simulated from ``seed``.
    Under ``together`` every seat has the team's chance.
    ``table`` adds every size against every size, for two players.
    """
    _, rules = read_rules(rules)
    given = [None, None] if sizes is None else read_sizes(sizes)
    found = find_odds(
        rules,
        first_sizes(rules, len(given), given),
        table=table,
        games=read_games(games),
        seed=read_seed(seed) or 0,
    )
    return Odds(
        **vars(_chances(found.figures)),
        method="exact" if found.reason is None else "simulated",
        error_bound=found.to_dict().get("error_bound"),
        reason=found.reason,
        rules=rules,
        table=tuple(map(_chances, found.table)) or None,
        _found=found,
    )


def _chances(figures: Figures) -> Chances:
    def ends(estimate: Estimate) -> Interval:
        return estimate.low, estimate.high

    first, game, exact = figures.round, figures.game, figures.games is None
    turns, rounds, game_turns = means = figures.turns, figures.rounds, figures.game_turns
    return Chances(
        figures.sizes,
        tuple(one.value for one in first),
        tuple(one.value for one in game),
        turns.value,
        rounds.value,
        game_turns.value,
        figures.games,
        None if exact else figures.unfinished,
        None if exact else Intervals((*map(ends, first),), (*map(ends, game),), *map(ends, means)),
        figures.enough_turns and dict(figures.enough_turns),
    )
