"""Finding one's way around the screens that surround the table."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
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


def press(page, *names):
    """Tap each of these in turn. The last on the page is the one in the front dialog."""
    for name in names:
        control(page, name).last.click()


def heading(page, name):
    found = page.get_by_role("heading", name=name, exact=True).last
    expect(found).to_be_visible()
    return found


def close_dialogs(page):
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")


def shown_link(page):
    return page.get_by_role("textbox", name="Link").last.input_value()


def stored(page, section):
    text = page.evaluate("(key) => localStorage.getItem(key)", f"trashcards.1.{section}")
    return json.loads(text or "{}")


def store(page, url, entries):
    """Put raw entries in the browser's storage for this address."""
    page.goto(url + "healthz")
    page.evaluate("(entries) => Object.assign(localStorage, entries) && null", entries)


def open_table(page, server, member):
    """Go to a table as this member, whatever state it is in."""
    tables = {member["table"]: {"token": member["token"]}}
    store(page, server.url, {"trashcards.1.tables": json.dumps(tables)})
    page.goto(f"{server.url}#/t/{member['table']}")


def membership(page):
    """The `table` and `token` of the table on the screen."""
    page.wait_for_url(re.compile("#/t/"))
    table = page.url.rsplit("/", 1)[1]
    tables = page.evaluate(
        "Object.entries(localStorage).find(([key]) => key.includes('.tables'))[1]"
    )
    return {"table": table, "token": json.loads(tables)[table]["token"]}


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
