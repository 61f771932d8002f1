"""What players are called: equal names, and players who gave none."""

from tests.server.clients import play_together

FOX = {"name": "Fox", "picture": "fox", "nameless": True}
ZORRO = FOX | {"name": "Zorro"}


def called(device, kind="seats"):
    everyone = sorted(device.catch_up().table[kind], key=lambda each: each["id"])
    return [(each["label"], each["picture"], each["nameless"], each["copy"]) for each in everyone]


def host(server, devices, *seats, **keys):
    body = {"seats": seats, "rules": {"max_rounds": 1}, "pace": "instant", "lobby": True}
    return devices.open(server, server.post("tables", **body | keys))


def join(devices, host, *seats, **keys):
    place = host.server.post("join", code=host.table["code"], seats=seats, **keys)
    return devices.open(host.server, place)


def test_nobodys_label_changes_at_a_rematch(server, devices):
    one = host(server, devices, {"name": "Sam", "picture": "owl"}, FOX)
    two = join(devices, one, {"name": "Sam"}, ZORRO)
    sams = [("Sam", "owl", False, None), ("Sam 2", "", False, None)]
    one.advance("start")
    for _ in range(4):
        play_together(one, two)
        one.do("rematch", at=one.step, rotate=True)
        assert called(one)[::2] == called(one, "members") == sams
        assert called(one)[1::2] == [("Fox", "fox", True, None), ("Zorro", "fox", True, 2)]
        names = [player["name"] for player in one.request("/record")[1]["players"]]
        assert names == [seat["label"] for seat in one.table["seats"]]


def test_only_nameless_players_with_one_picture_are_numbered(server, devices):
    one = host(server, devices, FOX | {"nameless": False}, ZORRO, FOX | {"picture": ""})
    join(devices, one, **FOX)
    assert [each[2:] for each in called(one)] == [(False, None), (True, None), (False, None)]
    assert called(one, "members")[1] == ("Fox 3", "fox", True, 2)


def test_a_lookup_says_that_the_host_is_nameless(server, devices):
    code = host(server, devices, FOX).table["code"]
    server.restart()
    expected = {"host": "Fox", "host_nameless": True, "host_picture": "fox", "host_copy": None}
    assert expected.items() <= server.post("lookup", code=code).items()


def test_a_name_ends_namelessness_and_the_member_follows_the_seat(server, devices):
    one = host(server, devices, FOX)
    for edit, expected in (
        ({"help": "find"}, ("Fox", "fox", True, None)),
        ({"name": "Fox"}, ("Fox", "fox", False, None)),
        ({"name": "Owl", "picture": "owl", "nameless": True}, ("Owl", "owl", True, None)),
    ):
        one.do("edit_seat", seat=1, **edit)
        assert called(one) == called(one, "members") == [expected]
    one.do("remove_seat", seat=1)
    assert called(one, "members") == [expected]


def test_namelessness_goes_wherever_the_name_goes(server, devices):
    ada = host(server, devices, {"name": "Ada"}, {"name": "Robot", "bot": "steady"})
    fox, zorro = join(devices, ada, **FOX), join(devices, ada, **ZORRO)
    ada.do("give_seat", seat=2, member=fox.you)
    ada.do("seat_member", member=zorro.you)
    foxes = [("Fox", "fox", True, None), ("Zorro", "fox", True, 2)]
    assert called(ada)[1:] == foxes

    ticket = fox.do("seat_link", seat=2)["ticket"]
    tablet = devices.open(server, server.post("claim", table=ada.place["table"], ticket=ticket))
    tablet.do("remove_seat", seat=2)
    members = called(ada, "members")
    assert (members[1], members[3]) == (("Guest", "fox", False, None), ("Fox", "fox", True, 2))

    ada.advance("start")
    zorro.request(method="DELETE")
    assert called(ada)[1] == ("Player 2", "robot", False, None)
