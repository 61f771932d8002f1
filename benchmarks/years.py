"""The served first page on a tablet that 30 children have used for ten school years.

It takes turns with a tablet that has the same children and nothing else, with the CPU slowed four
times. Target: no slower. Run it from the repository's root: python -m benchmarks.years
"""

import tempfile
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.support.browsers import launch_chromium
from tests.support.server import Server

CHILDREN, DAYS, LOADS, SLOWER = 30, 10 * 190, 9, 4
FILL = """async ([children, days]) => {
    const [{change}, {addChild, giveStar}, {count, countsKey, dayOf}, {addFinished, addRecord}] =
        await Promise.all(["storage", "model/children", "model/counts", "model/finished"].map(
            (name) => import(`./saved/${name}.js`)));
    for (let n = 0; n < children; n++) {
        const id = `child${n}`;
        const played = Array.from({length: days}, (_, day) => Date.now() - 2 * day * 86400000);
        const needs = () => ["finished", ...played.map((at) => countsKey(id, dayOf(at)))];
        const stored = await change((rows) => {
            addChild(rows, id, {name: `Child ${n}`, picture: "fox"});
            for (const at of played) {
                giveStar(rows, id, at);
                count(rows, id, dayOf(at), "games");
                for (let spot = 1; spot <= 10; spot++)
                    count(rows, id, dayOf(at), `${spot} blank first`);
            }
            for (const at of played.slice(0, 7)) {
                addFinished(rows, [{key: `${id}.${at}`, at, players: []}]);
                addRecord(rows, `${id}.${at}`, "x".repeat(5000));
            }
        }, {needs, shown: "only if stored"});
        if (!stored) throw new Error("not stored");
    }
}"""
NOTE_THE_TIME = """new MutationObserver(() => {
    if (document.querySelector(".home .primary")) window.shownAt ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""


def load(page: Page) -> float:
    page.reload()
    return float(page.wait_for_function("() => window.shownAt").json_value())


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        pages = {days: browser.new_page() for days in (0, DAYS)}
        for days, page in pages.items():
            page.add_init_script(NOTE_THE_TIME)
            page.goto(server.url)
            load(page)
            page.evaluate(FILL, [CHILDREN, days])
            throttle = page.context.new_cdp_session(page)
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        times = [[load(page) for page in pages.values()] for _ in range(LOADS)]
    for days, own in zip(pages, zip(*times, strict=True), strict=True):
        print(f"{days} days for each child: the first page takes {median(own):.0f} ms")


if __name__ == "__main__":
    main()
