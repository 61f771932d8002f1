"""The served page on its oldest browsers, and on those older still."""

import re
import subprocess
import urllib.request
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.playing import play_game
from tests.browser.shell_steps import QUICK, control, press, store
from tests.support.browsers import axe_violations
from tests.support.server import DIRECT

ROOT = Path(__file__).parents[2]
AS_SAFARI_15 = """
delete AbortSignal.timeout;
delete AbortSignal.any;
delete HTMLElement.prototype.inert;
delete Navigator.prototype.userActivation;
"""
TOO_NEW = {
    "static.js": "AbortSignal.timeout(1);",
    "method.js": "export const f = (/** @type {number[]} */ list) => list.toSorted();",
    "inherited.js": "document.createElement('button').showPopover();",
    "global.js": "new CompressionStream('gzip');",
    "block.js": "class A { static { console.log(A); } }",
    "lookbehind.js": "export const x = /(?<=a)b/;",
    "guard.js": "const f = () => 1;",
    "unit.css": "a { --size: min(1px, 5cqh); }",
    "function.css": "a { color: color-mix(in srgb, red, blue); }",
    "rule.css": "@container (width > 1px) { a { top: 0; } }",
    "nested.css": "a { & b { top: 0; } }",
    "value.css": "a { overflow: clip; }",
    "prefix.css": "a { user-select: none; }",
    "device/app.js": "Object.groupBy([1], String);",
}
OLD_ENOUGH = {
    "fine.js": "export const x = [1].findLast((n) => n) ?? { toSorted: 1 }.toSorted;",
    "excused.js": "// floors-ignore: it has a fallback\nAbortSignal.timeout?.(1);",
    "fine.css": "a:has(b) { height: 1dvh; -webkit-user-select: none; user-select: none; }",
    "device/fine.js": "AbortSignal.timeout(1);",
}


def test_the_check_of_the_floors_finds_each_kind_of_thing_that_is_too_new(tmp_path):
    (tmp_path / "device").mkdir()
    for name, text in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(text)
    command = ["node", ROOT / "tools/floors.js", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert {line.split(":")[0] for line in done.stderr.splitlines()} == TOO_NEW.keys()


def test_a_game_is_played_without_what_safari_15_lacks(new_device, server):
    # Chromium counts a page whose headers were changed as remote, and asks before it reaches here.
    page = new_device(permissions=["local-network-access"], **QUICK)
    page.add_init_script(AS_SAFARI_15)

    def self_is_not_for_sockets(route):
        response = route.fetch()
        policy = response.headers["content-security-policy"]
        assert "connect-src 'self'" in policy
        policy = policy.replace("connect-src 'self'", f"connect-src {server.url}")
        route.fulfill(response=response, headers={"content-security-policy": policy})

    setup = '{"seats": [{"name": "Ada"}], "pace": "instant", "rules": {"start_size": 2}}'
    store(page, server.url, {"trashcards.1.setup": setup})
    page.route(server.url, self_is_not_for_sockets)
    page.goto(server.url)
    press(page, "Play")
    play_game(page)
    expect(page.locator(".board[inert]")).to_be_attached()
    assert page.locator(".winner").bounding_box()["width"] > 60


def test_the_policy_names_the_sockets_of_the_host_and_of_a_proxy(own_server):
    server = own_server("--public-url", "https://cards.example:8443/")
    here = re.escape(server.url.removeprefix("http:").rstrip("/"))
    with DIRECT.open(server.url) as response:
        assert re.search(
            f"connect-src 'self' ws:{here} wss:{here} ws://cards.example:8443 wss://cards.example:8443$",
            response.headers["Content-Security-Policy"],
        )
    with DIRECT.open(urllib.request.Request(server.url, headers={"Host": "[::1]:80"})) as response:
        assert "connect-src 'self' ws: wss: " in response.headers["Content-Security-Policy"]


def test_an_older_browser_is_told_so(page, server):
    page.add_init_script("delete window.HTMLDialogElement")
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("iOS or Safari 15.4")
    expect(control(page, "Play")).to_be_hidden()
    assert not [line for line in axe_violations(page) if "contrast" in line]
