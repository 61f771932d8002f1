"""How long a game takes at the table."""

from collections.abc import Sequence
from itertools import count
from math import inf
from statistics import NormalDist, fmean, quantiles, stdev
from typing import Final, NamedTuple

from trashcards.bots import steady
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


class Length(NamedTuple):
    """Minutes at the table: the mean, and the 10th and 90th percentiles."""

    minutes: float
    low: float
    high: float


def seconds_at_table(turns: int, flips: int, rounds: int) -> int:
    """The ``ASSUMPTION`` as a sum. A flip is a card placed on a face-down spot."""
    return turns * SECONDS_A_TURN + flips * SECONDS_A_FLIP + rounds * SECONDS_A_DEAL


def most_rounds(rules: Rules, sizes: Sequence[int]) -> int:
    """The most rounds that a game from these sizes can have, stalemates aside."""
    rounds = sum(size - rules.final_size for size in sizes) + 1
    return min(rounds, rules.max_rounds or rounds)


def estimate_minutes(rules: Rules, sizes: Sequence[int]) -> Length:
    """The length of a game between steady players, from about a third of a second of play.

    No figure is above ``rules.minutes``, though a timed game does play its last round out.
    """
    limit = inf if rules.minutes is None else float(rules.minutes)
    lengths: list[float] = []
    work_left = _WORK
    for seed in count():
        minutes, work = _play(Game(rules, len(sizes), start_sizes=sizes, seed=seed), limit)
        lengths.append(minutes)
        work_left -= work
        if work_left < work:
            break
    mean = fmean(lengths)
    if len(lengths) >= _ENOUGH_FOR_PERCENTILES:
        low, *_, high = quantiles(lengths, n=10)
    else:
        # The budget allows so few games only if each has many rounds. Their lengths are then close
        # to normally distributed.
        reach = NormalDist().inv_cdf(0.9) * stdev(lengths) if len(lengths) > 1 else 0.0
        low, high = max(mean - reach, min(lengths) / 2), min(mean + reach, limit)
    return Length(mean, min(low, mean), max(high, mean))


def _play(game: Game, limit: float) -> tuple[float, int]:
    """The minutes that this game takes, up to the limit, and the work of finding that out."""
    a_deal = len(game.rules.cards(len(game.sizes))) // _CARDS_SHUFFLED_IN_AN_ACTION
    turns = flips = work = seconds = 0
    while not game.over and seconds < limit * 60 and work < _WORK:
        this_round = game.rounds
        while game.rounds == this_round and work < _WORK:
            view = game.view()
            action = steady(view)
            if view.phase == "draw":
                turns += 1
            elif action.spot and view.layout[action.spot - 1] is None:
                flips += 1
            game.apply(action)
            work += 1
        work += a_deal
        seconds = seconds_at_table(turns, flips, game.rounds)
    return min(seconds / 60, limit), work
