"""Estimates with 95% intervals, from counts."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

Histogram = Mapping[int, int]

_Z: Final = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A value and the ends of its 95% interval."""

    value: float
    low: float
    high: float


def share(hits: int, games: int) -> Estimate:
    """A proportion with Wilson's interval, which holds up near 0 and 1 too."""
    middle = (hits + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(hits * (games - hits) / games + _Z**2 / 4) / (games + _Z**2)
    low = middle - reach if hits else 0.0
    return Estimate(hits / games, low, middle + reach if hits < games else 1.0)


def total(histogram: Histogram) -> int:
    """The sum of the values over all games."""
    return sum(value * games for value, games in histogram.items())


def mean(histogram: Histogram) -> Estimate:
    """The mean of a count, with Student's interval. One game gives an interval of no width."""
    games, first = sum(histogram.values()), total(histogram)
    second = sum(value * value * times for value, times in histogram.items())
    variance = (games * second - first * first) / (games * max(games - 1, 1))
    value, reach = first / games, _student(games - 1) * sqrt(variance / games)
    return Estimate(value, max(value - reach, 0.0), value + reach)


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t. From 3 up it is a series, which is right to 1 part in 100."""
    if freedom < 3:
        return (0.0, 12.706, 4.303)[freedom]
    terms = (_Z, (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96)
    last = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return sum(term / freedom**power for power, term in enumerate((*terms, last)))


def percentile(histogram: Histogram, percent: int) -> int:
    """The least value that at least this many games in a hundred do not exceed."""
    games, so_far = sum(histogram.values()), 0
    for value in sorted(histogram):
        so_far += histogram[value]
        if so_far * 100 >= percent * games:
            return value
    raise ValueError("no games were counted")
