import csv
import io
import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.own_bots.bots import never_takes
from trashcards import Game, Rules, steady
from trashcards.analysis.simulation.on_engine import seed_of_game

ROOT = Path(__file__).parents[2]
SHORT = "simulate --max-rounds 1 --seed 5"


def figures(run, line, *more):
    done = run(f"{line} --json", *more)
    assert done.status == 0
    return json.loads(done.out)


def test_each_player_leads_each_deal_once_and_keeps_their_head_start(run):
    flags = "--rules kings --max-rounds 2 --sizes 4,3,4 --games 59 --seed 5"
    found = figures(run, f"simulate {flags} --bot steady --bot mine.py:never_takes --bot steady")
    rules, wins = Rules.preset("kings", max_rounds=2), [0, 0, 0]
    bots, sizes = [steady, never_takes, steady], [4, 3, 4]
    for deal in range(20):
        for players in ([0, 1, 2], [1, 2, 0], [2, 0, 1]):
            seated = [sizes[player] for player in players]
            game = Game(rules, 3, start_sizes=seated, seed=seed_of_game(5, deal))
            while not game.over:
                game.apply(bots[players[game.seat]](game.view()))
            for seat in game.winners:
                wins[players[seat]] += 1
    assert (found["games"], found["deals"], found["method"]) == (60, 20, "engine")
    assert found["wins"] == wins
    test = found["comparison"]
    assert (test["players"], test["others"]) == ([1], [0, 2])
    assert test["difference"] == pytest.approx((wins[1] - (wins[0] + wins[2]) / 2) / 60)


def test_the_number_of_processes_changes_nothing(run, folder):
    (folder / "arrays.py").write_text(
        "import numpy as np\nrng = np.random.default_rng()\n"
        "def bot(view):\n"
        "    return view.legal[(rng.integers(99) + np.random.randint(99)) % len(view.legal)]"
    )
    line = f"{SHORT} --games 90 --bot mine.py:unruly --bot arrays.py:bot --bot sleepy --threads"
    one, three = (figures(run, f"{line} {processes}") for processes in (1, 3))
    assert one == three
    assert one != figures(run, f"{line} 1 --seed 6")


def test_equal_play_ties_every_deal(run):
    found = figures(run, f"{SHORT} --games 200 --bot mine.py:good --bot steady")
    test = found["comparison"]
    assert found["wins"] == [100, 100]
    assert (test["difference"], test["p_value"], test["significant"]) == (0, 1, False)
    assert -0.03 < test["interval"][0] < 0 < test["interval"][1] < 0.03


def test_a_real_difference_is_found_in_every_form(run, folder):
    (folder / "mine.py").rename(folder / "=<b>.py")
    line = f"{SHORT} --games 300 --bot =<b>.py:careless --bot steady --threads 1"
    test = figures(run, line)["comparison"]
    assert test["significant"]
    assert test["interval"][0] < test["difference"] < test["interval"][1] < 0
    text = " ".join(run(f"{line} --report out.html").out.split())
    assert f"less that for steady: {100 * test['difference']:.1f} points" in text
    assert "is significant (p < 0.0001, paired t-test on 150 deals)" in text
    page = (folder / "out.html").read_text()
    assert "is significant" in page
    assert "&lt;b&gt;.py" in page
    assert "<b>.py" not in page
    [row] = csv.DictReader(io.StringIO(run(f"{line} --csv").out))
    assert (row["seat0_bot"], row["significant"]) == ("'=<b>.py:careless", "TRUE")
    assert float(row["difference"]) == pytest.approx(test["difference"])


def test_one_bot_for_all_seats_and_solitaire(run):
    assert "seat another bot too" in run(f"{SHORT} --games 4 --bot mine.py:good").out
    alone = figures(run, f"{SHORT} --games 5 --players 1 --bot mine.py:good")
    assert alone["games"] == 5
    assert "comparison" not in alone


def test_games_that_stall_are_counted_as_unfinished(run):
    line = f"{SHORT} --rules kings --rules jacks --games 6 --bot mine.py:always_takes --threads 1"
    done = run(f"{line} --json")
    for found in map(json.loads, done.out.splitlines()):
        assert (found["games"], found["unfinished"], found["comparison"]) == (0, 6, None)
    assert done.out.count("\n") == 2
    assert "for passing 500 turns: 6 of the games" in run(line).out
    assert [row["unfinished"] for row in csv.DictReader(io.StringIO(run(f"{line} --csv").out))] == [
        "6",
        "6",
    ]


def test_ctrl_c_reports_the_whole_deals_so_far(folder):
    (folder / "new.py").write_text(
        "import itertools\nmoves = itertools.count()\n"
        "def bot(view):\n    if next(moves) == 2000: print('under way')\n    return view.legal[0]"
    )
    words = f"-m trashcards {SHORT} --games 200000 --bot new.py:bot --threads 1 --json".split()
    with subprocess.Popen(
        [sys.executable, *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as command:
        assert command.stderr.readline() == b"under way\n"
        command.send_signal(signal.SIGINT)
        found = json.loads(command.communicate()[0])
    assert (command.returncode, found["interrupted"]) == (130, True)
    assert 0 < found["games"] == 2 * found["deals"] < 200_000


def test_the_short_example_plays_as_steady_does(run):
    bot = f"{ROOT}/examples/short_bot.py:bot"
    found = figures(run, "simulate --rules kings --games 20 --seed 1 --bot steady", "--bot", bot)
    assert found["comparison"]["difference"] == 0
    assert set(found["turns_histogram"].values()) <= {2, 4, 6}


def test_the_counting_example_covers_the_scarcest_number():
    from examples.counting_bot import bot
    from tests.support.stacked import play, stacked

    game = stacked("K K K", "K Q Q", stock="3 2 J", swap_wilds=False)
    play(game, "stock, place 3, discard, stock, place 2, discard, stock")
    assert (steady(game.view()), bot(game.view())) == ("place 1", "place 2")


def test_the_run_shown_in_the_docs(run, monkeypatch):
    page = (ROOT / "docs/bots.md").read_text("utf-8")
    command, shown = re.search(r"\$ trashcards (simulate .*)\n((?s:.*?))\.\.\.\n```", page).groups()
    monkeypatch.chdir(ROOT)
    assert run("", *shlex.split(command)).out.startswith(shown)


@pytest.mark.soak
def test_the_counting_bots_results_in_the_docs(run, monkeypatch):
    page = (ROOT / "docs/findings.md").read_text("utf-8")
    command = re.search(r"^trashcards (simulate .*) FLAGS$", page, re.MULTILINE)[1]
    rows = re.findall(
        r"\| `(--.*)` \| (.*)% \| (.*) \((.*) to (.*)\) \|", page.replace("\u2212", "-")
    )
    assert len(rows) == 4
    monkeypatch.chdir(ROOT)
    for flags, *shown in rows:
        found = figures(run, f"{command} {flags}")
        test = found["comparison"]
        measured = found["wins"][0] / found["games"], test["difference"], *test["interval"]
        assert [100 * x for x in measured] == pytest.approx(list(map(float, shown)), abs=0.051)
