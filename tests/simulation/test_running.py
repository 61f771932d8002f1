"""Seeds, threads, leaders, stopping and the cap, on the kernel and on the engine."""

import subprocess
import sys
from threading import Event, Thread

import numpy as np
import pytest

from tests.simulation.tables import TABLES
from trashcards import Game, Rules, TrashError
from trashcards.analysis.simulation import Tally, on_engine, on_kernel, simulate

ONE_ROUND = Rules(max_rounds=1)
on_either = pytest.mark.parametrize("engine", [False, True])


@pytest.mark.parametrize("name", ["sleepy in last turns", "stalemates with locked wilds"])
def test_threads_do_not_change_the_result(name):
    rules, sizes, bots, _ = setup = TABLES[name]
    games = on_kernel.batch_size(setup) * 5 + 3
    one, *others = (
        simulate(rules, sizes, games, seed=4, bots=bots, threads=threads) for threads in (1, 2, 7)
    )
    assert one.games == games
    assert others == [one, one]


def test_the_kernel_lets_other_threads_run():
    worker = on_kernel.BatchPlayer(TABLES["jacks"])
    blank = -99
    trace = np.full((8_000_000, 4), blank, np.int16)
    thread = Thread(target=worker.play, args=(100_000, 1, 0, trace))
    thread.start()
    seen_in_mid_batch = False
    while thread.is_alive() and not seen_in_mid_batch:
        seen_in_mid_batch = trace[0, 0] != blank and trace[-1, 0] == blank
    thread.join()
    assert trace[-1, 0] != blank
    assert seen_in_mid_batch


def test_each_batch_has_cards_of_its_own():
    first, second = on_kernel.BatchPlayer(TABLES["jacks"]), on_kernel.BatchPlayer(TABLES["jacks"])
    first.play(50, 1, 0)
    second.play(50, 1, 1)
    assert first.tally().turns != second.tally().turns


@on_either
def test_a_seed_fixes_the_result(engine):
    seeds = (1, 1, -1, 2**64 + 1)
    first, again, *others = (
        simulate(ONE_ROUND, (10, 10), 99, seed=s, engine=engine) for s in seeds
    )
    assert first == again
    assert first not in others


@on_either
@pytest.mark.parametrize("games", [0, 1, 31, 33])
def test_exactly_the_games_asked_for_are_played(games, engine):
    told = []
    tally = simulate(ONE_ROUND, (10, 10), games, seed=1, engine=engine, progress=told.append)
    assert tally.games == sum(told) == sum(tally.wins) == tally.turns.total() == games


@on_either
def test_another_leader_is_the_same_table_turned(engine):
    def play(sizes, bots, leader):
        return simulate(ONE_ROUND, sizes, 200, seed=1, bots=bots, leader=leader, engine=engine)

    plain = play((9, 10, 10), ["steady", "sleepy", "steady"], 0)
    turned = play((10, 9, 10), ["steady", "steady", "sleepy"], 1)
    assert turned.wins == plain.wins[-1:] + plain.wins[:-1]
    assert turned.first_finishes == plain.first_finishes[-1:] + plain.first_finishes[:-1]
    assert turned.turns == plain.turns


@on_either
def test_a_stopped_run_is_the_start_of_the_whole_run(engine):
    stop = Event()
    options = {"seed": 1, "engine": engine, "threads": 3}
    part = simulate(
        ONE_ROUND, (10, 10), 10**12, stop=stop, progress=lambda _: stop.set(), **options
    )
    assert part.games > 0
    assert part == simulate(ONE_ROUND, (10, 10), part.games, **options)


def test_an_error_in_one_thread_stops_the_others():
    errors = [ZeroDivisionError()]

    def fail_once(games):
        if errors:
            raise errors.pop()

    with pytest.raises(ZeroDivisionError):
        simulate(ONE_ROUND, (10, 10), 10**12, seed=1, threads=3, progress=fail_once)


@on_either
def test_games_past_the_cap_count_only_as_unfinished(engine):
    tally = simulate(Rules(), (10, 10), 40, seed=1, engine=engine, max_turns=9)
    assert tally == Tally(2, unfinished=40)


def test_bots_that_pass_one_discard_for_ever_are_stopped():
    def stubborn(view):
        return view.legal[-1]

    tally = Tally(2)
    on_engine.play_game(Game(seed=1), [stubborn, stubborn], 500, tally)
    assert tally == Tally(2, unfinished=1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"leader": 2}, "leader"), ({"bots": ["steady"]}, "1 bots"), ({"bots": ["a", "b"]}, "'a'")],
)
def test_a_wrong_table_is_refused(options, cause):
    with pytest.raises(TrashError, match=cause):
        simulate(Rules(), (10, 10), 1, seed=1, **options)


def test_the_engine_path_imports_nothing_heavy():
    code = (
        "import sys, trashcards, trashcards.cli.simulate\n"
        "from trashcards.analysis.simulation import simulate\n"
        "simulate(trashcards.Rules(), [10], 1, seed=1, engine=True)\n"
        "print(*{'numpy', 'numba', 'matplotlib', 'rich'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
