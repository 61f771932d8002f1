"""Before a game: how long it takes at the table, and whether a head start all but decides it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from math import inf
from statistics import NormalDist, fmean, quantiles, stdev
from typing import Final, NamedTuple

from trashcards.bots import steady
from trashcards.engine.actions import TIME
from trashcards.engine.game import Game
from trashcards.engine.rules import Rules

# A guess at a family's pace with real cards. Nobody was timed.
SECONDS_A_TURN: Final = 5
SECONDS_A_FLIP: Final = 3
SECONDS_A_DEAL: Final = 40
ASSUMPTION: Final = (
    f"{SECONDS_A_TURN} seconds a turn, {SECONDS_A_FLIP} more for each card turned over "
    f"in a layout, and {SECONDS_A_DEAL} to shuffle and deal each round"
)

# Work is counted in actions, not read from a clock, so that a table always gets one answer.
_WORK: Final = 90_000
_CARDS_SHUFFLED_IN_AN_ACTION: Final = 4
_ENOUGH_FOR_PERCENTILES: Final = 30
# A favourite wins or shares this much of the games, and of no fewer games than this.
_ALL_BUT_CERTAIN: Final = 0.85
_ENOUGH_FOR_A_FAVOURITE: Final = 10


class Length(NamedTuple):
    """Minutes at the table: the mean, and the 10th and 90th percentiles."""

    minutes: float
    low: float
    high: float


class _Trial(NamedTuple):
    minutes: float
    winners: tuple[int, ...]
    """Empty if the work ran out first, or a team lost."""


def seconds_at_table(turns: int, flips: int, rounds: int) -> int:
    """The ``ASSUMPTION`` as a sum. A flip is a card placed on an open spot."""
    return turns * SECONDS_A_TURN + flips * SECONDS_A_FLIP + rounds * SECONDS_A_DEAL


def most_rounds(rules: Rules, sizes: Sequence[int]) -> int:
    """The most rounds that a game from these sizes can have, stalemates aside."""
    if rules.together:
        return 1
    rounds = sum(size - rules.final_size for size in sizes) + 1
    return min(rounds, rules.max_rounds or rounds)


def estimate_minutes(rules: Rules, sizes: Sequence[int]) -> Length:
    """The length of a game between steady players, from about a third of a second of play.

    A timed game plays its last round out, so it can take longer than ``rules.minutes``.
    """
    lengths = [trial.minutes for trial in _trials(rules, tuple(sizes))]
    mean = fmean(lengths)
    if len(lengths) >= _ENOUGH_FOR_PERCENTILES:
        low, *_, high = quantiles(lengths, n=10)
    else:
        # The budget allows so few games only if each has many rounds. Their lengths are then close
        # to normally distributed.
        reach = NormalDist().inv_cdf(0.9) * stdev(lengths) if len(lengths) > 1 else 0.0
        low, high = max(mean - reach, min(lengths) / 2), mean + reach
    return Length(mean, min(low, mean), max(high, mean))


def favourites(rules: Rules, sizes: Sequence[int]) -> tuple[int, ...]:
    """The seats whose head start wins or shares nearly every game, with the clock allowed for."""
    if rules.together or len(set(sizes)) == 1:
        return ()
    results = [trial.winners for trial in _trials(rules, tuple(sizes)) if trial.winners]
    if len(results) < _ENOUGH_FOR_A_FAVOURITE:
        return ()
    return tuple(
        seat
        for seat, size in enumerate(sizes)
        if size < max(sizes) and fmean(seat in won for won in results) >= _ALL_BUT_CERTAIN
    )


@lru_cache(maxsize=1)  # a table's length and its favourites are asked for together
def _trials(rules: Rules, sizes: tuple[int, ...]) -> list[_Trial]:
    trials: list[_Trial] = []
    work_left = _WORK
    for seed in count():
        trial, work = _play(
            Game(rules, len(sizes), start_sizes=sizes, seed=seed, auto_shuffle=False)
        )
        trials.append(trial)
        work_left -= work
        if work_left < work:
            break
    return trials


def _play(game: Game) -> tuple[_Trial, int]:
    """One game between steady players, and the work that it took."""
    a_deal = len(game.rules.cards(len(game.sizes))) // _CARDS_SHUFFLED_IN_AN_ACTION
    limit = inf if game.rules.minutes is None else game.rules.minutes * 60
    turns = flips = work = seconds = 0
    while not game.over and work < _WORK:
        this_round = game.rounds
        while game.rounds == this_round and work < _WORK:
            if game.shuffle_due:
                game.shuffle()
                continue
            view = game.view()
            action = steady(view)
            if view.phase == "draw":
                turns += 1
            elif action.kind == "place" and view.choice != "swap":
                flips += 1
            game.apply(action)
            work += 1
        work += a_deal
        seconds = seconds_at_table(turns, flips, game.rounds)
        if seconds >= limit and not game.over:
            game.apply(TIME)
    return _Trial(seconds / 60, game.winners), work
