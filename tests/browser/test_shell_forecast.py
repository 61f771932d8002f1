"""What set-up and the lobby say before a game: warnings, the estimate, and names that are cut."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.shell_steps import QUICK, control, membership, on_server, press, store

ESTIMATE = re.compile(r"About \d+ minutes")
LOPSIDED = {"rules": {"minutes": 5}, "seats": [{"name": "Ada", "ahead": 2}, {"bot": "sleepy"}]}


def set_up(page, server, settings):
    store(page, server.url, {"trashcards.1.setup": json.dumps(settings)})
    page.goto(server.url + "#/setup")


@pytest.mark.parametrize("size", [(844, 390), (568, 320)], ids=str)
def test_a_lopsided_timed_game_is_warned_of_in_view_of_a_sideways_phone(server, new_device, size):
    page = new_device(viewport=dict(zip(("width", "height"), size, strict=True)), **QUICK)
    set_up(page, server, LOPSIDED)
    warning = page.get_by_text("Ada will hardly ever lose")
    for shown in (warning, page.get_by_text(ESTIMATE), control(page, "Play")):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(page.locator(".duration")).to_have_text(re.compile("About [67] minutes"))
    assert page.locator(".next-step").bounding_box()["height"] < size[1] / 3
    press(page, "Invite others")
    for shown in (control(page, "Start"), warning):
        expect(shown).to_be_in_viewport(ratio=1)
    press(page, "Change the rules")
    page.get_by_label("Full game").check()
    press(page, "Save")
    expect(page.locator(".warning")).to_have_count(0)


@pytest.mark.parametrize("route", ["preview", "estimate"])
def test_the_estimate_comes_when_the_server_is_back(server, page, route):
    page.route(f"**/{route}", lambda request: request.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.goto(server.url + "#/setup")
    expect(page.get_by_text(ESTIMATE)).to_be_visible()


def test_a_long_name_is_cut_with_a_word_and_never_inside_a_letter(server, page):
    page.goto(server.url + "#/setup")
    box, note = page.get_by_label("Player 1’s name"), page.get_by_text("room for 24 letters")
    box.press_sequentially("a" * 25)
    expect(note).to_be_visible()
    expect(box).to_have_value("a" * 24)
    for whole in ("e\u0301" * 24, "🦊" * 24):
        box.fill(whole)
        expect(note).to_have_count(0)
        expect(box).to_have_value(whole)
    box.fill("a" + "🦊" * 30)
    expect(note).to_be_visible()
    page.reload()
    press(page, "Play")
    assert on_server(server, membership(page))["table"]["seats"][0]["name"] == "a" + "🦊" * 23
