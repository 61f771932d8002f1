"""At sizes that brute force cannot reach, the exact chain agrees with the simulator."""

from math import sqrt

import pytest

from trashcards import Rules
from trashcards.analysis.exact.game import UNDERSTOOD, ExactGame
from trashcards.analysis.simulation import simulate
from trashcards.analysis.simulation.stats import mean

CHANGES = [
    {},
    {"wild": "J,Q,K"},
    {"wild": "none"},
    {"jokers": 4},
    {"pictures": False},
    {"decks": 2},
    {"final_size": 3},
    {"upcard": True},
    {"swap_wilds": False},
    {"call_trash": True},
    {"last_turns": 2},
    {"reveal": True},
    {"lead": "rotate"},
    {"max_rounds": 3},
    {"preset": "kings"},
    {"preset": "kings", "last_turns": 3, "reveal": True, "max_rounds": 4},
    {"preset": "kings", "swap_wilds": False, "reveal": True},
]


def assert_agree(rules, sizes, games):
    exact = ExactGame(rules, sizes).outlook(sizes)
    tally = simulate(rules, sizes, games, seed=1)
    assert tally.games == games
    assert not any(tally.reshuffles), "the chain counts on the stock never running out"
    for chance, hits in zip(
        exact.round + exact.game, tally.first_finishes + tally.wins, strict=True
    ):
        assert abs(hits / games - chance) <= 4.5 * sqrt(chance * (1 - chance) / games) + 1e-9
    counts = (tally.first_round_turns, tally.rounds, tally.turns)
    for expected, (value, _, high) in zip(exact[2:], map(mean, counts), strict=True):
        assert abs(value - expected) <= 2.3 * (high - value) + 1e-9


def test_every_option_that_the_chain_claims_is_tried():
    elsewhere = {"start_size", "take_discard", "minutes"}
    assert set().union(*CHANGES) - {"preset"} == UNDERSTOOD - elsewhere


@pytest.mark.parametrize("options", CHANGES, ids=str)
def test_two_players(options):
    assert_agree(Rules.from_dict(options), (4, 6), 100_000)


@pytest.mark.parametrize("options", [*CHANGES, {"upcard": True, "take_discard": False}], ids=str)
def test_solitaire(options):
    assert_agree(Rules.from_dict(options), (10,), 20_000)


@pytest.mark.soak
@pytest.mark.parametrize("options", CHANGES, ids=str)
def test_two_players_with_large_layouts(options):
    assert_agree(Rules.from_dict(options), (8, 10) if len(options) < 3 else (7, 8), 1_000_000)
