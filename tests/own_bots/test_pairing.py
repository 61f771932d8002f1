"""The test of significance is wrong no more often than it says, and finds what is there."""

import random
from collections import Counter
from statistics import mean, stdev

import pytest

from tests.own_bots.bots import careless, careless_again
from trashcards import Game, Rules
from trashcards.analysis.simulation.on_engine import play_game
from trashcards.analysis.simulation.pairing import Pairing
from trashcards.analysis.simulation.stats import student, student_tails
from trashcards.analysis.simulation.tally import Tally


def deal_won_by(winners, players=2, turns=0):
    wins = Counter((winner,) for winner in winners)
    return Tally(players, winners=wins, turns=Counter({turns: len(winners)}))


def paired(deals):
    pairing = Pairing.of(["mine:bot", *["steady"] * (deals[0].players - 1)], "mine:bot")
    for deal in deals:
        pairing.count(deal)
    return pairing


@pytest.mark.parametrize(
    ("freedom", "t"),
    [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042), (1000, 1.962), (1001, 1.962), (10**9, 1.96)],
)
def test_students_distribution_matches_the_tables(freedom, t):
    assert student(freedom) == pytest.approx(t, abs=6e-4)
    assert student_tails(-t, freedom) == pytest.approx(0.05, abs=1e-4)


def test_it_is_the_paired_t_test_with_two_deals_added():
    deals = [[0, 0]] * 30 + [[0, 1]] * 55 + [[1, 1]] * 15
    test = paired(list(map(deal_won_by, deals))).comparison()
    differences = [1] * 31 + [0] * 55 + [-1] * 16
    middle, error = mean(differences), stdev(differences) / 102**0.5
    assert test.difference == pytest.approx(
        (0.15, middle - 1.9837 * error, middle + 1.9837 * error), abs=1e-5
    )
    assert test.p_value == pytest.approx(student_tails(middle / error, 101))


@pytest.mark.parametrize(("swept", "significant"), [(1, False), (5, False), (6, True)])
def test_a_few_deals_one_way_are_judged_as_the_exact_sign_test_would(swept, significant):
    deals = [deal_won_by([0, 0])] * swept + [deal_won_by([0, 1])] * 500
    assert paired(deals).comparison().significant is significant


def test_a_deal_played_twice_alike_is_one_observation():
    turns = [8, 11, 15, 9, 20, 13]
    value, _, high = paired([deal_won_by([0, 1], turns=n) for n in turns]).mean("turns")
    assert (value, high - value) == pytest.approx((mean(turns), student(5) * stdev(turns) / 6**0.5))


def test_unfinished_games_are_left_out():
    pairing = paired([deal_won_by(winners) for winners in ([0], [0, 1], [], [0])])
    assert (pairing.deals, pairing.win_share(0).value) == (3, 0.75)
    assert pairing.comparison().difference.value == 0.5


@pytest.mark.parametrize("players", [2, 4])
def test_false_positives_with_a_bot_against_itself(players):
    rules, bots = Rules(start_size=2, max_rounds=1), [careless_again] + [careless] * (players - 1)
    dice, state, deals = random.Random(1), random.getstate(), []
    random.seed(1)
    for seed in range(4000 // players):
        deals.append(Tally(players))
        for leader in range(players):
            game = Game(rules, players, seed=seed)
            play_game(game, bots[leader:] + bots[:leader], 1000, deals[-1])
            deals[-1].turn_seats(-1)
    random.setstate(state)
    # Each deal is also counted with the players' names turned, which is just as likely, so that
    # the runs are drawn from a stock of deals in which no player has any edge at all.
    parts = []
    for deal in deals:
        for _ in range(players):
            deal.turn_seats(1)
            parts.append(paired([deal]))

    def false_positives(size, runs):
        found = 0
        for _ in range(runs):
            run = Pairing(parts[0].sides)
            for part in dice.choices(parts, k=size):
                run.add(part)
            test = run.comparison()
            assert test.significant != (test.difference.low <= 0 <= test.difference.high)
            found += test.significant
        return found / runs

    assert false_positives(8, 1000) < 0.06
    assert 0.025 < false_positives(100, 1000) < 0.065


@pytest.mark.soak
@pytest.mark.timeout(1800)  # it starts a process 300 times
def test_false_positives_of_the_whole_command(run):
    line = "simulate --bot mine.py:careless --bot mine.py:careless_again --json --threads 1"
    runs = [run(f"{line} --start-size 3 --max-rounds 1 --games 400 --seed {n}") for n in range(300)]
    # At 5%, 15 are expected, and a count outside this range comes less than once in 400.
    found = sum('"significant": true' in one.out for one in runs)
    print(f"{found} false positives in {len(runs)} runs")
    assert 4 <= found <= 27
