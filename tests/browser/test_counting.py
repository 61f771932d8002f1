"""Letting the child do the counting, and what the teacher learns from it."""

# The page writes curly apostrophes and a true minus sign.
# ruff: noqa: RUF001

import csv
import io
import json
import re
from datetime import date

from playwright.sync_api import expect

from tests.browser.listening import coached, hears, listen, said
from tests.browser.playing import (
    ADA,
    BEN,
    FINDERS,
    control,
    holds_a_number,
    is_over,
    sit,
    table_at,
    tap,
)
from tests.browser.shell_steps import FIXTURES, press, stars, store
from tests.support.browsers import axe_violations

LABELLED = """(slots) => slots.flatMap((slot, i) =>
    slot.querySelector(".face-down > g") ? [i % 10 + 1] : [])"""


def holds_a_three(view, events):
    return holds_a_number(view, events) and view.hand.number == 3 and sum(view.turns) == 1


def test_nothing_gives_the_answer_away_and_a_miss_is_helped_by_counting(server, page):
    member, _ = table_at(server, holds_a_three, FINDERS)
    listen(page)
    sit(page, server, member, counting="27_1", labels="ends")
    coached(page)
    assert page.locator(".mat .slot").evaluate_all(LABELLED) == [1, 10, 1, 10]
    page.locator(".prompt").click()
    control(page, "hand").click()
    hears(page, "Where does this card go?")
    assert not re.search(r"\d", " ".join(said(page)) + page.locator(".prompt").inner_text())
    # A screen reader has the numbers that the eye has to count.
    expect(control(page, "hand")).to_have_attribute("aria-label", re.compile("^Card in hand, 29 "))
    expect(control(page, "spot 3")).to_have_attribute("aria-label", "Spot 29, face down")

    control(page, "spot 5").click()
    expect(page.locator(".counted")).to_have_text("29")
    assert said(page)[-4:] == ["Not there. Let’s count!", "27", "28", "29"]
    expect(page.locator(".spot.glowing")).to_have_count(0)
    page.evaluate("said.length = 0")
    tap(page, "spot 3")
    assert said(page)[0] == "29"


def test_each_child_has_labels_of_their_own(server, page):
    member, _ = table_at(server, lambda view, _: view.why_discard and view.seat == 0, FINDERS)
    sit(page, server, member)
    press(page, "Menu")
    page.get_by_label("Numbers on the spots for Ada").select_option("None")
    page.keyboard.press("Escape")
    assert page.locator(".mat .slot").evaluate_all(LABELLED) == []
    tap(page, "can")
    assert page.locator(".mat.active .slot").evaluate_all(LABELLED) == [*range(1, 11)]
    assert page.locator(".mat:not(.active) .slot").evaluate_all(LABELLED) == []


def test_any_start_and_step_can_be_typed_and_only_true_faces_are_offered(server, page):
    page.goto(server.url + "#/setup")
    page.get_by_text("For teachers").click()
    page.get_by_label("Ten frames").check()
    for start, step, ends, frames in (
        ("3", "3", ("3", "30"), True),
        ("٢٠", "-1", ("20", "11"), True),
        ("0,1", ".1", ("0.1", "1"), False),
        ("1,000", "1", ("1000", "1009"), False),
        ("5", "−1", ("5", "−4"), False),
        ("27", "1", ("27", "36"), False),
        ("27", "0", ("27", "36"), False),
        ("many", "0.25", ("27", "36"), False),
    ):
        page.get_by_label("Start at").fill(start)
        page.get_by_label("Step by").fill(step)
        page.keyboard.press("Tab")
        expect(page.locator(".ten-numbers > :is(:first-child, :last-child)")).to_have_text(ends)
        expect(page.get_by_label("Ten frames")).to_be_enabled(enabled=frames)
        expect(page.get_by_label("Ten frames" if frames else "Numerals")).to_be_checked()
    expect(page.get_by_role("alert")).to_contain_text("but not by 0")


def test_dots_and_pips_agree_with_their_number(server, page):
    page.goto(server.url)
    counted = page.evaluate("""async () => {
        await (await import("./base/words.js")).wordsReady();
        const {cardFace} = await import("./art/cards.js");
        const each = (look, marks) => "A 2 3 4 5 6 7 8 9 10".split(" ").map((rank) =>
            cardFace(`${rank}H`, look).querySelectorAll(marks).length);
        const frames = ["ones", "teens", "twos", "3_3", "9_-1"].map((counting) =>
            each({faces: "frames", counting}, "ellipse"));
        return [...frames, each({faces: "pips", bare: true}, "path")];
    }""")
    ranges = [(1, 11), (11, 21), (2, 21, 2), (3, 31, 3), (9, -1, -1), (1, 11)]
    assert counted == [list(range(*each)) for each in ranges]


def test_a_full_layout_can_be_counted_through(server, page):
    listen(page)
    sit(page, server, table_at(server, is_over, start_size=3, max_rounds=1)[0], counting="fives")
    press(page, "Count the cards")
    expect(page.locator(".counted")).to_have_text("15")
    assert said(page)[-3:] == ["5", "10", "15"]
    expect(page.locator(".ending")).to_be_visible()


def test_only_real_looking_is_counted_and_it_downloads_as_a_spreadsheet(server, page):
    formula = '=1+1,"Zoë"'
    finders = [FINDERS[0] | {"name": formula}, FINDERS[1]]

    def look(position, seats, *taps, **rules):
        sit(page, server, table_at(server, position, seats, **rules)[0], labels="none")
        for name in taps:
            coached(page)
            control(page, name).click()
            stars(page)  # which waits for what is being written
            page.reload()

    look(holds_a_three, finders, "spot 3")
    look(holds_a_three, finders, "spot 4", "spot 3")
    look(holds_a_three, [ADA | {"name": formula}, BEN], "spot 3")
    look(lambda *at: holds_a_number(*at) and not at[0].seat, finders, "can", start_size=1)
    look(is_over, finders, start_size=1)
    expect(page.locator(".ending")).to_be_visible()

    page.goto(server.url + "#/counts")
    child = page.locator(".child", has_text=formula)
    expect(child).to_contain_text("1 game finished · 2 cards counted")
    expect(child.locator("tbody tr")).to_have_text("31 of 21 of 2")
    assert axe_violations(page) == []
    with page.expect_download() as download:
        press(page, "Download as CSV")
    rows = list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    today = date.today().isoformat()
    assert rows[1:] == [
        [f"'{formula}", "fox", today, "1", "", "", "", "", "", ""],
        [f"'{formula}", "fox", today, "", "3", "no", "1", "1", "", ""],
        ["Ben", "frog", today, "1", "", "", "", "", "", ""],
    ]
    child.get_by_role("button", name="Erase the counts").click()
    press(page, "Erase the counts")
    expect(child).to_contain_text("0 games finished")
    assert [count for _, count in stars(page)] == [1, 1]


def test_what_is_kept_for_children_in_version_1_opens(server, page):
    sections = json.loads((FIXTURES / "browser-children-1.json").read_text("utf-8"))
    store(page, server.url, {key: json.dumps(value) for key, value in sections.items()})
    page.goto(server.url + "#/counts")
    expect(page.locator(".child")).to_contain_text("5 games finished · 9 cards counted")
    expect(page.locator("thead th")).to_have_text(
        ["Number", "Week of 7 Dec", "Week of 14 Dec", "In all"]
    )
    expect(page.get_by_label("Numbers on the spots")).to_have_value("First and last")
    page.goto(server.url + "#/")
    press(page, "Ada: 5 stars")
    expect(page.get_by_label("Sea")).to_be_checked()
    page.goto(server.url + "#/finished")
    page.get_by_role("link", name="Ada wins!").click()
    expect(page.locator(".outcome")).to_contain_text("Ada won.", timeout=90_000)
