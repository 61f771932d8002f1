"""Everything that a turn needs is in view, clear of the rest, and big enough to touch."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PEOPLE, holds_a_number, new_table, sit, table_at

UPRIGHT = [(320, 568), (390, 664), (430, 932), (768, 1024), (1080, 1920)]
SIZES = UPRIGHT + [(height, width) for width, height in UPRIGHT]
WORDY = [seat | {"name": f"{seat['name']} Wollstonecraft"} for seat in PEOPLE]
BAR = ".bar-status, .bar .round"

MEASURE = """async (selector) => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility()).map(
        (each) => ({...each.getBoundingClientRect().toJSON(), button: each.tagName === "BUTTON",
            name: each.ariaLabel ?? each.className}));
}"""
SCROLLS = """() => [document.documentElement, ...document.querySelectorAll(".cramped, .results")]
    .some((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 0.5 and down > 0.5


def inside(box, outer):
    return all(outer[side] - 0.5 <= box[side] for side in ("left", "top")) and all(
        box[side] <= outer[side] + 0.5 for side in ("right", "bottom")
    )


def check_every_size(page, selector, least):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(MEASURE, selector)
        screen, size = {"left": 0, "top": 0, "right": width, "bottom": height}, (width, height)
        assert len(boxes) >= least, size
        for box in boxes:
            assert inside(box, screen), (size, box)
            assert not box["button"] or min(box["width"], box["height"]) >= 44, (size, box)
        for a, b in combinations(boxes, 2):
            assert not overlap(a, b), (size, a, b)
        assert not page.evaluate(SCROLLS), size
        yield size


@pytest.mark.parametrize("players", range(1, 9))
def test_a_turn(page, server, players):
    membership, _ = table_at(server, holds_a_number, WORDY[:players], minutes=10)
    sit(page, server, membership)
    parts = ".control, .prompt, .mat:not(.active), .mat.active .mat-head, " + BAR
    for size in check_every_size(page, parts, least=14 + players):
        # The buttons lie exactly over the cards, and the prompt's words stay in their bubble.
        boxes = page.evaluate(MEASURE, ".prompt, .prompt-text, .spot, .mat.active .slot")
        prompt, text, *spots = boxes
        assert inside(text, prompt), size
        assert all(map(inside, spots[:10], spots[10:])), size


@pytest.mark.parametrize(
    "position",
    [lambda view, _: view.phase == "deal", lambda view, _: view.phase == "over"],
    ids=["ladder", "ending"],
)
def test_the_results(page, server, position):
    membership, _ = table_at(server, position, WORDY, preset="kings", max_rounds=2)
    sit(page, server, membership)
    parts = ".results header, .results-art, .results button, " + BAR
    assert list(check_every_size(page, parts, least=6)) == SIZES


def test_the_call(page, server):
    membership, _ = table_at(server, lambda view, _: view.phase == "call", PEOPLE, preset="kings")
    sit(page, server, membership)
    assert list(check_every_size(page, ".control, .prompt", least=14)) == SIZES


@pytest.mark.parametrize(
    ("arrangement", "start_size", "width", "rows"),
    [("rows", 10, 1024, [5, 5]), ("rows", 8, 1024, [4, 4]), ("line", 10, 1024, [10]),
     ("line", 10, 390, [5, 5])],
)  # fmt: skip
def test_arrangements(new_device, server, arrangement, start_size, width, rows):
    page = new_device(viewport={"width": width, "height": 768})
    sit(page, server, new_table(server, start_size=start_size), arrangement=arrangement)
    tops = [box["top"] for box in page.evaluate(MEASURE, ".spot")]
    assert [tops.count(top) for top in sorted(set(tops))] == rows


def test_a_zoomed_page_scrolls_and_keeps_its_cards_big(new_device, server):
    page = new_device(viewport={"width": 320, "height": 200})
    sit(page, server, new_table(server))
    for button in page.locator(".control:visible").all():
        button.scroll_into_view_if_needed()
        expect(button).to_be_in_viewport(ratio=0.9)
        assert button.bounding_box()["width"] >= 44


def test_there_is_a_plan_for_every_layout_size_and_window(page, server):
    """The sizes between those above, as the room that is left beside the bar."""
    page.goto(server.url)
    cramped = page.evaluate("""async () => {
        const {plan} = await import("./table/board/geometry.js");
        const rooms = [[320, 519], [508, 320], [375, 500], [607, 325], [568, 519], [700, 452]];
        const needs = rooms.flatMap(([width, height]) => [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seats) =>
            [[1, 1], [2, 10], [5, 5], [6, 10], [7, 7], [8, 8], [10, 10]].map(([spots, startSize]) =>
                ({width, height, seats, spots, startSize, arrangement: "rows"}))));
        return needs.filter((need) => plan(need).cramped);
    }""")
    assert cramped == []
