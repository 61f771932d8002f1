"""A team's table: giving, the truck and the ending."""

from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from tests.browser.listening import coached, listen, said
from tests.browser.playing import (
    ADA,
    BEN,
    FINDERS,
    PEOPLE,
    PIP,
    Remote,
    control,
    is_over,
    join,
    moved_on,
    new_table,
    play_game,
    settled,
    sit,
    state_of,
    table_at,
    tap,
    view_of,
)
from tests.browser.shell_steps import QUICK, close_dialogs, press, stars, stored
from tests.browser.test_table_sizes import BAR, MEASURE, check_every_size, inside
from tests.support.browsers import axe_violations
from trashcards import review

TEAM = {"together": True, "truck": 14}
RANKS = ".crown, .podium, .ladder, .lanes, .wins"


def gives(view, _):
    return view.choice == "give" and view.hand.number


def some_need_it(view, _):
    return gives(view, _) and 1 < len(view.legal) < len(view.layouts) - 1


def won(view, _):
    return view.phase == "over" and view.winners


def nearly_won(view, _):
    return view.phase == "over" and sum(each.count(None) for each in view.layouts) == 2


def test_a_friend_asks_for_the_card_and_says_thank_you(server, page):
    member, game = table_at(server, gives, **TEAM)
    view = game.view()
    giver, friend = ([ADA, BEN][seat]["name"] for seat in (view.seat, 1 - view.seat))
    listen(page)
    sit(page, server, member)
    coached(page)
    expect(page.locator(".prompt")).to_contain_text(f"{friend} needs it!")
    expect(page.locator(".gift.glowing .wish .card")).to_be_visible()
    expect(page.locator(".slot.wanted")).to_have_count(1)
    assert axe_violations(page) == []
    control(page, "can").click()
    assert view_of(server, member)["choice"] == "give"
    tap(page, f"give {1 - view.seat}")
    assert f"Thank you, {giver}!" in said(page)
    expect(page.get_by_role("log")).to_contain_text(f"{giver} gave")
    expect(page.locator(".mat.active")).to_contain_text(friend)
    expect(page.locator(".gift, .wanted")).to_have_count(0)
    tap(page, f"spot {view.hand.number}")


@pytest.mark.parametrize("way", ["tap", "drag", "keyboard"])
def test_eight_players_on_a_small_phone_can_give(server, new_device, way):
    page = new_device(viewport={"width": 320, "height": 568})
    member, game = table_at(server, some_need_it, PEOPLE, together=True, truck=31)
    legal = game.view().legal
    sit(page, server, member)
    step = settled(page)
    expect(page.locator(".gift.glowing")).to_have_count(len(legal))
    assert all(min(box["width"], box["height"]) >= 44 for box in page.evaluate(MEASURE, ".gift"))
    friend = int(legal[1].split()[1])
    button = page.get_by_role("button", name=f"Give it to {PEOPLE[friend]['name']}")
    if way == "tap":
        button.click()
    elif way == "drag":
        control(page, "hand").drag_to(button)
    else:
        for key in ("ArrowUp", "Tab", "Enter"):
            page.keyboard.press(key)
    moved_on(page, step)
    after = view_of(server, member)
    assert (after["seat"], after["hand"]) == (friend, game.view().hand)
    if way == "keyboard":
        expect(control(page, f"spot {game.view().hand.number}")).to_be_focused()


def test_a_child_who_finds_it_alone_is_not_shown_who_needs_it(server, page):
    finders = [seat | {"help": "find"} for seat in PEOPLE[:4]]
    member, game = table_at(server, some_need_it, finders, together=True)
    view = game.view()
    (other,) = {f"give {seat}" for seat in range(4) if seat != view.seat} - set(view.legal)
    sit(page, server, member)
    expect(page.locator(".gift")).to_have_count(3)
    control(page, f"spot {view.hand.number}").click()
    expect(page.locator(".prompt")).to_have_text("Which friend needs this card?")
    expect(page.locator(".gift.glowing, .wish, .wanted, .pointed")).to_have_count(0)
    control(page, other).click()
    expect(page.locator(".gift.glowing .wish")).to_have_count(2)
    tap(page, view.legal[-1])


def test_the_buttons_on_friends_do_not_tell_that_a_card_is_to_be_given(server, page):
    member, _ = table_at(server, lambda view, _: view.choice == "number", FINDERS, **TEAM)
    sit(page, server, member)
    expect(page.locator(".gift")).to_have_count(1)


def test_a_child_whose_cards_are_played_for_them_still_gives(server, page):
    helped = [ADA | {"help": "auto"}, BEN | {"help": "auto"}]
    member, game = table_at(server, gives, helped, **TEAM)
    sit(page, server, member)
    expect(page.locator(".game")).to_have_attribute("data-state", "ready")
    expect(control(page, game.view().legal[0])).to_contain_class("pointed")


def test_the_truck_counts_down_aloud_and_takes_no_room_from_the_cards(server, page):
    listen(page)
    sit(page, server, new_table(server, [ADA, BEN]))
    racing = [box | {"name": ANY} for box in page.evaluate(MEASURE, ".mat")]
    member, game = table_at(server, lambda view, _: view.choice == "discard", **TEAM)
    left = game.view().truck_left
    sit(page, server, member)
    assert page.evaluate(MEASURE, ".mat") == racing
    tap(page, "can")
    assert f"{left - 1} more steps!" in said(page)
    expect(page.get_by_role("img", name=f"The truck is {left - 1} steps away.")).to_be_visible()
    expect(page.locator(".road .here")).to_have_text(str(left - 1))


@pytest.mark.parametrize("truck", [3, 99])
def test_the_truck_and_its_number_are_in_view_at_every_size(server, new_device, truck):
    page = new_device(**QUICK)
    sit(page, server, new_table(server, [ADA, PIP], together=True, truck=truck))
    for size in check_every_size(page, ".control, .road, " + BAR, least=16):
        road, *parts = page.evaluate(MEASURE, ".road, .road .here, .road .truck")
        assert all(inside(part, road) for part in parts), size


def test_a_win_is_everyones_and_the_tally_is_the_teams(server, page):
    member, _ = table_at(server, won, [ADA | {"help": "auto"}, BEN], together=True, start_size=2)
    sit(page, server, member)
    expect(page.locator(".ending h2")).to_have_text("We did it together!")
    expect(page.locator(".team-tally")).to_have_count(0)
    press(page, "Play again")
    expect(page.locator(".ending")).to_have_count(0)
    play_game(page)
    expect(page.locator(".team-tally")).to_have_text("2 wins for the team")
    expect(page.locator(RANKS)).to_have_count(0)
    assert stars(page) == [("Ada", 2), ("Ben", 2)]
    page.goto(server.url + "#/setup")
    page.get_by_text("First turn, speed and tally").click()
    page.get_by_label("Show the tally of wins").uncheck()
    page.go_back()
    expect(page.locator(".ending h2")).to_be_visible()
    expect(page.locator(".team-tally")).to_have_count(0)


def test_a_loss_is_gentle_earns_the_star_and_offers_a_longer_road(server, page):
    member, _ = table_at(server, nearly_won, together=True, truck=10)
    sit(page, server, member)
    expect(page.locator(".ending h2")).to_have_text("Only 2 spots to go!")
    expect(page.locator(".ride .picture")).to_have_count(2)
    expect(page.locator(RANKS)).to_have_count(0)
    assert stars(page) == [("Ada", 1), ("Ben", 1)]
    assert axe_violations(page) == []
    press(page, "A longer road")
    expect(page.locator(".road .here")).to_have_text("12")
    assert state_of(server, member)["table"]["team"] == {"won": 0, "played": 1}
    press(page, "Menu", "Home", "More", "Finished games")
    expect(page.locator(".finished small")).to_contain_text("Together")


@pytest.mark.parametrize("ending", [won, nearly_won])
def test_the_ending_of_a_team_of_eight_fits_every_size(server, new_device, ending):
    page = new_device(**QUICK)
    member, _ = table_at(server, ending, PEOPLE, together=True, truck=23)
    sit(page, server, member)
    parts = ".results header, .results-art, .results button, .road, " + BAR
    for size in check_every_size(page, parts, least=6):
        art, *figures = page.evaluate(MEASURE, ".results-art, .team-scene svg")
        assert len(figures) > 8
        assert all(inside(figure, art) for figure in figures), size


def test_a_team_of_one_plays_against_the_truck_and_keeps_no_score(server, page):
    member = new_table(server, [ADA], together=True, truck=2)
    sit(page, server, member)
    press(page, "Menu", "How to play")
    expect(page.locator(".guide .truck")).to_be_visible()
    art, *drawn = page.evaluate(MEASURE, ".guide-art:has(.truck), .guide-art:has(.truck) > svg")
    assert all(inside(each, art) for each in drawn)
    close_dialogs(page)
    play_game(page)
    expect(page.locator(".ending")).to_contain_text("Hop on for a ride!")
    (child,) = stored(page, "children").values()
    assert (sum(child["stars"].values()), child.get("best") or None) == (1, None)


def test_a_robot_gives_to_the_child(server, page):
    sit(page, server, new_table(server, [ADA | {"help": "auto"}, PIP], together=True))
    page.evaluate("""() => new MutationObserver((changes) => (window.told ??= []).push(
        ...changes.flatMap(({addedNodes}) => [...addedNodes].map((line) => line.textContent))
    )).observe(document.querySelector("[role=log]"), {childList: true})""")
    play_game(page)
    assert any(line.startswith("Pip gave you") for line in page.evaluate("told"))


def test_the_finger_points_at_the_spot_that_needs_the_gift(server, new_device):
    page = new_device(**QUICK)
    member, _ = table_at(server, lambda view, _: gives(view, _) and view.hand.number < 4, **TEAM)
    sit(page, server, member)
    finger, spot = (page.locator(each).bounding_box() for each in (".gift .finger", ".wanted"))
    for start, length in (("x", "width"), ("y", "height")):
        assert spot[start] < finger[start] < spot[start] + spot[length]


@pytest.mark.parametrize(
    ("ending", "title", "shares"),
    [
        (won, "We did it together!", ["in fewer turns", "more turns, or never"]),
        (nearly_won, "Only 2 spots to go!", ["within this many turns"]),
    ],
)
def test_a_review_tells_of_the_teams_luck_and_ranks_nobody(server, page, ending, title, shares):
    member, game = table_at(server, ending, together=True, truck=10)
    sit(page, server, member)
    press(page, "Menu", "Was it luck?")
    expect(page.locator(".outcome")).to_have_text(title, timeout=90_000)
    rows = ["Turns", "Cards given", "Chance to win at the start", *shares]
    expect(page.locator(".team-luck tr")).to_have_count(len(rows))
    expect(page.locator(".team-luck th")).to_contain_text(rows)
    expect(page.locator(".team-luck td").first).to_have_text(str(sum(game.view().turns)))
    expect(page.locator(".luck")).to_contain_text(["Ada and Ben"])
    longest = max(chain.cards for chain in review(game).longest_chain)
    expect(page.get_by_text("in one turn")).to_contain_text([f"{longest} cards"])
    expect(page.get_by_text("in one turn")).to_have_count(1)
    expect(page.locator(".graph")).to_have_count(0)
    expect(page.locator(".replay-controls")).to_contain_text("The truck is 10 steps away.")
    assert axe_violations(page) == []


def test_a_race_that_is_played_again_as_a_team_gets_its_road(server, page):
    member, _ = table_at(server, is_over, max_rounds=1)
    sit(page, server, member)
    expect(page.locator(".ending")).to_be_visible()
    with Remote(server, member) as host:
        host.send("rematch", at=host.step, rules=TEAM)
    expect(page.locator(".road .here")).to_have_text("14")


def test_a_longer_road_asks_about_a_friend_who_is_away(server, page):
    member = server.post("tables", seats=[ADA], rules=TEAM | {"truck": 1}, lobby=True)
    join(server, member, "Ben", [BEN])
    with Remote(server, member) as host:
        host.send("start", at=host.step)
    sit(page, server, member)
    play_game(page)
    press(page, "A longer road")
    expect(page.get_by_role("dialog")).to_contain_text("Ben is away.")
    press(page, "Start anyway")
    expect(page.locator(".road .here")).to_have_text("10")
