"""What one device does, as another sees it."""

# The page writes curly apostrophes.

import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, Remote, is_over, join, settled, sit, table_at
from tests.browser.shell_steps import (
    QUICK,
    control,
    heading,
    membership,
    on_server,
    open_table,
    press,
    row_of,
    stars,
)
from tests.support.waiting import eventually


@pytest.fixture
def page(new_device):
    return new_device(**QUICK)


def test_a_player_with_no_name_is_called_in_each_devices_language(server, page, new_device):
    page.goto(server.url)
    press(page, "Invite someone")
    code = on_server(server, membership(page))["table"]["code"]
    guest = new_device(**QUICK)
    guest.goto(f"{server.url}#/join/{code}")
    press(guest, "Language", "Deutsch")
    expect(guest.locator("h2").first).to_contain_text("Fuchs")
    guest.locator("form .primary").click()
    expect(guest.locator(".roster")).to_contain_text("Fuchs")
    expect(guest.locator(".page-head .language")).to_be_visible()


def test_a_name_that_is_typed_and_not_saved_is_kept_by_start(server, page):
    page.goto(server.url)
    press(page, "Invite someone")
    page.get_by_label("What is your name?").fill("Mum")
    press(page, "Start")
    page.locator("dialog .danger").click()
    expect(page.locator(".mat-head")).to_contain_text("Mum")


def test_play_again_takes_a_seat_back_and_asks_about_a_latecomer_who_left(server, page):
    member, _ = table_at(server, is_over, start_size=1)
    join(server, member, "Gran")
    with Remote(server, member) as remote:
        remote.send("seat_bot", seat=1, bot="sleepy")
        remote.send("seat_member", member=2)
    sit(page, server, member)
    press(page, "Play again")
    expect(page.get_by_role("dialog")).to_contain_text("Gran is away")
    press(page, "Play without Gran", "Start")
    eventually(lambda: on_server(server, member)["table"]["game"] == 2)
    seats = on_server(server, member)["table"]["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats] == [("Ben", None), ("Ada", None)]
    assert stars(page) == [("Ada", 0), ("Ben", 1)]


def test_moving_the_hosts_last_seat_says_what_goes_with_it(server, page):
    open_table(page, server, server.post("tables", seats=[ADA], lobby=True))
    press(page, "Options for Ada", "Move this seat to another device")
    expect(page.get_by_text("becomes the host")).to_be_visible()


def test_a_stand_in_only_keeps_the_game_going_and_the_host_is_told(own_server, page, new_device):
    server = own_server(clock_speed=60)
    host = server.post("tables", seats=[ADA], lobby=True, rules={"start_size": 7})
    code = on_server(server, host)["table"]["code"]
    ben = server.post("join", code=code, seats=[BEN])
    server.post("join", code=code, seats=[{"name": "Cleo"}])
    open_table(page, server, host)
    expect(row_of(page, "Cleo")).to_be_visible()
    page.goto(server.url + "#/")
    other = new_device(**QUICK)
    open_table(other, server, ben)
    expect(control(other, "Start")).to_be_visible()
    for barred in ("Change the rules", "Add a robot", "Options for Cleo"):
        expect(control(other, barred)).to_be_hidden()

    # The protocol allows more than the page offers.
    with Remote(server, ben) as remote:
        remote.send("set_rules", rules={"start_size": 5})
        remote.send("remove_member", member=3)
    other.get_by_text("Were you the host?").click()
    before = other.url
    press(other, "New table with the same settings")
    expect(other).not_to_have_url(before)
    assert on_server(server, membership(other))["table"]["changed_rules"] == {"start_size": 5}

    page.get_by_role("link", name="Continue").click()
    heading(page, "While you were away")
    expect(page.get_by_role("dialog")).to_contain_text("The rules were changed. Cleo")


def test_a_table_with_rules_from_a_later_version_says_so(server, page):
    def newer(route):
        real = route.connect_to_server()

        def pass_on(text):
            message = json.loads(text)
            if message["type"] == "table":
                message["table"]["changed_rules"]["moon_cards"] = True
            route.send(json.dumps(message))

        real.on_message(pass_on)

    member = sit(page, server, server.post("tables", seats=[ADA]))
    settled(page)
    page.route_web_socket("**/api/v1/ws", newer)
    open_table(page, server, member)
    expect(page.get_by_role("alert")).to_contain_text("It needs updating")
