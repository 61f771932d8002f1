"""Each seat's chance to win, estimated quickly, for tables that have no exact answer.

A review needs the chances after every round, and the engine is too slow to play enough whole games
from each. So this works in two steps. It plays single rounds on the engine, with many mixes of
layout sizes, and fits a small model of who finishes. Then it simulates whole games on that model,
with one random draw for a round. docs/reviews.md gives the error against full simulation.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul
from random import Random
from typing import Final, NamedTuple

from trashcards.bots import steady
from trashcards.engine.game import Game
from trashcards.engine.rules import Rules

# Each step's budget is a count, so that a record gets the same review on any machine. Each takes
# about a second.
_ACTIONS_TO_LEARN: Final = 350_000
_ROUNDS_TO_RUN: Final = 600_000
_CARDS_SHUFFLED_IN_AN_ACTION: Final = 4
_MOST_GAMES: Final = 10_000
_BY_SIZE, _BY_PLACE, _LEADING = range(3)
# The order in which ``_fit`` updates the factors. The size factors converge slowest, because the
# sizes at one table are usually close, so they get the most passes.
_FITTING_ORDER: Final = (_BY_PLACE, *[_BY_SIZE] * 6, _LEADING) * 10
# For each factor, the strength in wins of a prior that pulls a rarely seen value towards 1.
_PRIOR_WINS: Final = (1, 1, 100)
# A simulated game is cut off after this many times the most rounds that it is likely to need.
_FAR_OFF: Final = 3


class Standing(NamedTuple):
    """A game just before a deal."""

    sizes: tuple[int, ...]
    leader: int
    played: int


class _Sample(NamedTuple):
    """A round played on the engine, with seat 0 leading."""

    sizes: tuple[int, ...]
    finishers: tuple[int, ...]


class _Model(NamedTuple):
    """Who finishes a round. A seat's chance to be first is proportional to a product of factors."""

    by_size: list[float]
    """The factor for each layout size."""
    by_place: list[float]
    """The factor for each place in the order of play. The leader's place is 0."""
    leading: list[float]
    """By size, a further factor for the leader, whose turn counts for more in a short round."""
    runner_up: list[float]
    """By size, the chance of finishing in last turns or the reveal."""
    stalemate: float
    """The chance that nobody finishes."""


def forecast(rules: Rules, standings: Sequence[Standing]) -> list[list[float]]:
    """Each seat's chance to win or share, at each of a game's standings, given in order."""
    # These options have no effect within a round. Resetting them lets games share a cached model.
    model = _learn(rules.replace(lead="winner", max_rounds=None, minutes=None), standings[0].sizes)
    starts = [_start(rules, model, standing) for standing in standings]
    lengths = {start: min(start[2], _likely_rounds(rules, model, start[0])) for start in starts}
    games = max(1, min(_MOST_GAMES, int(_ROUNDS_TO_RUN / sum(lengths.values()))))
    chances = {start: _run(rules, model, *start, games) for start in lengths}
    return [list(chances[start]) for start in starts]


def _likely_rounds(rules: Rules, model: _Model, sizes: Sequence[int]) -> float:
    to_go = [size - rules.final_size for size in sizes]
    return (min(sum(to_go), min(to_go) * len(sizes)) + 1) / (1 - model.stalemate)


def _start(rules: Rules, model: _Model, standing: Standing) -> tuple[tuple[int, ...], int, int]:
    """The sizes, the leader, and the most rounds to run."""
    sizes, leader, played = standing
    left = round(_FAR_OFF * (sum(sizes) + len(sizes)) / (1 - model.stalemate))
    return sizes, leader, min(left, rules.max_rounds - played) if rules.max_rounds else left


def _run(
    rules: Rules, model: _Model, start: tuple[int, ...], first_leader: int, rounds: int, games: int
) -> list[float]:
    by_size, by_place, leading, runner_up, stalemate = model
    players, final, rotate = len(start), rules.final_size, rules.lead == "rotate"
    places = [by_place[-seat:] + by_place[:-seat] for seat in range(players)]
    seats = list(range(players))
    after = [(seats[seat + 1 :] + seats[:seat]) * any(runner_up) for seat in seats]
    random = Random(0).random
    wins = [0] * players
    for _ in range(games):
        sizes, leader = list(start), first_leader
        speeds = [by_size[size] for size in sizes]
        for _ in range(rounds):
            first = leader
            if not stalemate or random() >= stalemate:
                odds = list(map(mul, speeds, places[leader]))
                odds[leader] *= leading[sizes[leader]]
                odds = list(accumulate(odds))
                first = bisect(odds, random() * odds[-1], hi=players - 1)
                finishers = [seat for seat in after[first] if random() < runner_up[sizes[seat]]]
                for seat in (first, *finishers):
                    sizes[seat] -= 1
                    speeds[seat] = by_size[sizes[seat]]
                    if sizes[seat] < final:
                        break
                if sizes[seat] < final:
                    break
            leader = (leader + 1) % players if rotate else first
        smallest = min(sizes)
        for seat in seats:
            wins[seat] += sizes[seat] == smallest
    return [won / games for won in wins]


@lru_cache(maxsize=64)
def _learn(rules: Rules, largest: tuple[int, ...]) -> _Model:
    samples = _play_rounds(rules, largest)
    decided = [sample for sample in samples if sample.finishers]
    chased, caught = Counter[int](), Counter[int]()
    for sizes, (first, *others) in decided:
        if sizes[first] > rules.final_size:
            chased.update(sizes[:first] + sizes[first + 1 :])
            caught.update(sizes[seat] for seat in others)
    runner_up = [caught[size] / (chased[size] or 1) for size in range(max(largest) + 1)]
    by_size, by_place, leading = _fit(decided, max(largest), len(largest))
    stalemate = 1 - (len(decided) + 1) / (len(samples) + 1)
    return _Model(by_size, by_place, leading, runner_up, stalemate)


def _play_rounds(rules: Rules, largest: tuple[int, ...]) -> list[_Sample]:
    """Rounds between steady players, with sizes like those that a game passes through."""
    random = Random(0).random
    players, final = len(largest), rules.final_size
    a_deal = len(rules.cards(players)) // _CARDS_SHUFFLED_IN_AN_ACTION
    samples: list[_Sample] = []
    work = 0
    while work < _ACTIONS_TO_LEARN:
        progress, leader = random(), int(random() * players)
        sizes = tuple(
            max(final, size - sum(random() < progress for _ in range(size - final + 1)))
            for size in largest[leader:] + largest[:leader]
        )
        game = Game(rules, players, start_sizes=sizes, seed=len(samples), auto_shuffle=False)
        while not game.rounds:
            if game.legal:
                game.apply(steady(game.view()))
                work += 1
            else:
                game.shuffle()
                work += a_deal
        samples.append(_Sample(sizes, game.view().finishers))
    return samples


def _fit(samples: Sequence[_Sample], largest: int, players: int) -> list[list[float]]:
    """The model's three factors, by iterative scaling until predicted wins match those seen."""
    tables = Counter(sample.sizes for sample in samples)
    winners = [(sizes[finishers[0]], finishers[0]) for sizes, finishers in samples]
    won = (
        Counter(size for size, _ in winners),
        Counter(place for _, place in winners),
        Counter(size for size, place in winners if place == 0),
    )
    factors = [[1.0] * (largest + 1), [1.0] * players, [1.0] * (largest + 1)]
    by_size, by_place, leading = factors
    for which in _FITTING_ORDER:
        due = [_PRIOR_WINS[which] * value for value in factors[which]]
        for sizes, times in tables.items():
            odds = list(map(mul, map(by_size.__getitem__, sizes), by_place))
            odds[0] *= leading[sizes[0]]
            scale = times / sum(odds)
            for index, share in zip((sizes, range(players), sizes[:1])[which], odds, strict=False):
                due[index] += share * scale
        for index, expected in enumerate(due):
            factors[which][index] *= (won[which][index] + _PRIOR_WINS[which]) / expected
    return factors
