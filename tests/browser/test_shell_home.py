"""The first page, and what the browser remembers."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import re

from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, ROBOT, Remote, new_table, settled, sit, tap
from tests.browser.playing import control as table_control
from tests.browser.shell_steps import (
    FIXTURES,
    QUICK,
    control,
    heading,
    membership,
    on_server,
    personal_rows,
    press,
    reload_once_stored,
    store,
    stored,
)
from tests.support.waiting import eventually
from trashcards import Rules

FIRST_LOAD_BYTES = 100_000
NOTE_THE_DEAL = """new MutationObserver(() => {
    if (document.querySelector(".game[data-state=ready]")) window.dealtAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""
ASKED_FOR_BEFORE_THE_DEAL = """[location.href.split("#")[0], ...performance
    .getEntriesByType("resource").filter((entry) => entry.startTime < dealtAt)
    .map((entry) => entry.name)]"""


def test_one_tap_deals_one_round_against_the_sleepy_bot(server, new_device):
    page = new_device(**QUICK)
    made = []
    page.on("request", lambda sent: sent.url.endswith("/tables") and made.append(sent))
    page.goto(server.url)
    control(page, "Play").dblclick()
    settled(page)
    now = on_server(server, membership(page))
    assert len(made) == 1
    assert now["table"]["rules"] == Rules(max_rounds=1).to_dict()
    assert [(seat["bot"], seat["help"]) for seat in now["table"]["seats"]] == [
        (None, "show"),
        ("sleepy", "show"),
    ]
    assert now["view"]["leader"] == 0


def test_after_a_game_with_no_bot_the_computer_is_still_one_tap_away(server, new_device):
    page = new_device(**QUICK)
    setup = {"seats": [ADA, BEN], "first": 1, "rules": {"preset": "kings"}}
    store(page, server.url, {"trashcards.1.setup": json.dumps(setup)})
    for button, names in (
        ("Play against the computer", ["Ada", "Pip"]),
        ("Play", ["Ben", "Ada"]),
    ):
        page.goto(server.url + "#/")
        press(page, button)
        table = on_server(server, membership(page))["table"]
        assert [seat["name"] for seat in table["seats"]] == names
        assert table["rules"] == Rules.preset("kings").to_dict()


def test_clearing_the_table_for_a_guest_does_not_turn_play_into_solitaire(server, page):
    page.goto(server.url + "#/setup")
    press(page, "Remove player 2", "Invite others")
    assert len(on_server(server, membership(page))["table"]["seats"]) == 1
    press(page, "Home", "Play")
    seats = on_server(server, membership(page))["table"]["seats"]
    assert [seat["bot"] for seat in seats] == [None, "sleepy"]


def test_a_refusal_is_worded_by_its_reason_or_else_its_code(server, page):
    refusal = {"code": "limit", "message": "Too many tables.", "reason": "too_many_tables"}
    page.route("**/api/v1/tables", lambda route: route.fulfill(status=429, json=refusal))
    page.goto(server.url)
    press(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text("no room for another game")
    refusal["reason"] = "from_a_newer_server"
    press(page, "Play")
    said = "The game’s computer can’t take any more just now. Try again later."
    expect(page.get_by_role("alert")).to_have_text(said)


def test_the_first_load_is_small_and_asks_no_other_host(server, new_device):
    page = new_device(**QUICK)
    requests, sockets = [], []
    page.on("request", lambda request: requests.append(request))
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.add_init_script(NOTE_THE_DEAL)
    page.goto(server.url)
    press(page, "Play")
    page.locator(".game[data-state=ready]").wait_for()
    assert all(request.url.startswith(server.url) for request in requests)
    assert sockets == [server.url.replace("http", "ws") + "api/v1/ws"]
    assert all(request.response().ok for request in requests)
    early = page.evaluate(ASKED_FOR_BEFORE_THE_DEAL)
    responses = [request.response() for request in requests if request.url in early]
    sizes = [int(response.headers["content-length"]) for response in responses]
    assert 30_000 < sum(sizes) <= FIRST_LOAD_BYTES


def test_an_unfinished_game_continues_with_the_same_card(server, new_device):
    page = new_device(**QUICK)
    sit(page, server, new_table(server, [ADA, BEN]))
    tap(page, "stock")
    in_hand = table_control(page, "hand").get_attribute("aria-label")
    press(page, "Menu", "Home")
    reload_once_stored(page)
    page.get_by_role("link", name="Continue Round 1 · Ada and Ben").click()
    expect(table_control(page, "hand")).to_have_attribute("aria-label", in_hand)


def test_games_that_ended_or_went_elsewhere_are_not_offered(server, page):
    ended, gone, going = (new_table(server, [{"name": name}]) for name in ("A", "B", "C"))
    server.request(f"api/v1/tables/{gone['table']}", token=gone["token"], method="DELETE")
    with Remote(server, ended) as remote:
        remote.send("finish")
        while remote.view["phase"] != "over":
            remote.act(remote.view["hint"] or "shuffle")
    tables = {each["table"]: {"token": each["token"]} for each in (ended, gone, going)}
    store(page, server.url, {"trashcards.1.tables": json.dumps(tables)})
    page.goto(server.url)
    expect(page.get_by_role("link", name="Continue")).to_have_text(["Continue Round 1 · C"])

    press(page, "Leave the game with C", "Leave")
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)
    eventually(lambda: '"left"' in json.dumps(stored(page, "tables")))
    assert on_server(server, going)["code"] == "no_table"


def test_forgetting_erases_this_device_and_leaves_its_tables(server, page):
    page.goto(server.url + "#/setup")
    page.get_by_label("Player 1’s name").fill("Zelda")
    page.get_by_text("For teachers").click()
    page.get_by_label("Ten frames").check()
    press(page, "Invite others")
    heading(page, "Who’s coming?")
    shared = membership(page)
    guest = server.post("join", code=on_server(server, shared)["table"]["code"], seats=[BEN])
    expect(page.locator(".roster")).to_contain_text("Ben")
    press(page, "Start", "Start anyway")
    settled(page)
    page.goto(server.url + "#/")
    press(page, "Play")
    own = membership(page)
    page.goto(server.url + "#/")

    press(page, "More", "Forget this device’s games and names", "Forget")
    expect(page.get_by_role("alert")).to_have_text("This device’s games and names are forgotten.")
    assert personal_rows(page) == {}
    expect(page.locator("body")).not_to_contain_text("Zelda")
    assert on_server(server, own)["code"] == "no_table"
    assert on_server(server, shared)["code"] == "not_a_member"
    assert "Zelda" not in json.dumps(on_server(server, guest)["table"])


def test_forgetting_with_no_connection_tells_the_server_later(server, page):
    table = sit(page, server, new_table(server, [{"name": "Zelda"}]))
    page.goto(server.url + "#/")
    press(page, "More", "Forget this device’s games and names")
    page.context.set_offline(True)
    press(page, "Forget")
    expect(page.get_by_role("alert")).to_contain_text("will be told")
    assert "Zelda" not in json.dumps(personal_rows(page))
    assert on_server(server, table)["type"] == "table"
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_have_text("This device’s games and names are forgotten.")
    assert personal_rows(page) == {}
    assert on_server(server, table)["code"] == "no_table"


def test_settings_stored_by_version_1_open(server, new_device):
    page = new_device(**QUICK)
    solitaire = new_table(server, [ADA], max_rounds=1)
    text = (FIXTURES / "browser-settings-1.json").read_text()
    text = text.replace("TABLE", solitaire["table"]).replace("TOKEN", solitaire["token"])
    storage = json.loads(text)["storage"]
    store(page, server.url, {key: json.dumps(value) for key, value in storage.items()})
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    press(page, "More", "Cards and sound")
    for chosen in ("Ten frames", "By 2s", "Two rows", "Dark"):
        expect(page.get_by_label(chosen)).to_be_checked()
    expect(page.get_by_role("switch", checked=False)).to_have_count(2)
    page.reload()
    page.get_by_role("link", name="Continue").click()
    expect(page.locator(".game")).to_contain_text("best 9")

    page.goto(server.url + "#/")
    press(page, "Play")
    table = on_server(server, membership(page))["table"]
    assert table["rules"] == Rules.preset("kings", start_size=8, final_size=6).to_dict()
    assert table["pace"] == "slow"
    keys = ("name", "picture", "ahead", "help", "bot")
    assert [tuple(seat[key] for key in keys) for seat in table["seats"]] == [
        ("Frog", "frog", 0, "auto", None),
        ("Tin", "bolt", 0, "show", "steady"),
        ("Ada", "owl", 1, "find", None),
    ]


def test_damaged_settings_are_mended(server, page):
    damaged = {
        "trashcards.1.prefs": "{not json",
        "trashcards.1.tables": '{"a": 7, "../x": {"token": "t"}, "b": {"token": "t", "players":3}}',
        "trashcards.1.setup": json.dumps(
            {"rules": {"jokers": 99, "wild": 3, "upcard": True}, "seats": [None, 5], "first": 9}
        ),
    }
    store(page, server.url, damaged)
    page.goto(server.url)
    press(page, "Play")
    heading(page, "Set up a game")
    assert stored(page, "setup")["rules"] == {"upcard": True}
    press(page, "Play")
    settled(page)


def test_a_browser_that_blocks_storage_can_still_play(server, new_device):
    page = new_device(**QUICK)
    page.add_init_script(
        """for (const name of ["localStorage", "indexedDB"])
            Object.defineProperty(window, name, {get() { throw new Error("blocked") }})"""
    )
    page.goto(server.url)
    press(page, "Play")
    heading(page, "This game will not be kept")
    press(page, "Play on")
    tap(page, "stock")


def test_how_to_play_describes_the_rules_in_force(server, page):
    page.goto(server.url)
    press(page, "How to play")
    guide = page.get_by_role("dialog")
    expect(guide).to_contain_text("Jacks are wild")
    expect(guide).to_contain_text("Queens and Kings never have a spot")
    expect(guide).not_to_contain_text("last turn")

    # The first page explains the saved seats, and still explains the rules if those are refused.
    for seats, sentence in (
        ([ADA | {"ahead": 2}, ROBOT], "You have a head start, with 6 cards"),
        ([ADA] * 5, "You start with 8 cards"),
    ):
        setup = json.dumps({"rules": {"start_size": 8, "decks": 1}, "seats": seats})
        store(page, server.url, {"trashcards.1.setup": setup})
        page.goto(server.url)
        press(page, "How to play")
        expect(guide).to_contain_text(sentence)

    rules = {"preset": "kings", "start_size": 8, "final_size": 6, "swap_wilds": False}
    sit(page, server, new_table(server, **rules), counting="twos")
    press(page, "Menu", "How to play")
    for sentence in (
        "Turn them into 2 to 16",
        "Kings and Jokers are wild",
        "You can’t throw it away. Once it is down, it stays there",
        "Then say “Trash!” Everyone else gets one last turn",
        "The first to finish with 6 cards wins",
    ):
        expect(guide.last).to_contain_text(sentence)

    seats = (ADA | {"ahead": 2}, ROBOT)
    table = new_table(server, seats, start_size=3, max_rounds=1)
    sit(page, server, table, counting="teens", faces="frames")
    press(page, "Menu", "How to play")
    for sentence in (
        "You have a head start, with just 1 card face down. Its spot is 11.",
        "Everyone else starts with 3 cards, for 11 to 13.",
        "Stars are wild",
        "whoever has the fewest cards wins",
        "The trash is shuffled into a new pile",
    ):
        expect(guide.last).to_contain_text(sentence)
    expect(guide.last).not_to_contain_text(re.compile("Ace|Jack|finish it to win"))


def test_play_says_so_when_the_server_has_gone(own_server, page):
    server = own_server()
    with page.expect_response("**/table/table.js"):
        page.goto(server.url)
    page.wait_for_load_state("networkidle")
    server.stop()
    press(page, "Play")
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    server.start()
    press(page, "Play")
    settled(page)
