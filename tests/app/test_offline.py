"""The app on a device: getting there over a bad network, and staying there."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.app.steps import dealt, large_files, until_ready, with_settings
from tests.browser.playing import ADA, ROBOT, play_game, play_step
from tests.browser.shell_steps import QUICK, close_dialogs, control, heading, press
from tests.support.browsers import axe_violations
from tests.support.file_host import SUB_PATH

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"


def test_after_one_visit_a_whole_game_is_played_and_reviewed_with_the_host_stopped(
    new_device, host
):
    first = new_device(user_agent=IPHONE, **QUICK)
    asked = []
    first.context.on("request", lambda request: asked.append(request.url))
    with_settings(first, host.url, (ADA, ROBOT), start_size=3)
    until_ready(first)
    assert set(Counter(large_files(host)).values()) == {1}  # shared by the worker and the cache
    assert all(path.startswith(SUB_PATH) for path, _ in host.requests)
    press(first, "Add to home screen")
    expect(first.locator("dialog")).to_contain_text("Share button")
    assert axe_violations(first) == []
    close_dialogs(first)
    assert axe_violations(first) == []

    host.stop()
    page = first.context.new_page()
    first.close()
    page.goto(f"{host.url}index.html?from=a-link")
    until_ready(page)
    press(page, "Play")
    dealt(page)
    play_game(page)
    press(page, "Menu", "Was it luck?")
    page.locator(".graph").wait_for(timeout=90_000)
    assert len(asked) > 30
    origin = host.url.removesuffix(SUB_PATH)
    assert [url for url in asked if not url.startswith((host.url, f"blob:{origin}/"))] == []

    # A browser may drop a cache. The page must then not promise, and must fetch it again.
    page.evaluate("""async () => {
        for (const name of await caches.keys()) {
            const cache = await caches.open(name);
            for (const key of await cache.keys()) {
                if (key.url.includes("licences")) await cache.delete(key);
            }
        }
    }""")
    page.goto(host.url)
    expect(page.get_by_text("Not ready to play offline")).to_be_visible()
    host.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    until_ready(page)


@pytest.mark.parametrize("ranges", [True, False])
def test_a_download_that_is_cut_or_damaged_recovers(new_device, new_host, ranges):
    host, tries = new_host(ranges=ranges), Counter()

    def meddle(name, body):
        tries[name] += 1
        # A browser may drop what it had not yet read, so this cuts until some has been kept.
        if "wasm" in name and not any(at for _, at in host.requests):
            return body[:1_000_000]
        if "game-" in name and tries[name] == 1:
            return body[:2000] + bytes(100) + body[2100:]
        if name.endswith("/worker.js") and tries[name] <= 2:
            return body[:100]
        if name.endswith("main.js") and tries[name] == 1:
            return body[:100]
        if name == "licences.txt" and tries[name] == 1:
            return b"Welcome to the hotel's Wi-Fi".ljust(len(body))
        return body

    host.meddle = meddle
    page = new_device(**QUICK)
    with_settings(page, host.url)
    heading(page, "Trash did not finish loading")
    press(page, "Try again", "Play")
    dealt(page)
    assert play_step(page)
    *cut, whole = [at for part, at in large_files(host) if part == "wasm"]
    assert (set(cut), whole > 0) == ({0}, True)
    assert [part for part, _ in large_files(host)].count("game") == 2

    page.goto(host.url)
    until_ready(page)
    host.stop()
    page.goto(f"{host.url}#/")
    assert "Pyodide" in page.evaluate("async () => (await fetch('licences.txt')).text()")


def test_without_https_it_plays_and_does_not_promise_to_work_offline(new_device, host):
    page = new_device(**QUICK)
    with_settings(page, host.url.replace("127.0.0.1", "school.test"))
    expect(page.get_by_text("needs a connection each time")).to_be_visible()
    press(page, "Play")
    dealt(page)
    assert play_step(page)


@pytest.mark.parametrize(
    ("lack", "message"),
    [
        ("FormData = class {}", "iOS or Safari 16.4"),
        ("delete window.WebAssembly", "WebAssembly turned off"),
    ],
)
def test_a_browser_that_cannot_run_the_app_is_told_so(page, host, lack, message):
    page.add_init_script(lack)
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(control(page, "Play")).to_be_hidden()
