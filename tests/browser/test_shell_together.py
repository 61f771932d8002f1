"""Several devices at one table: joining, the lobby, host controls and moving seats."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import socket
import subprocess
from contextlib import contextmanager
from time import sleep

import pytest
from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, ROBOT, play_turn, settled, sit, tap
from tests.browser.shell_steps import (
    QUICK,
    close_dialogs,
    control,
    heading,
    join,
    membership,
    named_server,
    on_server,
    open_lobby,
    press,
    row_of,
    shown_link,
    store,
    watch,
)
from tests.support.browsers import find
from tests.support.server import free_port

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
    uwsgi_temp_path t; scgi_temp_path t;
    server {{
        listen 127.0.0.1:{front};
        location /games/trash/ {{
            proxy_pass http://127.0.0.1:{back}/;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header X-Forwarded-For $remote_addr;
        }}
        location / {{ return 418; }}
    }}
}}
"""


@contextmanager
def nginx(folder, front, back):
    (folder / "nginx.conf").write_text(NGINX.format(front=front, back=back))
    program = find("NGINX", "nginx", "/usr/sbin/nginx")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as proxy:
        try:
            while not listening(front):
                assert proxy.poll() is None, (folder / "error.log").read_text()
                sleep(0.05)
            yield
        finally:
            proxy.terminate()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def device(new_device):
    return lambda: new_device(**QUICK)


def begun(server, host, guest):
    """Ada hosts and leads, and Ben has joined. Returns the join code."""
    server.seed(1)
    ada = server.post("tables", seats=[ADA], lobby=True, pace="instant")
    code = on_server(server, ada)["table"]["code"]
    ben = server.post("join", code=code, seats=[BEN])
    for page, member in ((host, ada), (guest, ben)):
        tables = {member["table"]: {"token": member["token"]}}
        store(page, server.url, {"trashcards.1.tables": json.dumps(tables)})
        page.goto(f"{server.url}#/t/{member['table']}")
    expect(row_of(host, "Ben")).to_contain_text("Connected")
    press(host, "Start")
    settled(guest)
    return code


def seat_options(page, name):
    close_dialogs(page)
    press(page, "Menu", "Players", f"Options for {name}")


def test_two_devices_join_and_play_over_plain_http(own_server, device):
    server, url = named_server(own_server)
    server.seed(1)
    host, guest = device(), device()
    invitation = open_lobby(host, url, "Sam")
    assert invitation.startswith(url + "#/join/")
    assert host.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    press(host, "Copy")
    expect(host.get_by_role("alert")).to_have_text("Link copied")
    expect(host.get_by_role("img", name="QR code").locator("path")).to_be_visible()

    guest.goto(url)
    press(guest, "Join with a code")
    code = host.locator(".join-code b").inner_text()
    guest.get_by_label("8-digit code").fill(f"{(int(code.replace(' ', '')) + 1) % 10**8:08}")
    press(guest, "Next")
    expect(guest.get_by_role("alert")).to_contain_text("No table has that code")
    guest.get_by_label("8-digit code").fill(code)
    guest.keyboard.press("Enter")
    heading(guest, "Sam has invited you!")
    guest.get_by_label("Player 1’s name").fill("Sam")
    press(guest, "Join")
    expect(row_of(host, "Sam 2")).to_contain_text("Connected")
    expect(guest.get_by_text("Waiting for Sam to start")).to_be_visible()
    expect(control(guest, "Start")).to_have_count(0)

    press(host, "Start")
    for page in (host, guest, host):
        play_turn(page)
    guest.goto(invitation)
    play_turn(guest)
    now = on_server(server, membership(guest))
    assert (now["view"]["turns"], len(now["table"]["members"])) == ([2, 2], 2)


def test_behind_nginx_under_a_sub_path(own_server, device, tmp_path):
    front = free_port()
    url = f"http://trash.test:{front}/games/trash/"
    server = own_server("--public-url", url, "--trusted-proxy", "127.0.0.1")
    server.seed(1)
    host, guest = device(), device()
    answered = []
    for page in (host, guest):
        page.on("response", lambda response: answered.append(response))
    with nginx(tmp_path, front, server.port):
        invitation = open_lobby(host, url, "Ada")
        assert invitation.startswith(url + "#/join/")
        join(guest, invitation, "Ben")
        expect(row_of(host, "Ben")).to_contain_text("Connected")
        press(host, "Start")
        play_turn(host)
        play_turn(guest)
        assert on_server(server, membership(host))["view"]["turns"] == [1, 1]
    # A browser asks for an icon by itself when it is shown the health check.
    assert [r.url for r in answered if r.status >= 400 and "favicon" not in r.url] == []


def test_a_server_that_only_this_computer_reaches_shows_no_link(server, page):
    page.goto(server.url)
    expect(control(page, "Play on a phone or tablet")).to_be_visible()
    press(page, "Invite someone")
    expect(page.get_by_text("only this computer can reach")).to_be_visible()
    expect(page.get_by_role("textbox", name="Link")).to_have_count(0)

    # Answered here, since a test must not open the machine to its network.
    opened = server.request("api/v1/info")[1] | {"share_url": "http://home.local:8410/"}
    opened["other_addresses"] = [{"address": "10.0.0.7", "adapter": "Wi-Fi"}]
    page.route("**/api/v1/lan", lambda route: route.fulfill(json=opened))
    with page.expect_request("**/api/v1/lan") as asked:
        press(page, "Play on a phone or tablet")
    assert asked.value.method == "POST"
    code = on_server(server, membership(page))["table"]["code"]
    assert shown_link(page) == f"http://home.local:8410/#/join/{code}"
    expect(page.get_by_text("works only on the same Wi-Fi")).to_be_visible()

    moved = opened | {"share_url": "http://10.0.0.7:8410/", "other_addresses": []}
    page.route("**/api/v1/lan?address=10.0.0.7", lambda route: route.fulfill(json=moved))
    page.get_by_text("The page does not load").click()
    expect(page.get_by_text("firewall")).to_be_visible()
    press(page, "10.0.0.7 (Wi-Fi)")
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(f"http://10.0.0.7:8410/#/join/{code}")


def test_a_host_is_asked_before_starting_alone_and_told_who_comes(server, device):
    host = device()
    host.goto(server.url)
    press(host, "Invite someone", "Start")
    heading(host, "Nobody has joined yet")
    press(host, "Cancel")
    code = on_server(server, membership(host))["table"]["code"]
    server.post("join", code=code, name="Grandma", seats=[{"name": "Grandma"}])
    expect(host.get_by_role("alert")).to_have_text("Grandma is here!")
    press(host, "Start")
    expect(host.get_by_role("dialog")).to_contain_text("Grandma is away")
    press(host, "Start anyway")
    settled(host)


def test_the_host_arranges_the_lobby(own_server, device):
    server, url = named_server(own_server)
    host, guest, late = device(), device(), device()
    invitation = open_lobby(host, url, "Ada")
    guest.goto(invitation)
    guest.get_by_label("Player 1’s name").fill("Ben")
    press(guest, "Add a person")
    guest.get_by_label("Player 2’s name").fill("Cleo")
    press(guest, "Join")
    press(host, "Add a robot", "Move Ben up")
    expect(row_of(guest, "Ben")).to_contain_text("Goes first")
    expect(control(guest, "Options for Ada")).to_have_count(0)

    press(host, "Options for Cleo")
    host.get_by_label("Head start for").select_option("1 round ahead")
    press(host, "Save", "Change the rules")
    host.get_by_label("One round").check()
    host.get_by_label("Kings are wild").check()
    press(host, "Save")
    expect(guest.locator(".facts")).to_contain_text("Kings and Jokers are wild")
    expect(guest.locator(".warning")).to_contain_text("Cleo can’t lose")

    press(host, "Options for Pip", "Remove this seat")
    host.get_by_label("Lock the table").check()
    expect(row_of(guest, "Pip")).to_have_count(0)
    press(host, "Start")
    settled(guest)
    seats = on_server(server, membership(host))["table"]["seats"]
    assert [(seat["name"], seat["ahead"]) for seat in seats] == [
        ("Ben", 0),
        ("Ada", 0),
        ("Cleo", 1),
    ]
    late.goto(invitation)
    expect(late.get_by_role("alert")).to_contain_text("This table is locked")
    guest.goto(invitation)
    settled(guest)


def test_a_seat_moves_by_a_link_that_works_once(own_server, device):
    server, _ = named_server(own_server)
    phone, tablet = device(), device()
    sit(phone, server, server.post("tables", seats=[ADA, ROBOT], pace="instant"))
    tap(phone, "stock")
    seat_options(phone, "Ada")
    press(phone, "Move this seat to another device")
    link = shown_link(phone)
    tablet.goto(link)
    press(tablet, "Play on this device")
    expect(phone.get_by_role("alert")).to_contain_text("Ada’s seat has moved")
    expect(phone.locator(".game")).to_contain_text("Watching")
    play_turn(tablet)
    assert "seat/" not in tablet.url

    phone.goto(link)
    press(phone, "Play on this device")
    expect(phone.get_by_role("alert")).to_contain_text("has been used")


def test_a_bot_stands_in_and_the_player_takes_the_seat_back(server, device):
    host, guest = device(), device()
    begun(server, host, guest)
    table = guest.url
    guest.goto("about:blank")
    play_turn(host)
    press(host, "Menu", "Players")
    expect(row_of(host, "Ben")).to_contain_text("Away")
    press(host, "Options for Ben", "Let a robot play this seat", "Take the seat")
    expect(row_of(host, "Ben")).to_contain_text("A robot is playing")
    close_dialogs(host)
    expect(host.locator(".game")).to_have_attribute("data-state", "ready")

    guest.goto(table)
    press(guest, "Take back Ben’s seat")
    expect(guest.get_by_role("dialog")).to_have_count(0)
    play_turn(host)
    play_turn(guest)
    assert on_server(server, membership(guest))["view"]["turns"] == [2, 2]


def test_a_removed_player_comes_back_as_a_watcher_and_is_given_the_seat(server, device):
    host, guest = device(), device()
    code = begun(server, host, guest)
    play_turn(host)
    seat_options(host, "Ben")
    press(host, "Remove Ben from the table", "Remove")
    expect(guest.get_by_role("alert")).to_contain_text("The host has removed this device")
    close_dialogs(host)
    expect(host.locator(".game")).to_have_attribute("data-state", "ready")

    watch(guest, f"{server.url}#/join/{code}", "Benny")
    press(guest, "Menu")
    heading(guest, "Menu")
    expect(control(guest, "Finish after this round")).to_have_count(0)
    close_dialogs(guest)
    # Nobody could have erased the removed device's name, so it was not kept.
    seat_options(host, "Player 2")
    press(host, "Give this seat to Benny")
    expect(guest.get_by_role("alert")).to_have_text("This device now plays for Benny.")
    expect(row_of(host, "Benny")).to_contain_text("Connected")
    close_dialogs(host)
    play_turn(host)
    play_turn(guest)


def test_when_the_host_leaves_another_player_takes_over(server, device):
    host, guest = device(), device()
    begun(server, host, guest)
    press(host, "Menu", "Leave this game for good", "Leave")
    heading(host, "Trash")
    expect(guest.get_by_role("alert")).to_contain_text("You are the host now.")
    play_turn(guest)
    press(guest, "Menu", "Players")
    expect(guest.get_by_label("Lock the table")).to_be_visible()


def test_the_menu_changes_help_and_pace_and_finishes_for_bedtime(server, device):
    page = device()
    server.seed(1)
    ada = sit(page, server, server.post("tables", seats=[ADA, ROBOT]))
    press(page, "Menu", "Invite")
    expect(page.locator(".join-code b")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_label("Help for Ada").select_option("Play my chains for me")
    page.get_by_label("How fast do robots play?").select_option("Instant")
    press(page, "Finish after this round", "Finish")
    expect(page.get_by_role("dialog")).to_have_count(0)
    now = on_server(server, ada)
    assert (now["table"]["pace"], now["table"]["seats"][0]["help"]) == ("instant", "auto")
    assert now["view"]["time_up"]
    while not page.locator(".ending").count():
        play_turn(page)
    press(page, "Menu", "Change players or rules")
    heading(page, "Who’s coming?")
    press(page, "Start")
    settled(page)
    assert on_server(server, ada)["table"]["game"] == 2
