"""The installed wheel on Windows' Python, under Wine. Only ``./check --windows`` runs this."""

import json
import os
import re
import socket
import struct
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pexpect
import pytest

from tests.server.clients import Device, play_together, seats
from tests.support.server import Server
from tests.support.waiting import eventually
from trashcards import Record

PYTHON = ["wine", os.environ["WINDOWS_PYTHON"], "-I"]
TRASHCARDS = [*PYTHON, "-m", "trashcards"]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    assert {name for _, name in socket.if_nameindex()} >= {"wlan0", "router"}
    (tmp_path / "Zoë's games").mkdir()
    monkeypatch.chdir(tmp_path / "Zoë's games")


def run(*arguments, typed="", program=TRASHCARDS):
    done = subprocess.run([*program, *arguments], input=typed.encode(), capture_output=True)
    said = (done.stdout + done.stderr).decode("cp1252")
    assert "Traceback" not in said, said
    return done.returncode, said


def test_a_whole_game_in_the_terminal_is_the_same_as_on_linux():
    game = ["play", "--watch", "--seed=1", "--fill-six", "--record"]
    assert run(*game, "windows.json")[0] == 0
    subprocess.run(["trashcards", *game, "linux.json"], check=True, capture_output=True)
    assert Record.load("windows.json").actions == Record.load("linux.json").actions
    assert json.loads(run("replay", "--json", "windows.json")[1])["over"]


def test_a_game_typed_at_a_console_is_held_against_a_second_one_and_resumes():
    arguments = [*TRASHCARDS[1:], "play", "Zoë", "美咲", "--seed=1", "--record=g.json"]
    console = pexpect.spawn("wine", arguments, timeout=90)
    try:
        console.expect("(?i)stock")
        console.send("s\r")
        eventually(lambda: "stock" in Record.load("g.json").actions)
        assert "being played in another terminal" in run("play", "--resume", "g.json")[1]
    finally:
        console.close(force=True)
    eventually(lambda: run("play", "--resume", typed="\r\n")[0] == 0)
    record = Record.load("g.json")
    assert ([player.name for player in record.players], len(record.actions)) == (["Zoë", "美咲"], 3)


def test_a_save_waits_for_a_program_that_is_reading_the_file():
    script = (
        "import os, threading; from trashcards.files import write_atomically\n"
        "write_atomically('g', b'old'); open('other', 'w').close(); scanner = open('g')\n"
        "try: os.replace('other', 'g')\n"
        "except PermissionError: print('refused')\n"
        "threading.Timer(0.3, scanner.close).start(); write_atomically('g', b'new')"
    )
    assert run("-c", script, program=PYTHON) == (0, "refused\r\n")
    assert Path("g").read_bytes() == b"new"


def test_odds_and_a_simulation_with_a_bot_of_ones_own():
    assert json.loads(run("odds", "--sizes=2,2", "--json")[1])["method"] == "exact"
    Path("mine.py").write_text("from trashcards import steady as bot\n")
    status, said = run("simulate", "--games=20", "--bot=mine.py:bot", "--bot=steady")
    assert status == 0, said


@contextmanager
def serving(data, *flags):
    """A server, which is killed at the end."""
    server = Server(".")
    flags = ["serve", "--port=0", f"--data={data}", "--limit=messages_per_second=9999", *flags]
    with subprocess.Popen([*TRASHCARDS, *flags], stdin=-1, stdout=-1, stderr=-1) as process:
        try:
            found = re.search(r"http://\S+:(\d+)/", process.stdout.readline().decode())
            assert found, process.stderr.read()
            server.url, server.port = found[0], int(found[1])
            yield server
        finally:
            process.kill()
        assert b"Traceback" not in (log := process.stderr.read()), log.decode()


def test_two_devices_play_through_the_server_and_a_kill_loses_nothing():
    with serving("data") as server:
        table = {"rules": {"start_size": 3}, "seats": seats("Zoë"), "lobby": True}
        zoe = Device(server, server.post("tables", **table))
        assert server.post("lan")["share_url"] == f"http://192.168.77.5:{server.port}/"
        phone = Server(".")
        phone.url = f"http://192.168.77.5:{server.port}/"
        gran = Device(phone, phone.post("join", code=zoe.table["code"], seats=seats("Gran")))
        zoe.catch_up().advance("start")
        play_together(zoe, gran)
        assert zoe.view["winners"]
        assert server.post("review", **zoe.request("/record")[1])["steps"]
        assert server.post("estimate", seats=seats("Zoë"))["minutes"]
        assert server.post("qr", text=phone.url)["path"]
        assert "another server is using" in run("serve", "--port=0", "--data=data")[1]
        assert run("backup", "copy.sqlite3", "--data=data")[0] == 0
    Path("restored").mkdir()
    Path("copy.sqlite3").rename("restored/tables.sqlite3")
    for data in ("data", "restored"):
        with serving(data) as server:
            assert Device(server, zoe.place).view == zoe.view


def test_connections_that_are_reset_while_connecting_do_not_stop_the_server():
    with serving("data") as server:
        for _ in range(300):
            with socket.create_connection(("127.0.0.1", server.port)) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert server.request("healthz")[0] == 200


def test_a_data_folder_at_a_unc_path_starts_twice(tmp_path):
    share = Path(os.environ["WINEPREFIX"], "dosdevices", "unc", "nas", "home")
    share.parent.mkdir(parents=True, exist_ok=True)
    share.unlink(missing_ok=True)
    share.symlink_to(tmp_path)
    with serving(r"\\nas\home\trash") as server:
        place = server.post("tables", seats=seats("Ada"))
    with serving(r"\\nas\home\trash") as server:
        assert Device(server, place).table["seats"][0]["name"] == "Ada"
    assert (tmp_path / "trash" / "tables.sqlite3").exists()
