"""What the table, its endings and set-up show in the less usual games."""

import json

from playwright.sync_api import expect

from tests.browser.listening import coached
from tests.browser.playing import (
    ADA,
    BEN,
    PEOPLE,
    holds_a_number,
    is_over,
    new_table,
    sit,
    table_at,
)
from tests.browser.shell_steps import (
    QUICK,
    membership,
    on_server,
    press,
    reload_once_stored,
    store,
    unfold,
)
from tests.browser.test_stealing import has_a_choice
from tests.browser.test_table_sizes import MEASURE, overlap

SMALL = {"width": 320, "height": 568}


def set_up(page, server, settings, route="#/setup"):
    store(page, server.url, {"trashcards.1.setup": json.dumps(settings)})
    page.goto(server.url + route)


def test_the_opening_demonstration_shows_no_number_that_the_spots_hide(server, page):
    sit(page, server, new_table(server), labels="ends")
    shown = page.locator(".goal-card")
    expect(shown).to_have_count(10)
    cards = shown.evaluate_all("(all) => all.map((each) => !!each.querySelector('.card'))")
    assert cards == [True, *[False] * 8, True]


def test_a_childs_spots_stay_blank_while_a_sibling_with_labels_plays(server, page):
    sit(page, server, new_table(server, [ADA, BEN]))
    ada, ben = (page.locator(".mat", has_text=name).locator(".card") for name in ("Ada", "Ben"))
    looks = "(all) => new Set(all.map((each) => each.innerHTML)).size"
    page.evaluate("""async () => {
        const {changeChild, everyChild} = await import("./saved/children.js");
        await changeChild(everyChild().find(({name}) => name === "Ben").id, {labels: "none"});
    }""")
    assert (ada.evaluate_all(looks), ben.evaluate_all(looks)) == (10, 1)


def test_the_count_of_a_chain_covers_no_card_that_is_face_up(server, new_device):
    member, _ = table_at(server, holds_a_number)
    page = new_device(viewport=SMALL, **QUICK)
    sit(page, server, member, faces="frames")
    coached(page)
    page.evaluate("""() => Object.assign(document.querySelector(".chain"), {hidden: false,
        innerHTML: "<span>10 in a row!</span>"})""")
    badge, *cards = page.evaluate(MEASURE, ".chain span, .hand .card, .mat .card")
    assert len(cards) == 21
    assert not any(overlap(badge, card) for card in cards)
    assert badge["left"] >= 0


def test_a_thiefs_choice_keeps_the_focus_in_a_window_that_scrolls(server, new_device):
    member, _ = table_at(server, has_a_choice, steal="K")
    page = new_device(viewport={"width": 320, "height": 200})
    sit(page, server, member)
    coached(page)
    page.keyboard.press("ArrowUp")
    expect(page.locator(".loot.pointed")).to_be_focused()
    page.evaluate(
        "document.querySelector('.board').scrollBy(0, 9), window.was = document.activeElement"
    )
    page.set_viewport_size({"width": 330, "height": 200})
    page.evaluate(MEASURE, ".loot")
    assert page.evaluate("was.isConnected && was === document.activeElement")


def test_an_ending_singles_nobody_out_when_both_finished_the_last_round(server, page):
    def both_finished(view, _):
        return view.phase == "over" and len(view.finishers) == 2 and len(view.winners) == 1

    member, _ = table_at(server, both_finished, start_size=4, last_turns=3, max_rounds=2)
    sit(page, server, member)
    expect(page.locator(".ending")).to_contain_text("highest on the ladder")
    expect(page.locator(".ending")).not_to_contain_text("finished the last round")


def test_the_ladder_is_no_higher_than_the_game_lets_anyone_climb(server, page):
    member, _ = table_at(server, is_over, [ADA | {"ahead": 1}, BEN], max_rounds=1)
    sit(page, server, member)
    expect(page.locator(".rungs").first.locator("i")).to_have_count(2)


def test_the_leader_stands_out_and_no_face_covers_a_name(server, new_device):
    page = new_device(viewport=SMALL, **QUICK)
    for players in (4, 6):
        member, game = table_at(server, lambda view, _: view.phase == "deal", PEOPLE[:players])
        sit(page, server, member)
        expect(page.locator(".leading .climb-name")).to_have_text(
            PEOPLE[game.view().finishers[0]]["name"]
        )
        faces, names = (
            page.evaluate(MEASURE, each) for each in (".climber .picture", ".climb-name")
        )
        assert len(faces) == len(names) == players
        assert not any(overlap(face, name) for face in faces for name in names)


def test_a_length_with_two_names_keeps_the_one_that_was_chosen(server, page):
    set_up(page, server, {"rules": {"start_size": 8}})
    for name in ("Fill six", "First to three rounds"):
        unfold(page)
        page.get_by_role("radio", name=name).check()
        press(page, "Home")
        reload_once_stored(page)
        expect(page.locator("#next")).to_contain_text(name)
        press(page, "Set up a game")
        expect(page.get_by_role("radio", name=name)).to_be_checked()


def test_a_head_start_that_has_won_already_is_named_in_set_up_and_how_to_play(server, page):
    seats = [{"bot": "sleepy"}, {"name": "Ada", "ahead": 2}]
    set_up(page, server, {"rules": {"start_size": 8, "final_size": 7}, "seats": seats})
    why = "With this head start, Ada would have won before the first deal."
    expect(page.locator(".warning")).to_contain_text(why)
    press(page, "Home", "How to play")
    expect(page.locator("dialog .warning")).to_contain_text(why)
    expect(page.locator("dialog .warning")).to_contain_text("without head starts")


def test_no_robot_is_repeated_while_another_is_free(server, page):
    page.goto(server.url + "#/setup")
    press(page, *["Add a robot"] * 5, "Home")
    reload_once_stored(page)
    press(page, "Play")
    robots = on_server(server, membership(page))["table"]["seats"][1:]
    assert len({seat["picture"] for seat in robots}) == 6
    assert {seat["bot"] for seat in robots} == {"sleepy"}
