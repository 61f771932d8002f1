"""Pacing, pauses, timed games, and a store that fails."""

import pytest

from tests.hosting.shell import Shell


@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
def test_a_bot_waits_a_beat_and_longer_after_a_deal(server, devices, pace):
    server.seed(1)
    host = devices.host(server, "steady", "steady", pace=pace)
    dealt = server.now
    host.hear()
    drew = server.now
    host.hear()
    assert server.now - drew == pytest.approx(host.table["beat"])
    assert drew - dealt > 2 * host.table["beat"]


def test_a_pause_holds_the_bots_and_the_clock(server, devices):
    host = devices.host(server, "steady", "steady", pace="slow", minutes=60)
    host.do("pace", paused=True)
    before = host.request()[1]
    server.wait(7200)
    assert host.request()[1] == before
    host.do("pace", paused=False)
    host.until(lambda: host.between_rounds)
    assert 0 < host.view["seconds_left"] < 3600


@pytest.mark.parametrize("minutes", [1, None])
def test_a_move_ends_a_pause_that_holds_a_clock(server, devices, minutes):
    ada = devices.host(server, "Ada", "Ben", minutes=minutes)
    ada.do("pace", paused=True)
    ada.do("act", **ada.move())
    assert ada.table["paused"] == (minutes is None)
    server.wait(60)
    assert ada.catch_up().view["time_up"] == bool(minutes)
    server.restart()
    assert devices.again(ada).table["paused"] == (minutes is None)


def test_bots_and_the_clock_wait_while_only_watchers_are_connected(server, devices):
    host = devices.host(server, "steady", "steady", pace="slow", minutes=60)
    watcher = devices.join(host, name="Cat")
    host.socket.close()
    before = watcher.request()[1]
    server.wait(7200)
    assert watcher.request()[1] == before
    back = devices.again(host)
    back.until(lambda: back.step > before["step"])


def test_time_spent_thinking_is_kept_when_the_last_player_goes(server, devices):
    ada = devices.host(server, "Ada", minutes=1)
    server.wait(25)
    ada.socket.close()
    server.wait(1000)
    server.restart()
    assert devices.again(ada).view["seconds_left"] == 35


def test_a_timed_game_calls_time_by_itself_and_plays_the_round_out(server, devices):
    ada = devices.host(server, "Ada", minutes=1)
    server.wait(59.9)
    assert not ada.catch_up().view["time_up"]
    server.wait(0.2)
    assert (ada.catch_up().phase, ada.view["time_up"], ada.view["seconds_left"]) == (
        "draw",
        True,
        0,
    )
    assert ada.play().view["rounds"] == 1


def test_a_move_that_cannot_be_stored_is_never_shown(server, devices):
    ada, gran = devices.pair(server)
    before = gran.request()
    server.full = True
    assert ada.refused("act", **ada.move()) == "not_saved"
    assert ada.refused("seat_bot", seat=2, bot="steady") == "not_saved"
    assert (gran.request(), gran.catch_up().step) == (before, before[1]["step"])


def test_a_bot_whose_move_cannot_be_stored_says_so_once_and_tries_again(server, devices):
    host = devices.host(server, "steady")
    server.full = True
    server.wait(60)
    assert [m["code"] for m in host.catch_up().heard if m["type"] == "refused"] == ["not_saved"]
    server.full = False
    host.until(lambda: host.between_rounds)


def test_bots_stop_at_the_limit_on_actions(devices):
    server = Shell(actions_per_table=5)
    host = devices.host(server, "steady")
    server.wait(60)
    assert [m["reason"] for m in host.catch_up().heard if "reason" in m] == ["too_many_actions"]
    assert host.step == 5


def test_bots_and_the_clock_wait_while_the_only_device_holds(server, devices):
    host = devices.host(server, "steady", "steady", pace="slow", minutes=60)
    host.do("hold", held=True)
    before = host.request()[1]
    server.wait(7200)
    assert host.request()[1] == before
    assert (host.table["held"], host.table["paused"]) == (True, False)
    host.do("hold", held=False)
    released = server.now
    host.until(lambda: host.step > before["step"])
    assert server.now - released >= host.table["beat"]


def test_a_hold_keeps_nobody_else_waiting_and_ends_with_its_connection(server, devices):
    host = devices.host(server, "steady", "steady", pace="slow")
    host.do("hold", held=True)
    watcher, step = devices.join(host, name="Cat"), host.step
    host.until(lambda: host.step > step)
    watcher.socket.close()
    assert host.catch_up().table["held"]
    host.socket.close()
    back = devices.again(host)
    assert not back.table["held"]
    back.until(lambda: back.between_rounds)
