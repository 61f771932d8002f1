"""Each robot friend brings a game, which earns a sticker and changes no settings."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import pytest
from playwright.sync_api import expect

from tests.browser.playing import play_game, settled
from tests.browser.shell_steps import QUICK, control, membership, on_server, press, stored
from tests.browser.test_children import family, home
from tests.support.browsers import axe_violations

PREFS = "import('./saved/prefs.js').then(({prefs}) => prefs)"


@pytest.fixture
def page(new_device):
    return new_device(**QUICK)


def test_each_friend_deals_their_own_twist(server, page):
    family(page, server.url, ("Ada", "fox", 5), faces="pips")
    expect(control(page, "Ada: 5 stars")).to_be_visible()
    before = stored(page, "setup"), stored(page, "prefs")
    for game, look, rules in (
        ("Pip · Find it alone", {"faces": "pips"}, {}),
        ("Momo · Ten frames", {"faces": "frames"}, {}),
        ("Dot · Blank spots", {"labels": "none"}, {}),
        ("Bolt · Backwards", {"counting": "10_-1"}, {}),
        ("Ziggy · Thieves", {}, {"steal": ["K"]}),
        ("Nova · Sums", {"faces": "sums"}, {}),
    ):
        press(page, "Ada: 5 stars", game, "Play")
        table = on_server(server, membership(page))["table"]
        assert table["changed_rules"] == {"start_size": 1, "max_rounds": 1} | rules
        assert table["seats"][0]["help"] == ("show" if rules else "find")
        assert table["seats"][1]["name"] == game.split()[0]
        page.reload()
        settled(page)
        assert look.items() <= page.evaluate(PREFS).items()
        home(page)
        assert page.evaluate(PREFS)["faces"] == "pips"
    assert (stored(page, "setup"), stored(page, "prefs")) == before


def test_finishing_earns_the_sticker_and_the_ending_leads_to_the_next(server, page):
    family(page, server.url, ("Ada", "fox", 4))
    press(page, "Ada: 4 stars")
    expect(page.get_by_text("2 more stars for this one")).to_be_visible()
    assert axe_violations(page) == []
    press(page, "Ziggy · Thieves")
    assert axe_violations(page) == []
    press(page, "Play")
    play_game(page)
    expect(control(page, "Ada: 5 stars · A sticker for you!")).to_be_visible()
    press(page, "Play a friend’s game")
    expect(control(page, "Ziggy · Thieves · You have the sticker")).to_be_visible()


def test_a_locked_device_keeps_to_its_settings(server, page):
    family(page, server.url, ("Ada", "fox", 4), lock=True)
    press(page, "Ada: 4 stars")
    expect(page.get_by_text("2 more stars for this one")).to_be_visible()
    expect(page.locator(".friends")).to_have_count(0)


def test_a_game_from_before_the_lock_keeps_to_the_cards_of_the_class(server, page):
    family(page, server.url, ("Ada", "fox", 4))
    press(page, "Ada: 4 stars", "Nova · Sums", "Play")
    membership(page)
    table = page.url
    page.goto(server.url + "#/settings/1?seats=show.sleepy&lock=true&faces=frames")
    expect(page.get_by_text("The shared settings are ready")).to_be_visible()
    page.goto(table)
    settled(page)
    assert page.evaluate(PREFS)["faces"] == "frames"


def test_either_of_two_children_reaches_a_friends_game_from_the_ending(server, page):
    family(page, server.url, ("Ada", "fox", 5), ("Ben", "frog", 0))
    press(page, "Play")
    play_game(page)
    press(page, "Ben: 1 star · New cards for Ben!", "Nova · Sums", "Play")
    expect(page.locator(".ending")).to_have_count(0)
    seats = on_server(server, membership(page))["table"]["seats"]
    assert [seat["label"] for seat in seats] == ["Ben", "Nova"]
