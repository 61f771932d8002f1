"""Nothing is lost: saving, finding and resuming games."""

import json
import os
from functools import partial
from pathlib import Path

import pytest

from tests.terminal.games import FIXTURES, actions_in, fixture, moves_of, played
from trashcards import Record, Rules, record, sleepy, steady
from trashcards.terminal.saves import Save


def edit(path, **keys):
    Path(path).write_text(json.dumps(json.loads(Path(path).read_text()) | keys))


def fail_saves(monkeypatch, when):
    """Make the disk full for each write of a record that ``when`` picks by path and text."""
    write = record.write_atomically

    def full(path, data):
        if when(Path(path), data.decode()):
            raise OSError(28, "No space left on device")
        write(path, data)

    monkeypatch.setattr(record, "write_atomically", full)


def test_a_game_resumed_after_every_move_equals_one_that_was_not(run, games):
    game = played(Rules(start_size=3), seed=8, bots=[steady, partial(sleepy, seed=8)])
    run("play", "--seed", 8, "--start-size", 3, "--bot", "sleepy")
    for move in moves_of(game, {0}):
        assert run("play", "--resume", typed=move).status == 0
    (saved,) = games.glob("*.json")
    assert actions_in(saved) == game.actions
    assert "no unfinished game" in run("play", "--resume").refusal()


def test_resume_finds_the_game_played_last_from_any_folder(run, games, monkeypatch):
    run("play", "Ada")
    os.utime(next(games.glob("*.json")), (1, 1))
    run("play", "Ben", "--record", "ben.json")
    run("play", "--watch", "--max-rounds", 1)
    ben = Path("ben.json").resolve()
    monkeypatch.chdir(games)
    assert "with Ben" in run("play", "--resume").out
    ben.unlink()
    assert "with Ada" in run("play", "--resume").out


def test_a_damaged_latest_game_is_reported_once_and_left_alone(run):
    run("play", "Ada", "--record", "ada.json")
    os.utime("ada.json", (1, 1))
    run("play", "Ben", "--record", "ben.json")
    Path("ben.json").write_text("{")
    assert "ben.json: it is not valid JSON" in run("play", "--resume").refusal()
    assert "with Ada" in run("play", "--resume").out
    assert Path("ben.json").read_text() == "{"


def test_a_new_game_sets_aside_the_unfinished_one_in_its_file(run, games):
    run("play", "Ada", "--record", "g.json", typed="s\n")
    before = Path("g.json").read_bytes()
    result = run("play", "--watch", "--max-rounds", 1, "--record", "g.json")
    (kept,) = games.glob("*.json")
    assert kept.read_bytes() == before
    assert str(kept) in result.err
    assert "with Ada" in run("play", "--resume").out


@pytest.mark.parametrize("content", ["Dear diary", '{"name": "a package"}'])
def test_a_file_that_is_not_a_record_is_never_overwritten(run, content):
    Path("notes").write_text(content)
    assert "notes: will not be overwritten" in run("play", "--record", "notes").refusal()
    assert Path("notes").read_text() == content


def test_a_game_open_in_one_terminal_is_closed_to_another(run):
    run("play", "Ada", "--record", "g.json")
    Path("alias.json").symlink_to("g.json")
    with Save() as elsewhere:
        elsewhere.open("g.json")
        for flags in (["--resume"], ["--resume", "alias.json"], ["--record", "g.json"]):
            assert "another terminal" in run("play", *flags).refusal()
        run("play", "Ben", "--record", "ben.json")
        os.utime("ben.json", (1, 1))
        assert "with Ben" in run("play", "--resume").out
    assert "with Ada" in run("play", "--resume", "alias.json").out


def test_resume_with_record_carries_on_in_the_new_file(run):
    run("play", "--record", "old.json")
    run("play", "--resume", "old.json", "--record", "new.json", typed="s\n")
    assert actions_in("new.json") == (*actions_in("old.json"), "stock")


def test_the_time_used_is_kept_and_ends_the_game(run):
    run("play", "--minutes", 10, "--seed", 3, "--record", "g.json")
    edit("g.json", seconds=310)
    assert "5 minutes left." in run("play", "--resume").out
    assert 310 <= Record.load("g.json").extra["seconds"] < 360
    edit("g.json", seconds=600)
    assert "This is the last round!" in run("play", "--resume").out
    assert actions_in("g.json")[-1] == "time"


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_another_program_s_record_resumes_and_keeps_its_keys(run, path):
    Path("g.json").write_bytes(path.read_bytes())
    before = Record.load(path)
    result = run("play", "--resume", "g.json", "--seed", 1)
    after = Record.load("g.json")
    assert (result.status, result.err) == (0, "")
    assert after.actions[: len(before.actions)] == before.actions
    assert after.extra["expect"] == before.extra["expect"]
    assert ("Game over" in result.out) == before.extra["expect"]["over"]


def test_steady_stands_in_for_a_bot_that_is_not_here(run):
    Path("g.json").write_bytes(fixture("saved-at-a-swap").read_bytes())
    edit("g.json", players=[{"name": "North"}, {"name": "South", "bot": "greedy"}])
    result = run("play", "--resume", "g.json")
    assert "there is no bot 'greedy' here" in result.err
    assert "South put" in result.out


def test_a_failed_save_moves_the_game_to_the_games_folder(run, games, monkeypatch):
    fail_saves(monkeypatch, lambda path, text: path.name == "g.json" and '"stock"' in text)
    result = run("play", "--seed", 3, "--record", "g.json", typed="s\n8\n")
    (spare,) = games.glob("*.json")
    assert result.status == 1
    (line,) = result.err.splitlines()
    assert line.endswith(f"no space left on device; the game is now saved in {spare}")
    run("play", "--resume", typed="4\n")
    assert actions_in(spare)[1:] == ("stock", "place 8", "place 4")


def test_with_no_games_folder_the_game_is_saved_among_temporary_files(run, tmp_path):
    (tmp_path / "data").write_text("in the way")
    result = run("play", typed="s\n")
    (spare,) = tmp_path.glob("trashcards-*.json")
    assert result.status == 0
    assert result.out.endswith(f"trashcards play --resume {spare}\n")
    assert actions_in(spare)[-1] == "stock"


def test_with_nowhere_to_save_play_goes_on_and_the_record_is_printed(run, monkeypatch):
    fail_saves(monkeypatch, lambda path, text: True)
    result = run("play", "--seed", 3, typed="s\n8\n")
    assert result.status == 1
    assert result.err.count("no space left") == 1
    assert Record.loads(result.out[result.out.index("{") :]).actions[1:] == ("stock", "place 8")
