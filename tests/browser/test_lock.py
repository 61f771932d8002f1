"""The lock belongs to the device, and only the sum opens it."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import ADA
from tests.browser.shell_steps import (
    QUICK,
    answer_the_sum,
    close_dialogs,
    control,
    heading,
    open_table,
    press,
    stored,
)

LOCKING = "#/settings/1?lock=true&faces=frames&seats=find.sleepy"


@pytest.fixture
def page(new_device, server):
    page = new_device(**QUICK)
    page.goto(server.url + LOCKING)
    expect(page.get_by_role("alert")).to_contain_text("shared settings are ready")
    return page


def test_every_route_but_a_game_asks_for_the_sum(server, page):
    before = stored(page, "setup")
    for route in (
        *("setup", "print", "counts", "finished", "review", "join", "join/1", "seat/a/b"),
        *("settings/1?seats=show", "settings/1?next=invite&seats=show"),
    ):
        page.goto(f"{server.url}#/{route}")
        heading(page, "For grown-ups")
        close_dialogs(page)
        heading(page, "Trash")
    assert stored(page, "setup") == before
    assert stored(page, "tables") == {}


def test_it_closes_with_the_menu_and_outlasts_the_link(server, page):
    press(page, "More")
    answer_the_sum(page)
    press(page, "Remove the shared settings")
    expect(control(page, "Shared settings")).to_have_count(0)
    press(page, "Set up a game")
    heading(page, "For grown-ups")


def test_a_lobby_asks_for_the_sum_too(server, page):
    open_table(page, server, server.post("tables", seats=[ADA], lobby=True))
    press(page, "Change the rules")
    answer_the_sum(page)
    expect(page.get_by_role("dialog", name="House rules")).to_be_visible()
    close_dialogs(page)
    press(page, "Add a robot")
    answer_the_sum(page)
    expect(page.locator(".roster li")).to_have_count(2)


def test_a_name_can_be_typed_in_a_locked_lobby(server, page):
    press(page, "Invite someone")
    answer_the_sum(page)
    page.get_by_label("What is your name?").click()
    answer_the_sum(page)
    page.keyboard.type("Mum\n")
    expect(page.locator(".roster")).to_contain_text("Mum")


def test_an_installed_app_takes_a_pasted_link(server, new_device):
    page = new_device(**QUICK)
    page.goto(server.url)
    press(page, "More", "Paste a link")
    field = page.get_by_label("A link to shared settings")
    field.fill("https://example.org/")
    press(page, "Open")
    expect(page.get_by_role("alert")).to_contain_text("not one of the game")
    field.fill(f"For class 2: <https://example.org/trash/{LOCKING}>.")
    press(page, "Open")
    expect(control(page, "Shared settings")).to_have_attribute("aria-pressed", "true")
    assert stored(page, "prefs") == {"lock": True}
