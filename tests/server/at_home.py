"""Tests that need the default port and a home network. test_starting.py gives them their own."""

import copy
import os
import re
import signal
import socket
import subprocess
import time
import urllib.error
from itertools import takewhile
from pathlib import Path

import pytest

from trashcards.server.adapters import lan_addresses

LOCAL, LAN = "http://127.0.0.1:8410/", "http://192.168.77.5:{}/"
VPN = "http://192.168.1.2:{}/"


@pytest.fixture(autouse=True)
def only_in_the_namespace():
    assert {name for _, name in socket.if_nameindex()} >= {"wlan0", "other", "other2"}


def from_a_phone(server):
    phone = copy.copy(server)
    phone.url = LAN.format(server.port)
    return phone


def test_plain_trashcards_opens_a_browser_and_a_second_opens_the_same_server(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    opened.touch()
    env = os.environ | {"BROWSER": str(browser)}
    with subprocess.Popen(["trashcards"], env=env, stdout=subprocess.PIPE, text=True) as first:
        try:
            assert LOCAL in first.stdout.readline()
            assert f"already running at {LOCAL}" in subprocess.check_output(
                ["trashcards"], env=env, text=True
            )
            while opened.read_text().split() != [LOCAL, LOCAL]:
                time.sleep(0.05)
        finally:
            first.send_signal(signal.SIGINT)
    assert first.returncode == 0


def test_the_button_opens_the_home_network_with_no_restart(own_server, devices):
    server = own_server()
    ada, phone = devices.host(server, "Ada", lobby=True), from_a_phone(server)
    assert server.request("api/v1/info")[1]["can_open_lan"]
    with pytest.raises(urllib.error.URLError):
        phone.request("healthz")
    assert server.request("api/v1/lan", {}, headers={"X-Forwarded-For": "192.0.2.1"})[0] == 403

    assert server.post("lan")["share_url"] == server.post("lan")["share_url"] == phone.url
    code = ada.table["code"]
    assert ada.catch_up().table["invite_url"] == f"{phone.url}#/join/{code}"
    gran = devices.open(phone, phone.post("join", code=code, seats=[{"name": "Gran"}]))
    assert len(gran.table["seats"]) == 2
    assert phone.request("api/v1/lan", {})[0] == 403
    assert phone.request("api/v1/info")[1]["other_addresses"] == []
    server.stop()
    assert gran.close_code() == 1012


def test_another_address_is_offered_and_opened_only_when_it_is_chosen(own_server, devices):
    server = own_server()
    ada, far = devices.host(server, "Ada", lobby=True), copy.copy(server)
    far.url = VPN.format(server.port)
    assert server.post("lan")["other_addresses"] == [{"address": "192.168.1.2", "adapter": "wg0"}]
    with pytest.raises(urllib.error.URLError):
        far.request("healthz")
    for not_offered in ("172.17.0.1", "0.0.0.0", ""):
        assert server.request(f"api/v1/lan?address={not_offered}", {})[1]["code"] == "no_network"

    info = server.post("lan?address=192.168.1.2")
    assert (info["share_url"], info["other_addresses"][0]["adapter"]) == (far.url, "wlan0")
    assert ada.catch_up().table["invite_url"].startswith(far.url)
    assert far.request("healthz")[0] == from_a_phone(server).request("healthz")[0] == 200


def test_the_route_is_found_without_sending_a_packet():
    def sent():
        lines = Path("/proc/net/snmp").read_text().splitlines()
        return dict(zip(*map(str.split, lines[:2]), strict=True))["OutRequests"]

    before = sent()
    assert [found.adapter for found in lan_addresses()] == ["wlan0", "wg0"]
    assert sent() == before


def test_the_lan_flag_prints_the_address_and_a_qr_code(own_server):
    server = own_server("--lan")
    phone = from_a_phone(server)
    assert phone.url in server.process.stdout.readline()
    assert len(server.process.stdout.readline()) > 25
    advice = "".join(takewhile(lambda line: "Ctrl-C" not in line, server.process.stdout))
    assert "firewall" in advice
    assert re.findall("Or try (.*)", advice) == [f"{VPN.format(server.port)} (wg0)"]
    assert phone.request("api/v1/info")[1]["share_url"] == phone.url
    assert phone.request("healthz", headers={"Host": "laptop.local"})[0] == 200
    assert phone.request("healthz", headers={"Origin": "http://elsewhere.example"})[0] == 403
