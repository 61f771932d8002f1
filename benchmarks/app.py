"""The app: its size, its launch, and its answer to a tap.

Targets: 5.5 MB gzipped, and 100 KB for the first page; 99 taps in 100 answered within 50 ms.
It needs Chromium, and what `trashcards site` needs.
Run it from the repository's root: python -m benchmarks.app
"""

import argparse
import gzip
import json
import statistics
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Page, Playwright, sync_playwright

from tests.support.browsers import QUIET, chromium_path
from trashcards.site.build import build

SETTINGS = {"seats": [{"name": "Ada"}, {"name": "Ben"}], "pace": "instant", "rules": {}}
NEXT_TAP = ".game[data-state=ready] .pointed, .results .primary"
# A player with no delay: taps Play and then the stock, each as soon as it can be tapped.
QUICK_PLAYER = """
window.times = {};
new MutationObserver(() => {
    const play = document.querySelector(".start .primary");
    const game = document.querySelector(".game[data-state=ready]");
    if (play && !times.page) {
        times.page = performance.now();
        play.click();
    } else if (game && !times.table) {
        times.table = performance.now();
        times.step = game.dataset.step;
        game.querySelector("[data-control=stock]").click();
    } else if (game && game.dataset.step !== times.step) times.answer ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true});
"""
# From the finger's lift until the move, stored by then, is in the page.
STOPWATCH = """() => {
    window.delays = [];
    let lifted = null;
    addEventListener("pointerup", (event) => {
        lifted = event.target.closest("[data-control]") && event.timeStamp;
    }, true);
    new MutationObserver((changes) => {
        const moved = changes.some(({oldValue, target}) => oldValue !== target.dataset.step);
        if (!lifted || !moved) return;
        delays.push(performance.now() - lifted);
        lifted = null;
    }).observe(document, {subtree: true, attributeFilter: ["data-step"], attributeOldValue: true});
}"""


class Files(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """A newly started Chromium, with what earlier ones left on the disk."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium_path(),
        args=QUIET,
        viewport={"width": 390, "height": 844},
        reduced_motion="reduce",
    )
    try:
        context.pages[0].wait_for_timeout(1000)  # until the browser has finished starting
        yield context.pages[0]
    finally:
        context.close()


def install(page: Page, url: str) -> list[str]:
    """Visit the app once. Returns the files that the page itself asked for before it showed."""
    page.add_init_script(f"localStorage['trashcards.1.setup'] = {json.dumps(json.dumps(SETTINGS))}")
    page.goto(url)
    page.get_by_text("Ready to play offline", exact=True).wait_for(timeout=120_000)
    # All that the page has fetched by now, so also the table, which it fetches ahead of need.
    names = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    return ["index.html", *{urlsplit(name).path[1:] for name in names}]


def launch(page: Page, url: str) -> tuple[float, float]:
    """Milliseconds from the start of the navigation to the first page, and to a tap's answer."""
    page.add_init_script(QUICK_PLAYER)
    page.goto(url, wait_until="commit")
    page.wait_for_timeout(2000)  # without polling, which would take the app's processor time
    while not page.evaluate("times.answer"):
        page.wait_for_timeout(500)
        assert page.evaluate("performance.now()") < 60_000, "the table did not answer"
    return page.evaluate("times.page"), page.evaluate("times.answer")


def tap_delays(page: Page, url: str, taps: int) -> list[float]:
    page.goto(url)
    page.evaluate(STOPWATCH)
    page.locator(".start .primary").click()
    while page.evaluate("delays.length") < taps:
        target = page.locator(NEXT_TAP)
        target.wait_for()
        step = page.locator(".game").get_attribute("data-step")
        target.click()
        page.locator(f'.game[data-step]:not([data-step="{step}"], [data-state=busy])').wait_for()
    return sorted(page.evaluate("delays"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=7)
    parser.add_argument("--taps", type=int, default=500)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        site, profile = Path(name, "site"), Path(name, "profile")
        sizes = {path: len(gzip.compress(data, 6)) for path, data in build(site).items()}

        with serving(site) as url, browser(playwright, profile) as page:
            first_page = sum(sizes[path] for path in install(page, url))
            stored = page.evaluate("navigator.storage.estimate().then(({usage}) => usage)")
        on_disk = sum(file.stat().st_blocks * 512 for file in profile.glob("*/Service Worker/**/*"))
        print(f"installed:      {on_disk / 1e6:.1f} MB on the disk; {stored / 1e6:.1f} MB of quota")
        print(f"the whole app:  {sum(sizes.values()) / 1e6:.2f} MB gzipped, in {len(sizes)} files")
        print(f"its first page: {first_page / 1e3:.0f} KB gzipped, with the table fetched ahead")

        # From here on the app's host is stopped.
        runs = []
        for _ in range(given.launches + 1):
            with browser(playwright, profile) as page:
                runs.append(launch(page, url))
        shown, answered = (statistics.median(ms) / 1e3 for ms in zip(*runs[1:], strict=True))
        print(f"the app shows its first page in {shown:.2f} s (medians of {given.launches})")
        print(f"its table has answered a tap in {answered:.2f} s")

        with browser(playwright, profile) as page:
            delays = tap_delays(page, url, given.taps)
        print(
            f"{len(delays)} taps: median {statistics.median(delays):.1f} ms, "
            f"99% within {delays[int(0.99 * (len(delays) - 1) + 0.5)]:.1f} ms, "
            f"slowest {delays[-1]:.1f} ms"
        )


if __name__ == "__main__":
    main()
