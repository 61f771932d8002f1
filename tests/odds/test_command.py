import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from trashcards import Rules, TrashError
from trashcards.cli.odds import command

WITHOUT_THE_EXTRA = """
import sys
sys.modules["numba"] = sys.modules["numpy"] = None
from trashcards.cli.main import main
main()
"""


def text(line):
    result = CliRunner().invoke(command, line.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def odds(line):
    return json.loads(text(line + " --json"))


def without_the_extra(line):
    arguments = [sys.executable, "-c", WITHOUT_THE_EXTRA, "odds", *line.split()]
    return subprocess.run(arguments, capture_output=True, text=True, check=False)


def test_the_default_is_exact_and_needs_no_extra():
    assert json.loads(without_the_extra("--json").stdout) == {
        "method": "exact",
        "error_bound": 0,
        "sizes": [10, 10],
        "round": pytest.approx([0.53242303, 0.46757697]),
        "game": pytest.approx([0.50611139, 0.49388861]),
        "turns": pytest.approx(10.855237),
        "rounds": pytest.approx(15.655561),
        "game_turns": pytest.approx(172.81207),
        "rules": Rules().to_dict(),
    }


def test_without_the_extra_it_simulates_on_the_engine_and_says_how_to_get_it():
    said = " ".join(without_the_extra("--sizes 2,2,2 --games 50").stdout.split())
    assert "Simulated odds for 3 steady players" in said
    assert "From 50 games" in said
    assert 'in a checkout, pip install ".[analysis]"' in said


def test_a_refusal_is_one_line_and_status_two():
    result = without_the_extra("--sizes 11,3")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_the_words_give_the_figures():
    said = text("--sizes 1,1")
    assert said.startswith("Exact odds for 2 steady players")
    assert "0 1 54.1268% 54.1268% 1 1 45.8732% 45.8732%" in said
    assert "turns in this round: 5.8889" in said


def test_rule_flags_and_files_apply(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text('preset = "kings"\nstart_size = 3\n')
    found = odds(f"--rules {house} --no-upcard --players 1")
    assert found["rules"] == Rules.preset("kings", start_size=3, upcard=False).to_dict()
    assert (found["sizes"], found["game"], found["rounds"]) == ([3], [1], 3)


def test_head_starts_and_games_are_written_as_for_simulate():
    assert odds("--start-size 3 --ahead 1=1") == odds("--start-size 3 --sizes 3,2")
    assert odds("--sizes 1,1,1 --games 2e2")["games"] == 200


def test_simulated_odds_have_a_reason_and_intervals():
    line = "--sizes 3,2 --no-take-discard --games 500"
    found = odds(line)
    assert (found["method"], found["games"]) == ("simulated", 500)
    assert "take_discard" in found["reason"]
    assert "error_bound" not in found
    for key in ("round", "game"):
        for chance, (low, high) in zip(found[key], found["intervals"][key], strict=True):
            assert low < chance < high < low + 0.1
    for key in ("turns", "rounds", "game_turns"):
        assert found["intervals"][key][0] < found[key] < found["intervals"][key][1]
    assert odds(line) == found != odds(line + " --seed 1")
    assert "because take_discard is off" in text(line)


def test_the_table_holds_what_each_pairing_gives_alone():
    found = odds("--rules kings --sizes 2,4 --final-size 2 --table")
    assert [cell["sizes"] for cell in found["table"]] == [
        [mine, theirs] for mine in (2, 3, 4) for theirs in (2, 3, 4)
    ]
    assert found["table"][2].items() <= found.items()
    assert found["table"][7].items() <= odds("--rules kings --sizes 4,3 --final-size 2").items()


def test_the_printed_table_has_the_leader_down_the_side():
    first = [f"{cell['round'][0] * 100:.1f}" for cell in odds("--start-size 2 --table")["table"]]
    assert "1 2 1 {} {} 2 {} {}".format(*first) in text("--start-size 2 --table")


def test_the_table_tells_a_long_shot_from_a_certainty():
    assert {"<0.1", ">99.9"} <= set(text("--rules kings --start-size 7 --table").split())
    assert {"0.0", "100.0"} <= set(text("--start-size 3 --max-rounds 1 --table").split())


def test_a_simulated_table_gives_its_widest_interval():
    said = text("--start-size 2 --table --no-take-discard --games 100")
    assert "100 games a pairing" in said
    assert "Every 95% interval is within" in said


def test_a_shared_win_counts_for_each_and_the_words_say_so():
    assert sum(odds("--sizes 2,2 --max-rounds 2")["game"]) > 1.3
    assert "A shared win counts for each" in text("--sizes 2,2 --max-rounds 2")
    assert "shared" not in text("--sizes 2,2")


def test_a_head_start_that_settles_the_game_is_pointed_out():
    assert "seat 1 cannot lose" in text("--sizes 4,2 --max-rounds 1")


def test_stalemates_are_pointed_out():
    assert "stalemate" in text("--players 4 --decks 1 --wild none --max-rounds 1 --games 200")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--sizes ten,8", "--sizes must be a number for each seat"),
        ("--sizes ,", "--sizes must be a number for each seat"),
        ("--sizes 10,,8", "--sizes must be a number for each seat"),
        ("--sizes 0,8", "seat 0: start_size"),
        ("--sizes 5,8 --fill-six", "below final_size"),
        ("--sizes 3,3 --players 3", "2 start sizes were given for 3 players"),
        ("--ahead 2=1", "from 0 to 1"),
        ("--games 0", "--games must be a whole number"),
        ("--players 0", "1 to 8 players"),
        ("--players 5 --decks 1", "too few"),
        ("--players 3 --table", "for 2 players"),
        ("--minutes 10", "--minutes unset"),
    ],
)
def test_bad_input_names_its_cause(line, cause):
    with pytest.raises(TrashError, match=cause):
        text(line)
