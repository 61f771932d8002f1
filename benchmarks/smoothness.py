"""Frames and taps at the table, on a phone-sized page with the CPU slowed four times.

Targets: 95% of the frames in a deal, a long chain and the ending arrive within 33 ms, and a tap
shows its answer within 100 ms. Run it from the repository's root: python -m benchmarks.smoothness
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import quantiles

from playwright.sync_api import Page, sync_playwright

from tests.browser.listening import coached
from tests.browser.playing import ADA, BEN, happens, moved_on, settled, sit, table_at
from tests.support.browsers import launch_chromium
from tests.support.server import Server
from trashcards import Game, Rules, steady

SLOWER = 4
CHAIN = 7
# Two frames of a 60 Hz screen are 33.3 ms.
FRAME_MS, TAP_MS = 33.5, 100
# A tap has been answered once a frame is on the screen after it: the card's press shows in that.
RECORD = """() => {
    Object.assign(window, {gaps: [], taps: []});
    let last = 0;
    const frame = (now) => {
        if (last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    new PerformanceObserver((entries) => {
        taps.push(...entries.getEntriesByName("click").map(({duration}) => duration));
    }).observe({type: "event", durationThreshold: 16});
}"""


def tap(page: Page, selector: str) -> None:
    """Tap as a finger does, without Playwright's own checks running in the page meanwhile."""
    box = page.locator(selector).bounding_box()
    assert box
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def play(page: Page, moves: int) -> None:
    for _ in range(moves):
        step = settled(page)
        tap(page, ".game[data-state=ready] .pointed")
        moved_on(page, step)


def deal(page: Page) -> None:
    tap(page, ".results .primary:not([aria-disabled])")
    page.wait_for_timeout(1500)


def ending(page: Page) -> None:
    play(page, 1)
    page.wait_for_timeout(3000)  # the confetti


def seed_of_a_long_chain() -> int:
    def placed(seed: int) -> int:
        game = Game(Rules(), 2, seed=seed)
        while game.legal != ("discard",):
            game.apply(steady(game.view()))
        return len(game.actions) - 2

    return next(seed for seed in range(10_000) if placed(seed) == CHAIN)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--slower", type=int, default=SLOWER)
    given = parser.parse_args()
    gaps, taps = defaultdict[str, list[float]](list), list[float]()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--limit=messages_per_second=100000") as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)

        def long_chain() -> object:
            server.seed(seed_of_a_long_chain())
            return server.post("tables", seats=[ADA, BEN])

        def at(position: object, **rules: int) -> object:
            return table_at(server, position, pace="normal", **rules)[0]

        scenes: dict[str, tuple[Callable[[], object], Callable[[Page], None]]] = {
            "a deal": (partial(at, lambda view, _: view.phase == "deal" and view.rounds), deal),
            "a long chain": (long_chain, partial(play, moves=CHAIN + 2)),
            "the ending": (partial(at, happens("GameEnded"), max_rounds=1), ending),
        }
        for name, (table, scene) in [*scenes.items()] * given.repeats:
            page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
            sit(page, server, table())
            coached(page)
            page.wait_for_timeout(1500)
            throttle = page.context.new_cdp_session(page)
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": given.slower})
            page.evaluate(RECORD)
            scene(page)
            gaps[name] += page.evaluate("gaps")
            taps += page.evaluate("taps")
            page.close()
    for name, times in gaps.items():
        within = sum(ms <= FRAME_MS for ms in times) / len(times)
        print(f"{name}: {within:.1%} of {len(times)} frames within 33 ms (target: 95%)")
    within = sum(ms <= TAP_MS for ms in taps)
    print(
        f"taps: {within} of {len(taps)} answered within {TAP_MS} ms; "
        f"median {quantiles(taps, n=2)[0]:.0f} ms, slowest {max(taps):.0f} ms"
    )


if __name__ == "__main__":
    main()
