"""Figures found before this solver was written, and ones that can be worked out on paper."""

from fractions import Fraction

import pytest

from trashcards import Rules
from trashcards.analysis.exact.deck import Deck
from trashcards.analysis.exact.duel import Duel
from trashcards.analysis.exact.game import BeyondChainError, ExactGame
from trashcards.analysis.exact.positions import Play


def test_jacks():
    outlook = ExactGame(Rules(), (10, 10)).outlook
    assert outlook((10, 10)).round[0] == pytest.approx(0.53242303, abs=5e-9)
    assert outlook((1, 1)).round[0] == pytest.approx(0.54126785, abs=5e-9)
    assert outlook((9, 10)).round[0] == pytest.approx(0.51737107, abs=5e-9)
    assert outlook((10, 10)).turns == pytest.approx(10.855237, abs=5e-7)
    assert outlook((10, 10)).rounds == pytest.approx(15.655561, abs=5e-7)


def test_one_spot_each_is_a_race_to_the_first_ace_or_jack():
    leader, none_yet = Fraction(0), Fraction(1)
    for turn in range(45):
        leader += none_yet * Fraction(8, 52 - turn) * (turn % 2 == 0)
        none_yet *= Fraction(44 - turn, 52 - turn)
    solved = Duel(Play(Deck(52, 4, 4), False, False), (1, 1), False, 0).solve(1e9)[1, 1]
    assert solved.first[0] == leader
    assert solved.turns == Fraction(53, 9)


def test_seats_can_be_exchanged():
    outlook = ExactGame(Rules.preset("kings", lead="rotate"), (4, 3)).outlook
    assert outlook((4, 3), leader=1).game[::-1] == pytest.approx(outlook((3, 4)).game)


def test_a_limit_that_no_game_reaches_changes_nothing():
    unlimited = ExactGame(Rules(), (3, 3)).outlook((3, 3))
    assert ExactGame(Rules(max_rounds=5), (3, 3)).outlook((3, 3)) == unlimited
    assert ExactGame(Rules(max_rounds=4), (3, 3)).outlook((3, 3)).rounds < unlimited.rounds


def test_rounds_already_played_count_against_the_limit():
    later = ExactGame(Rules(max_rounds=4), (3, 3)).outlook((3, 2), played=2)
    assert later == ExactGame(Rules(max_rounds=2), (3, 3)).outlook((3, 2))


@pytest.mark.parametrize(
    ("rules", "sizes", "reason"),
    [
        (Rules(), (2, 2, 2), "one or two players"),
        (Rules(take_discard=False), (2, 2), "take_discard"),
        (Rules(decks=8), (10, 10), "too large"),
    ],
)
def test_what_the_chain_cannot_do_it_refuses(rules, sizes, reason):
    with pytest.raises(BeyondChainError, match=reason):
        ExactGame(rules, sizes)
