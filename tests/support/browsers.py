"""Real browsers, and the accessibility checker."""

import os
import shutil
import signal
from contextlib import suppress
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


def find(variable, *names):
    path = os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed: run ./check, or set {variable}"
    return path


def chromium_path():
    return find("CHROMIUM", "chromium-headless-shell")


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(executable_path=chromium_path(), args=[*QUIET, *flags])


def launch_firefox(playwright, **options):
    path = find("FIREFOX", "firefox-esr", "firefox")
    return playwright.firefox.launch(channel="moz-firefox", executable_path=path, **options)


def processes_of(page):
    session = page.context.browser.new_browser_cdp_session()
    return [process["id"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"]]


def kill(page, processes):
    """End a browser that a test has started, as a flat battery would."""
    with page.context.expect_event("close"):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)


def axe_violations(page):
    """One line for each rule that the page breaks."""
    # Evaluated, since the page's policy forbids an added script tag.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
    return [f"{rule['id']}: {[node['html'][:160] for node in rule['nodes']]}" for rule in found]
