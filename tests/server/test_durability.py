"""Once you have seen a move, it is never lost."""

import random
import resource
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.clients import PATIENCE
from tests.support.waiting import eventually
from trashcards import Action, Player, Record, Rules
from trashcards.hosting.wire import event_json
from trashcards.server.database import FILE_NAME

ROOMY = ("--limit=messages_per_second=100000",)


def database(server):
    return closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None, timeout=30))


def stored_events(server, table):
    """Each step's events, replayed from the log."""
    with database(server) as db:
        log = db.execute("SELECT step, entry FROM log WHERE table_id = ?", (table,)).fetchall()
    events = {}
    for step, entry in log:
        if entry.startswith("game "):
            game = Record(Rules(), (Player("A"), Player("B"))).replay()
        else:
            events[step] = [
                {key: list(v) if isinstance(v, tuple) else v for key, v in event_json(e).items()}
                for e in game.apply(Action(entry))
            ]
    return events


def play_until_cut_off(device):
    with suppress(ConnectionClosed):
        while True:
            device.play().advance("rematch")


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.soak)])
def test_sigkill_in_mid_play_loses_no_move_that_anyone_saw(own_server, devices, kills):
    server, chance = own_server(*ROOMY), random.Random(kills)
    players = [devices.host(server, "Ada", "steady") for _ in range(20)]
    for _ in range(kills):
        starts = [player.step for player in players]
        with ThreadPoolExecutor(len(players)) as pool:
            playing = [pool.submit(play_until_cut_off, player) for player in players]
            try:
                # Each table gets through several of its bot's turns, so the bots did carry on.
                while any(p.step < start + 20 for p, start in zip(players, starts, strict=True)):
                    assert not any(job.done() and not job.result() for job in playing)
                    time.sleep(0.01)
                time.sleep(chance.random() / 20)
            finally:
                server.kill()
        server.start()
        for index, player in enumerate(players):
            seen = {m["step"]: m["events"] for m in player.heard if m["type"] == "move"}
            assert seen.items() <= stored_events(server, player.place["table"]).items()
            players[index] = devices.again(player)
            assert players[index].step >= player.step


@pytest.mark.parametrize("how", ["stop", "kill"])
def test_a_restart_comes_back_to_the_same_card_and_downtime_is_not_play(own_server, devices, how):
    server = own_server(clock_speed=60)
    ada = devices.host(server, "Ada", "Ben", minutes=1000)
    time.sleep(0.2)
    ada.do("act", **ada.move())
    ada.do("pace", paused=True)
    getattr(server, how)()
    time.sleep(0.2)
    server.start()
    back = devices.again(ada)
    assert back.view["hand"]
    assert back.view["seconds_left"] < 60_000 - 10
    # Both are rounded. The downtime would have cost 12 seconds or more.
    assert back.view.pop("seconds_left") >= ada.view.pop("seconds_left") - 1
    assert (back.view, back.step, back.table) == (ada.view, ada.step, ada.table)


def fill_the_disk(server, full):
    """No file of the server's may grow, or be written past its first byte."""
    size = 1 if full else resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_when_writes_fail_moves_are_refused_and_play_resumes_later(own_server, devices):
    server = own_server()
    ada, gran = devices.pair(server, max_rounds=1)
    before = ada.step, ada.view
    fill_the_disk(server, True)
    assert ada.refused("act", **ada.move()) == "not_saved"
    assert ada.refused("seat_bot", seat=2, bot="steady") == "not_saved"
    assert server.request("api/v1/tables", {"seats": [{"name": "A"}]})[0] == 503
    for device in (ada.catch_up(), gran.catch_up(), devices.again(gran)):
        assert (device.step, device.view, device.table["seats"][1]["bot"]) == (*before, None)
    fill_the_disk(server, False)
    ada.do("seat_bot", seat=2, bot="steady")
    final = ada.play().view
    server.kill()
    assert devices.open(server.start(), ada.place).view == final


def test_a_bot_whose_move_cannot_be_stored_tries_again(own_server, devices):
    server = own_server(clock_speed=10)
    place = server.post("tables", seats=[{"name": "R", "bot": "steady"}], pace="instant")
    fill_the_disk(server, True)
    host = devices.open(server, place)
    assert host.hear()["code"] == "not_saved"
    fill_the_disk(server, False)
    host.until(lambda: host.between_rounds)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET entry = 'place 11' WHERE table_id = ? AND step = 3",
        "DELETE FROM log WHERE table_id = ? AND step = 2",
        "UPDATE tables SET seating = '{' WHERE id = ?",
    ],
)
def test_one_damaged_table_does_not_stop_the_others(own_server, devices, damage):
    server = own_server()
    hurt, whole = (devices.host(server, "Ada", max_rounds=1) for _ in range(2))
    hurt.do("act", **hurt.move())
    server.stop()
    with database(server) as db:
        db.execute(damage, (hurt.place["table"],))
    again = devices.open(server.start(), hurt.place, hello=False)
    again.send("hello", **hurt.place)
    assert (again.close_code(), again.heard[0]["code"]) == (4500, "damaged")
    assert devices.again(whole).play().view["winners"] == [0]


def test_an_idle_table_leaves_memory_and_comes_back_but_a_connected_one_stays(own_server, devices):
    server = own_server(clock_speed=600)
    idle, waiting = devices.host(server, "Ada"), devices.host(server, "Ada")
    idle.socket.close()
    # Only a table that is read from the database again can show this change.
    with database(server) as db:
        db.execute("UPDATE tables SET seating = replace(seating, 'Ada', 'Eve')")
    while idle.request()[1]["table"]["seats"][0]["name"] == "Ada":
        time.sleep(1)
    assert devices.again(idle).view == idle.view
    assert waiting.request()[1]["table"]["seats"][0]["name"] == "Ada"
    waiting.do("act", **waiting.move())


def test_only_abandoned_tables_are_deleted(own_server, devices):
    server = own_server("--limit=keep_days=30")
    old, recent, rematched = (devices.host(server, "Ada", max_rounds=1) for _ in range(3))
    rematched.play()
    first_game = rematched.step
    rematched.advance("rematch")
    rematched.until(lambda: rematched.phase == "draw")
    server.stop()
    with database(server) as db:
        db.execute("UPDATE tables SET at = at - 31 * 86400")
        age = "UPDATE log SET at = at - ? * 86400 WHERE table_id = ? AND step <= ?"
        for days, device in ((31, old), (29, recent), (31, rematched)):
            db.execute(age, (days, device.place["table"], first_game))
    server.start()
    with database(server) as db:
        while db.execute("SELECT 1 FROM log WHERE table_id = ?", (old.place["table"],)).fetchall():
            time.sleep(0.05)
    assert [device.request()[0] for device in (old, recent, rematched)] == [404, 200, 200]
    assert devices.again(rematched).view == rematched.view


@pytest.mark.parametrize("others", [[], ["Gran"]])
def test_a_forgotten_name_leaves_the_data_folder_while_the_server_runs(own_server, devices, others):
    server = own_server(clock_speed=300)
    ada = devices.host(server, "Philippa", "steady")
    for name in others:
        devices.join(ada, name)

    def on_disk():
        # The write-ahead log first, since rows move from it to the database.
        files = sorted(server.data.iterdir(), reverse=True)
        return any(b"Philippa" in path.read_bytes() for path in files)

    assert on_disk()
    ada.request(method="DELETE")
    eventually(lambda: not on_disk(), PATIENCE)
