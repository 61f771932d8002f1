"""Intervals and percentiles, and the estimate of a game's length."""

from collections import Counter
from math import comb

import pytest

from trashcards import Game, Rules
from trashcards.analysis import length
from trashcards.analysis.length import estimate_minutes, favourites
from trashcards.analysis.simulation import simulate
from trashcards.analysis.simulation.stats import mean, percentile, share


def test_wilsons_interval():
    assert share(5, 10) == pytest.approx((0.5, 0.23659, 0.76341), abs=1e-5)
    assert share(0, 10) == pytest.approx((0, 0, 0.27753), abs=1e-5)
    assert share(10, 10) == pytest.approx((1, 0.72247, 1), abs=1e-5)


@pytest.mark.parametrize("chance", [0.03, 0.25, 0.53])
def test_a_shares_interval_holds_the_truth_95_times_in_100(chance):
    covered = sum(
        comb(400, hits) * chance**hits * (1 - chance) ** (400 - hits)
        for hits in range(401)
        if share(hits, 400).low <= chance <= share(hits, 400).high
    )
    assert covered == pytest.approx(0.95, abs=0.012)


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (4, 3.182), (10, 2.262), (1000, 1.962)])
def test_a_means_interval_is_students(games, t):
    value, low, high = mean({99: games // 2, 101: games // 2})
    assert value == 100
    assert high - value == pytest.approx(value - low) == pytest.approx(t / (games - 1) ** 0.5, 0.01)


def test_a_percentile_is_a_value_that_occurred():
    histogram = Counter({30: 1, 10: 50, 20: 49})
    assert [percentile(histogram, p) for p in (1, 50, 51, 99, 100)] == [10, 10, 20, 20, 30]


@pytest.mark.parametrize(
    ("rules", "sizes", "within"),
    [
        (Rules(), (10, 10), 0.05),
        (Rules.preset("kings", final_size=6), (8, 10, 10), 0.1),
        (Rules(steal=["Q", "K"], max_rounds=1), (10, 10), 0.05),
        (Rules(), (10,) * 8, 0.2),  # there is time for only a dozen of these
    ],
)
def test_the_quick_estimate_is_near_a_long_simulation(rules, sizes, within):
    seconds = simulate(rules, sizes, 5000, seed=1).seconds
    truth = (mean(seconds).value, percentile(seconds, 10), percentile(seconds, 90))
    assert [60 * minutes for minutes in estimate_minutes(rules, sizes)] == pytest.approx(
        truth, within
    )


def test_a_timed_game_is_estimated_with_its_last_round_played_out():
    one_round = estimate_minutes(Rules(max_rounds=1), (10, 10)).minutes
    assert estimate_minutes(Rules(minutes=1), (10, 10)).minutes == pytest.approx(one_round, 0.02)
    minutes, low, high = estimate_minutes(Rules(minutes=10), (10, 10))
    assert 10 < low < minutes < high < 10 + 2 * one_round
    assert estimate_minutes(Rules(minutes=1000), (10, 10)) == estimate_minutes(Rules(), (10, 10))


@pytest.mark.parametrize(
    ("options", "sizes", "seats"),
    [
        ({"minutes": 3}, (10, 8), (1,)),
        ({"minutes": 10}, (7, 10, 10, 10), (0,)),
        ({"minutes": 60}, (10, 8), ()),
        ({"minutes": 20}, (10, 9), ()),
        ({"minutes": 1}, (10, 10), ()),
        ({"minutes": 1}, (5,), ()),
        ({}, (2, 10), (0,)),
    ],
)
def test_a_head_start_can_all_but_decide_a_game(options, sizes, seats):
    assert favourites(Rules(**options), sizes) == seats


def test_the_longest_table_takes_bounded_work_and_has_one_answer(monkeypatch):
    class Counted(Game):
        actions_taken = 0

        def apply(self, action):
            Counted.actions_taken += 1
            return super().apply(action)

    monkeypatch.setattr(length, "Game", Counted)
    rules = Rules(wild=(), decks=2, take_discard=False, max_rounds=1000)
    estimate = estimate_minutes(rules, (10,) * 8)
    length._trials.cache_clear()
    assert Counted.actions_taken < 110_000
    assert 0 < estimate.low < estimate.minutes < estimate.high
    assert estimate == estimate_minutes(rules, (10,) * 8)
