"""After "Forget this device", no byte of her name is in the data folder, however she sat."""

import sqlite3
from contextlib import closing

import pytest

from tests.server.clients import PATIENCE
from tests.server.on_disk import OnDisk, found_in
from tests.support.waiting import eventually
from trashcards.server.database import FILE_NAME

HER = "Philippa"


@pytest.fixture
def server(tmp_path):
    shell = OnDisk(tmp_path)
    yield shell
    shell.disk.close()


@pytest.fixture(params=["lobby", "game"])
def table(request, server, devices):
    """Adalind is the host, and Philippa has seat 2."""
    ada = devices.host(server, "Adalind", lobby=True)
    she = devices.join(ada, HER)
    if request.param == "game":
        ada.advance("start")
    return ada, she


def forget(device):
    server = device.server
    assert found_in(server.folder, HER)
    assert device.request(method="DELETE")[0] == 200
    assert found_in(server.folder, f"{HER}|Adalind") == {"Adalind"}


def move(devices, maker, seat=2):
    ticket = maker.do("seat_link", seat=seat)["ticket"]
    place = maker.server.post("claim", table=maker.place["table"], ticket=ticket)
    return devices.open(maker.server, place)


@pytest.mark.parametrize("name", [None, HER, HER.upper()])
def test_a_seat_recovered_by_joining_to_watch(table, devices, name):
    ada, lost = table
    lost.socket.close()
    again = devices.join(ada, name=name)
    ada.do("give_seat", seat=2, member=again.you)
    forget(again)


@pytest.mark.parametrize("who", ["old", "new"])
@pytest.mark.parametrize("old_is_open", [True, False])
@pytest.mark.parametrize("host_named_her", [False, True])
def test_a_seat_moved_to_another_device(table, devices, who, old_is_open, host_named_her):
    ada, old = table
    if host_named_her:
        ada.do("edit_seat", seat=2, name=f"{HER} B")
    if not old_is_open:
        old.socket.close()
    new = move(devices, old if old_is_open else ada)
    forget(old if who == "old" else new)


def test_a_removed_devices_name_goes_at_once(table, server):
    ada, she = table
    ada.do("remove_member", member=she.you)
    assert not found_in(server.folder, HER)


def test_a_removed_device_can_erase_a_name_that_another_holds(table, devices):
    ada, she = table
    ada.do("give_seat", seat=2, member=devices.join(ada).you)
    ada.do("remove_member", member=she.you)
    forget(she)


@pytest.mark.parametrize("who", ["she", "taker"])
def test_a_seat_taken_from_her(table, devices, who):
    ada, she = table
    taker = devices.join(ada)
    ada.do("give_seat", seat=2, member=ada.you if who == "she" else taker.you)
    forget(she if who == "she" else taker)


@pytest.mark.parametrize("then", ["nothing", "renamed", "seat removed", "removed", "left"])
def test_joining_twice(server, devices, then):
    ada = devices.host(server, "Adalind", lobby=True)
    devices.join(ada, "Mum", HER).socket.close()
    she = devices.join(ada, "Mum", HER)
    seat = ada.seat_id(f"{HER} 2")
    match then:
        case "renamed":
            she.do("edit_seat", seat=seat, name="Pip")
        case "seat removed":
            ada.do("remove_seat", seat=seat)
        case "removed":
            ada.do("remove_member", member=she.you)
        case "left":
            she.request("?keep=others", method="DELETE")
    forget(she)


def test_a_connected_namesake_keeps_her_name(table, devices):
    ada, she = table
    devices.join(ada, HER).request(method="DELETE")
    assert she.catch_up().table["seats"][1]["label"] == HER


def test_a_name_that_the_host_gave_follows_a_watcher_to_her_new_seat(server, devices):
    host = devices.host(server, lobby=True)
    devices.join(host, "Adalind")
    she = devices.join(host, "Pip")
    host.do("edit_seat", seat=2, name=HER)
    host.do("remove_seat", seat=2)
    host.do("seat_member", member=she.you)
    forget(host)


@pytest.mark.parametrize(
    ("damage", "others_stay"),
    [
        ("UPDATE log SET entry = 'place 11'", True),
        ("UPDATE log SET entry = CAST(x'ff' AS TEXT)", True),
        ("UPDATE tables SET seating = substr(seating, 2)", False),
        ("UPDATE tables SET seating = seating || x'ff'", False),
    ],
)
def test_a_damaged_table_can_be_left_on_the_real_server(own_server, devices, damage, others_stay):
    server = own_server(clock_speed=300)
    ada = devices.host(server, "Adalind", lobby=True)
    she = devices.join(ada, HER)
    ada.advance("start")
    server.stop()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db:
        db.executescript(f"PRAGMA secure_delete = ON; {damage}")
    server.start()
    assert she.request()[1]["code"] == "damaged"
    assert found_in(server.data, HER)
    assert she.request(method="DELETE") == (200, {"ok": True})
    eventually(lambda: not found_in(server.data, HER), PATIENCE)
    assert bool(found_in(server.data, "Adalind")) == others_stay
    assert ada.request(method="DELETE")[0] == (200 if others_stay else 404)
    eventually(lambda: not found_in(server.data, "Adalind"), PATIENCE)
    assert HER not in server.log
