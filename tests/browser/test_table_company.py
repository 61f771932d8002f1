"""The table as it looks when other devices are at it."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    ADA,
    BEN,
    Remote,
    control,
    join,
    new_table,
    play_turn,
    sit,
    table_at,
    view_of,
)


def test_a_watcher_sees_the_moves_and_cannot_make_one(page, server):
    membership = new_table(server, [ADA, BEN])
    sit(page, server, join(server, membership, "Grandma"))
    expect(page.get_by_text("Watching")).to_be_visible()
    expect(control(page, "stock")).to_be_disabled()
    control(page, "stock").click(force=True)
    with Remote(server, membership) as remote:
        assert remote.view["phase"] == "draw"
        remote.act("stock")
        expect(page.get_by_role("log")).to_contain_text("Ada drew")
        expect(page.locator(".prompt")).to_have_text(re.compile("^Ada.s turn$"))
    expect(page.locator(".glowing")).to_have_count(0)


def test_a_watcher_waits_for_the_deal(page, server):
    membership, _ = table_at(server, lambda view, _: view.phase == "deal", start_size=2)
    sit(page, server, join(server, membership, "Grandma"))
    expect(page.locator(".summary")).to_contain_text("Waiting for the players to deal.")
    with Remote(server, membership) as remote:
        remote.act("shuffle")
    expect(page.locator(".summary")).to_have_count(0)


def test_two_devices_take_turns_and_see_who_is_away(new_device, server):
    server.seed(1)
    host = server.post("tables", seats=[ADA], lobby=True, pace="instant")
    guest = join(server, host, "Ben", seats=[BEN])
    with Remote(server, host) as remote:
        remote.send("start", at=remote.step)
    ada, ben = new_device(), new_device()
    sit(ada, server, host)
    play_turn(ada)
    expect(ada.locator(".prompt")).to_have_text("Waiting for Ben to come back")
    expect(ada.locator(".mat.away")).to_contain_text("Ben (away)")
    expect(control(ada, "stock")).to_be_disabled()

    sit(ben, server, guest)
    expect(ada.locator(".prompt")).to_have_text(re.compile("^Ben.s turn$"))
    expect(ben.locator(".prompt")).to_contain_text("Your turn!")
    play_turn(ben)
    expect(ada.locator(".prompt")).to_contain_text("Your turn!")
    assert view_of(server, host)["turns"] == [1, 1]

    ben.get_by_role("button", name="Send a reaction").click()
    ben.get_by_role("button", name="Well done!").click()
    expect(ada.locator(".reaction-bubbles")).to_have_text("Ben")
    expect(ada.get_by_role("log")).to_contain_text("Ben: Well done!")
