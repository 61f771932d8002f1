"""A device's keys: kept for erasing names and for a restore, and never dropped on a guess."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.playing import ADA, Remote, new_table, settled, sit
from tests.browser.shell_steps import (
    QUICK,
    heading,
    on_server,
    open_table,
    personal_rows,
    press,
    store,
    stored,
)
from tests.support.waiting import eventually
from trashcards.server.database import FILE_NAME

ZELDA = {"name": "Zelda"}


@pytest.fixture
def page(new_device):
    return new_device(**QUICK)


def forget(page):
    press(page, "More", "Forget this device’s games and names", "Forget")
    expect(page.get_by_role("alert")).to_have_text("This device’s games and names are forgotten.")


def test_a_removed_device_erases_its_name_and_all_that_this_site_stored(server, page):
    host = server.post("tables", seats=[ADA], lobby=True)
    zelda = server.post("join", code=on_server(server, host)["table"]["code"], seats=[ZELDA])
    with Remote(server, host) as remote:
        remote.send("start", at=remote.step)
        sit(page, server, zelda)
        # Held by a member, the name is not erased by the removal itself.
        remote.send("give_seat", seat=2, member=1)
        expect(page.get_by_role("alert")).to_contain_text("Ada now plays Zelda’s seat.")
        remote.send("remove_member", member=2)
    expect(page.get_by_role("alert")).to_contain_text("The host has removed this device")
    assert "Zelda" in json.dumps(on_server(server, host))

    others = {"trashcards.1.setup/elsewhere/": "{}", "another.site": "1"}
    unknown = {"trashcards.1.album": '{"Zelda": 1}', "trashcards.2.setup": "Zelda"}
    page.evaluate("(entries) => Object.assign(localStorage, entries) && null", others | unknown)
    press(page, "Home")
    forget(page)
    assert personal_rows(page) == others
    assert "Zelda" not in json.dumps(on_server(server, host))


def test_forgetting_reaches_a_join_whose_answer_was_lost(server, page):
    host = server.post("tables", seats=[ADA], lobby=True)
    page.goto(f"{server.url}#/join/{on_server(server, host)['table']['code']}")
    page.get_by_label("Player 1’s name").fill("Zelda")
    page.route("**/api/v1/join", lambda route: route.fetch() and route.abort())
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    assert "Zelda" in json.dumps(on_server(server, host))
    press(page, "Home")
    forget(page)
    assert "Zelda" not in json.dumps(on_server(server, host))
    assert personal_rows(page) == {}


def test_a_damaged_table_can_be_left(own_server, page):
    server = own_server()
    member = new_table(server, [ZELDA])
    server.stop()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        database.execute("UPDATE log SET entry = 'place 11'")
    server.start()
    assert on_server(server, member)["code"] == "damaged"
    open_table(page, server, member)
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        press(page, "Leave this game for good", "Leave")
    assert on_server(server, member)["code"] == "no_table"


def test_a_key_outlasts_a_lost_database_and_works_after_the_restore(own_server, page):
    server = own_server()
    member = new_table(server, [ZELDA])
    server.stop()
    backup = server.data.rename(server.folder / "backup")
    server.start()
    open_table(page, server, member)
    heading(page, "Oh dear")
    press(page, "Home")
    heading(page, "Trash")
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)

    server.stop()
    server.data.rename(server.folder / "empty")
    backup.rename(server.data)
    server.start()
    page.reload()
    page.get_by_role("link", name="Continue Round 1 · Zelda").click()
    settled(page)


def test_only_games_that_are_really_over_make_room_for_newer_ones(server, page):
    live, *ended = (new_table(server, [ADA], start_size=1) for _ in range(22))
    for member in ended:
        with Remote(server, member) as remote:
            while remote.view["phase"] != "over":
                remote.act(remote.view["hint"] or "shuffle")
    tables = {
        each["table"]: {"token": each["token"], "state": "over", "seen": seen, "shared": False}
        for seen, each in enumerate([live, *ended], 1)
    }
    store(page, server.url, {"trashcards.1.tables": json.dumps(tables)})
    page.goto(server.url)
    expect(page.get_by_role("link", name="Continue")).to_have_count(1)
    eventually(lambda: '"left"' in json.dumps(stored(page, "tables")))
    assert stored(page, "tables")[live["table"]]["state"] == "playing"
    assert on_server(server, ended[0])["code"] == "no_table"
    assert on_server(server, ended[1])["type"] == "table"
