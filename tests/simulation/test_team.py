"""``simulate`` and ``odds`` for a team."""

import csv
import io
import json
from math import sqrt
from pathlib import Path

import pytest

import trashcards
from tests.odds.test_command import odds, text
from trashcards import Rules, RulesError, steady

TEAM = Rules(together=True, truck=12)
EXAMPLES = Path(__file__).parents[2] / "examples"
# From another implementation of the rules: games, mean turns, enough turns, and gifts.
KNOWN = [
    ("jacks", [10] * 2, 100_000, 10.16, (10, 12, 14), 4.95),
    ("kings", [10] * 2, 10_000, 8.9, (9, 10, 13), 4.7),
    ("jacks", [5] * 2, 10_000, 15.1, (15, 18, 21), 2.4),
    ("jacks", [10] * 4, 10_000, 15.4, (15, 17, 21), 14.7),
    ("jacks", [10] * 8, 3_000, 23.8, (23, 26, 31), 34),
]


def simulated(rules, games, **more):
    return trashcards.simulate(rules, games=games, seed=1, progress=False, **more)


@pytest.mark.parametrize(("preset", "sizes", "games", "turns", "enough", "gifts"), KNOWN)
def test_the_known_figures(preset, sizes, games, turns, enough, gifts):
    rules = Rules.preset(preset, together=True)
    exact, played = trashcards.odds(rules, sizes), simulated(rules, 2400 // len(sizes), sizes=sizes)
    low, high = played.per_game.turns.interval
    error = (high - low) / 4
    assert exact.turns == pytest.approx(turns, abs=0.05 + 4 * error * sqrt(played.games / games))
    assert list(exact.enough_turns.values()) == pytest.approx(enough, abs=1)
    assert played.per_game.turns.mean == pytest.approx(turns, abs=0.05 + 4 * error)
    assert played.team.mean_gifts == pytest.approx(gifts, rel=0.07)
    assert (played.team.wins, played.method) == (played.games, "engine")


@pytest.mark.parametrize(("truck", "chance"), [(10, 0.564), (12, 0.777), (15, 0.945)])
def test_the_known_chances(truck, chance):
    found = odds(f"--together --truck {truck}")
    assert (found["method"], found["rounds"]) == ("exact", 1)
    assert found["game"] == pytest.approx([chance] * 2, abs=0.006)
    assert found["enough_turns"] == {"50": 10, "70": 12, "90": 14}


@pytest.mark.parametrize("bot", ["steady", "sleepy", "random"])
@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        (TEAM.replace(truck=8, wild="J,Q", call_trash=True), [2, 7, 4]),
        (TEAM.replace(truck=6, jokers=2, pictures=False), [6]),
        (Rules(together=True, decks=1, wild=(), swap_wilds=False), [10] * 4),
    ],
)
def test_every_bot_has_the_exact_chance_when_no_wild_is_locked(rules, sizes, bot):
    exact, played = trashcards.odds(rules, sizes), simulated(rules, 500, sizes=sizes, bots=bot)
    team, chance = played.team, exact.game[0]
    assert 0.1 < chance < 0.9
    assert team.chance == pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / 500))
    low, high = played.per_game.turns.interval
    assert played.per_game.turns.mean == pytest.approx(exact.turns, abs=high - low)
    lost = (500 - team.wins, 0) if rules.truck else (0, 500 - team.wins)
    assert (team.truck_came, team.cards_ran_out) == lost
    assert played.wins == (team.wins,) * len(sizes)
    assert (played.stalemates, sum(played.first_finishes)) == (0, 0)


def test_with_locked_wilds_the_odds_are_simulated_and_look_past_the_truck():
    rules = TEAM.replace(swap_wilds=False)
    found, played = trashcards.odds(rules, games=300, seed=1), simulated(rules, 300)
    assert (found.game[0], found.turns) == (played.team.chance, played.per_game.turns.mean)
    assert found.enough_turns[90] > 12
    assert played.team.enough_turns[90] is None
    assert "wilds are locked" in found.reason
    assert "Played on the engine" in str(found)


def test_the_words_are_about_the_team(run):
    status, out, err = run("--together --truck 12 --minutes 5 --games 50 --seed 1")
    assert status == 0
    assert "the fast simulator does not know together" in err
    wins = simulated(TEAM, 50).team.wins
    assert f"The team won {wins} of them" in out
    assert f"Lost to the truck: {50 - wins}" in out
    assert ", more than 12." in out
    exact = text("--together --truck 12 --minutes 5 --table")
    assert "the team's chance to win is 77." in exact
    assert "Turns needed to win 5, 7 and 9 games in 10: 10, 12, 14." in exact
    pages = simulated(TEAM, 5)._repr_html_(), trashcards.odds(TEAM)._repr_html_()
    for said in (out, exact, *pages):
        assert "team" in said
        assert not any(word in said.lower() for word in ("shared win", "stalemate", "seat"))


@pytest.mark.parametrize("first", ["sleepy", f"{EXAMPLES / 'short_bot.py'}:bot"])
def test_the_command_refuses_to_compare_bots(run, first):
    status, out, err = run("--together --bot steady --bot", first)
    assert (status, out) == (2, "")
    [line] = err.splitlines()
    assert "bots cannot be compared under together" in line


@pytest.mark.parametrize("call", [trashcards.simulate, trashcards.round_robin])
@pytest.mark.parametrize("bots", [["sleepy", "steady"], [lambda view: view.legal[0], "steady"]])
def test_the_library_refuses_to_compare_bots(call, bots):
    with pytest.raises(RulesError, match="cannot be compared") as caught:
        call(TEAM, bots=bots)
    assert caught.value.reason == "one_team"


@pytest.mark.parametrize("file", ["short_bot.py", "counting_bot.py"])
def test_a_users_bot_in_every_seat_plays_each_deal_once(run, file):
    flags = "--together --truck 12 --players 3 --games 31 --seed 1 --threads 1 --json --bot"
    found = json.loads(run(flags, f"{EXAMPLES / file}:bot")[1])
    assert (found["games"], "comparison" in found) == (31, False)
    assert found["team"]["wins"] == found["wins"][0] > 0


def test_a_function_plays_the_games_of_the_built_in_bot_that_it_copies():
    own = simulated(TEAM, 31, bots=lambda view: steady(view), rows=True)
    assert (own.team, own.comparison) == (simulated(TEAM, 31).team, None)
    assert {(row["winner"], row["won_0"], row["won_1"]) for row in own.rows} == {
        (None, True, True),
        (None, False, False),
    }


@pytest.mark.parametrize("sets", ["team.toml", "team.toml jacks", "jacks team.toml"])
def test_a_team_in_a_spreadsheet_and_a_report_alone_or_beside_a_race(run, sets):
    Path("team.toml").write_text("together = true\ntruck = 12\n")
    rules = " ".join(f"--rules {name}" for name in sets.split())
    status, out, _ = run(f"{rules} --games 20 --seed 1 --csv --report page.html")
    assert status == 0
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(out))}
    assert float(rows["team.toml"]["team_chance"]) == simulated(TEAM, 20).team.chance
    assert rows["team.toml"]["method"] == "engine"
    page = Path("page.html").read_text("utf-8")
    assert "The team wins" in page
    assert ("<h2>Who wins</h2>" in page) == ("Seat 0 wins" in page) == ("jacks" in sets)
