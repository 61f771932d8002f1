"""Frames and taps at the table, on a phone-sized page with the CPU slowed four times.

Targets: 95% of the frames in a deal, a long chain and the ending arrive within 33 ms, and a tap
shows its answer within 100 ms. With --against, it takes turns with another installation's page.
Run it from the repository's root: python -m benchmarks.smoothness
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.listening import coached
from tests.browser.playing import ADA, BEN, happens, moved_on, settled, sit, table_at
from tests.support.browsers import launch_chromium
from tests.support.server import Server
from trashcards import Game, Rules, steady

SLOWER = 4
CHAIN = 7
# Two frames of a 60 Hz screen are 33.3 ms.
FRAME_MS, TAP_MS = 33.5, 100
# A tap has been answered once a frame is on the screen after the last of its events, as for
# Interaction to Next Paint. The card's press shows in that frame.
RECORD = """() => {
    Object.assign(window, {gaps: [], taps: {}});
    let last = 0;
    const frame = (now) => {
        if (last) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    new PerformanceObserver((entries) => {
        for (const {interactionId: id, duration} of entries.getEntries())
            if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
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


class OtherServer(Server):  # type: ignore[misc]
    """The server of another installation."""

    def __init__(self, python: str, *arguments: str) -> None:
        super().__init__(*arguments)
        self.python = python

    def program(self) -> list[object]:
        # With -I, that Python cannot find this checkout by PYTHONPATH.
        return [self.python, "-I", *super().program()[1:]]


def long_chain(server: Server) -> object:
    server.seed(seed_of_a_long_chain())
    return server.post("tables", seats=[ADA, BEN])


def at(position: object, server: Server, **rules: int) -> object:
    return table_at(server, position, pace="normal", **rules)[0]


SCENES: dict[str, tuple[Callable[[Server], object], Callable[[Page], None]]] = {
    "a deal": (partial(at, lambda view, _: view.phase == "deal" and view.rounds), deal),
    "a long chain": (long_chain, partial(play, moves=CHAIN + 2)),
    "the ending": (partial(at, happens("GameEnded"), max_rounds=1), ending),
}


@dataclass
class Side:
    name: str
    server: Server
    gaps: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    taps: list[float] = field(default_factory=list)

    def measure(self, browser: Browser, name: str, slower: int) -> None:
        table, scene = SCENES[name]
        page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True)
        sit(page, self.server, table(self.server))
        coached(page)
        page.wait_for_timeout(1500)
        throttle = page.context.new_cdp_session(page)
        throttle.send("Emulation.setCPUThrottlingRate", {"rate": slower})
        page.evaluate(RECORD)
        scene(page)
        self.gaps[name] += page.evaluate("gaps")
        self.taps += page.evaluate("Object.values(taps)")
        page.close()

    def report(self) -> None:
        print(self.name)
        for name, times in self.gaps.items():
            share = sum(ms <= FRAME_MS for ms in times) / len(times)
            print(f"  {name}: {share:.1%} of {len(times)} frames within 33 ms (target: 95%)")
        within = sum(ms <= TAP_MS for ms in self.taps)
        print(
            f"  taps: {within} of {len(self.taps)} answered within {TAP_MS} ms; "
            f"median {median(self.taps):.0f} ms, slowest {max(self.taps):.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--slower", type=int, default=SLOWER)
    parser.add_argument("--against", metavar="PYTHON", help="of another installation")
    given = parser.parse_args()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        flag = "--limit=messages_per_second=100000"
        servers = {"this": Server(f"{folder}/this", flag)}
        if given.against:
            servers["other"] = OtherServer(given.against, f"{folder}/other", flag)
        sides = [Side(name, stack.enter_context(server)) for name, server in servers.items()]
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        for name, side in product([*SCENES] * given.repeats, sides):
            side.measure(browser, name, given.slower)
    for side in sides:
        side.report()


if __name__ == "__main__":
    main()
