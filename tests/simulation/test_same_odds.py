"""With cards of their own, the kernel and the engine agree within chance. All runs are seeded."""

from math import sqrt

import pytest

from tests.simulation.tables import TABLES
from trashcards import Rules
from trashcards.analysis.simulation import simulate
from trashcards.analysis.simulation.stats import mean, share

SIGMAS = 4.5


def measures(tally):
    """Every histogram, with a yes-or-no one for each seat's wins and first finishes."""
    names = ("turns", "rounds", "first_round_turns", "seconds", "reshuffles", "stalemates")
    found = {name: getattr(tally, name) for name in names}
    for name in ("wins", "first_finishes"):
        for seat, hits in enumerate(getattr(tally, name)):
            found[f"{name} {seat}"] = {1: hits, 0: tally.games - hits}
    return found


def disagreements(kernel, engine):
    found = []
    for (name, many), few in zip(measures(kernel).items(), measures(engine).values(), strict=True):
        expected, _, high = mean(many)
        error = (high - expected) / 1.96 * sqrt(1 + kernel.games / engine.games)
        # The 3 is for things so rare that their count is far from normal.
        if abs(mean(few).value - expected) > SIGMAS * error + 3 / engine.games:
            found.append(name)
    return found


def on_each(setup, engine_turns, **changes):
    kernel = simulate(setup.rules, setup.sizes, 20_000, seed=1, bots=setup.bots)
    games = int(engine_turns / mean(kernel.turns).value)
    rules = setup.rules.replace(**changes)
    return kernel, simulate(rules, setup.sizes, games, seed=1, bots=setup.bots, engine=True)


@pytest.mark.parametrize("turns", [20_000, pytest.param(300_000, marks=pytest.mark.soak)])
@pytest.mark.parametrize("name", TABLES)
def test_every_measure_agrees(name, turns):
    assert disagreements(*on_each(TABLES[name], turns)) == []


def test_two_more_jokers_would_be_noticed():
    assert "turns" in disagreements(*on_each(TABLES["jacks"], 20_000, jokers=2))


def assert_near(estimate, known):
    assert abs(estimate.value - known) < (estimate.high - estimate.value) / 1.96 * SIGMAS


@pytest.mark.parametrize("games", [4_000_000, pytest.param(100_000_000, marks=pytest.mark.soak)])
@pytest.mark.parametrize(
    ("sizes", "chance"), [((10, 10), 0.53242303), ((1, 1), 0.54126785), ((9, 10), 0.51737107)]
)
def test_the_leaders_chance_is_the_exact_one(sizes, chance, games):
    tally = simulate(Rules(max_rounds=1), sizes, games, seed=1)
    assert_near(share(tally.first_finishes[0], games), chance)
    if sizes == (10, 10):
        assert_near(mean(tally.turns), 10.855237)


def test_a_game_has_the_exact_number_of_rounds():
    assert_near(mean(simulate(Rules(), (10, 10), 400_000, seed=1).rounds), 15.655561)


def test_four_players_on_one_deck_reshuffle_in_22_rounds_of_100():
    tally = simulate(Rules(decks=1, max_rounds=1), [10] * 4, 200_000, seed=1)
    assert 1 - tally.reshuffles[0] / tally.games == pytest.approx(0.22, abs=0.01)
