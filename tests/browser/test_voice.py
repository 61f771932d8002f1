"""Teaching by voice, with a stand-in that is as strict as WebKit."""

from playwright.sync_api import expect

from tests.browser.listening import coached, hears, listen, said
from tests.browser.playing import ADA, BEN, control, holds_a_number, sit, table_at, tap
from tests.browser.shell_steps import QUICK, press

GOAL = "Fill every spot, from 1 to 10! Your turn! Draw a card."


def test_the_first_games_are_taught_in_full_and_later_ones_briefly(server, new_device):
    page = new_device(**QUICK)
    listen(page)
    page.goto(server.url)
    for game in range(4):
        press(page, "Play")
        hears(page, GOAL if game < 3 else "Your turn!")
        expect(page.locator(".goal-card")).to_have_count(10 if game < 3 else 0)
        page.wait_for_function("() => !speechSynthesis.speaking")
        if game < 3:
            page.evaluate("said.length = 0, location.hash = '#/'")
    page.locator(".prompt").click()
    hears(page, "Your turn! Draw a card.")


def test_a_filled_spot_answers_and_an_idle_child_is_nudged(server, page):
    member, game = table_at(server, lambda view, _: view.why_discard == "filled", [ADA, BEN])
    listen(page)
    page.clock.install()
    sit(page, server, member)
    expect(page.locator(".taken")).to_be_visible()
    page.locator(".prompt").click()
    line = f"You have {game.view().hand.number} already. Into the can!"
    hears(page, line)
    page.evaluate("said.length = 0")
    page.clock.fast_forward(10_500)
    hears(page, line)


def test_another_players_cards_get_a_gentle_answer(server, page):
    member, game = table_at(server, holds_a_number)
    listen(page)
    sit(page, server, member)
    coached(page)
    page.locator(".mat:not(.active) .layout").click()
    expect(page.locator(".remark")).to_have_text("These cards belong to Ben.")
    hears(page, "These cards belong to Ben.")
    tap(page, f"spot {game.view().hand.number}")
    expect(control(page, "stock")).to_be_visible()


def test_how_to_play_reads_itself_aloud(server, page):
    listen(page)
    page.goto(server.url)
    press(page, "How to play", "Read it to me")
    written = page.locator(".guide :is(h3, p)").all_inner_texts()
    hears(page, written[-1])
    assert said(page) == written
