"""``trashcards.simulate`` and ``trashcards.round_robin``, with bots that are in no file."""

import random
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pandas as pd
import pytest

import trashcards
from trashcards import BotError, Game, Rules, TrashError, round_robin, simulate, sleepy, steady
from trashcards.analysis.simulation.stats import holm

SHORT = Rules(max_rounds=1, start_size=5)
OWN_CHANCE, OWN_GENERATOR = random.Random(), np.random.default_rng()


def stock_only(view):
    return "stock" if view.phase == "draw" else steady(view)


class Agent:
    def __call__(self, view):
        return steady(view)

    def move(self, view):
        return steady(view)


@pytest.mark.parametrize(
    ("bot", "name"),
    [
        (lambda view: str(steady(view)), "lambda"),
        (partial(lambda other, view: other(view), steady), "lambda"),
        (Agent(), "Agent"),
        (Agent().move, "move"),
    ],
)
def test_any_callable_plays_and_paired_deals_cancel_the_luck(bot, name):
    result = simulate(SHORT, bots=[bot, "steady"], games=39, seed=1)
    assert result.bots == (name, "steady")
    assert (result.games, result.deals, result.wins) == (40, 20, (20, 20))
    assert (result.comparison.difference, result.comparison.significant) == (0, False)


def test_a_real_difference_is_found_from_the_side_of_the_function():
    test = simulate(SHORT, bots=["steady", stock_only], games=600, seed=1).comparison
    assert (test.players, test.others, test.significant) == ((1,), (0,), True)
    assert test.interval[0] < test.difference < test.interval[1] < 0


def test_different_bots_never_share_a_name_and_a_dictionary_names_them():
    one, other = (lambda view: steady(view)), (lambda view: stock_only(view))
    assert simulate(SHORT, bots=[one, other, one], games=3).bots == ("lambda", "lambda 2", "lambda")
    named = simulate(SHORT, bots={"a": "sleepy", "b": one}, games=2)
    assert (named.bots, named.deals) == (("a", "b"), 1)


@pytest.mark.parametrize(
    "bot",
    [
        lambda view: random.choice(view.legal),
        lambda view: OWN_CHANCE.choice(view.legal),
        lambda view: view.legal[np.random.randint(len(view.legal))],
        lambda view: view.legal[OWN_GENERATOR.integers(len(view.legal))],
        sleepy,
        "random",
    ],
)
def test_a_seed_fixes_a_bot_s_luck_and_leaves_the_caller_s_alone(bot):
    def states():
        shared = np.random.get_state()[1].tolist()
        return random.getstate(), OWN_CHANCE.getstate(), shared, OWN_GENERATOR.bit_generator.state

    runs = []
    for _ in range(2):
        random.random(), OWN_CHANCE.random(), np.random.random(), OWN_GENERATOR.random()
        before = states()
        runs.append(simulate(SHORT, bots=[bot, steady], games=30, seed=4, rows=True))
        assert states() == before
    assert runs[0] == runs[1]
    assert runs[0].rows == runs[1].rows


@pytest.mark.parametrize("bots", ["steady", [steady, stock_only, steady]])
def test_rows_add_up_to_the_totals_and_each_can_be_played_again(bots):
    rules, sizes = Rules(max_rounds=2), [4, 4, 3]
    result = simulate(rules, bots=bots, sizes=sizes, games=30, seed=2, rows=True)
    games = pd.DataFrame(result.rows)
    assert games.game.tolist() == list(range(30))
    assert tuple(games[f"won_{player}"].sum() for player in range(3)) == result.wins
    assert (games.turns.sum(), games.rounds.sum()) == (result.turns, result.rounds)
    assert games.winner.isna().sum() == result.shared_wins > 0
    assert games.minutes.mean() == pytest.approx(result.per_game.minutes.mean)
    for _, row in games.iterrows():
        players = [(row.leader + seat) % 3 for seat in range(3)]
        game = Game(rules, 3, start_sizes=[sizes[p] for p in players], seed=int(row.seed))
        while not game.over:
            game.apply((steady if bots == "steady" else bots[players[game.seat]])(game.view()))
        assert sum(game.view().turns) == row.turns
        assert {players[seat] for seat in game.winners} == {p for p in players if row[f"won_{p}"]}


def test_rows_are_kept_only_on_request():
    with pytest.raises(AttributeError, match="rows=True"):
        _ = simulate(SHORT, bots=steady, games=2).rows


def test_a_stalled_game_is_left_out_and_has_a_row_that_says_so():
    result = simulate(SHORT.replace(upcard=True), bots=lambda v: v.legal[-1], games=2, rows=True)
    assert (result.games, result.unfinished, result.comparison, result.per_game) == (
        0,
        2,
        None,
        None,
    )
    assert [(row["finished"], row["turns"]) for row in result.rows] == [(False, None)] * 2
    assert "Left out" in repr(result)
    assert "Left out" in result._repr_html_()


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: None, "returned None"),
        (lambda: "time", "time"),
    ],
)
def test_a_fault_comes_with_the_position(fault, complaint):
    def mine(view):
        return fault() if view.choice == "wild" else steady(view)

    with pytest.raises(BotError, match=f"the bot mine .*{complaint}") as caught:
        simulate(SHORT, bots=[steady, mine], seed=1)
    assert caught.value.record.replay().view().choice == "wild"
    assert isinstance(caught.value.__cause__, ZeroDivisionError) == ("Zero" in complaint)


def test_an_interrupt_gives_the_whole_deals_so_far_and_a_warning():
    moves = iter(range(10**9))

    def impatient(view):
        if next(moves) == 300:
            signal.raise_signal(signal.SIGINT)
        return steady(view)

    before = signal.getsignal(signal.SIGINT)
    with pytest.warns(UserWarning, match="interrupted"):
        result = simulate(SHORT, bots=[impatient, steady], games=10**6, seed=1)
    assert result.interrupted
    assert 0 < result.games == 2 * result.deals < 100
    assert signal.getsignal(signal.SIGINT) is before


def test_it_runs_in_any_thread_and_prints_nothing_into_a_pipe(capsys):
    with ThreadPoolExecutor() as pool:
        assert pool.submit(simulate, SHORT, bots=steady, games=4).result().games == 4
    assert capsys.readouterr() == ("", "")


def test_a_round_robin_is_every_pair_s_match_on_the_same_deals():
    bots = {"lazy": stock_only, "one": steady, "twin": Agent(), "any": "random"}
    result = round_robin(SHORT, bots=bots, games=400, seed=1)
    assert len({frozenset(match.bots) for match in result.matches}) == 6
    pair = {name: bots[name] for name in ("lazy", "one")}
    assert result.matches[0] == simulate(SHORT, bots=pair, games=400, seed=1)
    assert [(one.bot, one.games) for one in result.standings[:2]] == [("one", 1200), ("twin", 1200)]
    assert result.standings[0].beat == result.standings[1].beat == ("lazy", "any")
    assert sum(one.wins for one in result.standings) == 6 * 400


def test_holm_s_method_allows_for_the_number_of_tests():
    assert holm([0.04, 0.01, 0.02], 0.05) == [True, True, True]
    assert holm([0.04, 0.01, 0.03], 0.05) == [False, True, False]


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (partial(simulate, "jack"), "jacks"),
        (partial(simulate, {"wild": "K"}), "rules must be"),
        (partial(simulate, Rules(minutes=5)), "minutes=None"),
        (partial(simulate, "jacks", [steady, steady]), "bots="),
        (partial(simulate, "jacks", 3, bots=[steady, steady]), "2 bots .* table of 3"),
        (partial(simulate, games=0), "games must be"),
        (partial(simulate, games=2.5), "games must be"),
        (partial(simulate, seed="lucky"), "seed must be"),
        (partial(simulate, seed=10**5000), "too long"),
        (partial(simulate, bots=Agent), r"pass Agent\(\)"),
        (partial(simulate, bots="mine.py:bot"), "import the function"),
        (partial(simulate, bots="stedy"), "steady"),
        (partial(simulate, bots={steady, sleepy}), "in a list"),
        (partial(simulate, bots={1: steady}), "must be names"),
        (partial(simulate, bots=[None]), "a bot is a function"),
        (partial(round_robin, bots=[steady]), "2 bots or more"),
        (partial(round_robin, bots=[steady, "steady"]), "given twice"),
        (partial(trashcards.odds, "jacks", 10), "for each seat"),
        (partial(trashcards.review, 7), "a Record, a Game"),
    ],
)
def test_a_bad_argument_is_named(call, complaint):
    with pytest.raises(TrashError, match=complaint):
        call()
