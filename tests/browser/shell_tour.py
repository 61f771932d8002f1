"""A walk through every screen and dialog around the table."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

from playwright.sync_api import expect

from tests.browser.playing import settled
from tests.browser.shell_steps import (
    FIXTURES,
    close_dialogs,
    heading,
    press,
    row_of,
    shown_link,
)

LONGEST_NAME = "Wilhelmina-Maximiliana W"


def tour(server, new_device):
    """Yields each screen's name and the page that shows it. The server needs a public address."""
    host, guest = new_device(), new_device()
    yield from alone(server, host)
    yield from together(host, guest)
    yield from afterwards(server, host)


def opened(page, button, title):
    press(page, button)
    heading(page.locator("dialog"), title)
    for code in page.locator("dialog .qr").all():
        expect(code.locator("path")).to_be_visible()
    return title.lower().replace(" ", "-"), page


def alone(server, page):
    page.goto(server.url)
    expect(page.get_by_text("Play on a phone or tablet")).to_be_visible()
    yield "home", page
    yield opened(page, "How to play", "How to play")
    close_dialogs(page)
    yield opened(page, "Play on a phone or tablet", "Play on a phone or tablet")
    close_dialogs(page)
    yield opened(page, "More", "More")
    yield opened(page, "Cards and sound", "Cards and sound")
    page.keyboard.press("Escape")
    yield opened(page, "Forget this device’s games and names", "Forget everything?")
    close_dialogs(page)

    press(page, "Set up a game")
    expect(page.locator(".duration")).to_contain_text("About", timeout=60_000)
    yield "setup", page
    page.get_by_label("Player 1’s name").fill("Ada")
    yield opened(page, "Change player 1’s picture", "Pick a picture")
    press(page, "Panda", "Add a person")
    page.get_by_label("Player 3’s name").fill(LONGEST_NAME)
    page.get_by_label("Head start for player 3").select_option("2 rounds ahead")
    page.get_by_label("My own mix").check()
    page.get_by_label("Kings are wild").check()
    for summary in page.locator("summary").all():
        summary.click()
    expect(page.locator(".warning")).to_be_visible()
    yield "setup-unfolded", page
    page.get_by_label("Fill six").check()
    yield opened(page, "Share these settings", "Share these settings")
    close_dialogs(page)


def together(host, guest):
    press(host, "Invite others")
    heading(host, "Who’s coming?")
    invitation = shown_link(host)
    guest.goto(invitation.split("#")[0] + "#/join/123")
    expect(guest.get_by_text("A code has 8 digits")).to_be_visible()
    yield "join-by-code", guest
    guest.goto(invitation)
    guest.get_by_label("Player 1’s name").fill("Grandma")
    yield "join", guest
    press(guest, "Join")
    expect(row_of(host, "Grandma")).to_contain_text("Connected")
    expect(guest.locator(".qr path")).to_be_visible()
    yield "lobby-of-host", host
    yield "lobby-of-guest", guest
    yield opened(host, "Change the rules", "House rules")
    close_dialogs(host)
    yield opened(host, "Add a person here", "Add a person here")
    close_dialogs(host)

    press(host, "Start")
    settled(host)
    yield opened(host, "Menu", "Menu")
    yield opened(host, "Invite", "Invite someone")
    host.keyboard.press("Escape")
    yield opened(host, "Players", "Players")
    yield opened(host, "Options for Grandma", "Grandma")
    yield opened(host, "Move this seat to another device", "Move Grandma’s seat")
    guest.goto(shown_link(host))
    heading(guest, "Take a seat")
    yield "claim", guest


def afterwards(server, page):
    page.goto(server.url + "#/")
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    yield "home-with-a-game", page
    page.goto(server.url + "#/t/unknown")
    heading(page, "Oh dear")
    yield "problem", page
    page.goto(server.url + "#/review")
    heading(page, "Review a game")
    yield "open-a-record", page
    page.get_by_label("Choose a file").set_input_files(FIXTURES / "records/kings-fill-six.json")
    expect(page.locator(".graph")).to_be_visible(timeout=60_000)
    page.get_by_label("Move", exact=True).fill("24")
    yield "review", page
    page.get_by_text("Show the numbers").click()
    yield "review-numbers", page
