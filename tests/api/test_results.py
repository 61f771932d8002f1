"""The results: the commands' JSON as attributes, their text, and their HTML."""

import dataclasses
import json
import pickle
import re
import subprocess
import sys
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import trashcards
from tests.terminal.games import AWKWARD_NAMES, fixture, played
from trashcards import Record, Rules
from trashcards.analysis.review import review as served_review
from trashcards.cli.main import trashcards as command

SHORT = Rules(max_rounds=1)
THIEVES = SHORT.replace(steal="K")
CALLS = {
    "odds --rules kings --sizes 3,2 --table": lambda: trashcards.odds("kings", [3, 2], table=True),
    "odds --sizes 2": lambda: trashcards.odds(sizes=[2]),
    "odds --max-rounds 1 --steal K --games 50": lambda: trashcards.odds(THIEVES, games=50),
    "simulate --rules kings --players 3 --games 500 --seed 1": lambda: trashcards.simulate(
        "kings", 3, games=500, seed=1
    ),
    "simulate --max-rounds 1 --steal K --games 50 --seed 1": lambda: trashcards.simulate(
        THIEVES, games=50, seed=1
    ),
    "simulate --max-rounds 1 --bot random --bot steady --games 50 --seed 1": lambda: (
        trashcards.simulate(SHORT, bots=["random", "steady"], games=50, seed=1)
    ),
}


def printed(line):
    done = CliRunner().invoke(command, line.split())
    assert done.exit_code == 0
    return done.stdout


def as_json(value):
    """A result read through its public attributes alone."""
    if isinstance(value, Rules):
        return as_json(value.to_dict())
    if dataclasses.is_dataclass(value):
        names = (field.name for field in dataclasses.fields(value) if field.name[0] != "_")
        return as_json({name: getattr(value, name) for name in names})
    if isinstance(value, dict):
        return {str(key): as_json(one) for key, one in value.items() if one is not None}
    return list(map(as_json, value)) if isinstance(value, tuple | list) else value


def plots(result):
    images = re.findall(r'src="data:image/svg\+xml;base64,(.*?)"', result._repr_html_())
    return [ElementTree.fromstring(b64decode(image)) for image in images]


@pytest.mark.parametrize("line", CALLS)
def test_a_call_gives_what_its_command_prints(line):
    result, keys = CALLS[line](), json.loads(printed(f"{line} --json"))
    assert result.to_dict() == keys
    assert as_json(result) == as_json(keys)
    assert f"{result}\n" == printed(line)
    assert pickle.loads(pickle.dumps(result)) == result
    assert "<table" in result._repr_html_()
    assert plots(result) or len(result.sizes) == 1


@pytest.mark.parametrize("line", [line for line in CALLS if re.search("steal|random", line)])
def test_what_the_fast_methods_do_not_know_runs_on_the_engine_and_says_so(line):
    result, unknown = CALLS[line](), "steal" if "steal" in line else "the random bot"
    assert result.method in ("engine", "simulated")
    assert unknown in result.reason
    sentence = f"Played on the engine, because the fast simulator does not know {unknown}."
    assert sentence in " ".join(printed(line).split())
    assert sentence in result._repr_html_()


def test_a_bot_in_a_cell_gets_the_figures_that_it_would_in_a_file():
    from examples.counting_bot import bot

    flags = "--max-rounds 1 --bot examples.counting_bot:bot --bot sleepy --games 60 --seed 1"
    keys = json.loads(printed(f"simulate {flags} --threads 1 --json"))
    result = trashcards.simulate(SHORT, bots=[bot, "sleepy"], games=60, seed=1)
    assert result.to_dict() == keys | {"bots": ["bot", "sleepy"]}
    assert as_json(result) == as_json(result.to_dict())


@pytest.mark.parametrize("name", ["timed-shared-win", "solitaire-numbers-only"])
def test_a_review_is_the_browser_s_from_a_file_a_record_or_a_game(name):
    record = Record.load(fixture(name))
    result = trashcards.review(fixture(name))
    assert result == trashcards.review(record if "timed" in name else record.replay())
    assert result.to_dict() == served_review(record)
    assert as_json(result) == as_json(result.to_dict())
    assert record.players[0].name in repr(result)
    assert len(plots(result)) == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["<script>&", "$x^$", "_first", *AWKWARD_NAMES])
def test_names_stay_text(name):
    bots, small = {name: trashcards.steady, "other": "sleepy"}, Rules(start_size=1)
    record = Record.from_game(played(small, seed=1), [name, "other"])
    for result in (
        trashcards.simulate(small, bots=bots, games=4, seed=1),
        trashcards.round_robin(small, bots=bots, games=4, seed=1),
        trashcards.review(record),
    ):
        assert not re.search("[\x1b\x07\x9b\u202e]", repr(result) + result._repr_html_())
        assert "<script" not in result._repr_html_()
        assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
        if name.isascii() and len(name) < 20 and name.isprintable():
            assert name in "".join(plots(result)[0].itertext())


def test_the_analysis_is_loaded_on_first_use_and_needs_no_extra():
    code = """
import sys
sys.modules.update(dict.fromkeys(["numba", "numpy", "matplotlib"]))
import trashcards
assert not [name for name in sys.modules if name.startswith("trashcards.a")]
assert "simulate" in dir(trashcards) and not hasattr(trashcards, "simulated")
result = trashcards.simulate(trashcards.Rules(max_rounds=1), games=5)
print(result.method, result._repr_html_())
"""
    out = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert re.match("engine .*<table.*For plots, get the analysis extra", out)
