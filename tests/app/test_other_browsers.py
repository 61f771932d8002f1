"""A round in the app in Firefox and in WebKit, with a reload half-way and a review after it."""

import json

import pytest
from playwright.sync_api import expect

from tests.app.steps import board, dealt, start_game
from tests.browser.playing import ADA, NEXT_TAP, ROBOT, play_game, play_step
from tests.browser.shell_steps import press
from tests.browser.test_table_webkit import FREE_TAP, webkit  # noqa: F401
from tests.support.file_host import SUB_PATH
from tests.support.waiting import eventually

RULES = {"start_size": 4, "max_rounds": 1}


def test_a_round_in_firefox(host, firefox, new_device):
    page = new_device(firefox)
    start_game(page, host.url, [ADA, ROBOT], **RULES)
    play_step(page)
    seen = board(page)
    page.reload()
    dealt(page)
    assert board(page) == seen
    play_game(page)
    press(page, "Menu", "Was it luck?")
    expect(page.locator(".outcome")).to_be_visible(timeout=90_000)


@pytest.mark.soak
def test_a_round_in_webkit(host, webkit):  # noqa: F811
    def find(selector):
        return eventually(lambda: webkit.run(FREE_TAP, selector))

    def step():
        return webkit.run("return document.querySelector('.game').dataset.step")

    def tap():
        """False once the game is over."""
        button, before = find(NEXT_TAP), step()
        if webkit.run("return document.querySelector('.ending')"):
            return False
        webkit.click(button)
        return find(f".game:not([data-step='{before}'], [data-state=busy])")

    webkit.call("/url", url=host.url)
    setup = json.dumps({"seats": [ADA, ROBOT], "pace": "fast", "rules": RULES})
    webkit.run("localStorage.setItem(...arguments)", f"trashcards.1.setup{SUB_PATH}", setup)
    webkit.click(find(".start .primary"))
    tap()
    seen = step()
    webkit.call("/refresh")
    find(NEXT_TAP)
    assert step() == seen
    while tap():
        pass
    webkit.run("location.hash = location.hash.replace('/t/', '/review/')")
    find(".outcome")
