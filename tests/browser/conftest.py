from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import QUIET, chromium_path, launch_chromium, launch_firefox

PHONE = {"width": 390, "height": 844}
expect.set_options(timeout=20_000)


@pytest.fixture
def server(server):
    """Always the same cards: with others, one round in thirty is over within four turns."""
    server.seed(1)
    return server


@pytest.fixture
def own_server(own_server):
    def start(*flags, **options):
        running = own_server(*flags, **options)
        running.seed(1)
        return running

    return start


@pytest.fixture(scope="module")
def playwright():
    # Not for the whole session: its event loop would be in the way of other tests' own.
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def chromium(playwright):
    """Every name under `.test` leads to loopback, where it is not a secure context."""
    browser = launch_chromium(playwright, "--host-resolver-rules=MAP *.test 127.0.0.1")
    yield browser
    browser.close()


@pytest.fixture
def firefox(playwright):
    browser = launch_firefox(playwright)
    yield browser
    browser.close()


@pytest.fixture
def new_device(chromium):
    """Opens a page with storage of its own. A script error or a breach of policy fails the test."""
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(browser=chromium, **options):
        contexts.append(browser.new_context(**{"viewport": PHONE} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        if context.browser.is_connected():
            context.close()
    assert errors == []


@pytest.fixture
def launch(playwright, tmp_path):
    """Starts Chromium on a profile that lasts from one start to the next, and returns a page."""
    with ExitStack() as stack:

        def start():
            context = playwright.chromium.launch_persistent_context(
                tmp_path,
                executable_path=chromium_path(),
                args=QUIET,
                viewport=PHONE,
                reduced_motion="reduce",
            )
            return stack.enter_context(context).pages[0]

        yield start


@pytest.fixture
def page(new_device):
    return new_device()
