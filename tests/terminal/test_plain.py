"""Playing by lines, as from a pipe."""

import shlex
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from tests.terminal.games import actions_in, fixture, moves_of, played
from trashcards import Record, Rules, sleepy, steady
from trashcards.terminal import session

SEEDED = ("play", "--seed", 3, "--record", "g.json")  # the first cards are 8D, 4H and JS


def test_the_words_of_a_record_play_a_whole_game(run):
    game = played(Rules.preset("kings", start_size=3), seed=3)
    typed = "".join(moves_of(game, {0, 1}))
    result = run(*SEEDED, "Ada", "Ben", "--rules", "kings", "--start-size", 3, typed=typed)
    assert (result.status, result.err) == (0, "")
    assert actions_in("g.json") == game.actions
    assert f"Game over: {['Ada', 'Ben'][game.winners[0]]} won" in result.out
    assert result.out.count("Standings:") == game.rounds
    assert result.out.isascii()
    assert "\x1b" not in result.out


@pytest.mark.parametrize(
    "typed",
    [
        "s\n8\n4\n0\n",
        "s\n\n\n10",
        "  STOCK \r\nPlace  8\r\nplace\r\nplace10\r\n",
        "stock\np 8\n4\nplace 10\n".encode("utf-8-sig"),
        "stock\r\n8\r\n4\r\n10\r\n".encode("utf-16"),
    ],
)
def test_moves_may_be_keys_or_words_however_they_were_saved(run, typed):
    assert "not a move" not in run(*SEEDED, typed=typed).out
    assert actions_in("g.json")[1:] == ("stock", "place 8", "place 4", "place 10")


@pytest.mark.parametrize("line", [b"place 3", b"discard", b"shuffle AS", b"\x1b[2J", b"\xff", b"."])
def test_a_bad_line_gets_a_hint_and_a_new_prompt(run, line):
    result = run(*SEEDED, typed=b"stock\n" + line + b"\n")
    assert result.status == 0
    assert "is not a move now. Try place 8, or help." in result.out
    assert result.out.count("Type 8 to put it on spot 8:") == 2
    assert "\x1b" not in result.out
    assert actions_in("g.json")[1:] == ("stock",)


def test_enter_alone_never_chooses_between_moves(run):
    assert "There is a choice." in run(*SEEDED, typed="s\n8\n4\n\n").out
    assert actions_in("g.json")[-1] == "place 4"


def test_the_prompt_warns_of_a_useless_take_and_allows_it(run):
    result = run(*SEEDED, "--upcard", "--start-size", 1, typed="take\n")
    assert "(no use: it wastes the turn)" in result.out
    assert actions_in("g.json")[1:] == ("take",)


def test_a_swap_is_offered_with_the_choice_to_decline(run):
    Path("g.json").write_bytes(fixture("saved-at-a-swap").read_bytes())
    result = run("play", "--resume", "g.json", typed="d\n")
    assert "Type 3 to swap it for the wild on 3, or d to discard it:" in result.out
    assert "It could have been played." in result.out


@pytest.mark.parametrize("typed", ["", "quit\nstock\n"])
def test_leaving_saves_and_says_how_to_resume(run, typed):
    result = run(*SEEDED, typed=typed)
    assert result.status == 0
    assert result.out.endswith("Carry on with: trashcards play --resume\n")
    assert len(actions_in("g.json")) == 1


def test_commands_describe_the_game_and_change_nothing(run):
    out = run(*SEEDED, typed="s\n8\nlook\nhelp\nrules\n").out
    assert "Your layout has 10 spots. Face down: spots 1 to 7, 9 and 10." in out
    assert "Standings:\n  1. You: 10 spots" in out
    assert "finish ends the game after this round." in out
    assert "JACKS ARE WILD" in out
    assert len(actions_in("g.json")) == 3


def test_finish_plays_out_the_round_and_no_more(run):
    moves = moves_of(played(Rules(max_rounds=1), seed=3), {0})
    out = run(*SEEDED, typed="finish\nfinish\n" + "".join(moves)).out
    assert "This is already the last round." in out
    game = Record.load("g.json").replay()
    assert (game.over, game.rounds) == (True, 1)


def test_a_slip_from_d_to_f_does_not_end_the_game(run):
    assert "type finish in full" in run(*SEEDED, typed="f\n").out
    assert len(actions_in("g.json")) == 1


def test_spot_ten_is_asked_for_by_its_number(run):
    assert (
        "Type 1, 2, 3, 5, 6, 7, 9 or 10 to choose its spot:" in run(*SEEDED, typed="s\n8\n4\n").out
    )
    assert "Type 10 to put it on spot 10:" in run(*SEEDED, "--rules", "kings", typed="s\n8\n").out


def test_the_way_to_resume_is_a_command_that_this_user_has(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TRASHCARDS_COMMAND", "./run")
    assert run(*SEEDED).out.endswith(": ./run play --resume\n")
    monkeypatch.delenv("TRASHCARDS_COMMAND")
    assert run(*SEEDED).out.endswith(
        f": {shlex.quote(sys.executable)} -m trashcards play --resume\n"
    )
    Path("trashcards").touch(0o755)
    assert run(*SEEDED).out.endswith(": trashcards play --resume\n")


def test_solitaire_counts_turns(run):
    game = played(Rules(start_size=2), 1, seed=3)
    out = run(
        *SEEDED, "Ada", "--bots", 0, "--start-size", 2, typed="".join(moves_of(game, {0}))
    ).out
    assert "This is turn 2." in out
    assert f"Ada finished in {game.view().turns[0]} turns" in out


def test_a_watched_game_is_the_library_s_game_and_one_seed_is_one_file(run):
    bots = [partial(sleepy, seed=3), steady, partial(sleepy, seed=3)]
    levels = ("--bot", "sleepy", "--bot", "steady", "--bot", "Sleepy")
    assert run(*SEEDED, "--watch", *levels, "--pace", 60).status == 0
    assert actions_in("g.json") == played(players=3, seed=3, bots=bots).actions
    first = Path("g.json").read_bytes()
    run(*SEEDED, "--watch", *levels)
    assert Path("g.json").read_bytes() == first


def test_an_unattended_game_stops_at_the_cap_and_can_be_resumed(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(session, "MOST_ACTIONS", 1000)
        result = run(*SEEDED, "--watch", "--bots", 8)
    assert result.status == 2
    assert "no end after 1,000 actions: the game is saved in g.json" in result.err
    assert run("play", "--resume").status == 0
    assert actions_in("g.json") == played(players=8, seed=3).actions


def test_the_random_bot_plays_every_kind_of_move_and_a_resumed_game_goes_on_alike(run):
    flags = ("--watch", "--bot", "random", "--max-rounds", 3)
    assert run(*SEEDED, *flags).status == 0
    whole = Record.load("g.json")
    views = [whole.replay(0).view(), *(step.view for step in whole.steps())]
    for choice in ("pile", "swap"):
        made = [a.kind for v, a in zip(views, whole.actions, strict=False) if v.choice == choice]
        assert len(set(made)) == 2
    replace(whole, actions=whole.actions[:40]).save("g.json")
    assert run("play", "--resume", "g.json").status == 0
    assert actions_in("g.json") == whole.actions
