"""Choosing to play together: on the first page, in set-up, in a lobby and by a link."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, PIP, Remote, play_game, settled
from tests.browser.shell_steps import (
    QUICK,
    control,
    join,
    membership,
    named_server,
    on_server,
    open_lobby,
    press,
    shown_link,
    stored,
    unfold,
)
from tests.browser.test_shell_setup import dealt_table, type_number
from tests.browser.test_table_details import set_up

CONTROLS = "main :is(a, button, select, summary, input):visible"
RACE = {"max_rounds": 1, "upcard": True, "final_size": 9}


def choose(page, name):
    page.get_by_role("radio", name=name).check()


def test_one_tap_deals_the_easiest_road_and_leaves_play_as_it_was(server, page):
    page.goto(server.url)
    press(page, "Play together")
    table = on_server(server, membership(page))["table"]
    assert table["changed_rules"] == {"together": True, "truck": 14}
    assert [seat["bot"] for seat in table["seats"]] == [None, "sleepy"]
    press(page, "Menu", "Home")
    assert dealt_table(server, page)["changed_rules"] == {"max_rounds": 1}


def test_set_up_begins_with_the_players_and_folds_the_rest_away(server, page):
    page.goto(server.url + "#/setup")
    expect(page.locator("h2:visible")).to_have_text(
        ["Who’s playing?", "Race or together?", "How long?"]
    )
    expect(page.get_by_role("radio")).to_have_count(5)
    assert page.locator(CONTROLS).count() <= 24


def test_a_stored_choice_is_never_folded_away(server, page):
    set_up(page, server, {"rules": {"final_size": 7, "reveal": True}, "pace": "slow"})
    for name in ("Get down to six", "Slow"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()
    expect(page.locator("[data-option=reveal]")).to_be_visible()


def test_the_road_follows_the_table_and_a_typed_number_does_not(server, page):
    page.goto(server.url + "#/setup")
    choose(page, "Together")
    expect(page.get_by_role("radio", name="14 steps Win about 9 in 10")).to_be_checked()
    expect(page.get_by_role("radio", name="12 steps Win about 7 in 10")).to_be_visible()
    choose(page, "10 steps Win about 5 in 10")
    press(page, "Add a robot", "Add a robot")
    expect(page.get_by_role("radio", name="15 steps Win about 5 in 10")).to_be_checked()
    choose(page, "My own number")
    type_number(page, "Turns before the truck comes", 30)
    press(page, "Remove player 4", "Home")
    expect(page.locator("#next")).to_contain_text("Together")
    assert dealt_table(server, page)["rules"]["truck"] == 30
    press(page, "Menu", "Home", "Set up a game")
    choose(page, "No truck")
    assert dealt_table(server, page)["changed_rules"] == {"together": True}


def test_a_tradition_leaves_the_team_and_its_road_alone(server, page):
    page.goto(server.url + "#/setup")
    choose(page, "Together")
    choose(page, "12 steps")
    unfold(page)
    tradition = page.get_by_role("group", name="Which way did you learn it?").get_by_role("radio")
    expect(tradition.first).to_be_checked()
    tradition.last.check()
    rules = dealt_table(server, page)["rules"]
    assert (rules["together"], rules["truck"], rules["wild"]) == (True, 10, ["K"])


def test_a_table_that_runs_out_of_cards_is_offered_no_truck(server, page):
    seats = [{"name": "Ada"}, *[{"bot": "sleepy"}] * 3]
    set_up(page, server, {"rules": {"wild": [], "decks": 1}, "seats": seats})
    choose(page, "Together")
    expect(page.get_by_text("the cards often run out first")).to_be_visible()
    expect(page.get_by_role("radio", name="No truck")).to_be_checked()
    assert dealt_table(server, page)["rules"]["truck"] is None


def test_hidden_choices_are_remembered_and_refuse_no_table(server, page):
    set_up(page, server, {"rules": RACE, "seats": [{"name": "Ada", "ahead": 3}, {"bot": "sleepy"}]})
    expect(control(page, "Play")).to_be_disabled()
    choose(page, "Together")
    unfold(page)
    expect(page.locator("[data-option=swap_wilds]")).to_be_visible()
    for name in (*RACE, "steal", "lead"):
        expect(page.locator(f"[data-option={name}]")).to_be_hidden()
    assert set(dealt_table(server, page)["changed_rules"]) == {"together", "truck"}
    page.goto(server.url + "#/setup")
    page.reload()
    choose(page, "Race")
    page.get_by_label("Head start for player 1").select_option("None")
    assert dealt_table(server, page)["changed_rules"] == RACE


def test_a_lobby_moves_the_truck_as_players_come_and_a_guest_plays(own_server, new_device):
    _, url = named_server(own_server)
    host, guest = new_device(**QUICK), new_device(**QUICK)
    invitation = open_lobby(host, url, "Ada")
    press(host, "Change the rules")
    choose(host, "Together")
    press(host, "Save")
    expect(host.locator(".facts")).to_contain_text("The truck comes after")
    join(guest, invitation, "Ben")
    expect(guest.locator(".facts")).to_contain_text("The truck comes after 14 turns")
    press(host, "Add a robot", "Add a robot")
    expect(guest.locator(".facts")).to_contain_text("The truck comes after 21 turns")
    press(host, "Start")
    settled(guest)
    expect(guest.locator(".road .here")).to_have_text("21")


def test_a_new_host_leaves_the_truck_where_it_was_put(server, page):
    host = server.post("tables", seats=[ADA], rules={"together": True, "truck": 7}, lobby=True)
    code = on_server(server, host)["table"]["code"]
    join(page, f"{server.url}#/join/{code}", "Ben")
    with Remote(server, host) as remote:
        remote.send("hand_over", member=2)
        press(page, "Add a robot")
        expect(page.locator(".roster li")).to_have_count(3)
        press(page, "Change the rules")
        expect(page.get_by_role("radio", name="Win about 9 in 10")).not_to_be_checked()
        expect(page.get_by_role("radio", name="My own number")).to_be_checked()
    assert on_server(server, host)["table"]["rules"]["truck"] == 7


def test_the_road_grows_for_a_latecomer(server, page):
    rules = {"together": True, "start_size": 3}
    seats = [{"name": "Ada"}, PIP]
    set_up(page, server, {"rules": rules, "road": 0.9, "seats": seats, "pace": "instant"})
    table = dealt_table(server, page)
    play_game(page)
    with Remote(server, membership(page)) as remote:
        remote.send("invite")
    late = server.post(
        "join", code=on_server(server, membership(page))["table"]["code"], name="Ben"
    )
    with Remote(server, late):
        press(page, "Give Ben a seat")
        expect(page.get_by_text("Ben has a seat in the next game")).to_be_visible()
        press(page, "Play again")
        expect(page.locator(".mat")).to_have_count(3)
    easiest = server.post("trucks", rules=rules, seats=[ADA, BEN, PIP])["trucks"][0]["turns"]
    assert on_server(server, late)["table"]["rules"]["truck"] == easiest > table["rules"]["truck"]


def test_a_link_and_the_printed_rules_carry_the_team_and_its_road(server, new_device):
    teacher, child = new_device(), new_device()
    teacher.goto(server.url + "#/setup")
    choose(teacher, "Together")
    choose(teacher, "12 steps")
    unfold(teacher)
    press(teacher, "Share these settings")
    link = shown_link(teacher)
    child.goto(link)
    expect(child.locator("#next")).to_contain_text("Together")
    assert stored(child, "setup")["shared"]["setup"]["road"] == 0.7
    assert dealt_table(server, child)["changed_rules"] == {"together": True, "truck": 12}
    child.goto(server.url + "#/print")
    expect(child.locator(".rules-sheet")).to_contain_text("The truck is 12 steps away.")
    expect(child.locator(".rules-sheet")).to_contain_text("Give it to a friend!")
    expect(child.locator(".road-sheet b")).to_have_text([str(step) for step in range(13)])
    child.goto(link.replace("road=0.7", "road=far"))
    expect(child.get_by_role("alert")).to_contain_text("incomplete or has been changed")
