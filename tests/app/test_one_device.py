"""The app's screens."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import re
import threading

from playwright.sync_api import expect

from tests.app.steps import dealt, start_game, with_settings
from tests.browser.playing import (
    ADA,
    BEN,
    ROBOT,
    moved_on,
    play_game,
    play_step,
    play_turn,
    settled,
)
from tests.browser.shell_steps import (
    QUICK,
    close_dialogs,
    heading,
    press,
    shown_link,
)
from tests.support.browsers import axe_violations
from trashcards.record import Record

FOR_OTHER_DEVICES = re.compile(
    r"invit|join|game’s computer|this computer|other device|wi-fi|\bhost\b|(?<!ups’ )\block\b",
    re.I,
)
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# The share sheet refuses its first caller, as Safari's does when the tap was too long ago.
HOME_SCREEN = """() => {
    window.shared = [];
    Object.assign(navigator, {standalone: true, canShare: () => true, share: async ({files}) => {
        if (shared.push(files[0]) === 1) throw new DOMException("", "NotAllowedError");
    }});
}"""


def is_for_one_device(page):
    assert not FOR_OTHER_DEVICES.findall(page.locator("body").inner_text())


def test_every_screen_works_and_none_speaks_of_other_devices(host, new_device):
    page, hosts = new_device(**QUICK), set()
    page.context.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    with_settings(page, host.url, [ADA, BEN, ROBOT], start_size=2, max_rounds=1)
    press(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("wild", timeout=60_000)
    close_dialogs(page)
    is_for_one_device(page)

    press(page, "Set up a game")
    expect(page.locator(".duration")).to_contain_text("minute", timeout=60_000)
    is_for_one_device(page)
    page.get_by_text("For teachers").click()
    press(page, "Share these settings")
    expect(page.locator(".qr path")).to_be_attached()
    link = shown_link(page)
    assert link.startswith(f"{host.url}#/settings/1?start_size=2")
    is_for_one_device(page)
    page.goto(link)
    expect(page.get_by_role("alert")).to_contain_text("settings are ready")

    press(page, "Play")
    dealt(page)
    assert page.evaluate("askedToKeep")
    for name in ("Menu", "Players", "Options for Ada"):
        press(page, name)
        heading(page, name.removeprefix("Options for "))
        is_for_one_device(page)
    close_dialogs(page)
    play_game(page)
    is_for_one_device(page)

    table = page.url
    press(page, "Menu", "Was it luck?")
    expect(page.locator(".outcome")).to_be_visible(timeout=60_000)
    with page.expect_download() as download:
        press(page, "Download this game")
    file = download.value.path()
    assert Record.loads(file.read_text()).replay().over
    page.evaluate(HOME_SCREEN)
    press(page, "Download this game", "Save or send")
    assert page.evaluate("shared[1].text()") == file.read_text()

    outcome = page.locator(".outcome").inner_text()
    page.goto(host.url + "#/review")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".outcome")).to_have_text(outcome, use_inner_text=True, timeout=60_000)
    assert len(page.workers) == 2, "reviews have a worker of their own"

    page.goto(table)
    press(page, "Menu", "Change players or rules")
    heading(page, "The next game")
    is_for_one_device(page)
    press(page, "Start")
    dealt(page)

    for route in ("#/join/12345678", "#/seat/table/ticket"):
        page.goto(host.url + route)
        expect(page).to_have_url(host.url + "#/")
    assert hosts - {""} == {host.url.split("/")[2]}


def test_play_before_the_runtime_has_come_shows_progress_and_then_deals(host, new_device):
    page, arrived = new_device(service_workers="block", **QUICK), threading.Event()
    host.meddle = lambda name, body: (len(body) < 1_000_000 or arrived.wait(90)) and body
    with_settings(page, host.url, [ADA])
    press(page, "Play")
    heading(page, "Getting ready")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert axe_violations(page) == []
    arrived.set()
    dealt(page)
    play_step(page)


def test_a_failed_start_is_shown_and_can_be_tried_again(host, new_device):
    page = new_device(service_workers="block", **QUICK)
    host.meddle = lambda name, body: b"?" * len(body) if name.endswith("/worker.js") else body
    page.goto(host.url)
    press(page, "Play")
    expect(page.get_by_role("dialog")).to_contain_text("The game couldn’t start")
    host.meddle = lambda name, body: body
    press(page, "Try again")
    dealt(page)


def test_a_robot_waits_while_the_page_is_hidden(host, new_device):
    page = new_device(**QUICK)
    start_game(page, host.url, [ADA, ROBOT], pace="slow")
    play_turn(page)
    page.evaluate(HIDE, True)
    page.wait_for_timeout(500)
    step = settled(page)
    page.wait_for_timeout(3000)
    assert settled(page) == step
    expect(page.locator(".banner")).to_have_count(0)
    page.evaluate(HIDE, False)
    moved_on(page, step)
