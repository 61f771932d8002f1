"""The three levels of help, and the ways a teacher can show the cards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    ADA,
    BEN,
    FINDERS,
    control,
    find_game,
    holds_a_number,
    new_table,
    settled,
    sit,
    table_at,
    tap,
    view_of,
)

WIGGLED = """(button) => {
    button.click();
    return document.getAnimations().some((animation) => animation.id === "wiggle");
}"""


def test_find_it_myself_wiggles_and_glows_after_two_misses(page, server):
    membership, game = table_at(server, holds_a_number, FINDERS)
    sit(page, server, membership)
    spot, step = game.view().hand.number, settled(page)
    for wrong in (f"spot {spot % 10 + 1}", "can"):
        expect(page.locator(".spot.glowing, .pointed")).to_have_count(0)
        expect(page.locator(".prompt")).to_have_text("Where does this card go?")
        assert control(page, wrong).evaluate(WIGGLED)
    expect(page.locator(".glowing")).to_have_attribute("data-control", f"spot {spot}")
    assert settled(page) == step
    tap(page, f"spot {spot}")
    expect(page.locator(".prompt")).not_to_contain_text("Put it on")


def test_find_it_myself_does_not_say_which_pile_is_better(page, server):
    sit(page, server, table_at(server, lambda view, _: view.top_fits, FINDERS)[0])
    expect(page.locator(".stock.glowing, .can.glowing")).to_have_count(2)
    expect(page.locator(".pointed")).to_have_count(0)


@pytest.mark.parametrize(
    ("position", "glowing", "prompt"),
    [
        (lambda view, _: view.top_fits, ["can"], "Take from the can."),
        (lambda view, _: view.legal == ("place 7",), ["spot 7"], "Put it on 7!"),
        (lambda view, _: view.legal == ("place 1", "discard"), ["can", "spot 1"], "wild back"),
        (lambda view, _: view.legal == ("place 6", "place 7"), ["spot 6", "spot 7"], "Wild!"),
        (lambda view, _: view.why_discard == "filled", ["can"], "already"),
    ],
    ids=["take", "place", "swap", "wild", "discard"],
)
def test_show_me_glows_where_the_card_may_go(page, server, position, glowing, prompt):
    sit(page, server, table_at(server, position)[0])
    expect(page.locator(".prompt")).to_contain_text(prompt)
    found = page.locator(".glowing").evaluate_all("all => all.map(each => each.dataset.control)")
    assert found == glowing


def test_play_my_chains_needs_only_the_draw(page, server):
    seed, game = find_game(
        lambda view, _: view.seat == 1 and view.turns == (1, 0) and all(view.layouts[0][:3])
    )
    membership = sit(page, server, new_table(server, [ADA | {"help": "auto"}, BEN], seed=seed))
    control(page, "stock").click()
    expect(page.locator(".prompt")).to_contain_text(re.compile("^Ben.s turn!"))
    assert view_of(server, membership)["layouts"][0] == list(game.view().layouts[0])


@pytest.mark.parametrize(
    ("counting", "faces", "label"),
    [
        ("teens", "cards", 17),
        ("twos", "numerals", 14),
        ("fives", "frames", 35),
        ("tens", "cards", 70),
    ],
)
def test_other_ways_of_counting_are_display_only(page, server, counting, faces, label):
    membership, game = table_at(server, lambda view, _: view.legal == ("place 7",))
    sit(page, server, membership, counting=counting, faces=faces)
    expect(page.get_by_role("button", name=f"Card in hand, {label}")).to_be_visible()
    page.get_by_role("button", name=f"Spot {label}, face down").click()
    expect(page.get_by_role("log")).to_contain_text(f"put it on {label}")
    assert view_of(server, membership)["layouts"][game.seat][6] == game.view().hand


def test_a_ten_frame_has_a_dot_for_each(page, server):
    membership, _ = table_at(server, lambda view, _: view.legal == ("place 7",), FINDERS)
    sit(page, server, membership, faces="frames")
    expect(control(page, "hand").locator("ellipse")).to_have_count(7)
    expect(page.locator(".prompt")).to_have_text("Where does this card go?")
