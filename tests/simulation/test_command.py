"""``trashcards simulate``, as it is typed."""

import csv
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.terminal.pty import Terminal
from trashcards.analysis.length import ASSUMPTION


def result(run, flags):
    status, out, err = run(f"--json {flags}")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_the_json_adds_up(run):
    found = result(run, "--rules kings --players 3 --max-rounds 2 --games 3000 --seed 1")
    assert (found["games"], found["rounds"], found["unfinished"]) == (3000, 6000, 0)
    assert (found["method"], found["interrupted"], found["seed"]) == ("kernel", False, 1)
    assert sum(found["turns_histogram"].values()) == 3000
    assert sum(int(n) * games for n, games in found["turns_histogram"].items()) == found["turns"]
    assert found["rounds_histogram"] == {"2": 3000}
    assert 0 < found["shared_wins"] <= sum(found["wins"]) - 3000 <= 2 * found["shared_wins"]
    for wins, (low, high) in zip(found["wins"], found["win_intervals"], strict=True):
        assert low < wins / 3000 < high < low + 0.04
    turns = found["per_game"]["turns"]
    assert turns["interval"][0] < turns["mean"] == found["turns"] / 3000 < turns["interval"][1]
    assert turns["percentiles"]["10"] < turns["mean"] < turns["percentiles"]["90"]


def test_the_manual_names_every_key(run):
    manual = (Path(__file__).parents[2] / "docs" / "simulate.md").read_text("utf-8")
    assert [key for key in result(run, "--games 2") if f"`{key}`" not in manual] == []


def test_a_run_without_a_seed_can_be_repeated_on_any_threads(run):
    first = result(run, "--games 20000 --threads 1")
    assert result(run, f"--games 20000 --threads 3 --seed {first['seed']}") == first
    assert result(run, "--games 20000")["seed"] != first["seed"]


def test_the_text_has_the_same_figures(run):
    flags = "--players 4 --decks 1 --wild none --final-size 9 --games 2000 --seed 1"
    found, (_, text, _) = result(run, flags), run(flags)
    for seat, wins in enumerate(found["wins"]):
        assert re.search(rf"\n{seat} +steady +10 +{wins} +[\d.]+% +\([\d.]+ to [\d.]+\)", text)
    assert f"Reshuffles: {found['reshuffles']:,}" in text
    assert f"Stalemates: {found['stalemates']:,}, in " in text
    assert ASSUMPTION in " ".join(text.split())
    assert max(map(len, text.splitlines())) < 80


def test_one_game_claims_no_interval(run):
    assert result(run, "--games 1")["per_game"]["turns"]["interval"] is None
    assert re.search(r"\nturns[ \d]+\n", run("--games 1 --players 1")[1])


@pytest.mark.parametrize(
    ("flags", "sizes", "bots"),
    [
        ("--sizes 10,8,9", [10, 8, 9], ["steady"] * 3),
        ("--ahead 1=3 --start-size 8", [8, 5], ["steady"] * 2),
        ("--bot Sleepy --players 3", [10] * 3, ["sleepy"] * 3),
        ("--bot sleepy --bot steady --bot sleepy", [10] * 3, ["sleepy", "steady", "sleepy"]),
    ],
)
def test_seating(run, flags, sizes, bots):
    found = result(run, f"--games 5 {flags}")
    assert (found["sizes"], found["bots"]) == (sizes, bots)


def test_a_head_start_that_settles_the_game_is_pointed_out(run):
    assert "seat 1 cannot lose" in run("--games 9 --ahead 1=2 --max-rounds 1")[1]


@pytest.mark.parametrize("games", ["1500", "1,500", "1_500", "1.5e3"])
def test_games_as_people_write_them(run, games):
    assert result(run, f"--games {games}")["games"] == 1500


def test_the_csv_has_a_row_for_each_rule_set_and_no_formula(run):
    Path("=Zoë.toml").write_text("final_size = 6")
    flags = "--rules kings --rules =Zoë.toml --games 500 --seed 2"
    table, lines = run(f"{flags} --csv")[1], run(f"{flags} --json")[1].splitlines()
    assert table.startswith("\ufeff")
    rows = list(csv.DictReader(io.StringIO(table[1:])))
    assert [(row["name"], row["final_size"]) for row in rows] == [
        ("kings", "1"),
        ("'=Zoë.toml", "6"),
    ]
    for row, found in zip(rows, map(json.loads, lines), strict=True):
        assert [int(row[f"seat{seat}_wins"]) for seat in (0, 1)] == found["wins"]
        assert float(row["turns_mean"]) == pytest.approx(found["turns"] / 500)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--minutes 10", "bots take no time"),
        ("--games 0", "--games"),
        ("--games 1,5", "--games"),
        ("--games 1e999", "--games"),
        ("--threads 0", "--threads"),
        ("--players 9", "1 to 8 players"),
        ("--players 0 --bot sleepy --ahead 1=1", "1 to 8 players"),
        ("--players 5 --decks 1", "too few"),
        ("--bot mine", "name your own as file.py:function"),
        ("--bot slepy", "did you mean sleepy"),
        ("--players 3 --bot steady --bot sleepy", "once for each"),
        ("--sizes 10,x", "--sizes"),
        ("--sizes 10,,8", "--sizes"),
        ("--sizes 10,9 --players 3", "2 start sizes"),
        ("--sizes 10,9 --ahead 1=1", "together"),
        ("--ahead 2=2", "from 0 to 1"),
        ("--ahead 1=5 --fill-six", "0 to 4 rounds"),
        ("--ahead 1=1 --ahead 1=2", "twice"),
        ("--json --csv", "together"),
        ("--rules jacks --rules missing.toml", "missing.toml"),
        ("--report house.toml", "ends in .html"),
        ("--report nowhere/report.html", "folder is missing"),
        ("--report a.html" + " --rules jacks" * 7, "at most 6"),
    ],
)
def test_bad_input_gets_one_line(run, flags, cause):
    status, out, err = run(flags)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def without_the_extra(flags):
    hide = "import sys; sys.modules.update(dict.fromkeys(['numba', 'numpy', 'matplotlib']))"
    code = f"{hide}; from trashcards.cli.main import main; main()"
    command = [sys.executable, "-c", code, "simulate", *flags.split()]
    return subprocess.run(command, capture_output=True, text=True)


def test_without_the_extra_it_uses_the_engine_and_says_so():
    done = without_the_extra("--json --max-rounds 1")
    found = json.loads(done.stdout)
    assert (done.returncode, found["method"], found["games"]) == (0, "engine", 1000)
    assert 'pip install ".[analysis]"' in done.stderr


def test_without_the_extra_a_report_is_refused_before_any_play(tmp_path):
    done = without_the_extra(f"--games 1e12 --report {tmp_path / 'a.html'}")
    assert done.returncode == 2
    assert 'pip install ".[analysis]"' in done.stderr


@pytest.mark.parametrize("env", [{}, {"NUMBA_DISABLE_JIT": "1"}], ids=["kernel", "engine"])
def test_ctrl_c_ends_the_progress_bar_and_reports_what_was_played(env):
    with Terminal("simulate", "--games", "1e12", **env) as terminal:
        terminal.child.expect("Playing 1,000,000,000,000 games", timeout=200)
        terminal.child.sendintr()
        terminal.child.timeout = 60
        terminal.stream.feed(terminal.child.read())
        assert terminal.child.wait() == 130
        assert re.search(r"jacks: [\d,]+ games? for 2 players", terminal.text)
        assert "stopped early" in terminal.text
        assert not terminal.screen.cursor.hidden
