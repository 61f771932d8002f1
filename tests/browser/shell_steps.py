"""Finding one's way around the screens that surround the table."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import math
import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.server import free_port

FIXTURES = Path(__file__).parents[1] / "fixtures"
QUICK = {"reduced_motion": "reduce"}


def named_server(own_server):
    """A server that other devices reach as `trash.test`: (the server, that address)."""
    port = free_port()
    url = f"http://trash.test:{port}/"
    return own_server("--public-url", url, port=port), url


def control(page, name):
    """A button or a link with exactly this name."""
    return page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    )


def front(page):
    """The last dialog to open, or else the page: a click on anything behind it waits for ever."""
    return page.locator("body, dialog[open]").last


def press(page, *names):
    """Tap each of these in turn."""
    for name in names:
        control(front(page), name).last.click()


def heading(page, name):
    found = page.get_by_role("heading", name=name, exact=True).last
    expect(found).to_be_visible()
    return found


def close_dialogs(page):
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")


def answer_the_sum(page, off_by=0):
    question = page.get_by_text(re.compile(r"What is \d+ times"))
    product = math.prod(map(int, re.findall(r"\d+", question.inner_text())))
    page.keyboard.type(str(product + off_by))
    page.keyboard.press("Enter")


def unfold(page):
    """Open every fold on the page, as each comes into view."""
    expect(page.locator("summary").first).to_be_visible()
    while (closed := page.locator("details:not([open]) > summary:visible")).count():
        closed.first.click()


def shown_link(page):
    return page.get_by_role("textbox", name="Link").last.input_value()


# Every row that this site keeps, read with none of the page's own code. The page writes one
# transaction at a time, so this waits behind a few.
SAVED = """async (unmark) => {
    const result = (request) => new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
    const name = `trashcards.saved${new URL(".", location).pathname}`;
    if (!(await indexedDB.databases()).some((each) => each.name === name)) return {};
    const database = await result(indexedDB.open(name));
    const rows = () => database.transaction("rows", "readwrite").objectStore("rows");
    if (unmark) await result(rows().delete("migrated"));
    for (let turn = 0; turn < 3; turn++) await result(rows().count());
    const store = rows();
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    database.close();
    return JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key, i) => [key, values[i]]))));
}"""


def saved_rows(page):
    return page.evaluate(SAVED, False)


def reload_once_stored(page):
    """A test can reload sooner after a change than any person, and before it is written."""
    saved_rows(page)
    page.reload()


def stored(page, key):
    return saved_rows(page).get(key, {})


def personal_rows(page):
    """All that is kept, apart from the random ids and marks that every device has."""
    rows = saved_rows(page) | page.evaluate("({...localStorage})")
    return {
        key: row for key, row in rows.items() if row and key not in ("device", "era", "migrated")
    }


def stars(page):
    """Each stored child's stars, by name, or else by picture."""
    return sorted(
        (child.get("name") or child["picture"], sum(child.get("stars", {}).values()))
        for child in stored(page, "children").values()
    )


def store(page, url, entries):
    """Put entries in localStorage, as earlier releases did, for the next page to take in."""
    page.goto(url + "healthz")
    page.evaluate("(entries) => Object.assign(localStorage, entries) && null", entries)
    page.evaluate(SAVED, True)


def open_table(page, server, member):
    """Go to a table as this member, whatever state it is in."""
    tables = {member["table"]: {"token": member["token"]}}
    store(page, server.url, {"trashcards.1.tables": json.dumps(tables)})
    page.goto(f"{server.url}#/t/{member['table']}")


def membership(page):
    """The `table` and `token` of the table on the screen."""
    page.wait_for_url(re.compile("#/t/"))
    table = page.url.rsplit("/", 1)[1]
    return {"table": table, "token": stored(page, "tables")[table]["token"]}


def on_server(server, member):
    """The server's own `table` message, or its refusal."""
    return server.request(f"api/v1/tables/{member['table']}", token=member["token"])[1]


def open_lobby(page, url, name):
    """Invite someone from the first page, as a player of this name. Returns the invitation."""
    setup = {"seats": [{"name": name}], "pace": "instant", "rules": {}}
    path = "" if urlsplit(url).path == "/" else urlsplit(url).path
    store(page, url, {f"trashcards.1.setup{path}": json.dumps(setup)})
    page.goto(url)
    press(page, "Invite someone")
    return shown_link(page)


def join(page, invitation, name):
    page.goto(invitation)
    page.get_by_label("Player 1’s name").fill(name)
    press(page, "Join")
    heading(page, "Who’s coming?")


def watch(page, invitation, name):
    """Come to a game that has begun."""
    page.goto(invitation)
    page.get_by_label("Your name").fill(name)
    press(page, "Watch")
    expect(page.locator(".game")).to_contain_text("Watching")


def row_of(page, name):
    """Someone's row in the list of players."""
    return page.locator(".roster li").filter(has_text=re.compile(f"^{re.escape(name)} "))
