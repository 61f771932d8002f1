"""A link's settings, beside the device's own."""

import json

from playwright.sync_api import expect

from tests.browser.shell_steps import (
    QUICK,
    control,
    heading,
    membership,
    on_server,
    personal_rows,
    press,
    reload_once_stored,
    store,
    stored,
    unfold,
)

FAMILY = {
    "rules": {"wild": ["K"]},
    "seats": [
        {"name": name, "picture": picture, "ahead": 0, "help": "auto", "bot": None}
        for name, picture in (("Ada", "owl"), ("Ben", "cat"), ("Nana", "frog"))
    ],
    "first": 0,
    "pace": "slow",
}
LOOK = {"faces": "numerals", "theme": "dark"}
CLASS = "#/settings/1?max_rounds=2&faces=frames&seats=find.sleepy"


def family_device(server, new_device):
    page = new_device(**QUICK)
    own = {"trashcards.1.setup": json.dumps(FAMILY), "trashcards.1.prefs": json.dumps(LOOK)}
    store(page, server.url, own)
    return page


def own_settings(page):
    setup = {key: value for key, value in stored(page, "setup").items() if key != "shared"}
    children = stored(page, "children")
    for seat in setup["seats"]:
        child = children[seat.pop("child")]
        seat |= {key: child[key] for key in ("name", "picture", "help")}
    return setup, stored(page, "prefs")


def dealt(server, page):
    """Play from the first page and come back: (names, wild ranks, card faces)."""
    press(page, "Play")
    table = on_server(server, membership(page))["table"]
    faces = page.evaluate("import('./saved/prefs.js').then(({prefs}) => prefs.faces)")
    page.goto(server.url + "#/")
    return [seat["name"] for seat in table["seats"]], table["wilds"], faces


def test_a_family_goes_back_and_forth_between_a_link_and_its_own_settings(server, new_device):
    page = family_device(server, new_device)
    page.goto(server.url + CLASS)
    expect(control(page, "Shared settings")).to_have_attribute("aria-pressed", "true")
    assert dealt(server, page) == (["Ada", "Pip"], ["J"], "frames")

    press(page, "Set up a game")
    page.get_by_text("For teachers").click()
    page.get_by_role("radio", name="By 5s").check()
    unfold(page)
    page.get_by_role("radio", name="Fill six").check()
    assert own_settings(page) == (FAMILY, LOOK)
    press(page, "My settings")
    expect(control(page, "My settings")).to_be_focused()
    expect(page.get_by_role("radio", name="Full game")).to_be_checked()
    press(page, "Home")
    reload_once_stored(page)
    assert dealt(server, page) == (["Ada", "Ben", "Nana"], ["K"], "numerals")

    press(page, "Shared settings")
    expect(page.locator("#next")).to_contain_text("Fill six")
    page.goto(server.url + "#/settings/1?seats=show.show")
    assert dealt(server, page) == (["Ada", "Ben"], ["J"], "cards")

    press(page, "More", "Remove the shared settings")
    expect(control(page, "Shared settings")).to_have_count(0)
    assert "shared" not in stored(page, "setup")
    assert dealt(server, page) == (["Ada", "Ben", "Nana"], ["K"], "numerals")


def test_links_from_the_app_leave_the_devices_own_settings_too(server, new_device):
    page = family_device(server, new_device)
    page.goto(server.url + CLASS.replace("?", "?next=join&"))
    page.wait_for_url("**/#/join")
    page.goto(server.url + CLASS.replace("?", "?next=invite&"))
    assert on_server(server, membership(page))["table"]["rules"]["max_rounds"] == 2
    assert own_settings(page) == (FAMILY, LOOK)


def test_forget_erases_the_names_in_a_links_settings(server, new_device):
    page = family_device(server, new_device)
    page.goto(server.url + CLASS)
    press(page, "More")
    page.get_by_role("button", name="Forget").click()
    page.locator("dialog[open] .danger").last.click()
    expect(page.locator(".which-settings")).to_have_count(0)
    assert "Ada" not in json.dumps(personal_rows(page))


def test_settings_that_cannot_be_dealt_get_no_link(server, page):
    impossible = FAMILY | {"rules": {"start_size": 5, "final_size": 6}}
    store(page, server.url, {"trashcards.1.setup": json.dumps(impossible)})
    page.goto(server.url)
    press(page, "More", "Share these settings")
    heading(page, "Set up a game")
    expect(page.locator(".warning")).to_contain_text("won before it began")
    expect(page.get_by_role("textbox", name="Link")).to_have_count(0)
