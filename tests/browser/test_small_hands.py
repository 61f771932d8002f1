"""Resting thumbs, palms, sliding taps and double taps."""

import json
import re

from playwright.sync_api import expect

from tests.browser import shell_steps as shell
from tests.browser.fingers import TOUCH, Fingers, middle
from tests.browser.playing import (
    ADA,
    BEN,
    FINDERS,
    ROBOT,
    Remote,
    control,
    happens,
    holds_a_number,
    moved_on,
    new_table,
    settled,
    sit,
    state_of,
    table_at,
    view_of,
)
from tests.support.waiting import eventually

# Whether anything glows while it would ignore a tap, at any time from now on.
WATCH_THE_GLOW = """() => new MutationObserver(() => {
    window.tooSoon ||= !!document.querySelector(":is(.glowing, .pointed)[aria-disabled=true]");
}).observe(document.body, {subtree: true, attributes: true})"""
COUNT_CLICKS = """window.clicks = [];
    addEventListener("click", ({target}) =>
        clicks.push(target.closest("[data-control]")?.dataset.control))"""
WAKE_LOCK = """window.awake = 0;
    Object.defineProperty(navigator, "wakeLock", {value: {
        request: async () => (awake++, {release: async () => { awake--; }}),
    }})"""


def test_taps_play_with_a_thumb_down_or_a_slide_or_a_long_press(new_device, server):
    page = new_device(**TOUCH)
    sit(page, server, new_table(server, [ADA, BEN]))
    page.evaluate(WATCH_THE_GLOW)
    fingers = Fingers(page)

    def play(**manner):
        target = middle(page.locator(".pointed"))
        step = settled(page)
        fingers.tap(*target, **manner)
        moved_on(page, step)
        assert settled(page) == step + 1

    play(slide=18)
    play(slide=18)
    play(hold=1.2)
    play(radius=64)
    fingers.land(0, 3, 500)
    play()
    fingers.slide(0, 0, 30)
    play(slide=18)
    fingers.land(1, *middle(control(page, "stock")), radius=115)
    play()
    assert page.evaluate("[visualViewport.scale, window.tooSoon]") == [1, False]


def test_palms_slaps_and_resting_thumbs_make_no_move(new_device, server):
    page = new_device(**TOUCH)
    membership = sit(page, server, new_table(server, [ADA, BEN]))
    page.evaluate(COUNT_CLICKS)
    fingers, stock = Fingers(page), middle(control(page, "stock"))
    fingers.tap(*stock, radius=115)
    fingers.tap(*stock, hold=5)
    fingers.tap(*stock, hold=5, slide=18)
    fingers.land(0, *stock)
    fingers.land(1, *middle(control(page, "spot 1")), after=0.02)
    fingers.land(2, *middle(control(page, "spot 2")), after=0.02)
    fingers.lift(0, 1, 2)
    fingers.land(0, *stock)
    fingers.tap(*middle(control(page, "spot 3")), after=0.3)
    fingers.lift(0)
    fingers.tap(*middle(control(page, "spot 4")))
    page.wait_for_function("() => clicks.includes('spot 4')")
    assert page.evaluate("clicks") == ["spot 3", "spot 4"]
    assert view_of(server, membership)["hand"] is None


def test_a_pinch_with_one_finger_on_the_pile_draws_nothing(new_device, server):
    page = new_device(**TOUCH)
    membership = sit(page, server, new_table(server, [ADA, BEN]))
    page.evaluate(COUNT_CLICKS)
    fingers, (x, y) = Fingers(page), middle(control(page, "stock"))
    for gap, on_pile, other in ((0.02, 0, 60), (0.02, 18, 18), (0.02, 70, 0), (0.3, 70, 70)):
        for order in ((0, 1), (1, 0)):
            fingers.land(0, x, y)
            fingers.land(1, 3, y - 200, after=gap)
            fingers.slide(1, 0, other)
            fingers.slide(0, 0, -on_pile)
            for finger in order:
                fingers.lift(finger, after=0.01)
    page.keyboard.press("4")
    expect(page.get_by_role("log")).to_contain_text("Not")
    assert "stock" not in page.evaluate("clicks")
    assert view_of(server, membership)["hand"] is None


def test_a_second_finger_leaves_a_drag_alone(new_device, server):
    page = new_device(**TOUCH)
    membership, game = table_at(server, holds_a_number)
    sit(page, server, membership)
    fingers, card, step = Fingers(page), game.view().hand, settled(page)
    (x, y), (to_x, to_y) = (middle(control(page, each)) for each in ("hand", f"spot {card.number}"))
    fingers.land(0, 3, 500)
    fingers.land(1, x, y)
    fingers.slide(1, to_x - x, to_y - y)
    fingers.tap(*middle(control(page, "can")))
    expect(page.locator(".dragged")).to_have_count(1)
    fingers.lift(1)
    moved_on(page, step)
    assert view_of(server, membership)["layouts"][game.seat][card.number - 1] == card


def test_dialogs_work_with_a_thumb_down_and_a_double_tap_answers_none(new_device, server):
    page = new_device(**TOUCH)
    membership = sit(page, server, new_table(server, [ADA, BEN]))
    fingers = Fingers(page)
    fingers.land(0, 3, 830)
    fingers.tap(*middle(shell.control(page, "Menu")))
    finish = middle(shell.control(page, "Finish after this round"))
    fingers.tap(*finish, slide=18)
    agree = page.locator("dialog").nth(1).locator(".danger")
    # Wherever the layout has put the dangerous button, now it is under the finger.
    agree.evaluate("(button) => Object.assign(button.style, {position: 'fixed', inset: 0})")
    fingers.tap(*finish, after=0.2)
    fingers.lift(0)
    expect(page.locator("dialog")).to_have_count(2)
    assert not view_of(server, membership)["time_up"]
    fingers.tap(*finish)
    expect(page.locator("dialog")).to_have_count(0)
    assert view_of(server, membership)["time_up"]


def test_a_double_tap_removes_one_player_and_undo_puts_them_back(new_device, server):
    page = new_device(**TOUCH)
    names = ["Ada", "Ben", "Cy", "Dev"]
    setup = {"seats": [{"name": name} for name in names], "first": 1}
    shell.store(page, server.url, {"trashcards.1.setup": json.dumps(setup)})
    page.goto(server.url + "#/setup")
    fingers, remove = Fingers(page), shell.control(page, "Remove player 2")

    def double_tap():
        place = middle(remove)
        fingers.tap(*place)
        fingers.tap(*place, after=0.2)

    for twice in (double_tap, remove.dblclick):
        twice()
        expect(page.locator(".seat-form")).to_have_count(3)
        shell.press(page, "Bring back Ben")
        kept = shell.stored(page, "setup")
        children = shell.stored(page, "children")
        assert [children[seat["child"]]["name"] for seat in kept["seats"]] == names
        assert kept["first"] == 1


def test_a_guess_at_the_can_is_questioned_before_it_loses_a_swap(page, server):
    membership, game = table_at(server, lambda view, _: view.choice == "swap", FINDERS)
    sit(page, server, membership)
    step = settled(page)
    control(page, "can").click()
    shell.press(page, "Look again")
    assert view_of(server, membership)["hand"] == game.view().hand
    control(page, "can").click()
    shell.press(page, "Throw it away")
    moved_on(page, step)
    assert view_of(server, membership)["top"] == game.view().hand


def test_the_game_waits_behind_the_menu_and_a_change_of_help_is_kept(page, server):
    shell.store(page, server.url, {"trashcards.1.setup": json.dumps({"seats": [ADA, ROBOT]})})
    page.add_init_script(WAKE_LOCK)
    membership = sit(page, server, new_table(server, minutes=30))
    page.wait_for_function("() => awake === 1")
    shell.press(page, "Menu")
    eventually(lambda: state_of(server, membership)["table"]["held"])
    page.get_by_label("Help for Ada").select_option(label="Find it myself")
    eventually(lambda: [c.get("help") for c in shell.stored(page, "children").values()] == ["find"])
    shell.close_dialogs(page)
    eventually(lambda: not state_of(server, membership)["table"]["held"])
    for line in ("Paused", "The game goes on."):
        shell.press(page, "Pause")
        expect(page.get_by_role("log").locator("p").last).to_have_text(line)
    shell.press(page, "Menu", "Home")
    page.wait_for_function("() => awake === 0")


def test_the_winner_is_announced_once(page, server):
    membership, _ = table_at(server, happens("GameEnded"), max_rounds=1)
    sit(page, server, membership)
    page.locator(".pointed").click()
    expect(page.locator(".ending")).to_be_visible()
    with Remote(server, membership) as remote:
        remote.send("edit_seat", seat=1, picture="owl")
        remote.send("pace", paused=True)
    expect(page.get_by_role("log")).to_contain_text("Paused")
    assert len(re.findall(r" wins?!", page.get_by_role("log").text_content())) == 1
