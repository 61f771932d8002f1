"""What brings a child back: friends who answer, stars, a tally, and endings that make sense."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import shell_steps as shell
from tests.browser.listening import coached, hears, listen
from tests.browser.playing import (
    ADA,
    BEN,
    PEOPLE,
    PIP,
    Remote,
    control,
    holds_a_number,
    is_over,
    join,
    moved_on,
    new_table,
    play_game,
    play_step,
    settled,
    sit,
    state_of,
    table_at,
    tap,
)
from tests.browser.shell_steps import QUICK, personal_rows, press, stars, stored
from tests.support.browsers import axe_violations
from trashcards import Game

FOX = {"name": "Fox", "picture": "fox"}


def play_again(page, button="Play again"):
    step = settled(page)
    press(page, button)
    moved_on(page, step)


def with_stars(page, server, stars, seats=(ADA, PIP)):
    child = {"name": "" if seats[0] == FOX else "Ada", "picture": "fox", "album": {"stars": stars}}
    setup = {"seats": [seats[0] | {"name": child["name"]}, PIP], "pace": "instant"}
    sections = {"children": {"1": child}, "setup": setup}
    shell.store(page, server.url, {f"trashcards.1.{k}": json.dumps(v) for k, v in sections.items()})


def test_a_child_chooses_a_friend_who_answers_a_poke(server, new_device):
    page = new_device(**QUICK)
    listen(page)
    page.goto(server.url)
    press(page, "Pip. Choose another robot")
    assert axe_violations(shell.heading(page, "Who do you want to play?").page) == []
    press(page, "Ziggy", "Play")
    seat = shell.on_server(server, shell.membership(page))["table"]["seats"][1]
    assert (seat["name"], seat["picture"], seat["bot"]) == ("Ziggy", "ziggy", "steady")
    coached(page)
    page.wait_for_function("() => said.at(-1).includes('Draw a card') && !speechSynthesis.speaking")
    page.locator(".mat-head", has_text="Ziggy").click()
    hears(page, "Hello! I’m Ziggy.")


def test_a_long_chain_is_counted_and_cheered(server, page):
    seed = next(seed for seed in range(999) if first_chain(seed) == 4)
    sit(page, server, new_table(server, [ADA, BEN], seed=seed))
    coached(page)
    page.evaluate("""() => new MutationObserver(() => {
        window.cheered ||= !!document.querySelector(".burst") &&
            document.querySelectorAll(".mat-face .mood").length === 2;
    }).observe(document.body, {subtree: true, childList: true})""")
    tap(page, "stock")
    for placed in range(1, 5):
        assert not page.evaluate("window.cheered")
        play_step(page)
        if placed > 1:
            expect(page.locator(".chain")).to_have_text(f"{placed} in a row!")
    assert page.evaluate("window.cheered")
    tap(page, "can")
    expect(page.locator(".chain")).to_be_hidden()


def first_chain(seed):
    game, placed = Game(players=2, seed=seed), -1
    while game.legal != ("discard",):
        game.apply(game.legal[0])
        placed += 1
    return placed


def test_games_in_a_row_fill_the_album_keep_a_tally_and_pass_the_first_turn(server, new_device):
    page = new_device(**QUICK)
    member = sit(page, server, new_table(server, [ADA, PIP], start_size=1))
    leaders, wins = [], {"Ada": 0, "Pip": 0}
    for game in range(1, 4):
        if game > 1:
            play_again(page)
        play_game(page)
        now = state_of(server, member)
        names = [seat["name"] for seat in now["table"]["seats"]]
        leaders.append(names[0])
        wins[names[now["view"]["winners"][0]]] += 1
        expect(page.locator(".reward")).to_have_accessible_name(re.compile(f"^Ada: {game} "))
    assert leaders == ["Ada", "Pip", "Ada"]
    page.reload()
    for name, count in wins.items():
        expect(page.locator(".winner, .runner").filter(has_text=name)).to_have_text(
            f"{name}{count}"
        )
    expect(page.locator(".game")).to_have_attribute("data-felt", "sea")
    press(page, "Ada: 3 stars")
    page.get_by_role("group", name="Table").get_by_label("Plain").check()
    expect(page.locator(".game")).to_have_attribute("data-felt", "")
    assert axe_violations(page) == []

    page.goto(server.url + "#/")
    press(page, "More", "Finished games")
    expect(page.locator(".finished a")).to_have_count(3)
    page.locator(".finished a").last.click()
    expect(page.locator(".outcome")).to_contain_text("won.", timeout=90_000)
    page.goto(server.url + "#/")
    press(page, "More", "Forget this device’s games and names", "Forget")
    expect(page.get_by_role("alert")).to_contain_text("are forgotten")
    assert personal_rows(page) == {}


@pytest.mark.parametrize("away", ["elsewhere", "on the first page"])
def test_a_game_that_ended_while_a_child_was_away_earns_her_star_once(server, new_device, away):
    page = new_device(**QUICK)
    member, _ = table_at(server, holds_a_number, [ADA, BEN], start_size=2, max_rounds=1)
    join(server, member, "Gran")
    with_stars(page, server, 4)
    sit(page, server, member)
    assert shell.stored(page, "tables")[member["table"]]["seen"]
    page.goto("about:blank")
    if away == "on the first page":
        with page.expect_response(f"**/tables/{member['table']}"):
            page.goto(server.url)
    with Remote(server, member) as remote:
        while remote.view["phase"] != "over":
            remote.act(remote.view["hint"])
    if away == "elsewhere":
        page.goto(server.url)
    expect(page.get_by_role("button", name="Ada: 5 stars")).to_be_visible()
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)
    page.goto(f"{server.url}#/t/{member['table']}")
    expect(page.locator(".reward")).to_have_count(2)
    assert stars(page) == [("Ada", 5), ("Ben", 1)]


def test_a_child_with_no_name_takes_her_stars_to_a_new_picture(server, new_device):
    page = new_device(**QUICK)
    with_stars(page, server, 3, (FOX, PIP))
    member = sit(page, server, new_table(server, [FOX, PIP], start_size=1))
    play_game(page)
    press(page, "Fox: 4 stars · A new picture for you!")
    page.get_by_label("Penguin").check()
    shell.heading(page, "Penguin’s album")
    shell.close_dialogs(page)
    expect(page.locator(".podium")).to_contain_text("Penguin")
    assert state_of(server, member)["table"]["seats"][0]["picture"] == "penguin"
    page.goto(server.url + "#/")
    expect(shell.control(page, "Penguin: 4 stars")).to_be_visible()
    assert len(stored(page, "children")) == 1


@pytest.mark.parametrize("step", ["I’ll find the spots myself", "First to three rounds"])
def test_the_next_step_is_offered_once(server, new_device, step):
    page = new_device(**QUICK)
    with_stars(page, server, 2)
    member = sit(page, server, table_at(server, is_over, start_size=4, max_rounds=1)[0])
    press(page, "Ada, ready for more?", step)
    expect(page.locator(".game")).to_have_attribute("data-phase", "draw")
    table, setup = state_of(server, member)["table"], stored(page, "setup")
    if step == "First to three rounds":
        assert table["changed_rules"] == {"start_size": 4, "final_size": 2}
        assert setup["rules"]["max_rounds"] is None
    else:
        child = stored(page, "children")[setup["seats"][0]["child"]]
        assert table["seats"][1]["help"] == child["help"] == "find"
    sit(page, server, table_at(server, is_over, [ADA], start_size=1)[0])
    expect(page.locator(".reward")).to_be_visible()
    expect(shell.control(page, "Ready for more?")).to_have_count(0)


def test_an_ending_says_why_the_last_finisher_lost_and_names_everyone_in_full(server, new_device):
    def overtaken(view, _):
        return view.phase == "over" and len(view.winners) == 1 and view.winners != view.finishers

    page = new_device(viewport={"width": 320, "height": 568}, **QUICK)
    twins = [ADA | {"name": "Charlotte"}, BEN | {"name": "Charlie"}, *PEOPLE[2:6]]
    member, game = table_at(server, overtaken, twins, start_size=4, max_rounds=3)
    sit(page, server, member)
    last, winner = (twins[seats[0]]["name"] for seats in (game.view().finishers, game.winners))
    expect(page.locator(".ending header p")).to_have_text(
        f"{last} finished the last round, but every round counts. "
        f"{winner} is highest on the ladder."
    )
    names = page.locator(".climb-name")
    expect(names).to_have_text([seat["name"] for seat in twins])
    assert names.evaluate_all("(all) => all.every((it) => it.scrollWidth <= it.clientWidth)")
    assert control(page, "stock").is_hidden()
