"""Taps, double taps, drags and keys."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    ADA,
    BEN,
    ROBOT,
    control,
    find_game,
    holds_a_number,
    moved_on,
    new_table,
    settled,
    sit,
    state_of,
    table_at,
    tap,
    view_of,
)

# The second tap comes as soon as the first one's move is on the screen, however slow the machine.
DOUBLE_TAP = """(button) => new Promise((resolve) => {
    const game = document.querySelector(".game");
    const step = game.dataset.step;
    new MutationObserver((_, observer) => {
        if (game.dataset.step === step || game.dataset.state === "busy") return;
        observer.disconnect();
        button.click();
        resolve(game.dataset.state);
    }).observe(game, {attributes: true});
    button.click();
})"""
BUTTONS = """() => [...document.querySelectorAll(".stage button, .take-choices button")]
    .map((each) => each.getBoundingClientRect()).filter((box) => box.width)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


def middle(page, name):
    box = control(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*middle(page, start))
    page.mouse.down()
    page.mouse.move(*middle(page, end), steps=4)
    expect(page.locator(".dragged")).to_have_count(1)
    page.mouse.up()


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_double_tap_draws_one_card(page, server, pace):
    membership = sit(page, server, new_table(server, pace=pace))
    step = settled(page)
    control(page, "stock").dblclick()
    moved_on(page, step)
    assert settled(page) == step + 1
    assert view_of(server, membership)["stock_size"] == 31


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_a_double_tap_on_the_trash_can_does_not_take_the_next_childs_turn(page, server, pace):
    membership, game = table_at(
        server, lambda view, _: view.why_discard and view.fits(view.hand, 1 - view.seat), pace=pace
    )
    sit(page, server, membership)
    assert control(page, "can").evaluate(DOUBLE_TAP) == "ready"
    view = view_of(server, membership)
    assert (view["phase"], view["seat"], view["top_fits"]) == ("draw", 1 - game.seat, True)
    tap(page, "can")
    assert view_of(server, membership)["hand"] == game.view().hand


def test_a_reload_in_mid_chain_keeps_the_card_in_hand(page, server):
    def chain(view, events):
        return holds_a_number(view, events) and view.fits(events[0].lifted)

    membership, game = table_at(server, chain, pace="slow")
    sit(page, server, membership)
    control(page, f"spot {game.view().hand.number}").click()
    expect(page.get_by_role("log")).to_contain_text("turned up")
    lifted = re.search(r"turned up (.+?)\.", page.get_by_role("log").inner_text())[1]
    page.reload()
    expect(control(page, "hand")).to_have_accessible_name(f"Card in hand, {lifted}")
    expect(page.locator(".spot.pointed")).to_be_enabled()


def test_dragging_the_card_in_hand(page, server):
    membership, game = table_at(server, holds_a_number)
    sit(page, server, membership)
    card, step = game.view().hand, settled(page)
    drag(page, "hand", f"spot {card.number % 10 + 1}")
    expect(page.locator(".dragged, [data-lifted]")).to_have_count(0)
    assert settled(page) == step
    drag(page, "hand", f"spot {card.number}")
    moved_on(page, step)
    assert view_of(server, membership)["layouts"][game.seat][card.number - 1] == card
    assert page.evaluate("getSelection().toString()") == ""
    expect(page.locator(".dragged, [data-lifted]")).to_have_count(0)


def test_a_finger_drags_a_discard_straight_to_its_spot(new_device, server):
    page = new_device(has_touch=True, is_mobile=True)
    membership, game = table_at(server, lambda view, _: view.top_fits and view.top.number)
    sit(page, server, membership)
    card = game.view().top
    (x, y), (to_x, to_y) = middle(page, "can"), middle(page, f"spot {card.number}")
    screen = page.context.new_cdp_session(page)
    for kind, part in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", 1)]:
        point = {"x": x + (to_x - x) * part, "y": y + (to_y - y) * part}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    expect(control(page, f"spot {card.number}")).not_to_have_accessible_name(re.compile("down"))
    assert view_of(server, membership)["layouts"][game.seat][card.number - 1] == card


@pytest.mark.parametrize(
    ("choice", "pile"), [("Draw a new card", "drew"), ("Take it anyway", "took")]
)
def test_a_useless_take_is_questioned(page, server, choice, pile):
    membership, _ = table_at(
        server, lambda view, _: view.phase == "draw" and view.top and not view.top_fits
    )
    sit(page, server, membership)
    control(page, "can").dblclick()
    expect(page.get_by_role("dialog", name="That card has no spot.")).to_be_visible()
    assert view_of(server, membership)["phase"] == "draw"
    page.get_by_role("button", name=choice).click()
    expect(page.get_by_role("log")).to_contain_text(pile)
    expect(page.get_by_role("dialog")).to_have_count(0)


def press(page, key):
    step = settled(page)
    page.keyboard.press(key)
    moved_on(page, step)


def test_a_round_by_shortcut_keys(page, server):
    rules = {"preset": "kings", "max_rounds": 1}
    membership, _ = table_at(server, lambda *_: True, **rules)
    _, game = find_game(lambda view, _: view.phase == "over", **rules)
    sit(page, server, membership)
    for action in game.actions[1:]:
        expect(page.locator(".pointed")).to_be_enabled()
        press(page, str(action.spot % 10) if action.spot else "d" if action == "stock" else "t")
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    assert view_of(server, membership)["winners"] == list(game.winners)


def test_focus_follows_the_game_so_that_enter_plays_all_of_it(page, server):
    sit(page, server, new_table(server, preset="kings", start_size=3, max_rounds=2))
    page.keyboard.press("ArrowDown")
    focused = page.locator(":is(.pointed, .results .primary):focus")
    expect(focused).to_be_enabled()
    while not page.locator(".ending").count():
        press(page, "Enter")
        expect(focused).to_be_enabled()
    expect(page.get_by_role("log")).to_contain_text("Round 2 is over.")
    press(page, "Enter")
    expect(page.locator(".pointed")).to_be_focused()


def test_arrows_and_tab_reach_every_control(page, server):
    sit(page, server, new_table(server))
    control(page, "spot 1").focus()
    for key, name in [("ArrowRight", "spot 2"), ("ArrowDown", "spot 7"), ("ArrowLeft", "spot 6")]:
        page.keyboard.press(key)
        expect(control(page, name)).to_be_focused()
    control(page, "stock").focus()
    for name in ["hand", "can", *(f"spot {n}" for n in range(1, 11))]:
        page.keyboard.press("Tab")
        expect(control(page, name)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Repeat the last move")).to_be_focused()


def test_a_toddler_tapping_everywhere_leaves_the_page_in_step_with_the_server(page, server):
    seats = [ADA | {"help": "find"}, BEN | {"help": "auto"}, ROBOT]
    membership = new_table(server, seats, pace="fast", preset="kings", start_size=4, reveal=True)
    sit(page, server, membership)
    chance = random.Random(1)
    while view_of(server, membership)["rounds"] < 1:
        points = page.evaluate(BUTTONS)
        start, end = chance.choice(points), chance.choice(points)
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*(end if chance.random() < 0.3 else start), steps=2)
        page.mouse.up()
    expect(page.locator(".results .panel")).to_be_visible()
    assert settled(page) == state_of(server, membership)["step"]
    expect(page.locator(".flying, [data-lifted], dialog")).to_have_count(0)
