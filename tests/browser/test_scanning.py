"""Switch scanning, from the first page to the next game."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    ADA,
    BEN,
    FINDERS,
    PEOPLE,
    ROBOT,
    control,
    holds_a_number,
    is_over,
    new_table,
    sit,
    state_of,
    table_at,
    view_of,
)
from tests.browser.shell_steps import (
    QUICK,
    close_dialogs,
    membership,
    press,
    reload_once_stored,
    stored,
    unfold,
)
from tests.browser.switches import (
    LIT,
    ONE,
    TWO,
    choose,
    hit,
    lit,
    one_round,
    run_until,
    sit_with_switch,
    slide,
    stop_the_clock,
    wait_and_press,
)
from tests.browser.test_stealing import has_a_choice, steals_in
from tests.browser.test_team import TEAM, nearly_won, some_need_it
from tests.support.browsers import axe_violations

BOTH = ["Ada", "Ben"]
SPOTS = [f"spot {spot}" for spot in range(1, 11)]
CONTROLS = {"take": "can", "discard": "can", "trash": "call"}


@pytest.fixture
def page(new_device):
    return new_device(has_touch=True, **QUICK)


def control_for(action):
    return CONTROLS.get(action, action.replace("place", "spot"))


def step_of(server, member):
    return state_of(server, member)["step"]


def moved(page, server, member, step):
    """Wait until the page shows a move made since `step`, and return the view."""
    game = page.locator(f'.game[data-step]:not([data-step="{step}"], [data-state=busy])')
    run_until(page, game.count)
    return view_of(server, member)


def set_up(page, server, how, level="Show me"):
    page.clock.install()
    page.goto(server.url + "#/setup")
    unfold(page)
    page.get_by_label("Help for player 1").select_option(label=level)
    page.get_by_label("Switch for Fox").select_option(label=how)
    expect(page.get_by_text("slide the white arrow")).to_be_visible()


@pytest.mark.parametrize("level", ["Find it myself", "Show me", "Play my chains for me"])
@pytest.mark.parametrize("how", [ONE, TWO])
def test_a_whole_game_from_play_to_play_again(server, page, how, level):
    sent = []
    page.on("request", lambda request: sent.append(request.post_data or ""))
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    set_up(page, server, how, level)
    page.get_by_label("Instant").check(force=True)
    press(page, "Home")
    expect(page.locator("[data-lit]")).to_be_visible()
    stop_the_clock(page)
    reach = wait_and_press if how == ONE else choose
    presses = reach(page, "Play")
    run_until(page, page.locator(".game [data-lit]").count)
    member = membership(page)
    while lit(page) != "Play again":
        now = state_of(server, member)
        presses += reach(page, control_for(now["view"]["hint"]))
        moved(page, server, member, now["step"])
    game = state_of(server, member)["table"]["game"]
    presses += reach(page, "Play again")
    run_until(page, lambda: state_of(server, member)["table"]["game"] == game + 1)
    print(f"{how}, {level}: {presses} presses")
    assert any('"act"' in each for each in sent)
    assert not any("scan" in each for each in sent)


def test_a_device_with_no_switch_fetches_no_scanning(server, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    sit(page, server, new_table(server))
    expect(page.locator(".bar-extras > *").first).to_be_attached()
    assert any("table/extras" in url for url in fetched)
    assert [url for url in fetched if "scanning" in url] == []


def test_finding_visits_every_spot_and_asks_before_a_slip(server, page):
    member, game = table_at(server, lambda view, _: view.choice == "swap", FINDERS)
    sit_with_switch(page, server, member, BOTH)
    assert one_round(page) == ["can", *SPOTS]
    step = step_of(server, member)
    choose(page, "can")
    answers = one_round(page)
    assert len(answers) == 3
    assert answers[-1] == "Close"
    choose(page, answers[0])
    expect(page.locator("dialog")).to_have_count(0)
    assert one_round(page) == ["can", *SPOTS]
    choose(page, f"spot {game.view().hand.number}")
    assert moved(page, server, member, step)["hand"] != game.view().hand


@pytest.mark.parametrize("choice", ["swap", "wild", "call", "pile"])
def test_the_stops_are_the_legal_actions(server, page, choice):
    member, game = table_at(server, lambda view, _: view.choice == choice, call_trash=True)
    sit_with_switch(page, server, member, BOTH)
    assert sorted(one_round(page)) == sorted(map(control_for, game.view().legal))


def test_a_thief_on_a_small_phone_can_back_out_and_steal(server, new_device):
    page = new_device(viewport={"width": 320, "height": 568}, **QUICK)
    member, game = table_at(server, has_a_choice, PEOPLE, steal="K")
    (first, victim), (spot, _) = steals_in(game.view())[:2]
    sit_with_switch(page, server, member, [PEOPLE[game.view().seat]["name"]])
    assert one_round(page)[-1] == "can"
    step = step_of(server, member)
    choose(page, f"steal {first} from {victim}")
    choose(page, "Close")
    choose(page, f"steal {first} from {victim}")
    choose(page, one_round(page)[1])
    assert moved(page, server, member, step)["layouts"][victim][spot - 1] == game.view().hand


def test_finding_who_needs_a_gift_visits_every_friend(server, page):
    seats = [person | {"help": "find"} for person in PEOPLE[:4]]
    member, game = table_at(server, some_need_it, seats, together=True, truck=31)
    view = game.view()
    sit_with_switch(page, server, member, [seats[view.seat]["name"]])
    friends = [f"give {seat}" for seat in range(4) if seat != view.seat]
    assert one_round(page) == ["can", *SPOTS, *friends]
    step = step_of(server, member)
    choose(page, view.legal[-1])
    assert f"give {moved(page, server, member, step)['seat']}" == view.legal[-1]


def test_a_team_can_play_again_on_a_longer_road(server, page):
    member, _ = table_at(server, nearly_won, **TEAM)
    sit_with_switch(page, server, member, BOTH)
    assert one_round(page) == ["Play again", "A longer road"]
    choose(page, "A longer road")
    run_until(page, lambda: page.evaluate(LIT) in ("stock", "can"))
    assert state_of(server, member)["table"]["rules"]["truck"] != TEAM["truck"]


def test_a_tap_beside_the_buttons_deals_the_next_round(server, page):
    member, _ = table_at(server, lambda view, _: view.phase == "deal" and view.rounds)
    sit_with_switch(page, server, member, ["Ada"], ONE)
    assert lit(page) == "Next round"
    step = step_of(server, member)
    page.locator("#results-title").tap()
    assert moved(page, server, member, step)["phase"] == "draw"


def test_a_sibling_still_taps_the_buttons_of_an_ending(server, page):
    member, _ = table_at(server, is_over, max_rounds=1)
    sit_with_switch(page, server, member, ["Ada"], ONE)
    assert lit(page) == "Play again"
    press(page, "Home")
    expect(page.locator(".home")).to_be_visible()


def test_a_tap_anywhere_is_the_switch_until_a_siblings_turn(server, page):
    member, _ = table_at(server, lambda view, _: view.seat == 0 and view.legal == ("discard",))
    sit_with_switch(page, server, member, ["Ada"], ONE)
    assert lit(page) == "can"
    step = step_of(server, member)
    sound = page.get_by_role("button", name="Sound")
    sound.tap()
    assert moved(page, server, member, step)["seat"] == 1
    expect(sound).to_have_attribute("aria-pressed", "true")
    step = step_of(server, member)
    page.clock.run_for(2000)
    expect(page.locator("[data-lit], .way-out")).to_have_count(0)
    control(page, "stock").focus()
    hit(page, "Space")
    expect(page.locator(".game")).to_have_attribute("data-state", "ready")
    assert step_of(server, member) == step
    control(page, "stock").tap()
    assert moved(page, server, member, step)["hand"]


def test_the_halves_of_the_screen_are_two_switches(server, page):
    member, game = table_at(server, holds_a_number, FINDERS)
    sit_with_switch(page, server, member, BOTH)
    assert lit(page) == "can"
    step, spot = step_of(server, member), game.view().hand.number
    for x in [60] * spot + [330]:
        page.touchscreen.tap(x, 500)
        page.clock.run_for(450)
    assert moved(page, server, member, step)["layouts"][game.view().seat][spot - 1]


def test_a_switch_that_is_held_and_then_bounces_makes_one_move(server, page):
    member = sit_with_switch(page, server, new_table(server, [ADA, ROBOT]), ["Ada"], ONE)
    lit(page)
    step = step_of(server, member)
    page.keyboard.down("Space")
    moved(page, server, member, step)
    lit(page)
    page.clock.run_for(1000)
    page.keyboard.down("Space")
    page.keyboard.up("Space")
    page.keyboard.press("Space")
    expect(page.locator(".game")).to_have_attribute("data-state", "ready")
    assert step_of(server, member) == step + 1


def test_a_grown_up_slides_or_presses_escape_to_reach_the_menu(server, page):
    member, _ = table_at(server, holds_a_number, [ADA, BEN])
    sit_with_switch(page, server, member, BOTH)
    frame = page.locator("[data-lit]")
    lit(page)
    slide(page, 70)
    expect(frame).to_have_count(1)
    slide(page, 160)
    expect(frame).to_have_count(0)
    press(page, "Menu")
    expect(page.get_by_text("slide the white arrow")).to_be_visible()
    page.clock.run_for(15_000)
    expect(frame).to_have_count(0)
    close_dialogs(page)
    page.clock.run_for(100)
    press(page, "Back to the switch")
    lit(page)
    hit(page, "Escape")
    expect(frame).to_have_count(0)
    page.clock.run_for(11_000)
    expect(frame).to_have_count(1)
    hit(page, "Tab")
    page.get_by_role("button", name="Menu").press("Enter")
    for name in BOTH:
        page.get_by_label(f"Switch for {name}").select_option(label="No switch")
    close_dialogs(page)
    page.clock.run_for(11_000)
    expect(page.locator("[data-lit], .way-out, .way-back")).to_have_count(0)
    assert [child["scan"] for child in stored(page, "children").values()] == ["", ""]


@pytest.mark.parametrize(("language", "distance"), [("English", 160), ("العربية", -160)])
def test_a_finger_slides_out_of_the_first_page(server, page, language, distance):
    set_up(page, server, ONE)
    press(page, "Home")
    expect(page.locator("[data-lit]")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator(".language").click()
    press(page, language)
    expect(page.locator("html")).to_have_attribute("dir", "ltr" if distance > 0 else "rtl")
    page.locator(".way-back").click()
    expect(page.locator("[data-lit]")).to_be_visible()
    stop_the_clock(page)
    slide(page, distance, by_finger=True)
    page.locator('a[href="#/setup"]').tap()
    expect(page.locator(".seat-form").first).to_be_visible()


def test_on_a_shared_tablet_the_child_says_who_they_are(server, page):
    set_up(page, server, TWO)
    page.get_by_label("Player 1\u2019s name").fill("Ada")
    page.get_by_role("switch", name="pick").check()
    page.get_by_label("Switch for Ada").select_option(label=ONE)
    reload_once_stored(page)
    unfold(page)
    expect(page.get_by_label("Switch for Ada").locator(":checked")).to_have_text(ONE)
    page.get_by_label("Switch for Ada").select_option(label=TWO)
    press(page, "Home")
    expect(page.locator("[data-lit]")).to_be_visible()
    assert axe_violations(page) == []
    stop_the_clock(page)
    choose(page, "Play")
    run_until(page, page.locator("dialog [data-lit]").count)
    choose(page, "Ada")
    run_until(page, lambda: page.evaluate(LIT) in ("stock", "can"))
    assert state_of(server, membership(page))["table"]["seats"][0]["name"] == "Ada"
