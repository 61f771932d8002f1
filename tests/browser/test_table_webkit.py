"""One game in WebKit, the engine of every iPhone and iPad.

Playwright cannot drive Debian's build, so this speaks WebDriver to `WebKitWebDriver`.
"""

import json
import os
import signal
import subprocess
import urllib.error
import urllib.request

import pytest

from tests.browser.playing import NEXT_TAP, find_game, new_table, view_of
from tests.support.browsers import find
from tests.support.server import DIRECT, free_port
from tests.support.waiting import eventually

FREE_TAP = """
    const button = document.querySelector(arguments[0]);
    return button?.getAttribute("aria-disabled") === "true" ? null : button;
"""


class WebKit:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"
        eventually(self._listening)
        self.url += "/session/" + self.call("/session", capabilities={})["sessionId"]

    def _listening(self):
        try:
            return DIRECT.open(self.url + "/status", timeout=5).close() or True
        except urllib.error.URLError:
            return False

    def call(self, path, **body):
        request = urllib.request.Request(self.url + path, json.dumps(body).encode())
        with DIRECT.open(request, timeout=120) as response:
            return json.load(response)["value"]

    def run(self, script, *args):
        return self.call("/execute/sync", script=script, args=args)

    def click(self, element):
        self.call(f"/element/{next(iter(element.values()))}/click")


@pytest.fixture
def webkit(tmp_path):
    port = free_port()
    driver = find("WEBKIT_DRIVER", "WebKitWebDriver")
    command = [find("XVFB_RUN", "xvfb-run"), "-a", driver, f"--port={port}"]
    home = {name: str(tmp_path) for name in ("HOME", "XDG_CACHE_HOME", "TMPDIR")}
    # In a group of its own, so that the display and the browser end with it.
    with subprocess.Popen(command, env=os.environ | home, start_new_session=True) as process:
        try:
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.mark.soak
def test_a_game_in_webkit(webkit, server):
    rules = {"preset": "kings", "start_size": 5, "max_rounds": 2}
    seed, game = find_game(lambda view, _: view.phase == "over", **rules)
    membership = new_table(server, seed=seed, pace="fast", **rules)
    webkit.call("/url", url=server.url)
    webkit.run(
        """
        window.errors = [];
        addEventListener("error", (event) => errors.push(event.message));
        addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
        const {table, token} = arguments[0];
        localStorage.setItem("trashcards.1.tables", JSON.stringify({[table]: {token}}));
        location.hash = `#/t/${table}`;
        """,
        membership,
    )
    while True:
        button = eventually(lambda: webkit.run(FREE_TAP, NEXT_TAP))
        if webkit.run("return document.querySelector('.ending')"):
            break
        step = webkit.run("return document.querySelector('.game').dataset.step")
        webkit.click(button)
        shown = f".game:not([data-step='{step}'])"
        eventually(lambda: webkit.run("return document.querySelector(arguments[0])", shown))  # noqa: B023
    assert view_of(server, membership)["turns"] == list(game.view().turns)
    assert webkit.run("return errors") == []
