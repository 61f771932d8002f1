"""A class: one link for every tablet, a lock, picking a picture, and the printed set."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import re
from collections import Counter

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, PIP, settled
from tests.browser.shell_steps import (
    QUICK,
    answer_the_sum,
    close_dialogs,
    control,
    heading,
    membership,
    named_server,
    on_server,
    press,
    shown_link,
    store,
    stored,
)
from trashcards import Rules


def test_one_link_sets_up_a_locked_tablet_on_which_children_pick_their_pictures(server, new_device):
    teacher, tablet = new_device(**QUICK), new_device(**QUICK)
    setup = {"seats": [ADA | {"help": "find"}, BEN | {"help": "find"}]}
    store(teacher, server.url, {"trashcards.1.setup": json.dumps(setup)})
    teacher.goto(server.url)
    press(teacher, "More", "For teachers")
    teacher.get_by_label("Start at").fill("27")
    for label in ("First and last", "Children pick their picture", "Grown-ups’ lock"):
        teacher.get_by_label(label).check()
    teacher.get_by_label("Sounds").uncheck()
    press(teacher, "Share these settings")
    link = shown_link(teacher)
    assert not re.search("Ada|Ben", link)

    tablet.goto(link)
    expect(tablet.get_by_role("alert")).to_contain_text("shared settings are ready")
    assert stored(tablet, "prefs") == {"lock": True}
    assert stored(tablet, "setup")["shared"]["prefs"] == {
        "faces": "cards", "labels": "ends", "counting": "27_1", "sound": False, "speech": True,
        "arrangement": "auto", "pick": True,
    }  # fmt: skip
    for barred in ("Set up a game", "Invite someone", "Join with a code", "More", "My settings"):
        press(tablet, barred)
        heading(tablet, "For grown-ups")
        close_dialogs(tablet)
        heading(tablet, "Trash")

    expect(tablet.locator(".face-button")).to_have_count(1)
    press(tablet, "Albums", "Owl")
    heading(tablet, "Owl’s album")
    close_dialogs(tablet)
    press(tablet, "Play", "Owl")
    heading(tablet, "Who else is playing? Tap your picture.")
    expect(control(tablet, "Owl")).to_have_count(0)
    press(tablet, "Pig")
    seats = on_server(server, membership(tablet))["table"]["seats"]
    assert [(seat["picture"], seat["help"]) for seat in seats] == [("owl", "find"), ("pig", "find")]
    settled(tablet)
    press(tablet, "Menu")
    expect(control(tablet, "Leave this game for good")).to_have_count(0)
    press(tablet, "Home", "Leave the game with Owl and Pig")
    answer_the_sum(tablet, off_by=1)
    expect(tablet.get_by_role("alert").filter(has_text="That is not it.")).to_be_visible()
    answer_the_sum(tablet)
    heading(tablet, "Leave this game?")


def test_an_old_link_leaves_the_devices_sound_and_lock_alone(server, page):
    store(page, server.url, {"trashcards.1.prefs": json.dumps({"sound": False, "lock": True})})
    page.goto(server.url + "#/settings/1?faces=frames&counting=fives&lock=false&seats=show.sleepy")
    answer_the_sum(page)
    expect(page.get_by_role("alert")).to_contain_text("shared settings are ready")
    prefs = page.evaluate("async () => (await import('./saved/prefs.js')).prefs")
    assert [prefs[name] for name in ("sound", "lock", "counting", "faces")] == [
        False, True, "fives", "numerals",
    ]  # fmt: skip


BUSY = {"preset": "kings", "steal": ["Q"], "reveal": True, "minutes": 20, "max_rounds": 5}


@pytest.mark.parametrize(
    ("rules", "seats", "prefs", "deck_pages"),
    [
        ({"max_rounds": 1}, [ADA, PIP], {"faces": "frames", "counting": "teens"}, 4),
        (BUSY, [ADA | {"ahead": 2}, BEN, PIP], {"language": "de", "theme": "dark"}, 7),
    ],
    ids=["plain", "busy"],
)
def test_the_printed_set_is_complete_on_letter_and_a4(
    own_server, page, rules, seats, prefs, deck_pages
):
    _, url = named_server(own_server)
    sections = {"setup": {"rules": rules, "seats": seats}, "prefs": prefs}
    store(page, url, {f"trashcards.1.{key}": json.dumps(value) for key, value in sections.items()})
    page.goto(url + "#/print")
    expect(page.locator(".rules-sheet .qr path")).to_be_attached()
    cards = page.locator("[data-card]").evaluate_all("(all) => all.map((it) => it.dataset.card)")
    assert Counter(cards) == Counter(Rules.from_dict(rules).cards(len(seats)))
    spots = page.locator(".mat-spots").evaluate_all("(all) => all.map((it) => it.children.length)")
    assert spots == [10 - seat.get("ahead", 0) for seat in seats]
    last_words = page.locator(".rules-sheet p").last.inner_text().split()[-1]
    for paper in ("Letter", "A4"):
        pages = list(pypdfium2.PdfDocument(page.pdf(format=paper)))
        assert len(pages) == len(seats) + deck_pages + 1
        assert "Ada" in pages[0].get_textpage().get_text_range()
        assert last_words in pages[-1].get_textpage().get_text_range()
        for each in pages:
            inked = each.render(scale=0.4, grayscale=True).to_numpy() < 200
            assert 0.005 < inked.mean() < 0.3
            assert inked[8:-8, 8:-8].sum() == inked.sum(), "there is ink in the margin"
    page.emulate_media(media="print")
    assert page.locator(".rules-sheet").evaluate("(it) => it.scrollHeight <= it.clientHeight")
