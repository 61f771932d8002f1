"""`--app-url` lets one more origin in, and nothing else."""

import json
import subprocess
import sys
import urllib.error
import urllib.request

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.clients import open_socket
from tests.support.server import DIRECT, Server
from trashcards.site.build import _policy

APP, SECOND = "https://family.example", "http://localhost:8000"
ALLOWED = "Access-Control-Allow-Origin"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ("--app-url", "HTTPS://Family.example:443/trash", "--app-url", SECOND)
    with Server(tmp_path_factory.mktemp("apps"), *flags) as started:
        yield started


def ask(server, origin, route, body=None, method=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    data = None if body is None else json.dumps(body).encode()
    url = f"{server.url}api/v1/{route}"
    request = urllib.request.Request(url, data, headers | {"Origin": origin}, method=method)
    try:
        response = DIRECT.open(request)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.headers, response.read()


def preflight(server, origin):
    return ask(
        server,
        origin,
        "tables/any",
        method="OPTIONS",
        Access_Control_Request_Method="DELETE",
        Access_Control_Request_Headers="authorization,content-type",
    )


@pytest.mark.parametrize("origin", [APP, SECOND])
def test_an_app_makes_a_table_connects_and_leaves(server, origin):
    status, headers, _ = preflight(server, origin)
    assert (status, headers[ALLOWED]) == (200, origin)
    assert "DELETE" in headers["Access-Control-Allow-Methods"]
    assert "Authorization" in headers["Access-Control-Allow-Headers"]

    status, headers, body = ask(server, origin, "tables", {"seats": [{"name": "Ada"}]})
    assert (status, headers[ALLOWED]) == (200, origin)
    assert headers["Cross-Origin-Resource-Policy"] == "cross-origin"
    assert "Origin" in headers["Vary"]
    assert "Access-Control-Allow-Credentials" not in headers
    place = json.loads(body)
    with open_socket(server, origin=origin) as socket:
        socket.send(json.dumps({"type": "hello", **place}))
        assert json.loads(socket.recv(30))["type"] == "table"
    route, bearer = f"tables/{place['table']}", f"Bearer {place['token']}"
    assert ask(server, origin, route, method="DELETE", Authorization=bearer)[0] == 200


def test_an_app_can_read_a_refusal(server):
    for host, reason in (("localhost", "wrong_code"), ("elsewhere.example", "foreign_host")):
        _, headers, body = ask(server, APP, "lookup", {"code": "1"}, Host=host)
        assert (headers[ALLOWED], json.loads(body)["reason"]) == (APP, reason)


@pytest.mark.parametrize(
    "origin", ["http://family.example", f"{APP}:8443", f"{APP}.elsewhere.example", "null"]
)
def test_any_other_site_is_refused(server, origin):
    for status, headers, _ in (preflight(server, origin), ask(server, origin, "info")):
        assert (status, headers[ALLOWED]) == (403, None)
        assert headers["Cross-Origin-Resource-Policy"] == "same-origin"
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server, origin=origin)


def test_the_home_network_stays_with_the_servers_own_page(server):
    assert json.loads(ask(server, server.url.rstrip("/"), "info")[2])["can_open_lan"]
    info = json.loads(ask(server, SECOND, "info")[2])
    assert (info["can_open_lan"], info["other_addresses"]) == (False, [])
    assert json.loads(ask(server, SECOND, "lan", {})[2])["reason"] == "server_only"


@pytest.mark.parametrize("url", ["*", "family.example", "null", ""])
def test_an_app_url_must_be_an_address(url, tmp_path):
    command = [sys.executable, "-m", "trashcards", "serve", "--data", tmp_path, "--app-url", url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "--app-url must be like" in done.stderr


def test_the_apps_policy_lets_it_reach_its_server_alone():
    assert "connect-src" not in _policy(None)
    for url, sources in {
        "https://cards.example/trash/": "https://cards.example wss://cards.example",
        "http://127.0.0.1:8410/": "http://127.0.0.1:8410 ws://127.0.0.1:8410",
        "https://[2001:db8::1]/": "https: wss:",
    }.items():
        assert _policy(url) == f"{_policy(None)}; connect-src 'self' {sources}"
