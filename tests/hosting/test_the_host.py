"""The host stays in charge: a stand-in only keeps the game going."""

import pytest

from tests.server.clients import seats


@pytest.fixture
def stood_in(server, devices):
    """Ada has gone off to send the link, and a stranger has been at her table for a minute."""
    ada = devices.host(server, "Ada", lobby=True, max_rounds=1)
    ada.socket.close()
    server.wait(600)
    stranger = devices.open(server, server.post("join", code=ada.table["code"], seats=seats("Zed")))
    server.wait(59)
    assert stranger.catch_up().table["host"] == ada.you
    server.wait(1)
    assert (stranger.catch_up().table["host"], stranger.table["lasting_host"]) == (2, 1)
    return ada, stranger


def claim(server, device, ticket):
    return server.request("api/v1/claim", {"table": device.place["table"], "ticket": ticket})[1]


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("remove_member", {"member": 1}),
        ("hand_over", {"member": 2}),
        ("lock", {"locked": True}),
        ("remove_seat", {"seat": 1}),
        ("seat_link", {"seat": 1}),
        ("give_seat", {"seat": 1, "member": 2}),
        ("edit_seat", {"seat": 1, "name": "X"}),
    ],
)
def test_a_stand_in_cannot_remove_the_host_lock_them_out_or_take_their_seat(stood_in, kind, keys):
    reply = stood_in[1].ask(kind, **keys)
    assert (reply["code"], reply["reason"]) == ("forbidden", "standing_in")


def test_a_stand_in_keeps_the_game_going_until_the_host_is_back(devices, stood_in):
    ada, stranger = stood_in
    stranger.advance("start")
    stranger.do("seat_bot", seat=1, bot="steady")
    stranger.play()
    ada = devices.again(ada)
    assert ada.table["host"] == stranger.catch_up().table["host"] == ada.you
    assert stranger.refused("lobby", at=stranger.step) == "forbidden"
    ada.do("give_seat", seat=1, member=ada.you)
    ada.do("remove_member", member=stranger.you)


def test_a_stand_in_who_reloads_the_page_still_stands_in(devices, stood_in):
    stood_in[1].socket.close()
    assert devices.again(stood_in[1]).table["host"] == 2


def test_a_stand_ins_links_to_other_seats_end_when_the_host_is_back(server, devices, stood_in):
    ada, stranger = stood_in
    devices.join(stranger, "Gran")
    own, grans = (stranger.do("seat_link", seat=seat)["ticket"] for seat in (2, 3))
    devices.again(ada)
    assert claim(server, ada, grans)["code"] == "bad_ticket"
    assert claim(server, ada, own)["token"]


def test_a_host_who_hands_over_is_a_player_like_any_other(server, devices):
    ada, gran = devices.pair(server)
    assert gran.refused("hand_over", member=gran.you) == "forbidden"
    ada.do("hand_over", member=gran.you)
    server.restart()
    ada, gran = devices.again(ada), devices.again(gran)
    assert ada.refused("lock", locked=True) == "forbidden"
    gran.do("remove_member", member=ada.you)


def test_a_hosts_links_to_other_seats_end_when_the_host_leaves(server, devices):
    ada, _ = devices.pair(server)
    ticket = ada.do("seat_link", seat=2)["ticket"]
    ada.request(method="DELETE")
    assert claim(server, ada, ticket)["code"] == "bad_ticket"


def test_a_hosts_links_outlive_a_move_to_another_device(server, devices):
    ada, _ = devices.pair(server)
    own, grans = (ada.do("seat_link", seat=seat)["ticket"] for seat in (1, 2))
    ada.socket.close()
    assert claim(server, ada, own)["token"]
    assert claim(server, ada, grans)["token"]
