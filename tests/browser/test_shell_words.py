"""The page gets its words from the catalogue, and never from the server."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json

from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, join, new_table, sit
from tests.browser.shell_steps import FIXTURES, QUICK, control, heading, press, unfold


def test_five_players_on_one_deck_are_told_what_helps(server, page):
    page.goto(server.url + "#/setup")
    press(page, *["Add a robot"] * 3)
    unfold(page)
    press(page, "More: Decks")
    expect(page.locator(".warning")).to_contain_text("set “Decks” to 2 or more.")
    press(page, "More: Decks")
    expect(control(page, "Play")).to_be_enabled()


def test_quick_reactions_are_no_fault_of_the_servers(server, page):
    membership = new_table(server, [ADA, BEN])
    sit(page, server, join(server, membership, "Grandma"))
    page.locator(".reaction-tray button").first.evaluate(
        "(wave) => { for (let taps = 0; taps < 12; taps++) wave.click(); }"
    )
    said = "That’s a lot of reactions! Wait a moment before the next one."
    expect(page.get_by_role("alert")).to_have_text(said)


def test_stand_in_names_are_in_the_pages_own_words(server, page):
    def reword(route):
        words = route.fetch().json()
        words["standIns"] = {
            kind: {"plain": word, "numbered": f"{word} no. {{{{number}}}}"}
            for kind, word in {"host": "Owner", "guest": "Visitor", "player": "Seat"}.items()
        }
        route.fulfill(json=words)

    page.route("**/words/en/common.json", reword)
    host = server.post("tables", seats=[], lobby=True)
    code = server.request(f"api/v1/tables/{host['table']}", token=host["token"])[1]["table"]["code"]
    for _ in range(2):
        server.post("join", code=code, seats=[])
    page.goto(f"{server.url}#/join/{code}")
    heading(page, "Owner has invited you!")
    page.get_by_label("Player 1’s name").fill("Ada")
    press(page, "Join")
    expect(page.get_by_text("At the table: Owner, Visitor, Visitor no. 2 and Ada")).to_be_attached()

    record = json.loads((FIXTURES / "records" / "saved-at-a-swap.json").read_bytes())
    record["players"][1]["name"] = "Player 2"
    page.goto(server.url + "#/review")
    file = {"name": "game.json", "mimeType": "", "buffer": json.dumps(record).encode()}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.locator(".luck").last).to_contain_text("Seat no. 2", timeout=120_000)


def test_words_that_did_not_arrive_are_fetched_again(server, new_device):
    page = new_device(**QUICK)
    page.route("**/words/en/home.json", lambda route: route.abort(), times=1)
    page.route("**/words/en/leaving.json", lambda route: route.fulfill(status=502))
    page.goto(server.url)
    press(page, "More")
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    page.unroute("**/words/en/leaving.json")
    press(page, "More", "Forget this device’s games and names")
    heading(page, "Forget everything?")
