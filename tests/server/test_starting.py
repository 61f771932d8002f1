"""Starting the server, and failing to."""

import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.waiting import is_running
from trashcards.server.database import FILE_NAME
from trashcards.server.store import Entry, Store


def refusal(*flags, inside=()):
    """What `trashcards serve` says as it fails to start."""
    done = subprocess.run(
        [*inside, "trashcards", "serve", "--port=0", *flags],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def test_a_second_server_on_the_same_data_folder_is_refused(server):
    assert f"another server is using this data folder, at {server.url}" in refusal(
        "--data", server.data
    )
    assert server.request("healthz")[0] == 200


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is busy" in refusal(f"--port={port}")


def test_a_data_folder_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "file").write_text("mine")
    assert "file: the data folder is a file" in refusal("--data", tmp_path / "file")
    assert "cannot use the data folder" in refusal("--data", tmp_path / "file" / "inside")


def test_a_read_only_database_is_named_and_not_served(tmp_path):
    Store(tmp_path / FILE_NAME).close()
    (tmp_path / FILE_NAME).chmod(0o444)
    not_root = ("unshare", "--map-user=1000")
    assert f"{FILE_NAME}: cannot write to it" in refusal("--data", tmp_path, inside=not_root)


def test_a_disk_too_full_to_start_on_is_named(tmp_path):
    Store(tmp_path / FILE_NAME).close()
    (disk := tmp_path / "disk").mkdir()
    fill = (
        f'mount -t tmpfs -o size=256k none "$0" && cp "$0/../{FILE_NAME}" "$0" && '
        '! cat /dev/zero 2>/dev/null > "$0/filler" && exec "$@"'
    )
    full = ("unshare", "-rm", "sh", "-c", fill, disk)
    assert "the disk is full" in refusal("--data", disk, inside=full)


def scribble(path):
    with closing(Store(path)) as store:
        store.write([Entry("t", step, "stock", 0) for step in range(2000)])
    whole = path.read_bytes()
    path.write_bytes(whole[:-8192] + b"\xff" * 8192)


def foreign(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("not a database " * 99), "is damaged"),
        (scribble, "is damaged"),
        (foreign, "another program"),
    ],
)
def test_a_bad_database_is_named_and_left_as_it_was(tmp_path, spoil, message):
    spoil(tmp_path / FILE_NAME)
    before = (tmp_path / FILE_NAME).read_bytes()
    assert message in refusal("--data", tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--limit=tabels=5", "did you mean tables?"),
        ("--limit=keep_days=29", "from 30"),
        ("--public-url=example.org", "must be like https://"),
        ("--trusted-proxy=nginx", "an IP address or a network"),
    ],
)
def test_a_bad_flag_is_named(flag, message):
    assert message in refusal(flag)


def test_the_front_door_and_the_home_network(tmp_path):
    """Runs at_home.py in a network namespace of its own: a pretend home with nobody else in it.

    It has Wi-Fi, an adapter that is down, and a VPN with the default route.
    """
    home = (
        "ip link set lo up && ip link add wlan0 type veth peer name other && "
        "ip addr add 192.168.77.5/24 dev wlan0 && ip link set wlan0 up && ip link set other up && "
        "ip link add docker0 type veth peer name other2 && ip addr add 172.17.0.1/16 dev docker0"
        " && ip link add wg0 type veth peer name other3 && ip addr add 192.168.1.2/24 dev wg0 && "
        "ip link set wg0 up && ip link set other3 up && ip route add default via 192.168.1.1"
    )
    tests = [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("at_home.py")]
    done = subprocess.run(
        ["unshare", "-rn", "sh", "-c", f'{home} && exec "$@"', "-", *tests, "--basetemp", tmp_path],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_server_stops_quietly_and_its_workers_never_outlive_it(own_server, devices):
    for how in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
        server = own_server()
        devices.host(server, "Ada", "steady")
        server.post("qr", text="wakes a worker")
        pid = server.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        server.stop(how)
        assert children
        while any(map(is_running, children)):
            time.sleep(0.05)
        if how != signal.SIGKILL:
            assert (server.process.returncode, server.log) == (0, "")
