"""CONTRIBUTING.md's house rule, added to a copy of the source, works with no other change."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.options import FIRST_OPTIONS
from trashcards.engine.options import OPTIONS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
DIFFS = dict(re.findall(r"```diff\n--- (\S+)\n(.*?)```", PAGE, re.DOTALL))


def apply(diff, path):
    """A diff with no context is added at the end."""
    lines, text = diff.splitlines(keepends=True), path.read_text("utf-8")
    before, after = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    assert not before or text.count(before) == 1, path
    path.write_text(text.replace(before, after) if before else text + after, "utf-8")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python on the changed copy, and gives its output on one line."""
    copy = tmp_path_factory.mktemp("walk-through")
    for folder in ("src", "tests", "tools", "docs"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("*.nb?"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    if "discard_wilds" not in OPTIONS:  # or else someone is following the page just now
        for name, diff in DIFFS.items():
            apply(diff, copy / name)

    def python(words, typed=""):
        done = subprocess.run(
            [sys.executable, "-m", *words.split()],
            cwd=copy,
            env=os.environ | {"PYTHONPATH": str(copy / "src")},
            input=typed,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return " ".join(done.stdout.split())

    python.folder = copy
    return python


def test_it_takes_four_files_and_its_tests_pass(python):
    assert len(DIFFS) == 4
    files = "tests/engine/test_a_round.py tests/engine/test_declarations.py"
    assert "5 passed" in python(f"pytest -q {files} -k discard_wilds")


def test_the_generator_gives_the_other_languages_its_words(python):
    assert "words/ar/options.json" in python("tools.generate")
    assert python("tools.generate") == ""
    assert "5 passed" in python("pytest -q tests/words/test_in_the_browser.py -k same_keys")
    assert "You may throw it away" in python("trashcards rules --discard-wilds --lang de")


def test_the_printed_rules_change(python):
    sentence = "You may throw it away"
    assert sentence in python("trashcards rules --discard-wilds")
    assert sentence not in python("trashcards rules")


def test_the_terminal_offers_it_and_tells_of_it(python):
    said = python("trashcards play Ada --bots 0 --discard-wilds --seed 6", "s\nd\n")
    assert "or d to discard it" in said
    assert "Ada threw away the wild Jack of diamonds. It could have been played." in said


def test_a_record_names_it_only_when_it_is_in_use(python):
    for flag, later in (("no-discard-wilds", set()), ("discard-wilds", {"discard_wilds"})):
        python(f"trashcards play --watch --max-rounds 1 --{flag} --record {flag}.json")
        record = json.loads((python.folder / f"{flag}.json").read_text("utf-8"))
        assert record["rules"].keys() == {*FIRST_OPTIONS, *later}


def test_the_analysis_hands_over_to_the_engine_and_says_so(python):
    flags = "--discard-wilds --max-rounds 1 --games 20"
    on_engine = "on the engine, because the fast simulator does not know discard_wilds"
    assert on_engine in python(f"trashcards simulate {flags}")
    run = json.loads(python(f"trashcards simulate {flags} --json"))
    assert (run["method"], run["rules"]["discard_wilds"]) == ("engine", True)
    assert "discard_wilds" in run["reason"]
    odds = python(f"trashcards odds {flags}")
    assert "because the exact chain does not know discard_wilds" in odds
    assert on_engine in odds
    assert "Exact odds" in python("trashcards odds --sizes 2,2")
