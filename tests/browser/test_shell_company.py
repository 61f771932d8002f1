"""Staying together: no ghost players, nobody left out in silence, and a parent in charge."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import pytest
from playwright.sync_api import expect

from tests.browser.listening import coached
from tests.browser.playing import ADA, BEN, PEOPLE, Remote, new_table, settled, sit
from tests.browser.shell_steps import (
    QUICK,
    close_dialogs,
    control,
    heading,
    membership,
    on_server,
    open_table,
    press,
    row_of,
    stars,
    stored,
)


@pytest.fixture
def page(new_device):
    return new_device(**QUICK)


def lobby(server, seats=(ADA,), **rules):
    """(the host's membership, the join code)"""
    host = server.post("tables", seats=list(seats), lobby=True, pace="instant", rules=rules)
    return host, on_server(server, host)["table"]["code"]


def labels(server, member, of="seats"):
    return [each["label"] for each in on_server(server, member)["table"][of]]


def lose_one_answer(page, route_name):
    def lose(route):
        route.fetch()
        route.abort()

    page.route(f"**/api/v1/{route_name}", lose, times=1)


def play_out(remote):
    while remote.view["phase"] != "over":
        remote.act(remote.view["hint"] or "shuffle")


def test_joining_after_a_lost_answer_and_from_a_second_tab_takes_one_seat(server, page):
    host, code = lobby(server)
    other = page.context.new_page()
    for tab in (other, page):
        tab.goto(f"{server.url}#/join/{code}")
        tab.get_by_label("Player 1’s name").fill("Nana")
    lose_one_answer(page, "join")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    assert labels(server, host) == ["Ada", "Nana"]
    for tab in (other, page):
        press(tab, "Join")
        expect(row_of(tab, "Nana")).to_contain_text("On this device")
    assert labels(server, host, "members") == ["Ada", "Nana"]
    ada, nana = on_server(server, host)["table"]["seats"]
    assert nana["picture"] not in ("", ada["picture"])


def test_inviting_after_a_lost_answer_makes_one_table_and_asks_the_name(server, page):
    page.goto(server.url)
    lose_one_answer(page, "tables")
    press(page, "Invite someone")
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    (key,) = stored(page, "requests")
    press(page, "Invite someone")
    host = membership(page)
    assert host == server.post("recall", key=key)

    page.get_by_label("What is your name?").fill("Mum")
    press(page, "Save")
    expect(page.get_by_label("What is your name?")).to_be_hidden()
    code = on_server(server, host)["table"]["code"]
    assert server.post("lookup", code=code)["host"] == "Mum"
    assert stars(page) == [("Mum", 0)]


def test_a_join_that_gets_less_than_it_asked_for_says_so(server, page):
    _, code = lobby(server, PEOPLE[:6])
    page.goto(f"{server.url}#/join/{code}")
    page.get_by_label("Player 1’s name").fill("Nana")
    press(page, "Add a person")
    page.get_by_label("Player 2’s name").fill("Pops")
    server.post("join", code=code, seats=[{"name": "Quick"}])
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("Nana has it. Pops has no seat")
    press(page, "Go to the table")

    host, code = lobby(server)
    page.goto(f"{server.url}#/join/{code}")
    heading(page, "Ada has invited you!")
    with Remote(server, host) as remote:
        remote.send("start", at=remote.step)
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("The game began just before you joined.")
    press(page, "Go to the table")
    expect(page.locator(".game")).to_contain_text("Watching")


def test_start_asks_about_the_absent_and_the_unseated(server, page):
    host, code = lobby(server)
    server.post("join", code=code, seats=[BEN])
    with Remote(server, server.post("join", code=code, name="Pops", picture="owl")):
        open_table(page, server, host)
        press(page, "Start")
        expect(page.get_by_role("dialog")).to_contain_text("Ben is away")
        press(page, "Give Pops a seat", "Let a robot play for Ben")
        expect(page.get_by_text("Everyone is ready.")).to_be_visible()
        press(page, "Start")
        settled(page)
    seats = on_server(server, host)["table"]["seats"]
    assert [(seat["name"], seat["picture"], seat["bot"]) for seat in seats] == [
        ("Ada", "fox", None),
        ("Ben", "frog", "sleepy"),
        ("Pops", "owl", None),
    ]


def test_a_seat_dialog_saves_only_its_changes_and_asks_before_removing(server, page):
    host, code = lobby(server)
    ben = server.post("join", code=code, seats=[BEN])
    open_table(page, server, host)
    press(page, "Options for Ben")
    with Remote(server, ben) as remote:
        remote.send("edit_seat", seat=2, name="Benjamin")
    page.get_by_label("Head start for").select_option("1 round ahead")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    seat = on_server(server, host)["table"]["seats"][1]
    assert (seat["name"], seat["ahead"]) == ("Benjamin", 1)

    press(page, "Options for Benjamin", "Remove this seat")
    heading(page, "Remove Benjamin’s seat?")
    press(page, "Cancel")
    assert labels(server, host) == ["Ada", "Benjamin"]
    close_dialogs(page)
    server.request(f"api/v1/tables/{ben['table']}", token=ben["token"], method="DELETE")
    expect(page.get_by_role("alert")).to_have_text("Benjamin has left.")


def test_one_tap_on_the_results_seats_a_latecomer_at_a_locked_table(server, page, new_device):
    host, code = lobby(server, (ADA, BEN), start_size=1)
    late = new_device(**QUICK)
    with Remote(server, host) as remote:
        remote.send("start", at=remote.step)
        remote.act("shuffle")
        pops = server.post("join", code=code, name="Pops")
        remote.send("lock", locked=True)
        play_out(remote)
    sit(late, server, pops)
    sit(page, server, host)
    expect(late.locator(".results")).to_contain_text("The host can give you a seat")
    press(page, "Give Pops a seat")
    expect(late.locator(".results")).to_contain_text("You have a seat in the next game.")
    press(page, "Play again")
    expect(late.get_by_role("alert")).to_contain_text("This device now plays for Pops.")
    assert sorted(labels(server, host)) == ["Ada", "Ben", "Pops"]


def test_continue_appears_at_home_when_the_others_play_again(server, page):
    host, code = lobby(server, (ADA, PEOPLE[2]), start_size=1)
    with Remote(server, host) as remote:
        remote.send("start", at=remote.step)
        remote.act("shuffle")
        ben = server.post("join", code=code, name="Ben")
        play_out(remote)
        remote.send("seat_member", member=2)
        sit(page, server, ben)
        with page.expect_response(f"**/tables/{ben['table']}"):
            page.goto(server.url + "#/")
        expect(page.get_by_role("link", name="Continue")).to_have_count(0)
        remote.send("rematch", at=remote.step)
        expect(page.get_by_role("link", name="Continue")).to_contain_text("Ben")


def test_a_stand_in_gives_way_and_the_host_hands_over_on_purpose(own_server, page, new_device):
    server = own_server(clock_speed=60)
    host, code = lobby(server)
    stranger = new_device(**QUICK)
    open_table(stranger, server, server.post("join", code=code, seats=[BEN]))
    expect(row_of(stranger, "Ben")).to_contain_text("Host for now")
    expect(control(stranger, "Start")).to_be_visible()
    expect(control(stranger, "Options for Ada")).to_have_count(0)
    expect(stranger.get_by_label("Lock the table")).to_be_hidden()

    open_table(page, server, host)
    expect(stranger.get_by_role("alert")).to_have_text("Ada is back, and is the host again.")
    press(page, "Options for Ben", "Make Ben the host", "Hand over")
    expect(stranger.get_by_role("alert")).to_have_text("You are the host now.")
    expect(stranger.get_by_label("Lock the table")).to_be_visible()
    expect(control(page, "Start")).to_have_count(0)


def test_with_the_server_off_the_menu_and_home_stay_in_reach(own_server, page):
    server = own_server()
    sit(page, server, new_table(server))
    coached(page)
    server.kill()
    expect(page.locator(".banner")).to_be_visible()
    banner, menu = page.locator(".banner").bounding_box(), control(page, "Menu").bounding_box()
    assert banner["y"] > menu["y"] + menu["height"]
    press(page, "Home")
    page.get_by_role("link", name="Continue").click()
    expect(page.locator(".loading")).to_be_visible()
    press(page, "Home")
    heading(page, "Trash")
