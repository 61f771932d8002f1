"""Every tab here also checks that it is never shown a move which is not stored."""

import json
import random
from pathlib import Path

import pytest

from tests.device.tabs import ADA, ROBOT, Browser, Tab
from trashcards.device import queries
from trashcards.record import MAX_BYTES

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def tab(browser):
    return Tab(browser)


def test_a_killed_tab_comes_back_to_the_last_move_that_it_showed(browser, tab):
    place = tab.start()
    for _ in range(30):
        tab.act()
        tab.kill()
        seen, tab = (tab.step, tab.view), Tab(browser).open(place)
        assert (tab.step, tab.view) == seen


def test_robots_and_the_clock_wait_while_the_page_is_hidden(browser, tab):
    place = tab.start([ADA, ROBOT], minutes=5)
    tab.play_turn()
    browser.wait(0.2)
    step = tab.step
    tab.close()
    tab.kill()
    browser.wait(1000)
    tab = Tab(browser).open(place)
    assert (tab.step, tab.view["seconds_left"]) == (step, 299.8)
    browser.wait(300)
    assert tab.step > step
    assert tab.view["time_up"]


def test_a_rematch_drops_the_last_games_moves(browser, tab):
    place = tab.start(start_size=1, max_rounds=1)
    while tab.view["legal"]:
        tab.act()
    tab.send("rematch", at=(last := tab.step))
    browser.wait(0)
    assert sorted(step for _, step in browser.log) == [last + 1, last + 2]
    assert Tab(browser).open(place).view == tab.view


def test_a_request_for_a_table_that_is_sent_again_makes_one_table(browser, tab):
    body = {"seats": [ADA], "key": "k" * 24}
    first = tab.request("POST", "tables", **body)
    assert tab.request("POST", "tables", **body) == first
    assert list(browser.rows) == [first["table"]]


def test_another_tab_sees_each_move_with_its_events_and_leaves_the_robot_alone(browser, tab):
    other = Tab(browser).open(tab.start([ADA, ROBOT]))
    for _ in range(12):
        while tab.view["seat"]:
            browser.wait(0.5)
        tab.act()
        browser.settle()
    assert any(event["seat"] == 1 for move in other.moves() for event in move["events"])
    assert other.moves() == tab.moves()[1:]
    assert other.writes == 0


def test_another_tab_takes_over_the_robot_from_one_that_is_frozen(browser, tab):
    other = Tab(browser).open(tab.start([ADA, ROBOT]))
    tab.play_turn()
    tab.frozen = True
    browser.wait(60)
    assert other.view["turns"] == [1, 1]
    tab.frozen = False
    browser.wait(1)
    assert (tab.step, tab.view) == (other.step, other.view)


def test_a_tab_that_missed_the_news_is_refused_a_move_and_catches_up(browser, tab):
    other = Tab(browser).open(tab.start())
    tab.play_turn()
    assert other.act()["code"] == "stale"
    assert (other.step, other.view) == (tab.step, tab.view)
    tab.act()
    assert other.send("pace", pace="slow")["type"] == "ok", "this does not depend on the step"
    assert (other.step, other.view) == (tab.step, tab.view)


@pytest.mark.parametrize("seed", range(5))
def test_tabs_that_act_and_hear_in_any_order_are_shown_one_game(browser, seed):
    chance, tabs = random.Random(seed), [Tab(browser) for _ in range(3)]
    place = tabs[0].start([ADA, ROBOT], pace="fast")
    for tab in tabs[1:]:
        tab.open(place)
    for _ in range(150):
        for tab in tabs:
            tab.frozen = chance.random() < 0.5
        tab = chance.choice(tabs)
        if tab.view["legal"]:
            tab.act()
        else:
            tab.send("deal", at=tab.step)
        browser.wait(chance.random())
    shown = {}
    for message in (message for tab in tabs for message in tab.heard if "view" in message):
        assert shown.setdefault(message["step"], message["view"]) == message["view"]
    assert len(shown) > 60


def test_with_storage_full_the_game_goes_on_and_is_stored_whole_when_there_is_room(browser, tab):
    place = tab.start()
    tab.play_turn()
    stored, browser.failing = tab.step, {"write"}
    tab.send("edit_seat", seat=1, name="Zoe")
    tab.play_turn()
    assert tab.kept is False
    assert Tab(browser).open(place).step == stored < tab.step

    tab.close()
    assert tab.open(place).step > stored, "going home and back loses nothing"
    assert tab.kept is False

    browser.failing = set()
    tab.act()
    assert tab.kept
    fresh = Tab(browser).open(place)
    assert fresh.view == tab.view
    assert "Zoe" in [seat["name"] for seat in fresh.heard[0]["table"]["seats"]]


def test_with_storage_blocked_a_game_is_played_and_left(browser, tab):
    browser.failing = {"read", "write", "erase"}
    place = tab.start()
    tab.play_turn()
    assert tab.kept is False
    assert Tab(browser).open(place).closed == "not_saved", "on no_table the page forgets a game"
    assert tab.leave(place) == {"ok": True}
    assert tab.closed == "no_table"


def test_moves_that_were_not_kept_give_way_to_another_tabs_that_were(browser, tab):
    other = Tab(browser).open(tab.start())
    browser.failing = {"write"}
    tab.play_turn()
    browser.failing = set()
    other.act()
    assert tab.act()["code"] == "stale"
    assert (tab.kept, tab.step, tab.view) == (True, other.step, other.view)


def test_leaving_deletes_the_table_and_no_other_tab_brings_it_back(browser, tab):
    spared = Tab(browser).start()
    place = tab.start()
    told, frozen = Tab(browser).open(place), Tab(browser).open(place)
    assert tab.leave(place | {"token": "wrong"})["code"] == "not_a_member"
    browser.failing = {"erase"}
    assert tab.leave(place)["code"] == "not_saved"
    browser.failing, frozen.frozen = set(), True
    assert tab.leave(place) == {"ok": True}
    browser.settle()
    frozen.act()
    assert tab.closed == told.closed == frozen.closed == "no_table"
    assert set(browser.rows) == {table for table, _ in browser.log} == {spared["table"]}


@pytest.mark.parametrize(
    "damage",
    [
        lambda row, log: row.pop("seating"),
        lambda row, log: row.update(seating="{"),
        lambda row, log: row.update(token="another"),
        lambda row, log: log.pop((row["id"], 2)),
        lambda row, log: log[row["id"], 3].update(text="place 99"),
    ],
)
def test_a_damaged_table_is_called_so_and_can_be_deleted(browser, tab, damage):
    place = tab.start()
    tab.play_turn()
    tab.close()
    damage(browser.rows[place["table"]], browser.log)
    assert tab.open(place).closed == "damaged"
    assert tab.leave(place) == {"ok": True}
    assert not browser.rows
    assert not browser.log


def test_a_record_is_reviewed_as_text_or_as_a_file_and_a_bad_one_is_refused():
    file = (FIXTURES / "records" / "kings-won-in-last-turn.json").read_text()
    ok, review = queries.answer("review", file.encode())
    assert ok
    assert queries.answer("review", memoryview(file.encode("utf-16"))) == (True, review)
    for body, code in ((b"cheese", "bad_record"), (bytes(MAX_BYTES + 1), "too_big")):
        ok, refusal = queries.answer("review", memoryview(body))
        assert (ok, json.loads(refusal)["code"]) == (False, code)


def test_tables_stored_in_version_1_open_as_they_were(browser, tab):
    fixture = json.loads((FIXTURES / "app-database-1.json").read_text())
    browser.rows = {row["id"]: row for row in fixture["stores"]["tables"]}
    browser.log = {(entry["table"], entry["step"]): entry for entry in fixture["stores"]["log"]}
    for table, was in fixture["tables"].items():
        now = tab.request("GET", f"tables/{table}", browser.rows[table]["token"])
        assert now["step"] == was["step"]
        assert {key: now["view"][key] for key in was["view"]} == was["view"]
        assert [seat["label"] for seat in now["table"]["seats"]] == was["names"]
