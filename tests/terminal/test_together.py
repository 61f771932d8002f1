"""A team against the truck, by lines and by keys."""

import json
import re
from pathlib import Path

import pytest

from tests.support.stacked import play, stacked
from tests.terminal.games import actions_in, moves_of, played
from tests.terminal.pty import Terminal
from tests.terminal.test_stealing import GREEN, RESUME, coloured
from trashcards import Game, Record, Rules

RECORDS = Path(__file__).parents[1] / "fixtures" / "team-records"
RANKING = re.compile(r"Standings|WINNER|shared the win|to win|[Rr]ound 1|Games won")


def holding_a_gift(*names):
    """Seat 0 has drawn a 2, which both friends can use. Seat 2 has more to fill."""
    game = stacked("K", "Q Q", "K K K", stock="2", together=True, truck=9)
    play(game, "stock")
    Record.from_game(game, names or ["Ada", "Mary Ann", "Cy"]).save("g.json")


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("give 1", "give 1"),
        ("give Cy", "give 2"),
        ("Give it to mary ann!", "give 1"),
        ("g cy", "give 2"),
        ("Mary Ann", "give 1"),
        ("g\nMary Ann", "give 1"),
        ("give\nto Cy", "give 2"),
        ("\nCy", "give 2"),
    ],
)
def test_a_gift_is_typed_with_its_friend_or_the_friend_is_asked_for(run, typed, action):
    holding_a_gift()
    out = run(*RESUME, typed=typed + "\n").out
    assert "A friend can use it!\nType g to give it to Cy or Mary Ann:" in out
    assert ("Give it to whom? Type Cy or Mary Ann:" in out) == ("\n" in typed)
    assert actions_in("g.json")[-1] == action


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("d", "'d' is not a move now. Try give to Cy or Mary Ann, or help."),
        ("2", "is not a move now"),
        ("g\n2", "is not a move now"),
        ("give Ada", "is not a move now"),
        ("give 0", "is not a move now"),
        ("help", "give to Ben (g)"),
        ("finish", "only one round"),
        ("look", "The team has filled 0 of 6 spots. The truck is 9 steps away."),
    ],
)
def test_any_other_line_gives_nothing(run, typed, answer):
    holding_a_gift()
    out = run(*RESUME, typed=typed + "\n").out
    assert answer in out
    assert not RANKING.search(out)
    assert actions_in("g.json")[-1] == "stock"


@pytest.mark.parametrize(
    "names", [("Sam", "Sam"), ("Jo!", "Jo."), ("q", "g"), ("!", "?"), ("2", "1"), ("You", "Cy")]
)
def test_every_answer_that_is_offered_reaches_its_own_friend(run, names):
    for place, friend in enumerate((2, 1)):
        holding_a_gift("Ada", *names)
        offered = run(*RESUME, typed="g\n").out.partition("whom? Type ")[2].partition(":\n")[0]
        run(*RESUME, typed=f"g\n{offered.split(' or ')[place]}\n")
        assert actions_in("g.json")[-1] == f"give {friend}"


def test_a_friend_called_q_does_not_get_the_card_of_someone_who_is_leaving(run):
    holding_a_gift("Ada", "q", "Cy")
    assert "The game is saved" in run(*RESUME, typed="q\n").out
    assert actions_in("g.json")[-1] == "stock"


@pytest.mark.parametrize(
    ("truck", "ending"),
    [(30, "Game over: the team won in"), (4, "The truck is here. Hop on for a ride!")],
)
def test_a_whole_game_with_a_break_and_its_story(run, truck, ending):
    game = played(Rules(together=True, truck=truck), seed=3)
    flags = ("--together", "--truck", truck, "--seed", 3, "--record", "g.json")
    moves = moves_of(game, {0})
    out = run("play", *flags, typed="".join(moves[:3])).out
    rest = run(*RESUME, typed="".join(moves[3:]))
    assert (rest.status, actions_in("g.json")) == (0, game.actions)
    gifts = sum(action.kind == "give" for action in game.actions)
    last = truck - sum(game.view().turns)
    for told in (out + rest.out, run("replay", "g.json").out):
        assert told.count("You gave ") + told.count("Bolt gave you ") == gifts > 0
        counted = dict.fromkeys(map(int, re.findall(r"The truck is (\d+) step", told)))
        assert list(counted) == list(range(truck, last, -1))
        assert ending in told
        assert not RANKING.search(told)
    assert ending in run(*RESUME).out


def test_the_other_ways_to_end_without_a_winner(run):
    assert "The cards ran out" in run("replay", RECORDS / "cards-ran-out.json").out
    game = Game(Rules(together=True), auto_shuffle=False)
    game.apply("time")
    Record.from_game(game).save("g.json")
    for command in (("replay", "g.json"), RESUME):
        assert "the team stopped before the deal" in run(*command).out


def test_the_example_records_replay_to_their_lines(run):
    paths = sorted(RECORDS.glob("*.json"))
    lines = run("replay", *paths, "--json").out.splitlines()
    assert len(lines) == 4
    assert list(map(json.loads, lines)) == [json.loads(p.read_text())["expect"] for p in paths]


@pytest.mark.parametrize(
    "command",
    [("play", "--watch"), ("rules",), ("odds", "--games", 2), ("simulate", "--games", 2)],
)
def test_a_truck_without_a_team_is_pointed_out(run, command):
    assert "--truck has no effect without --together" in run(*command, "--truck", 5).err
    assert "no effect" not in run(*command, "--truck", 5, "--together").err


def test_on_the_card_table_the_friends_spots_light_up():
    holding_a_gift()
    with Terminal(*RESUME) as terminal:
        for key, answer in (("g", "\x1b"), (" ", "2")):
            terminal.see(r"A friend can use it!\s+g  give it to Cy or Mary Ann")
            assert coloured(terminal, GREEN) == ["2", "2"]
            terminal.press(key)
            terminal.see(r"Give it to whom\?\s+1  Cy +2  Mary Ann")
            assert actions_in("g.json")[-1] == "stock"
            terminal.press(answer)
        terminal.see("Ada gave the 2. to Mary Ann")
        assert "Truck: 9 steps away" in terminal.lines[0]
        terminal.press("f")
        terminal.see("only one round")
        assert "finish" not in terminal.text
        terminal.press("2d")
        terminal.see("Truck: 8 steps away")


@pytest.mark.parametrize(
    ("stock", "keys", "ending", "tally"),
    [
        ("A", "s1g1", "We did it together!", ["So far: 1 win for the team."]),
        ("K", "sd", "good try! Only 2 spots to go!", []),
    ],
)
def test_the_card_table_ends_with_the_teams_tally_and_ranks_nobody(stock, keys, ending, tally):
    game = stacked("A", "K", stock=stock, together=True, truck=1)
    Record.from_game(game, ["Ada", "Ben"]).save("g.json")
    with Terminal(*RESUME) as terminal:
        terminal.see("draw from the stock")
        terminal.press(keys)
        terminal.see("Play again\\? Ben will go first")
        assert ending in terminal.text
        assert re.findall("So far.*", terminal.text) == tally
        assert not RANKING.search(terminal.text)
        assert terminal.decline() == 0
