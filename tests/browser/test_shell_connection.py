"""Losing the connection, the server or the network, and carrying on."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import pytest
from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, ROBOT, Remote, new_table, play_turn, settled, sit, tap
from tests.browser.playing import control as table_control
from tests.browser.relay import Relay
from tests.browser.shell_steps import QUICK, heading, on_server, personal_rows, press
from tests.support.waiting import eventually

LOST = "Connection lost"


@pytest.fixture
def page(new_device):
    return new_device(**QUICK)


def shows_step(page, step):
    expect(page.locator(".game")).to_have_attribute("data-step", str(step))


def stop_timers(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def test_a_silent_connection_is_noticed_within_seconds_and_catches_up(server, page):
    member = new_table(server, [ADA, BEN])
    with Relay(server.port) as relay:
        page.clock.install()
        sit(page, relay, member)
        page.evaluate("window.neverReloaded = true")
        relay.freeze()
        page.clock.run_for(6000)
        assert page.get_by_text(LOST).is_visible()

        with Remote(server, member) as elsewhere:
            elsewhere.act("stock")
        relay.thaw()
        shows_step(page, elsewhere.step)
        expect(page.get_by_text(LOST)).to_have_count(0)

        relay.close_silent()
        play_turn(page)
        table = on_server(server, member)["table"]
        assert table["members"][0]["online"]
        assert [seat["bot"] for seat in table["seats"]] == [None, None]
        assert page.evaluate("window.neverReloaded")


def test_a_tap_lost_in_the_silence_can_be_made_again(server, page):
    member = new_table(server, [ADA, BEN])
    with Relay(server.port) as relay:
        page.clock.install()
        sit(page, relay, member)
        relay.freeze()
        table_control(page, "stock").click()
        relay.thaw()
        page.clock.run_for(7000)
        expect(page.locator(".game")).to_have_attribute("data-state", "ready")
        assert on_server(server, member)["view"]["turns"] == [0, 0]
        tap(page, "stock")
        assert on_server(server, member)["view"]["turns"] == [1, 0]


def test_it_reconnects_at_once_when_the_network_or_the_page_comes_back(own_server, page):
    server = own_server()
    page.clock.install()
    sit(page, server, new_table(server))
    # With no timer running, only the event can bring it back.
    stop_timers(page)
    for wake in (
        "dispatchEvent(new Event('online'))",
        "document.dispatchEvent(new Event('visibilitychange'))",
    ):
        server.kill()
        expect(page.get_by_text(LOST)).to_be_visible()
        server.start()
        expect(page.get_by_text(LOST)).to_be_visible()
        page.evaluate(wake)
        expect(page.get_by_text(LOST)).to_have_count(0)


def test_play_resumes_with_no_reload_after_a_restart_and_a_kill(own_server, page):
    server = own_server()
    member = sit(page, server, new_table(server, [ADA, ROBOT]))
    page.evaluate("window.neverReloaded = true")
    for end in (server.stop, server.kill):
        expect(page.locator(".game")).to_have_attribute("data-state", "ready")
        tap(page, "stock")
        in_hand = table_control(page, "hand").get_attribute("aria-label")
        end()
        expect(page.get_by_text(LOST)).to_be_visible()
        server.start()
        expect(page.get_by_text(LOST)).to_have_count(0)
        expect(table_control(page, "hand")).to_have_attribute("aria-label", in_hand)
        play_turn(page)
    expect(page.locator(".game")).to_have_attribute("data-state", "ready")
    assert on_server(server, member)["view"]["turns"] == [2, 2]
    assert page.evaluate("window.neverReloaded")


def test_two_tabs_of_one_seat_act_once_and_agree(server, page):
    member = new_table(server, [ADA, BEN])
    # Both taps are held back until both have been made, as on a slow network.
    held = []

    def hold_actions(socket):
        far = socket.connect_to_server()
        socket.on_message(
            lambda text: held.append((far, text)) if '"act"' in text else far.send(text)
        )

    page.context.route_web_socket("**/ws", hold_actions)
    sit(page, server, member)
    other = page.context.new_page()
    other.goto(page.url)
    step = settled(other)
    for tab in (page, other):
        table_control(tab, "stock").click()
    while len(held) < 2:
        page.wait_for_timeout(20)
    for far, text in held:
        far.send(text)
    for tab in (page, other):
        shows_step(tab, step + 1)
        settled(tab)
    assert on_server(server, member)["step"] == step + 1

    other.goto(server.url + "#/")
    press(other, "More", "Forget this device’s games and names", "Forget")
    heading(page, "Trash")
    eventually(lambda: personal_rows(other) == {})
