"""What only the real server adds to a team's table."""

import json

from tests.server.clients import Device, open_socket, seats


def test_a_page_must_know_of_teams_and_a_program_need_not(server):
    place = server.post("tables", rules={"together": True}, seats=seats("Ada"))
    assert Device(server, place).play().view["winners"] == [0]
    for agent, knows, first in (
        ("Mozilla/5.0", [], "refused"),
        ("Mozilla/5.0", ["together"], "table"),
        (None, [], "table"),
    ):
        origin = server.url.rstrip("/")
        with open_socket(server, origin=origin, user_agent_header=agent) as socket:
            socket.send(json.dumps({"type": "hello", **place, "knows": knows}))
            assert json.loads(socket.recv(30))["type"] == first


def test_the_trucks_have_a_route_of_their_own(server):
    assert server.post("trucks", seats=seats("A", "B"))["trucks"][0] == {"turns": 14, "share": 0.9}
