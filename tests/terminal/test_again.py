"""The offer of another game, which only a person at a keyboard gets."""

import signal
from functools import partial

import pytest

from tests.terminal.games import actions_in, moves_of, played
from tests.terminal.pty import Terminal
from trashcards import Player, Record, Rules, sleepy, steady

TINY = ("play", "--start-size", 1, "--pace", 0, "--seed", 3, "--record", "g.json")


def won_by_keys(terminal):
    """Play to the end, and wait for the offer."""
    while terminal.move():
        pass
    terminal.see("Press y or n")


def test_the_first_turn_goes_round_and_the_wins_are_counted(games):
    names, wins = ["Ada", "Ben", "Bolt"], dict.fromkeys(["Ada", "Ben", "Bolt"], 0)
    with Terminal(*TINY, "Ada", "Ben", "--bots", 1, "--bot", "sleepy", "--plain") as terminal:
        expected = {}
        for seed in (3, 4, 5, 6):
            bots = [partial(sleepy, seed=seed) if name == "Bolt" else steady for name in names]
            game = played(Rules(start_size=1), 3, seed=seed, bots=bots)
            expected[seed] = names, game.actions
            wins[names[game.winners[0]]] += 1
            terminal.until(lambda seed=seed: terminal.raw.count(b"Trash, with") == seed - 2)
            terminal.press("".join(moves_of(game, {names.index("Ada"), names.index("Ben")})))
            names = [*names[1:], names[0]]
            tally = "Games won: Ada {Ada}, Ben {Ben} and Bolt {Bolt}.".format(**wins)
            terminal.see(f"{tally}\nPlay again\\? {names[0]} will go first. Type y or n:")
            terminal.press("\nmaybe\n" + ("Yes\n" if seed < 6 else "n\n"))
        assert terminal.finish() == 0
    records = [Record.load(path) for path in ["g.json", *games.glob("*.json")]]
    assert records[0].extra["seed"] == 3
    found = {r.extra["seed"]: ([p.name for p in r.players], r.actions) for r in records}
    assert found == expected


def test_a_second_game_keeps_head_starts_and_namesakes_and_can_be_resumed(games):
    players = Player("Sam"), Player("Sam", start_size=1)
    Record(Rules(start_size=2, max_rounds=1), players, extra={"seed": 1}).save("g.json")
    with Terminal("play", "--resume", "g.json") as terminal:
        won_by_keys(terminal)
        assert "Sam 2 will go first" in terminal.text
        terminal.press("  \ry")
        terminal.see("Sam 2's turn")
        terminal.press("q")
        assert terminal.finish() == 0
        assert "Carry on with: trashcards play --resume" in terminal.text
    [second] = map(Record.load, games.glob("*.json"))
    assert second.players == (Player("Sam 2", start_size=1), Player("Sam"))
    assert Record.load("g.json").replay().over


@pytest.mark.parametrize(
    ("answer", "status"), [("n", 0), ("\x04", 0), ("\x03", 130), (signal.SIGTERM, 143)]
)
def test_any_way_of_declining_gives_the_terminal_back(answer, status, games):
    with Terminal(*TINY, "--bots", 0) as terminal:
        won_by_keys(terminal)
        turns = Record.load("g.json").replay().view().turns[0]
        assert f"Best so far: {turns} turn" in terminal.text
        (terminal.press if isinstance(answer, str) else terminal.child.kill)(answer)
        assert terminal.finish() == status
        assert terminal.cooked
        assert "Traceback" not in terminal.text
    assert not list(games.glob("*.json"))


def test_a_script_s_spare_lines_start_no_game(run, games):
    game = played(Rules(start_size=1), seed=3)
    result = run(*TINY, typed="".join(moves_of(game, {0})) + "y\nstock\n")
    assert (result.status, actions_in("g.json")) == (0, game.actions)
    assert "again" not in result.out
    assert not list(games.glob("*.json"))


def test_nobody_is_asked_after_watching_bots_or_opening_a_finished_game():
    Record.from_game(played(Rules(start_size=1), seed=3)).save("over.json")
    for flags in ((*TINY, "--watch"), ("play", "--resume", "over.json")):
        with Terminal(*flags) as terminal:
            assert terminal.finish() == 0
            assert "Game over" in terminal.text
