"""Every screen, on the smallest phone, in light and dark."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

from functools import partial

from playwright.sync_api import expect

from tests.browser.playing import settled
from tests.browser.shell_steps import QUICK, control, heading, named_server
from tests.browser.shell_tour import MISFITS, SMALLEST, tour
from tests.support.browsers import axe_violations, find


def faint_text(page):
    """Only colours differ between light and dark, so the second needs only axe's colour rules."""
    found = page.evaluate("axe.run({runOnly: ['color-contrast', 'link-in-text-block']})")
    return [node["html"] for rule in found["violations"] for node in rule["nodes"]]


def test_every_screen_is_accessible_and_fits(own_server, new_device):
    server, _ = named_server(own_server)
    problems, schemes = {}, ["light", "dark"]
    for name, page in tour(server, partial(new_device, viewport=SMALLEST, **QUICK)):
        # To the end, where the docked buttons lie over nothing else.
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        problems[name] = page.evaluate(MISFITS)
        for scheme, check in zip(schemes, (axe_violations, faint_text), strict=True):
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("html")).to_have_attribute("data-theme", scheme)
            problems[name] += check(page)
        schemes.reverse()
    assert len(problems) > 20
    assert {name: found for name, found in problems.items() if found} == {}


def test_every_screen_works_and_fits_in_firefox(own_server, new_device, playwright):
    server, _ = named_server(own_server)
    firefox = playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=find("FIREFOX", "firefox-esr", "firefox"),
        firefox_user_prefs={"network.dns.localDomains": "trash.test", "network.proxy.type": 0},
    )
    screens = tour(server, partial(new_device, firefox, viewport=SMALLEST))
    problems = {name: page.evaluate(MISFITS) for name, page in screens}
    firefox.close()
    assert len(problems) > 20
    assert {name: found for name, found in problems.items() if found} == {}


def test_play_is_in_view_upright_and_sideways(server, page):
    page.goto(server.url)
    for width, height in ((320, 568), (568, 320), (844, 390), (768, 1024), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        expect(control(page, "Play")).to_be_in_viewport(ratio=1)
        for part in page.locator(".logo .card, .logo h1").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(MISFITS) == []


def test_a_game_can_be_set_up_by_keyboard(server, page):
    def tab_to(target):
        for _ in range(60):
            if target.evaluate("(target) => target === document.activeElement"):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    page.goto(server.url)
    tab_to(control(page, "Set up a game"))
    page.keyboard.press("Enter")
    expect(heading(page, "Set up a game")).to_be_focused()
    tab_to(control(page, "Change player 1’s picture"))
    page.keyboard.press("Enter")
    tab_to(control(page, "Owl"))
    page.keyboard.press("Enter")
    expect(control(page, "Change player 1’s picture")).to_be_focused()
    tab_to(control(page, "Remove player 2"))
    page.keyboard.press("Enter")
    assert page.evaluate("document.activeElement.closest('.seat-form') !== null")
    tab_to(page.get_by_label("One round"))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("First to three rounds")).to_be_checked()
    tab_to(control(page, "Play"))
    page.keyboard.press("Enter")
    settled(page)
    expect(page.locator(".game")).to_contain_text("Owl")
