"""``trashcards replay``."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.terminal.games import AWKWARD_NAMES, FIXTURES, fixture, played
from tests.terminal.pty import environment
from trashcards import Player, Record, Rules
from trashcards.terminal.text import names_of


def test_json_lines_are_those_that_the_records_expect(run):
    result = run("replay", *FIXTURES, "--json")
    assert (result.status, result.err) == (0, "")
    for path, line in zip(FIXTURES, result.out.splitlines(), strict=True):
        expected, found = json.loads(path.read_text())["expect"], json.loads(line)
        assert sorted(found.pop("legal")) == sorted(expected.pop("legal"))
        assert found == expected


def test_every_file_is_checked_even_after_a_bad_one(run):
    good = fixture("saved-at-a-swap")
    Path("bad.json").write_text(good.read_text().replace('"place 5"', '"place 6"', 1))
    result = run("replay", "bad.json", good, "gone.json", good, "--json")
    assert result.status == 2
    assert len(result.out.splitlines()) == 2
    bad, gone = result.err.splitlines()
    assert bad.startswith("trashcards: bad.json: action 4: 'place 6' is not legal")
    assert gone.startswith("trashcards: gone.json: cannot read it")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("saved-at-a-swap", "North took the 3 of hearts from the discard pile."),
        ("saved-at-a-swap", "unfinished. South's move is next: place 3 or discard."),
        ("kings-won-in-last-turn", 'called "Trash!"'),
        ("kings-won-in-last-turn", "Last turn for "),
        ("reshuffle", "The discards were shuffled into a new stock"),
        ("stalemate", "so the round is a tie."),
        ("three-free-draws-and-reveal", "3 turns left for "),
        ("three-free-draws-and-reveal", " turned over the "),
        ("timed-shared-win", "Game over: North and South shared the win after 2 rounds!"),
    ],
)
def test_the_story(run, name, words):
    assert words in run("replay", fixture(name)).out


@pytest.mark.parametrize("encoding", ["ascii", "latin-1", "utf-8"])
def test_any_name_is_told_inertly_in_any_encoding(encoding):
    game = played(Rules(max_rounds=1), 8, seed=1)
    Record.from_game(game, AWKWARD_NAMES).save("é山.json")
    done = subprocess.run(
        [sys.executable, "-m", "trashcards", "replay", "é山.json"],
        env=environment(PYTHONIOENCODING=encoding),
        capture_output=True,
    )
    out = done.stdout.decode(encoding)
    assert (done.returncode, done.stderr) == (0, b"")
    assert out.replace("\n", "").replace("\u200d", "").isprintable()
    assert "[/Bob] [red] drew" in out
    assert ("山田太郎 drew" if encoding == "utf-8" else "Player 1 drew") in out
    assert ("Zoe x drew" if encoding == "ascii" else "Zoë x") in out


def test_players_with_one_name_or_none_are_told_apart():
    players = [Player(name) for name in ("Sam", "\u200b ", "Sam")]
    assert names_of(players) == ["Sam", "Player 2", "Sam 2"]
