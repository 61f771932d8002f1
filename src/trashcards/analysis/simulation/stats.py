"""Estimates with 95% intervals, from counts."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import atan, cos, erfc, pi, sin, sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

Histogram = Mapping[int, int]

_Z: Final = NormalDist().inv_cdf(0.975)
_NEARLY_NORMAL: Final = 1_000


class Estimate(NamedTuple):
    """A value and the ends of its 95% interval."""

    value: float
    low: float
    high: float


def share(hits: float, games: float) -> Estimate:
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
    value, reach = first / games, student(games - 1) * sqrt(variance / games)
    return Estimate(value, max(value - reach, 0.0), value + reach)


def student_tails(t: float, freedom: int) -> float:
    """The chance that Student's t lies at least this far from 0: a two-sided p-value."""
    if freedom > _NEARLY_NORMAL:
        z = abs(t) * (1 - 1 / (4 * freedom)) / sqrt(1 + t * t / (2 * freedom))
        return erfc(z / sqrt(2))
    # With whole degrees of freedom, the area between the tails is a finite series.
    angle, odd = atan(abs(t) / sqrt(freedom)), freedom % 2
    series, term = 0.0, cos(angle) if odd else 1.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    between = (angle + sin(angle) * series) * 2 / pi if odd else sin(angle) * series
    return max(1 - between, 0.0)


@lru_cache
def student(freedom: int) -> float:
    """The 97.5% point of Student's t, or 0 with no degrees of freedom."""
    low, high = 0.0, 13.0
    for _ in range(50 if freedom else 0):
        middle = (low + high) / 2
        low, high = (middle, high) if student_tails(middle, freedom) > 0.05 else (low, middle)
    return low


def holm(p_values: Sequence[float], level: float) -> list[bool]:
    """Which tests are significant, so that the chance of any false one is at most ``level``."""
    passed = [False] * len(p_values)
    for rank, test in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[test] * (len(p_values) - rank) >= level:
            break
        passed[test] = True
    return passed


def percentile(histogram: Histogram, percent: int) -> int:
    """The least value that at least this many games in a hundred do not exceed."""
    games, so_far = sum(histogram.values()), 0
    for value in sorted(histogram):
        so_far += histogram[value]
        if so_far * 100 >= percent * games:
            return value
    raise ValueError("no games were counted")
