"""Release 1.0.0's protocol page and client, against today's server. Never edit those."""

import json
import re
import runpy
from pathlib import Path

from tests.server.test_store import holds

RELEASE = Path(__file__).parents[1] / "fixtures/release-1.0.0"
CLIENT = runpy.run_path(str(RELEASE / "clients.py"))
PAGE = (RELEASE / "docs/protocol.md").read_text("utf-8")


def shown(line):
    """The JSON on a line of the page, less what it leaves out with an ellipsis."""
    return json.loads(re.sub(r"(, )?…(?=})", "", line[line.index("{") :]))


def test_the_pages_game_in_four_messages(server):
    create, answer, *talk = re.search(r"(?s)```text\n(.*?)```", PAGE)[1].splitlines()
    place = server.post("tables", **shown(create))
    assert place.keys() >= shown(answer).keys()
    assert len(talk) == 5
    with CLIENT["open_socket"](server) as socket:
        for line in talk:
            if "->" in line:
                socket.send(json.dumps({k: place.get(k, v) for k, v in shown(line).items()}))
            else:
                assert holds(json.loads(socket.recv(30)), shown(line)), line


def test_its_client_invites_plays_reviews_and_leaves(server):
    device, seats = CLIENT["Device"], CLIENT["seats"]
    table = {"seats": seats("Ada", "steady"), "rules": {"start_size": 2}, "pace": "instant"}
    ada = device(server, server.post("tables", **table, lobby=True))
    gran = device(server, server.post("join", code=ada.table["code"], seats=seats("Gran")))
    with ada.socket, gran.socket:
        assert gran.refused("start", at=gran.step) == "forbidden"
        ada.catch_up().advance("start")
        CLIENT["play_together"](ada, gran)
        assert ada.view["winners"] == gran.view["winners"] != []
        assert gran.refused("rematch", at=0) == "stale"
        assert server.post("review", **gran.request("/record")[1])["steps"]
        assert gran.request(method="DELETE") == (200, {"ok": True})
        assert gran.close_code() == 4403

    for heading, message in (("key", ada.view), ("key of `table`", ada.table)):
        rows = re.search(
            rf"(?s)\| {heading} \| meaning \|\n(.*?)\n\n", PAGE[PAGE.index("### From the s") :]
        )[1]
        keys = re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\| (.*?) \|", rows)))
        assert len(keys) > 10
        assert message.keys() >= set(keys)
