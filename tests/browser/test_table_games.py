"""Whole games, played by clicking, and compared with the engine's own play of the same cards."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    ADA,
    BEN,
    ROBOT,
    Remote,
    control,
    find_game,
    happens,
    new_table,
    play_game,
    sit,
    state_of,
    table_at,
    tap,
)


def check_whole_game(page, server, **rules):
    seed, game = find_game(lambda view, _: view.phase == "over", **rules)
    membership = sit(page, server, new_table(server, seed=seed, **rules))
    play_game(page)
    title = {(0,): "You win!", (1,): "Robot wins!", (0, 1): "Everyone wins!"}[game.winners]
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    path = f"api/v1/tables/{membership['table']}/record"
    assert server.request(path, token=membership["token"])[1]["actions"] == list(game.actions)


@pytest.mark.parametrize("preset", ["jacks", "kings"])
@pytest.mark.parametrize(
    "start_size", [3, pytest.param(10, marks=[pytest.mark.soak, pytest.mark.timeout(900)])]
)
def test_a_whole_game(page, server, preset, start_size):
    check_whole_game(page, server, preset=preset, start_size=start_size)


def test_a_game_in_firefox(new_device, firefox, server):
    check_whole_game(new_device(firefox), server, preset="kings", start_size=2)


def test_the_ladder_shows_everyone_and_the_next_round_waits_for_a_tap(page, server):
    membership, _ = table_at(
        server, lambda view, _: view.phase == "deal" and view.sizes == (4, 2), start_size=4
    )
    sit(page, server, membership)
    expect(page.get_by_role("heading", name="Ben finished round 2!")).to_be_visible()
    ada = page.get_by_role("img", name="Ada: 0 steps up").locator(".climber")
    ben = page.get_by_role("img", name="Ben: 2 steps up").locator(".climber")
    assert ben.bounding_box()["y"] < ada.bounding_box()["y"]

    page.get_by_role("button", name="See the cards").click()
    expect(page.locator(".mat.finished")).to_be_visible()
    page.mouse.click(200, 400)
    page.get_by_role("button", name="Next round").click()
    expect(page.locator(".spot:visible")).to_have_count(2)
    expect(page.get_by_text("Round 3", exact=True)).to_be_visible()


def test_the_game_can_be_finished_from_the_ladder(page, server):
    sit(page, server, table_at(server, lambda view, _: view.phase == "deal", start_size=2)[0])
    page.get_by_role("button", name="Finish here").click()
    page.get_by_role("button", name="Finish", exact=True).click()
    expect(page.locator(".ending")).to_be_visible()


def test_the_ending_is_kind_to_the_loser_and_offers_the_record(page, server):
    seed, game = find_game(lambda view, _: view.winners == (1,), start_size=1)
    sit(page, server, new_table(server, seed=seed, start_size=1))
    play_game(page)
    expect(page.locator(".ending")).to_contain_text("You played well!")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Was it luck?").click()
    with page.expect_download(timeout=90_000) as download:
        page.get_by_role("button", name="Download this game").click(timeout=90_000)
    record = json.loads(download.value.path().read_text())
    assert record["actions"] == list(game.actions)
    assert "seed" not in record


def test_a_rematch_has_no_stray_move_from_the_old_game(page, server):
    """Another device asks for it while this one is still showing the last moves, slowly."""
    membership, game = table_at(server, happens("GameEnded"), pace="slow", max_rounds=1)
    sit(page, server, membership)
    with Remote(server, membership) as remote:
        remote.act(game.legal[0])
        expect(page.locator(".game")).to_have_attribute("data-state", "busy")
        remote.send("rematch", at=remote.step)
        remote.act("shuffle")
    expect(page.locator(f'.game[data-state=ready][data-step="{remote.step}"]')).to_be_visible()
    for name in ("Ada", "Ben"):
        expect(page.get_by_role("img", name=f"{name}: 0 of 10 face up")).to_be_visible()
    expect(page.locator(".flying, .shout, .ending, .mat.finished, .hand .card")).to_have_count(0)
    expect(control(page, "can")).to_have_accessible_name("Trash can, empty")


def test_a_double_tap_on_play_again_starts_one_game_and_makes_no_move(page, server):
    membership, _ = table_at(server, lambda view, _: view.phase == "over", max_rounds=1)
    sit(page, server, membership)
    page.get_by_role("button", name="Play again").dblclick()
    expect(page.locator(".game")).to_have_attribute("data-state", "ready")
    state = state_of(server, membership)
    assert (state["table"]["game"], state["view"]["turns"]) == (2, [0, 0])


def test_solitaire_counts_turns_and_remembers_the_best(page, server):
    def score(turns):
        wanted = lambda view, _: view.phase == "over" and view.turns == (turns,)  # noqa: E731
        sit(page, server, table_at(server, wanted, [ADA], start_size=1)[0])
        expect(page.get_by_role("heading", name=f"Done in {turns} turns!")).to_be_visible()
        return page.locator(".ending header p")

    expect(score(5)).to_have_text("Can you do it in fewer next time?")
    expect(score(4)).to_have_text("That is your best yet!")
    page.reload()
    expect(page.locator(".ending header p")).to_have_text("That is your best yet!")
    expect(score(4)).to_have_text("That equals your best!")
    expect(score(6)).to_have_text("Your best is 4 turns.")
    sit(page, server, new_table(server, [ADA], start_size=1))
    tap(page, "stock")
    expect(page.locator(".mat-score")).to_have_text("1 turn · best 4")
    sit(page, server, new_table(server, [ADA], start_size=2))
    expect(page.locator(".mat-score")).to_have_text("0 turns")


def test_the_call_and_the_last_turn_are_explained(page, server):
    membership, _ = table_at(
        server, lambda view, _: view.phase == "call" and view.seat == 0, preset="kings"
    )
    sit(page, server, membership)
    page.get_by_role("button", name="Trash!").click()
    expect(page.locator(".prompt")).to_contain_text("Last turn for Ben!")
    expect(page.get_by_role("button", name="Trash!")).to_be_hidden()


def test_pause_holds_the_clock_until_a_move_ends_it(page, server):
    sit(page, server, new_table(server, [ADA, ROBOT], minutes=5))
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Pause", pressed=True)).to_be_visible()
    clock = page.locator(".bar-status span").last
    expect(clock).to_have_text(re.compile(r"^[45]:\d\d$"))
    stopped_at = clock.inner_text()
    page.wait_for_timeout(1100)
    assert clock.inner_text() == stopped_at
    tap(page, page.locator(".pointed").get_attribute("data-control"))
    expect(page.get_by_role("button", name="Pause", pressed=False)).to_be_visible()
    expect(clock).not_to_have_text(stopped_at)


def test_pause_holds_the_bot_of_an_untimed_game(page, server):
    sit(page, server, new_table(server, [ADA, ROBOT]))
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Pause", pressed=True)).to_be_visible()
    while page.locator(".pointed").count():
        tap(page, page.locator(".pointed").get_attribute("data-control"))
    expect(page.locator(".prompt")).to_have_text("Paused")
    page.get_by_role("button", name="Pause").click()
    expect(page.locator(".prompt")).to_contain_text("Your turn!")


def test_a_name_is_only_ever_text(page, server):
    name = "<img src=x><b>Bo</b>"
    seats = [ADA | {"name": name}, BEN]
    sit(page, server, table_at(server, happens("GameEnded"), seats, start_size=1)[0])
    expect(page.locator(".mat-name").first).to_have_text(name)
    play_game(page)
    expect(page.locator(".ending")).to_contain_text(name)
    expect(page.locator(".game img")).to_have_count(0)
