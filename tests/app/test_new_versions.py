"""The app being replaced on its host, with devices in every state."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.steps import board, dealt, large_files, start_game, until_ready, with_settings
from tests.browser.playing import play_step
from tests.browser.shell_steps import QUICK, control, heading, press
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map(({url}) => url)))).flat()"""
# Resolves with how the new version's install ends.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
    return worker?.state ?? "redundant";
}"""
DROP = """async (ending) => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) if (key.url.endsWith(ending)) await cache.delete(key);
    }
}"""
# Lets a test say that a quarter of an hour has passed.
LONG_TIMERS = """{
    const [every, long] = [setInterval, []];
    window.setInterval = (work, ms) => (ms >= 600_000 ? long.push(work) : every(work, ms));
    window.timePasses = () => long.forEach((work) => work());
}"""
IS_WAITING = "async () => !!(await navigator.serviceWorker.ready).waiting"
TAKE_OVER = """async () => {
    const workers = navigator.serviceWorker;
    const {waiting} = await workers.ready;
    waiting.postMessage({question: "takeOver"}, [new MessageChannel().port1]);
    await new Promise((resolve) => (workers.oncontrollerchange = resolve));
}"""


def versions(names):
    return {found[0] for name in names if (found := re.search(r"app-[0-9a-f]{12}", name))}


def loaded(page):
    return page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")


@pytest.fixture(scope="module")
def new(site, tmp_path_factory):
    """The app as the next release's wheel builds it, over a copy of this one."""
    folder = tmp_path_factory.mktemp("next")
    build = [sys.executable, "-m", "build", "--no-isolation", "--wheel", "-o", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "installed")
    words = folder / "installed/trashcards/words/en/home.json"
    words.write_text(json.dumps(json.loads(words.read_bytes()) | {"tagline": "The next version"}))
    new = shutil.copytree(site, folder / "site")
    subprocess.run(
        [sys.executable, "-m", "trashcards", "site", new],
        check=True,
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder / "installed")},
    )
    return new


def test_a_new_version_comes_in_on_the_first_page_once_no_tab_is_in_a_game(
    new_device, new_host, site, new
):
    old_version, new_version = versions(os.listdir(site)), versions(os.listdir(new))
    assert len(new_version) == 1
    assert new_version != old_version

    host, page = new_host(index_for_missing=True), new_device(**QUICK)
    page.add_init_script(LONG_TIMERS)
    with_settings(page, host.url)
    until_ready(page)
    start_game(page, host.url)
    assert play_step(page)
    page.evaluate("window.undisturbed = true")

    # Half of an upload: the new service worker is there, and one of its files is not yet.
    host.folder = new
    host.requests.clear()
    host.meddle = lambda name, body: None if name.endswith("home.json") else body
    assert page.evaluate(UPDATE) == "redundant"
    host.meddle = lambda name, body: body
    page.evaluate("timePasses()")
    eventually(lambda: page.evaluate(IS_WAITING), 60)
    assert {part for part, _ in large_files(host)} == {"game"}
    host.stop()

    other = page.context.new_page()
    other.goto(host.url)
    until_ready(other)
    other.wait_for_timeout(5000)  # for two chances to change over
    assert versions(loaded(other)) == old_version
    assert page.evaluate(IS_WAITING)
    assert play_step(page)
    assert page.evaluate("window.undisturbed")
    before = board(page)

    page.evaluate("location.hash = '#/'")
    for tab in (page, other):
        expect(tab.get_by_text("The next version")).to_be_visible(timeout=60_000)
    other.close()
    page.reload()
    until_ready(page)
    page.get_by_role("link", name="Continue").click()
    dealt(page)
    assert board(page) == before
    assert play_step(page)
    assert versions(loaded(page)) == new_version
    cached = page.evaluate(CACHED)
    assert versions(cached) == new_version
    assert {url.split("/")[-1] for url in cached if ".bin" in url} == set(
        os.listdir(new / "runtime")
    )


def test_a_change_that_the_browser_put_off_takes_no_file_from_a_game(new_device, host, new):
    page = new_device(**QUICK)
    with_settings(page, host.url)
    until_ready(page)
    start_game(page, host.url)
    host.folder = new
    assert page.evaluate(UPDATE) == "installed"
    host.stop()
    page.evaluate("window.undisturbed = true")
    page.evaluate(TAKE_OVER)
    press(page, "Menu", "How to play")
    heading(page, "How to play")
    assert page.evaluate("window.undisturbed")
    page.evaluate("location.hash = '#/'")
    expect(page.get_by_text("The next version")).to_be_visible(timeout=60_000)


def test_the_page_is_not_blank_when_the_browser_has_dropped_its_files(new_device, host, new):
    page = new_device(**QUICK)
    page.goto(host.url)
    until_ready(page)
    host.stop()
    page.evaluate(DROP, "")
    page.reload()
    heading(page, "Trash did not finish loading")
    host.start()
    press(page, "Try again")
    until_ready(page)

    # One file of words. The page goes on by itself when that can be fetched.
    host.stop()
    page.evaluate(DROP, "/en/home.json")
    page.reload()
    heading(page, "Trash did not finish loading")
    host.start()
    expect(control(page, "Play")).to_be_visible()
    expect(page.get_by_text("did not finish loading")).to_have_count(0)

    until_ready(page)
    page.evaluate(DROP, "")
    host.folder = new
    page.reload()
    expect(page.get_by_text("The next version")).to_be_visible()
    until_ready(page)
