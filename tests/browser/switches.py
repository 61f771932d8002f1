"""Playing with a switch. The page's clock stands still unless a step here moves it."""

import time

from playwright.sync_api import expect

from tests.browser.playing import sit
from tests.browser.shell_steps import close_dialogs, press, unfold

ONE, TWO = "One switch, 1 s a step", "Two switches"
LIT = """() => {
    const lit = document.querySelector("[data-lit]");
    return lit && (lit.dataset.control ?? lit.getAttribute("aria-label") ?? lit.textContent);
}"""


def stop_the_clock(page):
    """Call once the page is open, and `page.clock.install()` before it is."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def sit_with_switch(page, server, member, names, how=TWO):
    """Give these children a switch, at a table where it has something to choose."""
    page.clock.install()
    sit(page, server, member)
    press(page, "Menu")
    unfold(page)
    for name in names:
        page.get_by_label(f"Switch for {name}").select_option(label=how)
    close_dialogs(page)
    expect(page.locator("[data-lit]")).to_be_visible()
    stop_the_clock(page)
    return member


def run_until(page, found):
    """Let the page's time pass, a little at a time, until `found()` gives something."""
    deadline = time.monotonic() + 30
    while not (answer := found()):
        assert time.monotonic() < deadline, f"still lit: {page.evaluate(LIT)}"
        page.clock.run_for(100)
    return answer


def lit(page):
    """The name of what is lit, once something is."""
    return run_until(page, lambda: page.evaluate(LIT))


def hit(page, key):
    """One press, and the stillness after which another counts."""
    page.keyboard.press(key)
    page.clock.run_for(450)


def one_round(page):
    """With two switches, the stops in order."""
    stops = [lit(page)]
    while hit(page, "Space") or lit(page) != stops[0]:
        stops.append(lit(page))
    return stops


def choose(page, name):
    """With two switches, step to a stop and choose it. Returns the number of presses."""
    for presses in range(1, 30):
        if lit(page) == name:
            hit(page, "Enter")
            return presses
        hit(page, "Space")
    raise AssertionError(f"{name} is never lit")


def wait_and_press(page, name):
    """With one switch, press when a stop is lit."""
    run_until(page, lambda: page.evaluate(LIT) == name)
    hit(page, "Space")
    return 1


def slide(page, distance, by_finger=False):
    knob = page.locator(".way-out i").bounding_box()
    x, y = knob["x"] + knob["width"] / 2, knob["y"] + knob["height"] / 2
    if by_finger:
        screen = page.context.new_cdp_session(page)
        for kind, part in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [{"x": x + part * distance, "y": y + part * 10}]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + distance, y + 10, steps=4)
        page.mouse.up()
    page.clock.run_for(600)
