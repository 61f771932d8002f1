"""Stealing, by lines and by keys."""

import pytest

from tests.support.stacked import play, stacked
from tests.terminal.games import actions_in, moves_of, played
from tests.terminal.pty import Terminal
from trashcards import Record, Rules

RESUME = ("play", "--resume", "g.json", "--pace", 0)
GREEN, PURPLE = "5fd75f", "8700af"


def holding_a_thief(*names):
    """Seat 0 has just drawn a King. Seat 1 shows an Ace and a 10, and seat 2 an Ace."""
    rows = "Q 2 3 4 5 6 7 8 9 9", "10 2 3 4 5 6 7 8 9 Q", "Q 2 3 4 5 6 7 8 9 9"
    game = stacked(*rows, stock="Q A A K", steal=["K"])
    play(game, "stock, discard, stock, place 1, place 10, discard, stock, place 1, discard, stock")
    Record.from_game(game, names or ["Ada", "Mary Ann", "Cy"]).save("g.json")


def coloured(terminal, colour):
    cells = (row[x] for _, row in sorted(terminal.screen.buffer.items()) for x in sorted(row))
    return "".join(cell.data for cell in cells if cell.bg == colour).split()


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("10", "steal 10 from 1"),
        ("0", "steal 10 from 1"),
        ("steal 1 from 2", "steal 1 from 2"),
        ("1 from mary ann", "steal 1 from 1"),
        ("Steal A from Cy", "steal 1 from 2"),
        ("1\nMary Ann", "steal 1 from 1"),
        ("1\nfrom cy", "steal 1 from 2"),
        ("1\n10", "steal 10 from 1"),
        ("1\nd", "discard"),
    ],
)
def test_a_steal_is_typed_as_its_number_and_whose_if_need_be(run, typed, action):
    holding_a_thief()
    result = run(*RESUME, typed=typed + "\n")
    assert "1 or 10 to steal from Mary Ann, or 1 to steal from Cy, or d to" in result.out
    assert ("Steal the 1 from whom? Type Mary Ann or Cy:" in result.out) == ("\n" in typed)
    assert actions_in("g.json")[-1] == action


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("2", "'2' is not a move now. Try steal 1 or 10 from Mary Ann, steal 1 from Cy or discard"),
        ("10 from Cy", "is not a move now"),
        ("Cy", "is not a move now"),
        ("steal", "There is a choice"),
        ("1\n", "There is a choice"),
        ("help", "With a thief, type the number to steal"),
    ],
)
def test_an_unclear_line_steals_nothing(run, typed, answer):
    holding_a_thief()
    assert answer in run(*RESUME, typed=typed + "\n").out
    assert actions_in("g.json")[-1] == "stock"


@pytest.mark.parametrize(
    "names", [("Sam", "Sam"), ("Jo!", "Jo."), ("q", "d"), ("!", "?"), ("1", "2")]
)
def test_every_answer_that_is_offered_robs_its_own_player(run, names):
    for victim in (1, 2):
        holding_a_thief("Ada", *names)
        offered = run(*RESUME, typed="1\n").out.partition("whom? Type ")[2].partition(":\n")[0]
        run(*RESUME, typed=f"1\n{offered.split(' or ')[victim - 1]}\n")
        assert actions_in("g.json")[-1] == f"steal 1 from {victim}"


def test_the_one_robbed_is_told_and_sees_the_spot_as_still_to_fill(run):
    holding_a_thief("Ada", "You", "Cy")
    out = run(*RESUME, typed="10\n\nlook\n").out
    assert "Ada stole the 10 of spades from you. You can fill spot 10 again." in out
    assert "Face down: spots 2 to 9. Blocked by a thief: spot 10." in out


def test_a_whole_game_and_its_story(run):
    game = played(Rules(steal=["Q", "K"], final_size=9), 3, seed=3)
    flags = ("--steal", "Q,K", "--final-size", 9, "--seed", 3, "--record", "g.json")
    out = run("play", "Ada", "Ben", "--bots", 1, *flags, typed="".join(moves_of(game, {0, 1}))).out
    assert actions_in("g.json") == game.actions
    steals = sum(action.kind == "steal" for action in game.actions)
    for told in (out, run("replay", "g.json").out):
        assert told.count(" stole the ") == steals > 0
        assert "chased the thief away" in told


def test_on_the_card_table_the_loot_lights_up_and_the_thief_blocks_its_spot():
    holding_a_thief()
    with Terminal(*RESUME) as terminal:
        terminal.see(r"1 0  steal from Mary Ann \(0 is the 10\) +1  steal from Cy")
        assert sorted(card[:-1] for card in coloured(terminal, GREEN)) == ["10", "A", "A"]
        for answer in ("\x1b", "2"):
            terminal.see("It is a thief")
            terminal.press(" 1")
            terminal.see(r"Steal the 1 from whom\?\s+1  Mary Ann +2  Cy")
            assert [card[:-1] for card in coloured(terminal, GREEN)] == ["A", "A"]
            assert actions_in("g.json")[-1] == "stock"
            terminal.press(answer)
        terminal.see("Ada stole the A. from Cy. Cy can fill spot 1 again")
        assert actions_in("g.json")[-1] == "steal 1 from 2"
        assert coloured(terminal, PURPLE) == ["1", "thief"]
        assert "Cy  10 to go" in terminal.text
