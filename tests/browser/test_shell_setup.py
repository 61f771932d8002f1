"""Setting up a game, and sharing its settings."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import re

from playwright.sync_api import expect

from tests.browser.playing import settled
from tests.browser.shell_steps import (
    FIXTURES,
    QUICK,
    close_dialogs,
    control,
    heading,
    membership,
    on_server,
    personal_rows,
    press,
    row_of,
    shown_link,
    stored,
    unfold,
)
from tests.support.options import OPTION_WORDS, sampled
from trashcards import Rules
from trashcards.engine.options import OPTIONS

MARKUP = "<img src=x>&amp;\"'</b>"


def type_number(page, label, number):
    page.get_by_role("textbox", name=label).fill(str(number))
    page.keyboard.press("Tab")


def dealt_table(server, page):
    press(page, "Play")
    return on_server(server, membership(page))["table"]


def test_every_option_is_reachable_and_remembered(server, page):
    page.goto(server.url + "#/setup")
    expect(page.get_by_label("Jokers in each deck", exact=True)).to_be_hidden()
    unfold(page)
    page.get_by_label("My own mix").check()
    for_a_race = [option for option in OPTIONS.values() if option.form != "together"]
    wanted = sampled(*(option.name for option in for_a_race))
    # Choosing a picture card turns `pictures` back on, so the switches go last.
    for option in sorted(for_a_race, key=lambda option: option.kind == "switch"):
        asked = page.locator(f'[data-option="{option.name}"]')
        expect(asked).to_contain_text(OPTION_WORDS[option.name]["label"])
        if option.kind == "switch":
            asked.get_by_role("switch").set_checked(option.sample)
        elif option.kind == "number":
            asked.get_by_role("textbox").fill(str(option.sample))
            page.keyboard.press("Tab")
        elif option.kind == "choice":
            asked.get_by_label(OPTION_WORDS[option.name]["choices"][option.sample]).check()
        else:
            for place, rank in enumerate("JQK"):
                asked.get_by_role("checkbox").nth(place).set_checked(
                    rank in getattr(wanted, option.name)
                )
    press(page, *["More: Last turns"] * 4)
    wanted = wanted.replace(last_turns=3)
    page.reload()
    expect(page.get_by_label("My own mix")).to_be_checked()
    assert dealt_table(server, page)["rules"] == wanted.to_dict()


def test_each_length_and_tradition_sets_its_options(server, page):
    page.goto(server.url + "#/setup")
    unfold(page)
    for label, wanted in {
        "Get down to six": Rules(final_size=7),
        "First to three rounds": Rules(final_size=8),
        "Fill six": Rules(final_size=6),
        "Kings are wild": Rules.preset("kings", final_size=6),
        "Jacks are wild": Rules(final_size=6),
        "Full game": Rules(),
        "So many rounds": Rules(max_rounds=3),
        "One round": Rules(max_rounds=1),
        "So many minutes": Rules(minutes=10),
    }.items():
        page.get_by_role("radio", name=label).check()
        assert Rules.from_dict(stored(page, "setup")["rules"]) == wanted, label
    for typed, kept in (("abc", 10), ("99999", 1440), ("-3", 1), ("\uff11\uff15", 15), ("", 15)):
        type_number(page, "Minutes", typed)
        expect(page.get_by_role("textbox", name="Minutes")).to_have_value(str(kept))
        assert stored(page, "setup")["rules"] == {"minutes": kept}


def test_one_to_eight_seats_and_who_goes_first(server, page):
    page.goto(server.url + "#/setup")
    press(page, "Remove player 2")
    expect(control(page, "Remove player 1")).to_have_count(0)
    press(page, *["Add a person"] * 6, "Add a robot")
    expect(control(page, "Add a person")).to_be_disabled()
    page.get_by_label("Player 3’s name").fill("Cleo")
    page.get_by_label("Player 4’s name").fill(" \u200b")
    press(page, "Change player 3’s picture", "Lion")
    page.get_by_label("Help for player 3").select_option("Find it myself")
    page.get_by_label("Level of player 8").select_option("Steady (harder)")
    unfold(page)
    page.get_by_label("Who goes first?").select_option("Cleo")
    press(page, "Remove player 1")
    seats = dealt_table(server, page)["seats"]
    assert " ".join(seat["name"] for seat in seats) == "Cleo Bear Panda Frog Owl Bolt Cat"
    assert (seats[0]["picture"], seats[0]["help"], seats[5]["bot"]) == ("lion", "find", "steady")


def test_a_head_start_that_decides_the_game_is_warned_of(server, page):
    page.goto(server.url + "#/setup")
    page.get_by_label("Head start for player 1").select_option("2 rounds ahead")
    expect(page.locator(".warning")).to_contain_text("Fox can’t lose")
    page.get_by_label("Full game").check()
    expect(page.get_by_text(re.compile(r"About \d+ minutes"))).to_be_visible()
    expect(page.locator(".warning")).to_have_count(0)
    press(page, "Play")
    assert on_server(server, membership(page))["view"]["sizes"] == [8, 10]


def test_a_table_that_cannot_be_dealt_says_why(server, page):
    page.goto(server.url + "#/setup")
    press(page, *["Add a robot"] * 3)
    unfold(page)
    press(page, "More: Decks")
    expect(page.locator(".warning")).to_contain_text("aren’t enough cards")
    expect(control(page, "Play")).to_be_disabled()
    press(page, "Fewer: Decks")
    expect(control(page, "Play")).to_be_enabled()
    page.get_by_label("Fill six").check()
    type_number(page, "Cards to start", 5)
    expect(page.locator(".warning")).to_contain_text("won before it began")


def test_play_does_not_wait_for_the_estimate(server, page):
    page.route("**/estimate", lambda _: None)
    with page.expect_request("**/estimate"):
        page.goto(server.url + "#/setup")
    assert dealt_table(server, page)["status"] == "playing"


def test_names_stay_text(server, new_device):
    page = new_device(**QUICK)
    page.goto(server.url + "#/setup")
    page.get_by_label("Player 1’s name").fill(MARKUP)
    expect(page.get_by_label("Who goes first?")).to_contain_text(MARKUP)
    press(page, "Invite others")
    expect(row_of(page, MARKUP)).to_be_visible()
    press(page, f"Options for {MARKUP}")
    heading(page, MARKUP)
    close_dialogs(page)
    press(page, "Start", "Start anyway")
    settled(page)
    press(page, "Menu")
    expect(page.get_by_label(f"Help for {MARKUP}")).to_be_visible()
    press(page, "Home")
    expect(page.get_by_role("link", name="Continue")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0


def test_shared_settings_open_a_table_of_ones_own_without_names(server, new_device):
    teacher, child = new_device(), new_device()
    teacher.goto(server.url + "#/setup")
    teacher.get_by_label("Player 1’s name").fill("Zelda")
    teacher.get_by_label("Help for player 1").select_option("Find it myself")
    teacher.get_by_label("Head start for player 1").select_option("1 round ahead")
    teacher.get_by_label("Level of player 2").select_option("Steady (harder)")
    unfold(teacher)
    for label in ("Kings are wild", "Fill six", "Ten frames", "By 2s"):
        teacher.get_by_role("radio", name=label).check()
    teacher.get_by_role("checkbox", name="Kings", exact=True).first.uncheck()
    press(teacher, "Share these settings")
    link = shown_link(teacher)
    assert "Zelda" not in link

    child.goto(server.url + "#/setup")
    child.get_by_label("Player 1’s name").fill("Ben")
    child.goto(link)
    expect(child.get_by_role("alert")).to_contain_text("shared settings are ready")
    table = dealt_table(server, child)
    assert table["rules"] == Rules.preset("kings", wild=[], final_size=6).to_dict()
    assert [
        (seat["name"], seat["help"], seat["ahead"], seat["bot"]) for seat in table["seats"]
    ] == [
        ("Ben", "find", 1, None),
        ("Bolt", "show", 0, "steady"),
    ]
    carried = stored(child, "setup")["shared"]["prefs"]
    assert (carried["faces"], carried["counting"]) == ("frames", "twos")


def test_a_link_made_by_version_1_opens_and_is_made_again(server, page):
    route = json.loads((FIXTURES / "browser-settings-1.json").read_text())["link"]
    page.goto(server.url + route)
    press(page, "More", "Share these settings")
    (old_path, old), (new_path, new) = (link.split("?") for link in (route, shown_link(page)))
    assert new_path == server.url + old_path
    assert set(old.split("&")) <= set(new.split("&"))
    close_dialogs(page)
    table = dealt_table(server, page)
    wanted = {"jokers": 1, "start_size": 8, "call_trash": True, "lead": "rotate", "minutes": 15}
    assert table["rules"] == Rules(wild=("Q", "K"), **wanted).to_dict()
    assert (table["pace"], [seat["bot"] for seat in table["seats"]]) == ("fast", ["steady", None])


def test_a_bad_link_is_refused_and_changes_nothing(server, page):
    for route in (
        "1?wild=K",
        "1?seats=",
        "1?seats=show.genius",
        "1?seats=" + ".".join(["show"] * 9),
        "1?seats=show&jokers=99",
        "1?seats=show&wild=%3Cimg%3E",
        "1?seats=show9&final_size=6",
        "1?seats=show&first=1",
        "1?seats=show&faces=__proto__",
        "1?seats=show&minutes=%E0%A4%A",
        "x?seats=show",
        "2?seats=show",
    ):
        page.goto(server.url + "#/")
        heading(page, "Trash")
        page.goto(f"{server.url}#/settings/{route}")
        why = "newer version" if route[0] == "2" else "incomplete or has been changed"
        expect(page.get_by_role("alert")).to_contain_text(why)
        assert personal_rows(page) == {}, route
