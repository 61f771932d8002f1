"""Setting the app up for a test, and looking into its database."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, settled
from tests.browser.shell_steps import press

# Everything in the app's database, read with none of the app's own code.
DUMP = """async () => {
    const result = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const database = await result(indexedDB.open(`trashcards${location.pathname}`));
    const stores = {};
    for (const name of database.objectStoreNames) {
        stores[name] = await result(database.transaction(name).objectStore(name).getAll());
    }
    database.close();
    return {version: database.version, stores};
}"""


def with_settings(page, url, seats=(ADA, BEN), pace="instant", **rules):
    """Open the first page, as a device that last chose these settings."""
    path = urlsplit(url).path
    key = json.dumps(f"trashcards.1.setup{'' if path == '/' else path}")
    setup = json.dumps(json.dumps({"seats": list(seats), "pace": pace, "rules": rules}))
    page.add_init_script(f"try {{ localStorage[{key}] ??= {setup} }} catch {{}}")
    page.goto(url)


def start_game(page, url, *seats, **settings):
    with_settings(page, url, *seats, **settings)
    press(page, "Play")
    return dealt(page)


def dealt(page):
    """Wait until a person may move, and return the step on the screen."""
    page.locator(".game[data-state=ready]").wait_for(timeout=60_000)
    return settled(page)


def board(page):
    """The step on the screen, and what a screen reader calls each card and pile."""
    step = settled(page)
    names = "(all) => all.map((control) => control.getAttribute('aria-label'))"
    return step, page.locator(".game [data-control]").evaluate_all(names)


def until_ready(page):
    expect(page.get_by_text("Ready to play offline", exact=True)).to_be_visible(timeout=90_000)


def large_files(host):
    return [(path.split("/")[-1].split("-")[0], at) for path, at in host.requests if ".bin" in path]


def stored_tables(page):
    return page.evaluate(DUMP)["stores"]
