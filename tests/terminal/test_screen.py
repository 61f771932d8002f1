"""The game as a person meets it, through a real pseudo-terminal."""

import re
import shlex
import signal
import sys
from functools import partial
from pathlib import Path

import pexpect
import pytest

from tests.terminal.games import AWKWARD_NAMES, actions_in, played
from tests.terminal.pty import Terminal, environment
from trashcards import Player, Record, Rules, sleepy

SEEDED = ("play", "--seed", 3, "--record", "g.json", "--pace", "instant")  # 8D, 4H, JS come first
BORROWED, GIVEN_BACK = b"\x1b[?1049h", b"\x1b[?25h\x1b[?1049l"


def restored(terminal):
    return terminal.cooked and terminal.raw.rfind(GIVEN_BACK) > terminal.raw.rfind(BORROWED) >= 0


def test_a_whole_game_from_ten_spots_down():
    with Terminal(*SEEDED, "Ada", "--fill-six") as terminal:
        standings = set()
        while terminal.move():
            terminal.until(lambda: terminal.best_key() or "Game over" in terminal.text)
            standings.update(re.findall(r"(?s)Standings.*finished round (\d+)", terminal.text))
        assert terminal.decline() == 0
        game = played(Rules(final_size=6), seed=3)
        assert actions_in("g.json") == game.actions
        assert standings >= {str(number) for number in range(1, game.rounds)}
        assert re.search(rf"1\. {['Ada', 'Bolt'][game.winners[0]]} .* WINNER", terminal.text)
        assert restored(terminal)


@pytest.mark.parametrize("players", [4, 8])
def test_a_full_table_stays_in_sight_at_80_by_24(players):
    names = ["Ada", "Bolt", "Cog", "Dot", "Fizz", "Gizmo", "Pip", "Rivet"][:players]
    flags = ("--bots", players - 1, "--rules", "kings", "--max-rounds", 1)
    with Terminal(*SEEDED, "Ada", *flags) as terminal:
        terminal.see("draw from the stock")
        assert len(re.findall(r"6 +7 +8 +9 +10", terminal.text)) == players
        while terminal.move():
            if terminal.best_key():
                assert all(name in terminal.text.split("Stock")[0] for name in names)
                assert "save and quit" in terminal.lines[23]
        assert terminal.decline() == 0
    assert (
        actions_in("g.json") == played(Rules.preset("kings", max_rounds=1), players, seed=3).actions
    )


def test_a_chain_is_shown_step_by_step_in_colour():
    with Terminal(*SEEDED) as terminal:
        for _ in range(3):
            terminal.move()
        terminal.see("8♦ → 4♥ → J♠")
        assert "1 2 3 5 6 7 9 0  choose its spot" in terminal.text
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert ("♦", "d70000", "ffffff") in {(cell.data, cell.fg, cell.bg) for cell in cells}
        assert [cell.data for cell in cells if cell.bg == "5fd75f" and cell.data != " "] == [
            *"123567910"
        ]
        terminal.press("\x1b[15~\x1b[A\x1bOP8 x")  # none of these is a move
        terminal.press("q")
        assert terminal.finish() == 0
    assert actions_in("g.json")[-1] == "place 4"


def test_a_useless_take_needs_its_key_twice():
    with Terminal(*SEEDED, "--upcard", "--start-size", 1) as terminal:
        terminal.see("no use: it wastes the turn")
        terminal.press("t")
        terminal.see("Press t again")
        assert len(actions_in("g.json")) == 1
        terminal.press("t")
        terminal.see("You took")


@pytest.mark.parametrize(
    ("leave", "status"),
    [("q", 0), ("\x04", 0), ("\x03", 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)],
)
def test_however_the_game_is_left_it_resumes_as_if_it_never_was(leave, status, games):
    with Terminal("play", "--seed", 3, "--max-rounds", 1, "--pace", 0) as terminal:
        for _ in range(3):
            terminal.move()
        terminal.see("It is wild")
        (terminal.press if isinstance(leave, str) else terminal.child.kill)(leave)
        assert terminal.finish() == status
        if leave != signal.SIGKILL:
            assert restored(terminal)
            assert "Carry on with: trashcards play --resume" in terminal.text
    with Terminal("play", "--resume", "--pace", 0) as terminal:
        terminal.see("It is wild")
        while terminal.move():
            pass
        assert terminal.decline() == 0
    assert actions_in(next(games.glob("*.json"))) == played(Rules(max_rounds=1), seed=3).actions


def test_a_watched_game_is_the_same_however_it_was_paced_or_killed(run):
    with Terminal(*SEEDED, "--watch", "--bot", "sleepy", "--pace", 0.02) as terminal:
        terminal.see("Cog (drew|took)")
        terminal.child.kill(signal.SIGKILL)
        terminal.finish()
    assert run("play", "--resume").status == 0
    assert actions_in("g.json") == played(seed=3, bots=[partial(sleepy, seed=3)] * 2).actions


def test_keys_typed_during_a_bot_s_turn_play_no_move():
    with Terminal(*SEEDED, "--first", "Bolt", "--pace", 60) as terminal:
        terminal.see("Bolt's turn")
        terminal.press("s  \rtd1234567890" + "+" * 4 + "sss")
        terminal.see("draw from the stock")
        terminal.press("q")
        terminal.finish()
    assert Record.load("g.json").replay().view().turns[1] == 0


def test_a_line_typed_during_a_bot_s_turn_plays_no_move():
    flags = ("--first", "Bolt", "--start-size", 1, "--pace", 0.2, "--plain")
    with Terminal(*SEEDED, *flags) as terminal:
        terminal.press("s\n")
        terminal.see("Type s to draw")
        terminal.press("q\n")
        assert terminal.finish() == 0
    assert Record.load("g.json").replay().view().turns[1] == 0


def test_resizing_the_layout_key_and_the_rules_page():
    one_line = r"1( +\d+){9}"
    with Terminal(*SEEDED) as terminal:
        terminal.see("save and quit")
        assert "5     1" not in terminal.text
        terminal.resize(40, 16)
        terminal.until(lambda: "save and quit" in terminal.lines[15] and "Stock" in terminal.text)
        terminal.resize(120, 40)
        terminal.until(lambda: "save and quit" in terminal.lines[39])
        terminal.press("l")
        terminal.until(lambda: len(re.findall(one_line, terminal.text)) == 2)
        terminal.press("?")
        terminal.see("JACKS ARE WILD")
        terminal.press("\x1b")
        terminal.see("draw from the stock")


def test_finishing_asks_first_and_ends_the_game_after_the_round():
    with Terminal(*SEEDED, "--start-size", 2) as terminal:
        terminal.see("draw from the stock")
        for answer, shown in (("n", "draw from the stock"), ("y", "This is the last round")):
            terminal.press("f")
            terminal.see("Finish after this round")
            assert "time" not in actions_in("g.json")
            terminal.press(answer)
            terminal.see(shown)
        while terminal.move():
            pass
        assert "after 1 round!" in terminal.text


def test_time_runs_out_while_a_person_thinks():
    Record(Rules(minutes=1), (Player("Ada"), Player("Ben")), extra={"seconds": 57}).save("g.json")
    with Terminal("play", "--resume", "g.json") as terminal:
        terminal.see("This is the last round|Time is up")
        assert actions_in("g.json")[-1] == "time"


def test_awkward_names_are_inert_on_the_screen():
    Record(Rules(), tuple(map(Player, AWKWARD_NAMES))).save("g.json")
    with Terminal("play", "--resume", "g.json", "--one-line") as terminal:
        terminal.see("draw from the stock")
        assert "[/Bob] [red]" in terminal.text
        assert "[31m2J Eve" in terminal.text
        rows = terminal.screen.buffer.values()
        columns = [x for row in rows for x in row if row[x].data == "9" and row[x].bg != "default"]
        assert columns == [columns[0]] * 8
        assert b"\x07" not in terminal.raw


@pytest.mark.parametrize(
    "env",
    [{"NO_COLOR": "1"}, {"TERM": "dumb"}, {"LC_ALL": "C"}, {"PYTHONIOENCODING": "latin-1"}],
    ids=lambda env: next(iter(env)),
)
def test_a_simple_terminal_gets_plain_lines(env):
    with Terminal(*SEEDED, **env) as terminal:
        terminal.see("Type s to draw from the stock:")
        terminal.press("s\n")
        terminal.see("You drew the 8 of diamonds")
        terminal.press("\x04")
        assert terminal.finish() == 0
        assert terminal.raw.isascii()
        assert b"\x1b" not in terminal.raw


def test_ctrl_z_gives_the_terminal_to_the_shell_and_takes_it_back():
    shell = pexpect.spawn("sh", ["-i"], env=environment(PS1="shell> "), timeout=60)
    try:
        shell.sendline(shlex.join([sys.executable, "-m", "trashcards", *map(str, SEEDED)]))
        shell.expect_exact(b"draw from the stock")
        shell.send("\x1a")
        shell.expect_exact(GIVEN_BACK)
        shell.expect_exact(b"shell> ")
        shell.sendline("fg")
        shell.expect_exact(b"draw from the stock")
        shell.send("sq")
        shell.expect_exact(b"Carry on with")
    finally:
        shell.close(force=True)
    assert '"stock"' in Path("g.json").read_text()
