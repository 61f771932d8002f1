"""A walk through every screen and dialog, in any language."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.listening import coached
from tests.browser.playing import ADA, BEN, holds_a_number, is_over, settled, sit, table_at
from tests.browser.shell_steps import FIXTURES, close_dialogs, front, store, unfold
from trashcards.words.catalogue import Catalogue

SMALLEST = {"width": 320, "height": 568}
MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8").partition("\n")[2].rstrip(";\n")
LONGEST_NAME = "Wilhelmina-Maximiliana W"
SLOW = {"timeout": 60_000}


class Guide:
    """Finds things on a page by the keys of their sentences."""

    def __init__(self, page, language):
        self.page, self._words = page, Catalogue(language)

    def text(self, key, *, whole=True, **values):
        """The sentence, with or without the marks that isolate its values."""
        # An accessible name has plain spaces where French has no-break ones.
        letters = (r"\s" if c.isspace() else re.escape(c) for c in self._words(key, **values))
        marks = "[\u2068\u2069]*"
        return re.compile(f"^{marks}{marks.join(letters)}{marks}{'$' * whole}")

    def press(self, key, **values):
        name = self.text(key, **values)
        here = front(self.page)
        here.get_by_role("button", name=name).or_(here.get_by_role("link", name=name)).last.click()

    def field(self, key, **values):
        return self.page.get_by_label(self.text(key, whole=False, **values)).last

    def arrived(self, key, **values):
        expect(self.page.get_by_role("heading", name=self.text(key, **values)).last).to_be_visible()
        return key, self.page

    def opened(self, button, title=None, **values):
        self.press(button, **values)
        self.arrived(title or button, **values)
        for code in self.page.locator("dialog .qr").all():
            expect(code.locator("path")).to_be_visible()
        return button, self.page

    def link(self):
        return self.page.get_by_role("textbox", name=self.text("sharing.link")).last.input_value()


def tour(server, new_device, language="en"):
    """Yields each screen's name and the page that shows it. The server needs a public address."""
    host, guest, child = (Guide(new_device(locale=language), language) for _ in range(3))
    yield from alone(server, host)
    yield from together(host, guest)
    yield from afterwards(server, host)
    yield from at_the_table(server, child)
    yield from in_class(server, child)


def alone(server, go):
    page = go.page
    page.goto(server.url)
    expect(page.get_by_text(go.text("common.onPhone"))).to_be_visible()
    yield "home", page
    for button in ("common.howToPlay", "common.onPhone", "common.languages"):
        yield go.opened(button)
        close_dialogs(page)
    page.locator(".face-button").last.click()
    yield go.arrived("players.pickFriend")
    close_dialogs(page)
    yield go.opened("home.more")
    yield go.opened("common.look")
    page.keyboard.press("Escape")
    yield go.opened("home.forget", "leaving.forget.title")
    close_dialogs(page)

    go.press("home.setUp")
    expect(page.locator(".duration .icon")).to_be_visible()
    expect(page.locator(".duration")).not_to_have_text(go.text("setup.estimating"), **SLOW)
    yield "setup", page
    go.field("players.name", number=1).fill("Ada")
    yield go.opened("players.pictureOf", "players.pickPicture", number=1)
    go.press("common.pictures.panda")
    go.press("players.addPerson")
    go.field("players.name", number=3).fill(LONGEST_NAME)
    go.field("players.aheadOf", number=3).select_option(index=2)
    unfold(page)
    go.field("common.together").check()
    expect(page.get_by_text(go.text("team.share", wins=9))).to_be_visible(**SLOW)
    go.field("team.ownNumber").check()
    yield "setup-team", page
    go.field("team.race").check()
    unfold(page)
    go.field("setup.lengths.mixed.label").check()
    go.field("setup.presets.kings.label").check()
    expect(page.locator("[role=status] > .warning")).to_be_visible()
    yield "setup-unfolded", page
    go.field("setup.lengths.fill_six.label").check()
    yield go.opened("common.share")
    close_dialogs(page)


def together(host, guest):
    host.press("setup.inviteOthers")
    host.arrived("lobby.title")
    invitation = host.link()
    guest.page.goto(invitation.split("#")[0] + "#/join/123")
    expect(guest.page.get_by_text(guest.text("joining.notEightDigits"))).to_be_visible()
    yield "join-by-code", guest.page
    guest.page.goto(invitation)
    guest.field("players.name", number=1).fill("Grandma")
    yield "join", guest.page
    guest.press("joining.join")
    expect(host.page.locator(".roster")).to_contain_text("Grandma")
    expect(guest.page.locator(".qr path")).to_be_visible()
    yield "lobby-of-host", host.page
    yield "lobby-of-guest", guest.page
    yield host.opened("lobby.changeRules", "setup.rules")
    close_dialogs(host.page)
    yield host.opened("lobby.addPerson")
    close_dialogs(host.page)

    host.press("lobby.start")
    settled(host.page)
    yield host.opened("table.menu", "menu.title")
    yield host.opened("common.invite", "sharing.inviteTitle")
    host.page.keyboard.press("Escape")
    yield host.opened("menu.players")
    host.press("roster.options", name="Grandma")
    expect(host.page.get_by_role("heading", name="Grandma")).to_be_visible()
    yield "seat-options", host.page
    yield host.opened("roster.moveSeat", "sharing.seatTitle", name="Grandma")
    guest.page.goto(host.link())
    yield guest.arrived("joining.claimTitle")


def afterwards(server, go):
    page = go.page
    page.goto(server.url + "#/")
    expect(page.locator(".games a")).to_be_visible()
    yield "home-with-a-game", page
    page.goto(server.url + "#/t/unknown")
    yield go.arrived("common.problem")
    page.goto(server.url + "#/review")
    yield go.arrived("review.openTitle")
    go.field("review.open").set_input_files(FIXTURES / "records/kings-fill-six.json")
    expect(page.locator(".graph")).to_be_visible(**SLOW)
    page.get_by_role("slider").fill("24")
    page.locator("summary").click()
    yield "review", page


def at_the_table(server, go):
    page = go.page
    sections = json.loads((FIXTURES / "browser-children-1.json").read_text("utf-8"))
    store(page, server.url, {key: json.dumps(value) for key, value in sections.items()})
    ahead = [ADA, BEN | {"ahead": 1}]
    for name, position, seats, rules in (
        ("number", holds_a_number, ahead, {"minutes": 10}),
        ("filled", lambda view, _: view.why_discard == "filled", ahead, {}),
        ("wild", lambda view, _: view.choice == "wild", ahead, {}),
        ("thief", lambda view, _: view.choice == "steal", ahead, {"steal": "K"}),
        ("call", lambda view, _: view.choice == "call", ahead, {"preset": "kings"}),
        ("ladder", lambda view, _: view.phase == "deal" and view.rounds, ahead, {}),
        ("podium", is_over, [ADA], {"max_rounds": 1}),
        ("ending", is_over, ahead, {"max_rounds": 2}),
    ):
        sit(page, server, table_at(server, position, seats, start_size=4, **rules)[0])
        coached(page)
        yield name, page
    page.locator(".reward").first.click()
    yield go.arrived("album.title", name="Ada")


def in_class(server, go):
    page = go.page
    for route, title in (
        ("finished", "home.finished"),
        ("counts", "teachers.counts.title"),
        ("print", "teachers.print.title"),
    ):
        page.goto(f"{server.url}#/{route}")
        yield go.arrived(title)
    page.goto(server.url + "#/settings/1?pick=true&lock=true&seats=find.find")
    page.locator(".which-settings").wait_for()
    yield go.opened("common.play", "players.whoAreYou")
    close_dialogs(page)
    yield go.opened("home.more", "common.grownUps")
