"""``trashcards.simulate``."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Literal

from trashcards.analysis.simulation import check_table, text, watch
from trashcards.analysis.simulation.rows import Row
from trashcards.analysis.simulation.summary import Summary
from trashcards.api import result
from trashcards.api.arguments import Bots, read_bots, read_games, read_rules, read_seed, read_sizes
from trashcards.engine.errors import TrashError
from trashcards.engine.rules import Rules, first_sizes
from trashcards.files import shown


@dataclass(frozen=True)
class Comparison:
    """How much greater a share of the games each of ``players`` won than each of ``others``."""

    players: tuple[int, ...]
    others: tuple[int, ...]
    difference: float
    interval: tuple[float, float]
    p_value: float
    significant: bool


@dataclass(frozen=True)
class Length:
    """A mean with its 95% interval, which one game does not have, and some percentiles."""

    mean: float
    interval: tuple[float, float] | None
    percentiles: dict[int, float]


@dataclass(frozen=True)
class PerGame:
    """How long a game is."""

    rounds: Length
    turns: Length
    minutes: Length


@dataclass(frozen=True)
class TeamResult:
    """How a team did, under ``together``."""

    wins: int
    chance: float
    interval: tuple[float, float]
    truck_came: int
    cards_ran_out: int
    mean_gifts: float
    enough_turns: dict[int, int | None]
    """The fewest turns within which 50, 70 and 90 games in 100 were won, if so many were."""


@dataclass(frozen=True, repr=False)
class Simulation(result.Result):
    """What ``simulate`` found. Its attributes are the keys of ``trashcards simulate --json``."""

    name: str
    seed: int
    method: Literal["kernel", "engine"]
    reason: str | None
    interrupted: bool
    rules: Rules
    sizes: tuple[int, ...]
    bots: tuple[str, ...]
    games: int
    unfinished: int
    rounds: int
    turns: int
    shared_wins: int
    reshuffles: int
    games_with_reshuffle: int
    stalemates: int
    games_with_stalemate: int
    wins: tuple[int, ...]
    win_intervals: tuple[tuple[float, float], ...]
    deals: int | None
    comparison: Comparison | None
    team: TeamResult | None
    first_finishes: tuple[int, ...]
    per_game: PerGame | None
    minutes_assumption: str
    turns_histogram: dict[int, int]
    rounds_histogram: dict[int, int]
    _summary: Summary = field(compare=False)

    @property
    def rows(self) -> list[Row]:
        """A dictionary for each game, for ``pandas.DataFrame``."""
        if self._summary.rows is None:
            raise AttributeError("no rows were kept: call simulate with rows=True")
        return self._summary.rows

    def to_dict(self) -> dict[str, Any]:
        """What ``trashcards simulate --json`` prints."""
        return self._summary.to_dict()

    def _text(self) -> str:
        return text.describe([self._summary])

    def _parts(self) -> list[str]:
        summary = self._summary
        parts = [result.words(f"{self.name}: {text.what_was_played(summary)}.")]
        if not self.games:
            return [*parts, result.words(*text.notes(summary))]
        if len(self.bots) > 1 and not self.team:
            parts.append(result.table(text.seat_rows(summary), left=3))
        parts += [result.words(text.verdict(summary)), result.table(text.length_rows(summary))]
        small_print = (f"{line.rstrip('.')}." for line in text.small_print(summary))
        return [*parts, result.words(*small_print, text.KEY)]

    def _plots(self, charts: ModuleType) -> list[str]:
        summary = self._summary
        if not self.games:
            return []
        plots = [charts.histogram(self.turns_histogram, "turns")]
        if len(self.bots) > 1 and not self.team:
            names = [f"{summary.seat_number(n)}: {shown(bot)}" for n, bot in enumerate(self.bots)]
            even = sum(self.wins) / self.games / len(names)
            plots.insert(0, charts.shares(names, summary.win_shares(), even, "games won"))
        return plots


def simulate(
    rules: Rules | str = "jacks",
    players: int | None = None,
    *,
    games: int | None = None,
    seed: int | None = None,
    bots: Bots = "steady",
    sizes: Sequence[int | None] | None = None,
    rows: bool = False,
    progress: bool = True,
) -> Simulation:
    """Play many games between bots: who wins, and how soon.

    ``bots`` is one bot for all the players, a list with one for each, or a dictionary that names
    them. A bot is any function from a view to an action, or ``"steady"``, ``"sleepy"`` or
    ``"random"``. With a function or a dictionary, each deal is played once with each player
    leading, and ``comparison`` tests the difference. ``rows`` keeps a row for each game.
    Under ``together`` one bot takes every seat, and ``team`` has the result.
    An interrupt returns the games played so far.
    """
    name, rules = read_rules(rules)
    names, lineup, paired = read_bots(bots)
    given = None if sizes is None else read_sizes(sizes)
    if callable(players) or isinstance(players, list | tuple | dict):
        raise TrashError("players is how many play: pass the bots as bots=[...]")
    if players is None:
        players = max(2, len(names)) if given is None else len(given)
    first = first_sizes(rules, players, given)
    if len(names) not in (1, len(first)):
        raise TrashError(
            f"{len(names)} bots were given for a table of {players}: give one for all, or one each"
        )
    setup = check_table(rules, first)._replace(bots=tuple(names * (len(first) // len(names))))
    summaries, interrupted = watch.run_all(
        [(name, setup)],
        read_games(games),
        read_seed(seed),
        lineup=lineup if paired else None,
        rows=rows,
        show=progress,
    )
    if interrupted:
        tell_of_interrupt(summaries)
    return simulation_of(summaries[0])


def tell_of_interrupt(summaries: Sequence[Summary]) -> None:
    """So that a caller who reads only an attribute is not misled."""
    if not summaries:
        raise KeyboardInterrupt
    warnings.warn("interrupted: the result has only the games played so far", stacklevel=3)


def simulation_of(summary: Summary) -> Simulation:
    """The public form of a run."""
    keys = {key: _frozen(value) for key, value in summary.to_dict().items()}
    test, team = keys.get("comparison"), keys.get("team")
    lengths = {measure: Length(**length) for measure, length in keys["per_game"].items()}
    keys |= {
        "reason": keys.get("reason"),
        "deals": keys.get("deals"),
        "rules": summary.setup.rules,
        "comparison": test and Comparison(**test),
        "team": team and TeamResult(**team),
        "per_game": PerGame(**lengths) if lengths else None,
    }
    return Simulation(**keys, _summary=summary)


def _frozen(value: Any) -> Any:
    """JSON with tuples for its lists, and with numbers as keys where it could only have text."""
    if isinstance(value, dict):
        return {int(key) if key.isdigit() else key: _frozen(one) for key, one in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
