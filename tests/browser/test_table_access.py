"""Screen readers, sound, speech and axe."""

import pytest
from playwright.sync_api import expect

from tests.browser.listening import coached, hears, listen
from tests.browser.playing import (
    ADA,
    PEOPLE,
    Remote,
    control,
    holds_a_number,
    join,
    new_table,
    sit,
    table_at,
    tap,
)
from tests.browser.shell_steps import reload_once_stored
from tests.support.browsers import axe_violations

COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
"""


@pytest.mark.parametrize(
    ("position", "seats", "tapped"),
    [
        (lambda view, _: view.hand and view.turns[0] > 1, PEOPLE, None),
        (lambda view, _: view.phase == "draw" and not view.top_fits, [ADA], "can"),
        (lambda view, _: view.phase == "call", PEOPLE[:2], None),
        (lambda view, _: view.phase == "deal", PEOPLE[:3], None),
        (lambda view, _: view.phase == "over", PEOPLE[:2], None),
    ],
    ids=["turn", "question", "call", "ladder", "ending"],
)
def test_no_axe_violation(page, server, position, seats, tapped):
    membership, _ = table_at(server, position, seats, preset="kings", max_rounds=2, minutes=30)
    sit(page, server, membership)
    if tapped:
        control(page, tapped).click()
    expect(page.locator(".button[aria-disabled]")).to_have_count(0)
    check_both_themes(page)


def test_no_axe_violation_for_a_watcher(page, server):
    membership = new_table(server)
    sit(page, server, join(server, membership, "Grandma"))
    with Remote(server, membership) as remote:
        remote.send("react", reaction="wave")
    page.get_by_role("button", name="Send a reaction").click()
    check_both_themes(page)


def check_both_themes(page):
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert axe_violations(page) == []


def test_moves_are_announced_and_keys_repeat_them_and_read_the_table(page, server):
    membership, _ = table_at(
        server,
        lambda view, events: view.turns == (0, 0) and events[0].card == "7H",
        [ADA, PEOPLE[1]],
    )
    sit(page, server, membership)
    lines = page.get_by_role("log").locator("p")
    tap(page, "stock")
    expect(lines).to_contain_text(["Ada drew 7 of hearts.", "Put it on 7!"])
    page.keyboard.press("r")
    expect(lines.last).to_have_text("Ada drew 7 of hearts.")
    page.keyboard.press("l")
    expect(lines.last).to_contain_text(
        "Put it on 7! Card in hand, 7 of hearts. Trash can, empty. Draw pile, 31 cards. "
        "Ada: 0 of 10 face up. Face down: 1, 2, 3, 4, 5, 6, 7, 8, 9 and 10. Ben: 0 of 10"
    )


def test_numbers_are_spoken_by_a_local_voice_and_each_mute_works(page, server):
    listen(page)
    page.add_init_script(COUNT_TONES)
    membership, game = table_at(server, holds_a_number)
    sit(page, server, membership)
    spot = game.view().hand.number
    coached(page)
    control(page, "hand").click()
    hears(page, str(spot))
    while not page.evaluate("tones"):
        control(page, "stock").click()
    assert set(page.evaluate("voicesUsed")) == {"device"}

    for name in ("Sounds", "Voice"):
        page.get_by_role("button", name=name, pressed=True).click()
    reload_once_stored(page)
    tap(page, f"spot {spot}")
    assert page.evaluate("[said, tones]") == [[], 0]
