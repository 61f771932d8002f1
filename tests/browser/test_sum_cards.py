"""Cards that show a sum: chosen, shared, played, counted and printed."""

# The page writes a true minus sign.
# ruff: noqa: RUF001

import json

from playwright.sync_api import expect

from tests.browser.listening import coached
from tests.browser.playing import FINDERS, control, holds_a_number, sit, table_at, tap
from tests.browser.shell_steps import press, shown_link, store


def holds_the_seven_of_spades(view, events):
    return holds_a_number(view, events) and view.hand == "7S" and sum(view.turns) < 3


def test_a_miss_shows_the_dots_and_the_teacher_sees_the_kind_of_sum(server, page):
    member, _ = table_at(server, holds_the_seven_of_spades, FINDERS)
    sit(page, server, member, faces="sums", sums="both")
    coached(page)
    expect(control(page, "hand")).to_have_attribute("aria-label", "Card in hand, 9 − 2")
    dots = page.locator(".sum-dots:visible")
    expect(dots).to_have_count(0)
    control(page, "spot 9").click()
    expect(dots.locator("ellipse")).to_have_count(9)
    expect(dots.locator("ellipse + path")).to_have_count(2)
    tap(page, "spot 7")
    expect(dots).to_have_count(0)
    page.goto(server.url + "#/counts")
    expect(page.get_by_role("row", name="Taking away")).to_contain_text("0 of 1")


def test_sums_go_in_a_link_and_print_as_a_deck(server, new_device):
    teacher, tablet = new_device(), new_device()
    teacher.goto(server.url)
    press(teacher, "More", "For teachers")
    teacher.get_by_role("radio", name="Sums").check()
    teacher.get_by_label("Taking away").check()
    press(teacher, "Share these settings")
    tablet.goto(shown_link(teacher))
    expect(tablet.get_by_role("alert")).to_contain_text("shared settings are ready")
    expect(tablet.locator(".logo-art .sum")).to_have_count(0)
    tablet.goto(server.url + "#/print")
    expect(tablet.locator("[data-card='7S']")).to_have_attribute("aria-label", "8 − 1")
    expect(tablet.locator(".deck-sheet .sum")).to_have_count(40)


def test_a_printed_six_and_nine_are_underlined(server, page):
    store(page, server.url, {"trashcards.1.prefs": json.dumps({"faces": "numerals"})})
    page.goto(server.url + "#/print")
    for card, strokes in (("6H", 2), ("7H", 1), ("8H", 1), ("9H", 2)):
        expect(page.locator(f"[data-card='{card}'] path")).to_have_count(strokes)
