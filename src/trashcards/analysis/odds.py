"""The odds of a table of steady players: exact where the chain reaches, and otherwise simulated."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Final

from trashcards.analysis.exact.game import BeyondChainError, ExactGame
from trashcards.analysis.exact.team import can_count
from trashcards.analysis.length import most_rounds
from trashcards.analysis.simulation import UNTIMED, runs_on_kernel, simulate
from trashcards.analysis.simulation.stats import Estimate, mean, share
from trashcards.analysis.simulation.team import team_figures
from trashcards.analysis.team import team_turns
from trashcards.engine.errors import RulesError, TrashError
from trashcards.engine.rules import Rules, first_sizes

# Layouts to deal when the number of games is not given: a few seconds, and the same on any machine.
_LAYOUTS_ON_KERNEL: Final = 20_000_000
_LAYOUTS_ON_ENGINE: Final = 100_000
_FEWEST_GAMES: Final = 50
_MOST_GAMES: Final = 1_000_000


@dataclass(frozen=True)
class Figures:
    """The odds from these sizes, with seat 0 to lead. An exact figure's interval has no width."""

    sizes: tuple[int, ...]
    round: list[Estimate]
    """By seat, the chance to finish first in this round."""
    game: list[Estimate]
    """By seat, the chance to win the game or share the win."""
    turns: Estimate
    rounds: Estimate
    game_turns: Estimate
    games: int | None = None
    """How many were simulated to their end."""
    unfinished: int = 0
    enough_turns: dict[int, int | None] | None = None
    """For a team, whatever its truck: the fewest turns that win each percentage of games."""

    def to_dict(self) -> dict[str, Any]:
        """The figures, ready for JSON."""
        by_seat = {"round": self.round, "game": self.game}
        means = {"turns": self.turns, "rounds": self.rounds, "game_turns": self.game_turns}
        found: dict[str, Any] = {"sizes": list(self.sizes)}
        found |= {key: [one.value for one in seats] for key, seats in by_seat.items()}
        found |= {key: one.value for key, one in means.items()}
        if self.enough_turns:
            found["enough_turns"] = {str(percent): n for percent, n in self.enough_turns.items()}
        if self.games is not None:
            ends: dict[str, Any] = {k: [[*s[1:]] for s in seats] for k, seats in by_seat.items()}
            ends |= {key: [*one[1:]] for key, one in means.items()}
            found |= {"games": self.games, "unfinished": self.unfinished, "intervals": ends}
        return found


@dataclass(frozen=True)
class Findings:
    """What ``trashcards odds`` reports. ``reason`` is why it had to simulate, if it did."""

    rules: Rules
    reason: str | None
    figures: Figures
    table: list[Figures]

    def to_dict(self) -> dict[str, Any]:
        """The odds, ready for JSON."""
        if self.reason is None:
            # The chain leaves out no case: see ``exact.duel``.
            how = {"method": "exact", "error_bound": 0.0}
        else:
            how = {"method": "simulated", "reason": self.reason}
        table = {"table": [cell.to_dict() for cell in self.table]} if self.table else {}
        return how | self.figures.to_dict() | {"rules": self.rules.to_dict()} | table


def find_odds(
    rules: Rules,
    sizes: Sequence[int],
    *,
    table: bool = False,
    games: int | None = None,
    seed: int = 0,
) -> Findings:
    """The odds from these sizes, and with ``table`` from every pairing up to the larger one.

    ``games``, for each pairing, and ``seed`` matter only if it has to simulate.
    """
    sizes = first_sizes(rules, len(sizes), sizes)
    if rules.minutes is not None and not rules.together:
        raise RulesError(
            f"a timed game's odds depend on how fast people play: {UNTIMED}",
            "minutes",
            reason="timed_game",
        )
    if table and len(sizes) != 2:
        raise TrashError(f"the table of size against size is for 2 players, not {len(sizes)}")
    span = range(rules.final_size, max(sizes) + 1)
    wanted = list(product(span, repeat=2)) if table else [sizes]
    reason = None
    try:
        found = _exact_teams(rules, wanted) if rules.together else _exact_races(rules, wanted)
    except BeyondChainError as beyond:
        reason = str(beyond)
        games = games or _games_for(rules, wanted)
        play = _simulated_team if rules.together else _simulated
        found = [play(rules, start, games, seed) for start in wanted]
    return Findings(rules, reason, found[wanted.index(sizes)], found if table else [])


def _sure(value: float) -> Estimate:
    return Estimate(value, value, value)


def _exact_races(rules: Rules, starts: Sequence[tuple[int, ...]]) -> list[Figures]:
    exact, found = ExactGame(rules, starts[-1]), []
    for sizes in starts:
        first, game, *means = exact.outlook(sizes)
        turns, rounds, game_turns = map(_sure, means)
        chances = [*map(_sure, first)], [*map(_sure, game)]
        found.append(Figures(sizes, *chances, turns, rounds, game_turns))
    return found


def _exact_teams(rules: Rules, starts: Sequence[tuple[int, ...]]) -> list[Figures]:
    if not can_count(rules):
        raise BeyondChainError("wilds are locked, so a team's chance depends on where they go")
    found = []
    for sizes in starts:
        team = team_turns(rules, sizes)
        chance, turns = _sure(team.chance(rules.truck)), _sure(team.mean(rules.truck))
        found.append(_team(sizes, chance, turns, team.enough_turns(), None))
    return found


def _simulated_team(rules: Rules, sizes: tuple[int, ...], games: int, seed: int) -> Figures:
    """Games are played on past the truck, to learn how many turns would have been enough."""
    tally = simulate(rules.replace(truck=None), sizes, games, seed=seed)
    limit = rules.truck or max(tally.turns)
    wins = sum(won for turns, won in tally.team_won_in.items() if turns <= limit)
    lengths: Counter[int] = Counter()
    for turns, played in tally.turns.items():
        lengths[min(turns, limit)] += played
    return _team(sizes, share(wins, games), mean(lengths), team_figures(tally).enough_turns, games)


def _team(
    sizes: tuple[int, ...],
    chance: Estimate,
    turns: Estimate,
    enough_turns: dict[int, int | None],
    games: int | None,
) -> Figures:
    """Everyone finishes and wins together, in a game of one round."""
    chances = [chance] * len(sizes)
    return Figures(sizes, chances, chances, turns, _sure(1.0), turns, games, 0, enough_turns)


def _games_for(rules: Rules, starts: Sequence[tuple[int, ...]]) -> int:
    layouts = sum(len(sizes) * most_rounds(rules, sizes) for sizes in starts)
    games = (_LAYOUTS_ON_KERNEL if runs_on_kernel(rules) else _LAYOUTS_ON_ENGINE) // layouts
    return min(max(round(games, 1 - len(str(games))), _FEWEST_GAMES), _MOST_GAMES)


def _simulated(rules: Rules, sizes: tuple[int, ...], games: int, seed: int) -> Figures:
    tally = simulate(rules, sizes, games, seed=seed)
    if not tally.games:
        raise TrashError("no simulated game came to an end under these rules")
    return Figures(
        sizes,
        [share(firsts, tally.games) for firsts in tally.first_finishes],
        [share(wins, tally.games) for wins in tally.wins],
        mean(tally.first_round_turns),
        mean(tally.rounds),
        mean(tally.turns),
        tally.games,
        tally.unfinished,
    )
