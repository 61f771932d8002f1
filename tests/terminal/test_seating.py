"""The flags of ``play``: who sits where, and what is refused."""

from pathlib import Path

import pytest

from trashcards import Record


def seated(run, flags):
    result = run("play", "--record", "g.json", *flags.split())
    assert result.status == 0, result.err
    return Record.load("g.json")


@pytest.mark.parametrize(
    ("flags", "seats"),
    [
        ("", "You Bolt:steady"),
        ("Ada", "Ada Bolt:steady"),
        ("Ada Ben", "Ada Ben"),
        ("Ada --bots 0", "Ada"),
        ("bolt --bots 2 --bot sleepy", "bolt Cog:sleepy Dot:sleepy"),
        ("--bot sleepy --bot STEADY", "You Bolt:sleepy Cog:steady"),
        ("--watch --max-rounds 1", "Bolt:steady Cog:steady"),
        ("--watch Ada --max-rounds 1", "Ada:steady Bolt:steady"),
        ("Ada Ben Cy --first ben", "Ben Cy Ada"),
        ("Ada --first 2", "Bolt:steady Ada"),
    ],
)
def test_seats(run, flags, seats):
    players = seated(run, flags).players
    assert [":".join([p.name, *p.extra.values()]) for p in players] == seats.split()


def test_a_head_start_follows_its_player_round_the_table(run):
    record = seated(run, "Ada Ben --start-size 8 --ahead ada=2 --first Ben")
    assert record.replay().sizes == (8, 6)


def test_flags_are_laid_over_a_house_rules_file(run):
    Path("house.toml").write_text('preset = "kings"\njokers = 1\nreveal = true')
    rules = seated(run, "--rules house.toml --no-reveal --down-to-six").rules
    assert (rules.wild, rules.jokers, rules.reveal, rules.final_size) == (("K",), 1, False, 7)


def test_a_head_start_that_settles_the_result_is_warned_of(run):
    assert "Ben cannot lose" in run("play", "Ada", "Ben", "--ahead=Ben=1", "--max-rounds=1").err
    assert run("play", "Ada", "Ben", "--ahead=Ben=1", "--max-rounds=2").err == ""
    timed = ("play", "Ada", "Ben", "--ahead=Ben=2")
    assert "Ben will hardly ever lose" in run(*timed, "--minutes=3").err
    assert run(*timed, "--minutes=60").err == ""


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("A B C --bots 6", "1 to 8 players, not 9"),
        ("--watch --bots 0", "1 to 8 players, not 0"),
        ("--watch A B --bots 1", "2 names but --bots is 1"),
        ("--bots 3 --bot sleepy --bot steady", "2 times for 3 bots"),
        ("--bots 0 --bot sleepy", "1 time for 0 bots"),
        ("--bot sleppy", "did you mean sleepy?"),
        ("--pace nan", "--pace must be slow, normal"),
        ("--seed x", "--seed"),
        ("--seed " + "9" * 200, "--seed is too long"),
        ("Ada --first Adda", "did you mean Ada?"),
        ("Sam Sam --first Sam", "give a place in the list"),
        ("Ada --ahead Ada", "as in Ada=2"),
        ("Ada --ahead Ada=5 --fill-six", "0 to 4 rounds ahead"),
        ("Ada --ahead Ada=1 --ahead 1=2", "given twice"),
        ("--bots 4 --decks 1", "at most 4 players"),
        ("--swap-wild", "--swap-wilds"),
        ("--rules kinsg", "did you mean kings?"),
        ("--record no/such/g.json", "no/such/g.json: cannot save it"),
        ("--record=", "needs the name of a file"),
        ("--resume", "no unfinished game"),
        ("--resume gone.json", "gone.json: cannot read it"),
    ],
)
def test_bad_flags_are_refused_and_leave_no_file(run, games, flags, words):
    assert words in run("play", *flags.split()).refusal()
    assert [path for path in games.rglob("*") if path.is_file()] == []


def test_a_blank_name_is_refused(run):
    assert "cannot be blank" in run("play", " ").refusal()


@pytest.mark.parametrize(
    "flags",
    [
        "Cy", "--bots 2", "--bot steady", "--watch", "--seed 6", "--rules jacks", "--jokers 1",
        "--first Bolt", "--ahead Ada=2", "--final-size 10",
    ],
)  # fmt: skip
def test_resume_refuses_flags_that_would_change_the_game(run, flags):
    seated(run, "Ada --bot sleepy --seed 5 --rules kings --start-size 8")
    before = Path("g.json").read_bytes()
    line = run("play", "--resume", "g.json", *flags.split()).refusal()
    assert flags.split()[0] in line
    assert "does not match the game in g.json" in line
    assert Path("g.json").read_bytes() == before


def test_resume_accepts_the_flags_that_began_the_game(run):
    flags = "Ada --bots 2 --bot sleepy --seed 5 --rules kings --fill-six --ahead Ada=1 --first Ada"
    assert seated(run, flags).actions == seated(run, flags + " --resume").actions
