"""The app at a server's table: the child is herself there, and never leaves the app."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import re

import pytest
from playwright.sync_api import expect

from tests.app.steps import with_settings
from tests.browser.playing import ADA, BEN, PIP, Remote, play_game, play_step, settled
from tests.browser.shell_steps import (
    QUICK,
    close_dialogs,
    control,
    heading,
    membership,
    on_server,
    personal_rows,
    press,
    shown_link,
    stars,
)
from tests.support.browsers import axe_violations
from tests.support.server import free_port

UNREACHABLE = "Can’t play with other devices just now"


@pytest.mark.timeout(480)
def test_a_child_invites_joins_and_forgets_from_the_app(new_host, own_server, new_device):
    """One test, since each server's address costs a build."""
    port = free_port()
    url = f"http://127.0.0.1:{port}/"
    host = new_host(url)
    page, asked = new_device(service_workers="block", **QUICK), []
    page.on("request", lambda request: request.url.startswith(url) and asked.append(request.url))
    python = re.compile(r"/runtime/")
    with_settings(page, host.url, [ADA, PIP], start_size=1)
    expect(control(page, "Invite someone")).to_be_visible()
    assert asked == []

    # A server that does not let the app in still has its own page.
    server = own_server(port=port)
    press(page, "Invite someone")
    expect(page.get_by_role("heading", name=UNREACHABLE)).to_be_visible(timeout=90_000)
    with page.context.expect_page() as opening:
        press(page, "Open its page in a new tab")
    table = on_server(server, membership(opening.value))["table"]
    assert (table["status"], table["rules"]["start_size"]) == ("lobby", 1)
    opening.value.close()
    close_dialogs(page)
    server.stop()

    # From here Python never starts, and nothing waits for it.
    flags = ("--app-url", host.url, "--public-url", f"http://trash.test:{port}/")
    server = own_server(*flags, port=port)
    page.context.route(python, lambda route: None)
    page.context.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.reload()
    press(page, "Invite someone")
    page.get_by_role("switch", name="Send the name Ada").uncheck()
    assert axe_violations(page) == []
    press(page, "Go on")
    assert shown_link(page).startswith(f"http://trash.test:{port}/#/join/")
    mine = membership(page)
    assert page.url.startswith(host.url)
    assert "Ada" not in json.dumps(on_server(server, mine))
    guest = server.post("join", code=on_server(server, mine)["table"]["code"], seats=[BEN])
    expect(page.locator(".roster")).to_contain_text("Ben")
    press(page, "Start", "Let a robot play for Ben", "Start")
    settled(page)
    press(page, "Menu", "Home")
    page.get_by_role("link", name="Continue").click()
    play_game(page)
    assert stars(page) == [("Ada", 1)]
    press(page, "Home", "More", "Finished games")
    expect(page.locator(".finished a")).to_contain_text(["Ada and Ben"])
    assert "Ada" not in json.dumps(on_server(server, mine))

    gran = server.post("tables", seats=[{"name": "Gran", "picture": "fox"}], lobby=True)
    press(page, "Home", "Join with a code")
    page.get_by_label("Type the 8-digit code").fill(on_server(server, gran)["table"]["code"])
    press(page, "Next", "Join")
    page.get_by_role("switch", name="Send the name Ada").check()
    press(page, "Go on")
    heading(page, "Who’s coming?")
    assert on_server(server, gran)["table"]["seats"][1]["picture"] == "fox"
    with Remote(server, gran) as remote:
        remote.send("reorder", seats=[2, 1])
        remote.send("start", at=remote.step)
        assert play_step(page)
    assert "Ada" in json.dumps(on_server(server, gran))

    press(page, "Menu", "Home", "More", "Forget this device’s games and names", "Forget")
    expect(page.get_by_role("alert")).to_contain_text("are forgotten")
    assert "Ada" not in json.dumps([on_server(server, gran), personal_rows(page)])
    assert len(on_server(server, guest)["table"]["members"]) == 1
