"""Earlier releases' examples still run, and print what their pages showed. Never edit those."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.library.test_pages import run_examples

FIXTURES = Path(__file__).parents[1] / "fixtures"
PAGES = ["README.md", "docs/library.md", "docs/bots.md", "docs/pettingzoo.md"]
WITH_EXAMPLES = {"1.0.0": PAGES, "1.1.0": [*PAGES, "docs/notebook.md", "docs/gymnasium.md"]}


def python(release, *args):
    return subprocess.check_output([sys.executable, *args], cwd=release, text=True)


@pytest.fixture(params=WITH_EXAMPLES)
def release(request):
    return FIXTURES / f"release-{request.param}"


@pytest.fixture(autouse=True)
def no_bytecode(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


@pytest.mark.parametrize(
    ("version", "page"), [(version, page) for version, its in WITH_EXAMPLES.items() for page in its]
)
def test_a_page_s_examples(version, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (FIXTURES / f"release-{version}" / page).read_text("utf-8")
    # 1.0.0 said that an event may gain fields at its end, and one has.
    text = text.replace("swap=False)]", "swap=False, unblocked=False)]")
    assert run_examples(text, page) == text.count("```py") > 0


def test_the_measurement_of_a_bot(release):
    page = (release / "docs/bots.md").read_text("utf-8")
    flags, shown = re.search(
        r"(?s)\$ trashcards (simulate --bot exa.*?)\n(.*?)\.\.\.\n", page
    ).groups()
    assert python(release, "-m", "trashcards", *flags.split()).startswith(shown)


def test_the_counting_bot(release):
    flags = "--bot examples/counting_bot.py:bot --bot steady --max-rounds 1 --games 20 --threads 1"
    assert "20 games for 2 players" in python(
        release, "-m", "trashcards", "simulate", *flags.split()
    )


def test_the_trained_agent(release):
    page = (release / "docs/pettingzoo.md").read_text("utf-8")
    assert f"train_agent.py\n{python(release, 'examples/train_agent.py')}```" in page
