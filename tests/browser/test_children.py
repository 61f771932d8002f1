"""Every child keeps what is theirs. tests/client has the logic, and this the way to it."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.playing import BEN, NEXT_TAP, PIP, Remote, play_game, settled
from tests.browser.shell_steps import (
    FIXTURES,
    QUICK,
    close_dialogs,
    control,
    heading,
    membership,
    named_server,
    on_server,
    personal_rows,
    press,
    saved_rows,
    shown_link,
    stars,
    store,
)
from tests.support.browsers import axe_violations, kill, processes_of

FORGET = ("More", "Forget this device’s games and names", "Forget")


@pytest.fixture
def page(new_device):
    return new_device(**QUICK)


def family(page, url, *children, seats=None, **prefs):
    """Open the first page with these (name, picture, stars), set up for a game of one card."""
    sections = {
        "children": {
            i: {"name": name, "picture": picture, "album": {"stars": count}}
            for i, (name, picture, count) in enumerate(children)
        },
        "setup": {
            "seats": seats or [{"name": name, "picture": slug} for name, slug, _ in children],
            "rules": {"start_size": 1},
            "pace": "instant",
        },
        "prefs": prefs,
    }
    store(page, url, {f"trashcards.1.{key}": json.dumps(row) for key, row in sections.items()})
    page.goto(url)


def home(page):
    page.evaluate("location.hash = '#/'")
    expect(control(page, "Set up a game")).to_be_visible()


def test_a_newcomer_takes_nothing_from_a_child_who_wears_a_prize(server, page):
    family(page, server.url, ("", "fox", 5), seats=[{"picture": "fox"}, PIP])
    press(page, "Play")
    older = membership(page)
    home(page)
    press(page, "Fox: 5 stars")
    page.get_by_label("Penguin").check()
    close_dialogs(page)
    press(page, "Set up a game", "Add a person", "Change player 3’s picture", "Fox", "Play")
    play_game(page)
    assert stars(page) == [("fox", 1), ("penguin", 6)]
    page.goto(f"{server.url}#/t/{older['table']}")
    play_game(page)
    expect(control(page, "Penguin: 7 stars")).to_be_visible()
    assert "child" not in json.dumps(on_server(server, older))


def test_namesakes_are_two_and_a_corrected_name_is_one(server, page):
    family(page, server.url, ("Ann  Lee", "fox", 3))
    press(page, "Set up a game", "Add a person")
    page.get_by_label("Player 2’s name").fill("Ann  Lee")
    press(page, "Play")
    table = membership(page)
    settled(page)
    home(page)
    press(page, "Set up a game")
    heading(page, "Set up a game")
    expect(page.get_by_label("Player 1’s name")).to_have_count(0)
    assert axe_violations(page) == []
    control(page, "Correct Ann Lee’s name or picture").first.click()
    page.get_by_label("Player 1’s name").fill("Anne")
    page.goto(f"{server.url}#/t/{table['table']}")
    expect(page.locator(".mat-head").first).to_contain_text("Anne")
    play_game(page)
    assert stars(page) == [("Ann  Lee", 1), ("Anne", 4)]


def test_someone_else_takes_the_seat_and_each_has_their_own_help(server, page):
    family(page, server.url, ("Ada", "fox", 1), ("Ben", "frog", 2), seats=[{"name": "Ada"}, PIP])
    press(page, "Set up a game")
    help_field = page.get_by_label("Help for player 1")
    help_field.select_option("Find it myself")
    press(page, "Someone else as player 1", "Ben")
    expect(help_field.locator(":checked")).to_have_text("Show me")
    press(page, "Someone else as player 1", "Ada")
    expect(help_field.locator(":checked")).to_have_text("Find it myself")
    press(page, "Someone else as player 1", "Owl", "Play")
    play_game(page)
    assert stars(page) == [("Ada", 1), ("Ben", 2), ("owl", 1)]


def test_play_again_asks_who_is_playing_on_a_shared_tablet(server, page):
    children = ("Ada", "fox", 1), ("Ben", "frog", 2)
    family(page, server.url, *children, seats=[{"name": "Ada"}, PIP], pick=True)
    press(page, "Play", "Ada")
    play_game(page)
    first = page.url
    press(page, "Play again", "Ben")
    expect(page).not_to_have_url(first)
    play_game(page)
    assert stars(page) == [("Ada", 2), ("Ben", 3)]


def test_a_guest_keeps_her_picture_and_a_given_seat_is_asked_about(server, page):
    host = server.post("tables", seats=[{"name": "Gran", "picture": "fox"}], lobby=True)
    family(page, server.url, ("", "fox", 2), ("Cleo", "cat", 0), seats=[{"picture": "fox"}])
    page.goto(f"{server.url}#/join/{on_server(server, host)['table']['code']}")
    press(page, "Join")
    heading(page, "Who’s coming?")
    with Remote(server, host) as remote:
        remote.send("set_rules", rules={"start_size": 1})
        remote.send("pace", pace="instant")
        remote.send("start", at=remote.step)
        settled(page)
        remote.send("give_seat", seat=1, member=2)
        heading(page, "Who is playing in Gran’s seat?")
        press(page, "Cleo")
        play_game(page)
    assert stars(page) == [("Cleo", 1), ("fox", 3)]


def test_a_watcher_who_is_given_a_seat_plays_it_as_herself(server, page):
    gran = {"name": "Gran", "picture": "owl"}
    host = server.post("tables", seats=[gran, PIP], rules={"start_size": 1}, lobby=True)
    family(page, server.url, ("Mia", "cat", 2))
    with Remote(server, host) as remote:
        remote.send("pace", pace="instant")
        remote.send("start", at=remote.step)
        page.goto(f"{server.url}#/join/{on_server(server, host)['table']['code']}")
        press(page, "Watch")
        settled(page)
        remote.send("give_seat", seat=1, member=2)
        expect(page.locator(".mat-head").first).to_contain_text("Mia")
        play_game(page)
    expect(control(page, "Mia: 3 stars")).to_be_visible()
    assert on_server(server, host)["table"]["seats"][0]["picture"] == "cat"


def test_who_is_playing_follows_a_removal_and_its_undo_in_another_tab(server, page):
    children = ("Ada", "fox", 1), ("Ben", "frog", 2)
    family(page, server.url, *children, seats=[{"name": "Ada"}, PIP], pick=True)
    press(page, "Play")
    expect(control(page, "Ben")).to_be_visible()
    other = page.context.new_page()
    other.goto(server.url)
    press(other, "More", "Children on this device", "Remove Ben")
    expect(control(page, "Ben")).to_have_count(0)
    press(other, "Bring back Ben")
    press(page, "Ben")
    play_game(page)
    assert stars(page) == [("Ada", 1), ("Ben", 3)]


def test_each_of_two_children_has_their_own_table_under_their_cards(server, page):
    family(page, server.url, ("Ada", "fox", 1), ("Ben", "frog", 7))
    press(page, "Play")
    play_game(page)
    felts = page.locator(".mat").evaluate_all("(mats) => mats.map((mat) => mat.dataset.felt)")
    assert felts == ["sea", "night"]


def test_a_grown_up_removes_brings_back_and_merges(server, page):
    family(page, server.url, ("Ada", "fox", 1), ("Adda", "owl", 2), ("Ben", "frog", 4))
    press(page, "More", "Children on this device", "Remove Ben")
    expect(control(page, "Bring back Ben")).to_be_focused()
    assert "Ben" not in json.dumps(personal_rows(page))
    assert axe_violations(page) == []
    press(page, "Bring back Ben", "Merge Adda with another child", "Ada", "Merge")
    expect(page.locator(".roster")).to_contain_text("Ada: 3 stars")
    assert stars(page) == [("Ada", 3), ("Ben", 4)]


def test_a_child_who_is_brought_back_plays_the_next_game(server, page):
    family(page, server.url, ("Ada", "fox", 1), ("Ben", "frog", 4))
    press(page, "More", "Children on this device", "Remove Ben", "Bring back Ben")
    expect(control(page, "Remove Ben")).to_be_visible()
    close_dialogs(page)
    press(page, "Play")
    play_game(page)
    assert stars(page) == [("Ada", 2), ("Ben", 5)]


def test_a_seat_that_moves_after_the_game_earns_no_second_star(own_server, page, new_device):
    server, _ = named_server(own_server)
    family(page, server.url, ("Ada", "fox", 1), ("Ben", "frog", 4))
    press(page, "Play")
    play_game(page)
    press(page, "Menu", "Players", "Options for Ben", "Move this seat to another device")
    other = new_device(**QUICK)
    other.goto(shown_link(page))
    other.locator(".notice .primary").click()
    expect(other.locator(".ending")).to_be_visible()
    assert (stars(page), stars(other)) == ([("Ada", 2), ("Ben", 5)], [("Ben", 0)])


def test_a_robots_seat_is_asked_about_under_nobodys_name(server, page):
    family(page, server.url, ("Ada", "fox", 1), ("Ben", "frog", 4), seats=[{"name": "Ada"}, PIP])
    press(page, "Play", "Menu", "Players", "Options for Pip")
    page.get_by_role("button", name="this device").click()
    heading(page, "Who else is playing? Tap your picture.")
    press(page, "Ben")
    close_dialogs(page)
    play_game(page)
    assert stars(page) == [("Ada", 2), ("Ben", 5)]


def open_backup(page, path):
    page.get_by_label("Open a backup").set_input_files(path)


def test_a_backup_moves_to_a_new_tablet_and_adds_up(server, new_device, page, tmp_path):
    def back_up(tablet):
        home(tablet)
        with tablet.expect_download() as saving:
            press(tablet, "More", "Back up or restore", "Save a backup")
        return saving.value.path()

    family(page, server.url, ("Ada", "fox", 1), ("Ben", "frog", 2))
    press(page, "Play")
    play_game(page)
    other = new_device(**QUICK)
    other.goto(server.url)
    press(other, "More", "Back up or restore")
    open_backup(other, back_up(page))
    expect(other.get_by_role("dialog").last).to_contain_text("Ben: 3 stars")
    assert axe_violations(other) == []
    press(other, "Restore")
    expect(control(other, "Ada: 2 stars")).to_be_visible()
    close_dialogs(page)
    for tablet in (page, other):
        press(tablet, "Play")
        play_game(tablet)
    file = back_up(other)
    home(page)
    for _ in range(2):
        press(page, "More", "Back up or restore")
        open_backup(page, file)
        press(page, "Restore")
        expect(page.locator("dialog[open]")).to_have_count(0)
        assert stars(page) == [("Ada", 4), ("Ben", 5)]

    before, cut_short = saved_rows(page), tmp_path / "cut.json"
    cut_short.write_text(file.read_text()[:-9])
    with (tmp_path / "film").open("wb") as film:
        film.truncate(200_000_000)
    press(page, "More", "Back up or restore")
    for path, why in (
        (cut_short, "damaged"),
        (FIXTURES / "browser-children-1.json", "not a backup"),
        (tmp_path / "film", "too big"),
    ):
        open_backup(page, path)
        expect(page.locator(".problem")).to_contain_text(why)
    assert saved_rows(page) == before

    page.goto(server.url + "#/finished")
    expect(page.locator(".finished a")).to_have_count(3)
    page.locator(".finished a").first.click()
    with page.expect_download(timeout=90_000) as saving:
        control(page, "Download this game").click(timeout=90_000)
    assert json.loads(saving.value.path().read_text())["format"] == "trashcards-record"


def test_leaving_a_game_keeps_the_finished_ones_of_its_table(server, page):
    family(page, server.url, ("Ada", "fox", 0), ("Ben", "frog", 0))
    press(page, "Play")
    play_game(page)
    press(page, "Play again")
    page.locator(".game[data-phase=draw]").wait_for()
    press(page, "Menu", "Leave this game for good", "Leave", "More", "Finished games")
    expect(page.locator(".finished a")).to_have_count(1)


def test_old_copies_that_come_back_after_forget_stay_forgotten(server, page):
    family(page, server.url, ("Zelda", "fox", 3))
    expect(control(page, "Zelda: 3 stars")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0
    press(page, *FORGET)
    expect(page.get_by_role("alert")).to_contain_text("are forgotten")
    page.evaluate("""localStorage["trashcards.1.children"] = '{"1": {"name": "Zelda"}}'""")
    page.reload()
    expect(control(page, "Fox: 0 stars")).to_be_visible()
    assert personal_rows(page) == {}


@pytest.mark.parametrize("kills", [4, pytest.param(50, marks=pytest.mark.soak)])
def test_a_kill_loses_nothing_shown_and_brings_back_nothing_forgotten(launch, server, kills):
    chance, shown, forgotten = random.Random(1), 0, True
    for turn in range(kills + 1):
        page = launch()
        page.goto(server.url)
        expect(control(page, "Play")).to_be_visible()
        rows = personal_rows(page)
        if forgotten:
            assert "Zelda" not in json.dumps(rows)
            family(page, server.url, ("Zelda", "fox", 0), seats=[{"name": "Zelda"}, BEN])
            shown = 0
        else:
            [zelda] = [child for child in rows["children"].values() if child["name"] == "Zelda"]
            count = sum(zelda.get("stars", {}).values())
            tallies = [row for key, row in rows.items() if key.startswith("counts/")]
            assert len(rows.get("finished", {})) == count >= shown
            assert sum(day["games"] for row in tallies for day in row.values()) == 2 * count
        processes = processes_of(page)
        press(page, "Play")
        for _ in range(chance.randrange(1, 12)):
            page.locator(NEXT_TAP).wait_for()
            if page.locator(".ending").count():
                shown = int(
                    page.locator(".reward", has_text="Zelda").locator(".count").inner_text()
                )
            step = settled(page)
            page.locator(NEXT_TAP).click()
            page.locator(f'.game:not([data-step="{step}"])').wait_for()
        if forgotten := turn % 3 == 2:
            home(page)
            press(page, *FORGET)
            expect(page.get_by_role("alert")).to_contain_text("are forgotten")
        page.wait_for_timeout(chance.randrange(60))
        kill(page, processes)
