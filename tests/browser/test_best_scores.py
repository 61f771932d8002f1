"""Solitaire's best scores outlive the options that there were when they were set."""

import json

from playwright.sync_api import expect

from tests.browser.playing import ADA, new_table, sit
from tests.browser.shell_steps import FIXTURES, control, press, store, stored


def store_fixture(page, server, name):
    storage = json.loads((FIXTURES / name).read_text())["storage"]
    store(page, server.url, {key: json.dumps(value) for key, value in storage.items()})


def test_a_score_is_found_by_the_options_that_are_off_their_defaults(page, server):
    store_fixture(page, server, "browser-settings-1-changed-options.json")
    page.goto(server.url)
    press(page, "Play")
    expect(page.locator(".mat-score")).to_have_text("0 turns · best 7")


def test_an_old_score_moves_to_its_own_rules_and_no_others(page, server):
    storage = json.loads((FIXTURES / "browser-settings-1.json").read_text())["storage"]
    [(key, turns)] = storage["trashcards.1.best"].items()
    # As if `reveal` had been added to the game since the score was set.
    key = key.replace('["reveal",false],', "")
    assert "reveal" not in key
    storage["trashcards.1.best"] = {key: turns, "[damaged": 1}
    store(page, server.url, {key: json.dumps(value) for key, value in storage.items()})
    page.goto(server.url)
    expect(control(page, "Play")).to_be_visible()
    for seat, options in ((ADA, {"reveal": True}), (ADA, {"jokers": 1}), (ADA | {"ahead": 1}, {})):
        sit(page, server, new_table(server, [seat], max_rounds=1, **options))
        expect(page.locator(".mat-score")).to_have_text("0 turns")
    sit(page, server, new_table(server, [ADA], max_rounds=1))
    expect(page.locator(".mat-score")).to_have_text("0 turns · best 9")
    best = [child["best"] for child in stored(page, "children").values() if "best" in child]
    assert best == [{"max_rounds=1&ahead=0": 9, "[damaged": 1}]
