"""What the app keeps, in a real IndexedDB."""

import json
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.app.steps import DUMP, board, dealt, start_game, stored_tables, with_settings
from tests.browser.conftest import PHONE
from tests.browser.playing import ADA, NEXT_TAP, ROBOT, play_game, play_step, play_turn
from tests.browser.shell_steps import FIXTURES, QUICK, control, heading, press
from tests.support.browsers import kill, launch_firefox, processes_of
from tests.support.waiting import eventually

# The first version of the database, as it was made then. Never edit this.
VERSION_1 = """async ({tables, log}) => {
    const opening = indexedDB.open("trashcards/games/trash/", 1);
    opening.onupgradeneeded = ({target: {result}}) => {
        const rows = result.createObjectStore("tables", {keyPath: "id"});
        const entries = result.createObjectStore("log", {keyPath: ["table", "step"]});
        tables.forEach((row) => rows.add(row));
        log.forEach((entry) => entries.add(entry));
    };
    (await new Promise((resolve) => (opening.onsuccess = resolve))).target.result.close();
}"""

# A table that no key can name, and a move of a table that is gone.
DAMAGE = """async () => {
    const opening = indexedDB.open("trashcards/games/trash/");
    const database = (await new Promise((resolve) => (opening.onsuccess = resolve))).target.result;
    const writing = database.transaction(["tables", "log"], "readwrite");
    writing.objectStore("tables").add({id: "not an id", token: 7, seating: "Zelda"});
    writing.objectStore("log").add({table: "gone", step: 1, text: "Zelda"});
    await new Promise((resolve) => (writing.oncomplete = resolve));
    database.close();
}"""


def continue_game(page):
    page.get_by_role("link", name="Continue").first.click()
    dealt(page)


def test_a_killed_browser_loses_no_move_that_was_seen(launch, host):
    page = launch()
    start_game(page, host.url)
    for _ in range(3):
        play_step(page)
    processes = processes_of(page)
    play_step(page)
    seen = board(page)
    kill(page, processes)

    page = launch()
    page.goto(host.url)
    continue_game(page)
    assert board(page) == seen
    play_step(page)


def test_two_tabs_follow_each_other_and_never_fork_the_game(host, new_device):
    page = new_device(**QUICK)
    start_game(page, host.url, [ADA, ROBOT])
    other = page.context.new_page()
    other.goto(page.url)
    dealt(other)

    # Both tap at one instant, before either can hear of the other.
    step = dealt(page)
    when = page.evaluate("Date.now() + 1500")
    for tab in (page, other):
        tab.evaluate(
            """(when) => void setTimeout(() => {
                const game = document.querySelector(".game[data-phase=draw]");
                game?.querySelector("[data-control=stock]").click();
            }, when - Date.now())""",
            when,
        )
    for tab in (page, other):
        expect(tab.locator(".game")).to_have_attribute("data-step", str(step + 1))
    assert board(page) == board(other)
    stored = stored_tables(page)
    assert [entry["step"] for entry in stored["log"]] == list(range(1, step + 2))

    for mover, follower in ((page, other), (other, page)):
        play_turn(mover)
        mover.locator(NEXT_TAP).wait_for()
        eventually(lambda: board(follower) == board(mover))  # noqa: B023

    press(other, "Menu", "Leave this game for good", "Leave")
    expect(page.get_by_role("alert")).to_have_text("That game is no longer here.")
    assert stored_tables(page) == {"tables": [], "log": []}


def test_a_write_to_a_revision_that_has_passed_is_refused_whole(server, page):
    page.goto(server.url)
    outcome = page.evaluate(
        """async () => {
            const {Store} = await import("./backend/device/store.js");
            const [one, two] = [new Store("test"), new Store("test")];
            const write = (store, revision, step, text, first = 0) => store.write(
                revision, {id: "t", revision: revision + 1}, [{table: "t", step, text}], first);
            const texts = async () => (await two.read("t")).log.map(({text}) => text);
            await write(one, 0, 1, "game");
            const raced = await Promise.all([write(one, 1, 2, "a"), write(two, 1, 2, "b")]);
            await write(one, 2, null, "a bad key").catch(() => {});
            const kept = [(await two.read("t")).row.revision, await texts()];
            await write(two, 2, 3, "rematch", 3);
            return [raced, kept, await texts()];
        }"""
    )
    assert outcome == [[True, False], [2, ["game", "a"]], ["rematch"]]


def plays_on_and_says_so(page):
    heading(page, "This game will not be kept")
    press(page, "Play on")
    play_turn(page)
    press(page, "Menu")
    expect(page.get_by_text("This game will not be kept:")).to_be_visible()
    expect(page.get_by_text("Every move is saved")).to_be_hidden()


def is_lost_on_reload_and_says_why(page):
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be kept", timeout=60_000)
    press(page, "Home")
    expect(control(page, "Play")).to_be_visible()
    expect(page.get_by_text("Continue")).to_have_count(0)


def test_with_the_disk_full_a_game_is_played_but_not_kept_until_there_is_room(host, new_device):
    page = new_device(**QUICK)
    devtools, origin = page.context.new_cdp_session(page), urljoin(host.url, "/").rstrip("/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    with_settings(page, host.url)
    press(page, "Play")
    plays_on_and_says_so(page)
    is_lost_on_reload_and_says_why(page)

    press(page, "Play", "Play on")
    play_turn(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    play_step(page)
    expect(page.get_by_role("alert")).to_have_text("This game is being kept again.")
    seen = board(page)
    page.reload()
    dealt(page)
    assert board(page) == seen


def test_with_site_data_blocked_both_pages_play_on_and_say_so(playwright, host, server):
    """In Firefox, since Chromium's headless shell has no such setting."""
    block_all_cookies = {"network.cookie.cookieBehavior": 2}
    with launch_firefox(playwright, firefox_user_prefs=block_all_cookies) as firefox:
        # Not `new_device`: Firefox logs an error for each refusal, even one that is caught.
        page = firefox.new_page(viewport=PHONE)
        for url in (host.url, server.url):
            page.goto(url)
            press(page, "Play")
            plays_on_and_says_so(page)
            is_lost_on_reload_and_says_why(page)


def test_with_the_disk_full_a_served_page_says_that_it_cannot_keep_a_game(server, new_device):
    page = new_device(**QUICK)
    quota = {"origin": server.url.rstrip("/"), "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(server.url)
    expect(page.get_by_text("are not being kept")).to_be_visible()
    press(page, "Play")
    plays_on_and_says_so(page)
    is_lost_on_reload_and_says_why(page)


def forget(page):
    press(page, "More", "Forget this device’s games and names", "Forget")  # noqa: RUF001


def test_games_stored_in_version_1_open_whole_and_are_erased_by_forget(host, new_device):
    fixture = json.loads((FIXTURES / "app-database-1.json").read_text())
    page = new_device(**QUICK)
    page.goto(host.url + "icon.svg")
    page.evaluate(VERSION_1, fixture["stores"])
    page.goto(host.url)
    games = page.get_by_role("link", name="Continue")
    expect(games).to_contain_text(
        ["Round 1 · Ada and Robot", "Round 2 · Zoë and Ben"], timeout=60_000
    )
    assert page.evaluate(DUMP)["version"] == 1, "a new version needs a fixture of its own"

    for table, shown in fixture["tables"].items():
        page.goto(f"{host.url}#/t/{table}")
        expect(page.locator(".game")).to_have_attribute("data-step", str(shown["step"]))
        expect(page.locator(".game")).to_have_attribute("data-phase", shown["view"]["phase"])
    # No key was stored with them, so nothing says who Ada is.
    press(page, "Ada")
    play_game(page)

    page.goto(host.url + "#/")
    page.evaluate(DAMAGE)
    forget(page)
    expect(page.get_by_role("alert")).to_contain_text("are forgotten")
    assert stored_tables(page) == {"tables": [], "log": []}


def test_forget_owns_up_when_the_database_cannot_be_opened(host, new_device):
    page = new_device(**QUICK)
    start_game(page, host.url)
    page.goto(host.url + "icon.svg")
    page.evaluate(
        """async () => {
            const opening = indexedDB.open("trashcards/games/trash/", 1000);
            (await new Promise((resolve) => (opening.onsuccess = resolve))).target.result.close();
        }"""
    )
    page.goto(host.url)
    forget(page)
    expect(page.get_by_role("alert")).to_contain_text("not everything was erased", timeout=60_000)
