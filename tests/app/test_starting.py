"""Starting the app on an iPad, and what its first game waits for. Chromium stands in for Safari."""

import json
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.app.steps import board, dealt, large_files, start_game, until_ready, with_settings
from tests.browser.playing import ADA, ROBOT, play_step
from tests.browser.shell_steps import QUICK, heading, press
from tests.support.file_host import SUB_PATH

FIRST_GAME_BYTES = 4_800_000
RECORDS = Path(__file__).parents[1] / "fixtures/records"
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
# As iPadOS 18: a module that casts with wasm-gc (opcodes fb 14 to fb 17) compiles, and then hangs.
HANGS_ON_WASM_GC = """{
    const check = (source) => {
        const bytes = new Uint8Array(source.buffer ?? source);
        const casts = (byte, i) => byte === 0xfb && bytes[i + 1] >> 2 === 5;
        while (bytes.length < 5000 && bytes.some(casts));
        return source;
    };
    const {compile, Module} = WebAssembly;
    WebAssembly.compile = (bytes) => compile(check(bytes));
    WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => new Module(check(bytes))});
}"""
HANGS = "WebAssembly.instantiateStreaming = () => new Promise(() => {});"
A_MINUTE_IS_SHORT = """{
    const after = setTimeout;
    window.setTimeout = (work, ms, ...rest) => after(work, ms === 60_000 ? 1000 : ms, ...rest);
}"""
# As Safari once its network process has died: in the page and its workers, until they are replaced.
LOSES_INDEXEDDB = """{
    const error = new DOMException(
        "Connection to Indexed Database server lost. Refresh the page to try again",
        "UnknownError");
    self.loseIndexedDB = () => {
        IDBDatabase.prototype.transaction = () => {
            throw new DOMException("The database connection is closing.", "InvalidStateError");
        };
        IDBFactory.prototype.databases = () => Promise.reject(error);
        IDBFactory.prototype.open = () => {
            const request = {error};
            setTimeout(() => request.onerror());
            return request;
        };
    };
}"""


def in_the_worker(host, script):
    """Run this first in each worker. The service worker would refuse the changed file."""
    host.meddle = lambda name, body: (
        script.encode() + body if name.endswith("/worker.js") else None if name == "sw.js" else body
    )


def test_the_first_game_needs_few_bytes_and_a_file_in_utf_16_fetches_chardet(new_device, host):
    host.meddle = lambda name, body: None if name == "sw.js" else body
    page = new_device(**QUICK)
    start_game(page, host.url, (ADA, ROBOT))
    names = [path.removeprefix(SUB_PATH) or "index.html" for path, _ in host.requests]
    sent = sum((host.folder / name).stat().st_size for name in names if name != "sw.js")
    print(f"The first game waited for {sent} bytes")
    assert 4_000_000 < sent <= FIRST_GAME_BYTES
    # Nothing else takes a share of the network meanwhile.
    assert not [name for name in names[names.index("sw.js") :] if name.endswith(".bin")]

    record = json.loads(min(RECORDS.rglob("*.json")).read_bytes())
    for encoding in ("utf-8", "utf-16"):
        assert "chardet" not in dict(large_files(host))
        page.goto(f"{host.url}#/")
        page.goto(f"{host.url}#/review")
        file = {"name": "game.json", "mimeType": "application/json"}
        buffer = json.dumps(record).encode(encoding)
        page.locator("input[type=file]").set_input_files(file | {"buffer": buffer})
        page.locator(".graph").wait_for(timeout=90_000)
    assert "chardet" in dict(large_files(host))

    host.meddle = lambda name, body: body
    page.goto(host.url)
    until_ready(page)


def test_an_ipad_is_kept_off_wasm_gc(new_device, host):
    in_the_worker(host, HANGS_ON_WASM_GC)
    page = new_device(user_agent=IPAD, **QUICK)
    start_game(page, host.url)
    assert play_step(page)


def test_a_start_that_never_ends_is_given_up_and_not_repeated_unasked(new_device, host):
    in_the_worker(host, HANGS_ON_WASM_GC)  # and this browser is not kept off it
    page = new_device(**QUICK)
    page.add_init_script(f"if (location.search) {A_MINUTE_IS_SHORT}")
    with_settings(page, f"{host.url}?hurried")
    press(page, "Play")
    expect(page.locator("dialog")).to_contain_text("did not finish starting", timeout=60_000)

    in_the_worker(host, "")
    page.goto(host.url)
    says_so_and_goes_on(page)


def says_so_and_goes_on(page):
    press(page, "Play")
    expect(page.locator("dialog")).to_contain_text("did not finish starting")
    assert page.workers == []
    press(page, "Try again")
    dealt(page)
    page.reload()
    dealt(page)


def test_a_start_that_killed_the_page_is_told_apart_from_one_that_was_left(new_device, host):
    in_the_worker(host, HANGS)
    page = new_device(**QUICK)
    with_settings(page, host.url)
    for _ in range(2):
        page.reload()
        press(page, "Play")
        expect(page.locator("dialog")).to_contain_text("Nearly there", timeout=60_000)
    page.wait_for_function("() => Object.keys(localStorage).some((key) => /starting/.test(key))")
    page.wait_for_timeout(1000)
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")

    in_the_worker(host, "")
    page = page.context.new_page()
    page.goto(host.url)
    says_so_and_goes_on(page)


def test_a_lost_database_is_cured_by_one_reload_and_then_not_called_full(new_device, host):
    in_the_worker(host, LOSES_INDEXEDDB)
    page = new_device(**QUICK)
    page.add_init_script(LOSES_INDEXEDDB)
    start_game(page, host.url)
    assert play_step(page)

    def lose():
        for place in (page, *page.workers):
            place.evaluate("loseIndexedDB()")

    # Met by a move, which has not been shown yet.
    seen = board(page)
    lose()
    with page.expect_event("load"):
        page.locator(".game .pointed").click()
    dealt(page)
    assert board(page) == seen

    page.evaluate("void (performance.now = () => 30_000)")  # soon after, however slow the test
    lose()
    page.locator(".game .pointed").click()
    heading(page, "This game will not be kept")
    expect(page.locator("dialog")).not_to_contain_text("full")


def test_a_wrong_answer_in_the_browsers_cache_does_not_outlast_try_again(new_device, new_host):
    host, page = new_host(index_for_missing=True), new_device(**QUICK)
    host.meddle = lambda name, body: None if name.endswith("/main.js") else body
    page.goto(host.url)
    heading(page, "Trash did not finish loading")
    host.meddle = lambda name, body: None if "/game-" in name else body
    press(page, "Try again", "Play")
    expect(page.locator("dialog")).to_contain_text("missing from its site")
    host.meddle = lambda name, body: body
    with page.expect_event("load"):
        press(page, "Try again")
    press(page, "Play")
    dealt(page)
