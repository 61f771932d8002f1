import json
from dataclasses import replace

import pytest

from tests.terminal.games import moves_of, played
from tests.terminal.pty import Terminal
from trashcards import Player, Record, Rules

ONE_ROUND = "--seed 3 --max-rounds 1"
GAME = played(Rules(max_rounds=1), seed=3)


@pytest.fixture
def trap(folder):
    """A saved game that names a bot whose module leaves a mark when it is loaded."""
    (folder / "trap.py").write_text("open('ran', 'w')\nfrom trashcards import steady as bot")
    players = Player("Ada"), Player("Eve", extra={"bot": "trap.py:bot"})
    Record(GAME.rules, players, GAME.actions[:3], extra={"seed": 3}).save("game.json")
    return folder / "ran"


def test_a_person_plays_against_their_own_bot(run):
    typed = "".join(moves_of(GAME, [0]))
    assert run(f"play {ONE_ROUND} --bot mine.py:good --record game.json", typed=typed).status == 0
    assert Record.load("game.json").actions == GAME.actions


def test_leaving_says_how_to_carry_on(run):
    assert run("play --bot mine.py:good").out.endswith("play --resume --bot mine.py:good\n")


@pytest.mark.parametrize("flags", ["", "--bot mine.py:good --bot sleepy"])
def test_a_record_never_runs_code_by_itself(run, folder, trap, flags):
    before = (folder / "game.json").read_bytes()
    line = run(f"play --resume game.json {flags}").refusal()
    assert "never runs code by itself" in line
    assert line.endswith("trashcards play --resume game.json --bot trap.py:bot")
    assert run("replay game.json").status == 0
    assert not trap.exists()
    assert (folder / "game.json").read_bytes() == before


def test_naming_the_bot_again_carries_on(run, trap):
    assert run("play --resume game.json --bot trap.py:bot").status == 0
    assert trap.exists()


@pytest.mark.parametrize("other", ["steady", "mine:good"])
def test_another_bot_may_stand_in(run, trap, other):
    done = run("play --resume game.json --bot", other, typed="".join(moves_of(GAME, [0])[2:]))
    assert done.err == f"trashcards: {other} plays in place of 'trap.py:bot'\n"
    record = Record.load("game.json")
    assert (record.actions, record.players[1].extra) == (GAME.actions, {"bot": other})
    assert not trap.exists()


def test_a_misspelt_level_stands_in_for_nobody(run, trap):
    assert "did you mean steady?" in run("play --resume game.json --bot stedy").refusal()


def test_a_finished_game_needs_no_bot(run, trap):
    replace(Record.load("game.json"), actions=GAME.actions).save("game.json")
    done = run("play --resume game.json")
    assert (done.status, done.err) == (0, "")
    assert not trap.exists()


def test_a_bot_cannot_replace_a_level(run):
    run("play --record game.json")
    assert "--bot does not match" in run("play --resume --bot mine.py:good").refusal()


def test_a_random_bot_resumes_as_it_would_have_played(run, folder):
    run("play --watch --bot mine.py:unruly --bot sleepy --max-rounds 2 --record whole.json")
    whole = json.loads((folder / "whole.json").read_text())
    (folder / "part.json").write_text(json.dumps(whole | {"actions": whole["actions"][:15]}))
    assert run("play --resume part.json --bot mine.py:unruly").status == 0
    assert Record.load("part.json") == Record.load("whole.json")


def test_what_a_bot_prints_waits_until_the_card_table_is_gone():
    flags = f"{ONE_ROUND} --watch --bot mine.py:noisy --pace 0.01"
    with Terminal("play", *flags.split()) as terminal:
        terminal.until(lambda: b"Game over" in terminal.raw)
        terminal.press("q")
        assert terminal.finish() == 0
    during, _, after = terminal.raw.rpartition(b"\x1b[?1049l")
    assert b"\x1b[?1049h" in during
    assert b"from Python" not in during
    assert b"from Python" in after
    assert b"from below Python" in after


def test_a_fault_gives_the_terminal_back():
    with Terminal(
        "play", "--watch", "--bot", "mine.py:crashes", "--seed", 2, "--pace", 0
    ) as terminal:
        assert terminal.finish() == 2
    after = terminal.raw.rpartition(b"\x1b[?1049l")[2]
    assert b"the bot mine.py:crashes crashed" in after
    assert len(after) < len(terminal.raw)
