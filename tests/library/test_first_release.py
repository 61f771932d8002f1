"""The examples of release 1.0.0 still run, and print what its pages showed. Never edit those."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.library.test_pages import run_examples

RELEASE = Path(__file__).parents[1] / "fixtures/release-1.0.0"


def python(*args):
    return subprocess.check_output([sys.executable, *args], cwd=RELEASE, text=True)


@pytest.fixture(autouse=True)
def no_bytecode(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/bots.md", "docs/pettingzoo.md"]
)
def test_a_page_s_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (RELEASE / page).read_text("utf-8")
    # That release said that an event may gain fields at its end, and one has.
    text = text.replace("swap=False)]", "swap=False, unblocked=False)]")
    assert run_examples(text, page) == text.count("```py") > 0


def test_the_measurement_of_a_bot():
    page = (RELEASE / "docs/bots.md").read_text("utf-8")
    flags, shown = re.search(
        r"(?s)\$ trashcards (simulate --bot exa.*?)\n(.*?)\.\.\.\n", page
    ).groups()
    assert python("-m", "trashcards", *flags.split()).startswith(shown)


def test_the_counting_bot():
    flags = "--bot examples/counting_bot.py:bot --bot steady --max-rounds 1 --games 20 --threads 1"
    assert "20 games for 2 players" in python("-m", "trashcards", "simulate", *flags.split())


@pytest.mark.soak
def test_the_trained_agent():
    page = (RELEASE / "docs/pettingzoo.md").read_text("utf-8")
    assert f"train_agent.py\n{python('examples/train_agent.py')}```" in page
