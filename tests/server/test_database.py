"""The database's files: damage, loss, drafts, safety copies, and the bytes of erased names."""

import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from tests.support.waiting import eventually
from trashcards import TrashError
from trashcards.server.database import FILE_NAME, back_up, read_only_uri
from trashcards.server.store import _PRAGMAS, MIGRATIONS, Deletion, Entry, Row, Store

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "databases" / "version-1.sqlite3"
PAGE = 4096


@pytest.fixture
def path(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / FILE_NAME


def fill(path):
    with closing(Store(path)) as store:
        for table in "abc":
            store.write([Row(table, table, json.dumps(["Ada"] * 99), 0)])
            store.write([Entry(table, step, "stock", 0) for step in range(300)])
        store.write([Deletion("b")])


def contents(path):
    with closing(Store(path)) as store:
        return [(store.row(t), store.log(t, 0), store.table_with_code(t)) for t in "abc"]


def test_whichever_page_is_zeroed_a_backup_is_whole_or_refused(path, tmp_path):
    fill(path)
    whole, expected, refused = path.read_bytes(), contents(path), 0
    for start in range(0, len(whole), PAGE):
        path.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        (folder := tmp_path / f"page-{start}").mkdir()
        try:
            back_up(path, folder / FILE_NAME)
        except TrashError as error:
            refused += bool(re.search(r"is damaged \(.+\), so no backup was made", str(error)))
            assert not os.listdir(folder)
        else:  # a free page
            assert contents(folder / FILE_NAME) == expected
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(whole[:18] + b"\1\1" + whole[20:])
        free = db.execute("PRAGMA freelist_count").fetchone()[0]
    assert refused >= len(whole) // PAGE - free


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda whole: whole[:-PAGE], "is damaged"),
        (lambda whole: b"", "is empty"),
        (lambda whole: whole[:68] + b"OTHR" + whole[72:], "another program"),
    ],
)
def test_the_backup_command_names_the_damage_and_leaves_no_file(path, tmp_path, spoil, message):
    fill(path)
    path.write_bytes(spoil(path.read_bytes()))
    command = ["trashcards", "backup", tmp_path / "copy", "--data", path.parent]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
    assert os.listdir(tmp_path) == ["data"]


def blank(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM")


@pytest.mark.parametrize(
    "lose", [Path.unlink, blank, lambda p: os.truncate(p, 0), lambda p: os.truncate(p, 1)]
)
@pytest.mark.parametrize("sign", ["server.url", f"{FILE_NAME}.version-1"])
def test_a_lost_database_is_refused_where_the_folder_shows_earlier_use(path, lose, sign):
    fill(path)
    lose(path)
    path.with_name(sign).touch()
    with pytest.raises(TrashError, match=r"is (empty|missing), though a server has used"):
        Store(path)
    path.with_name(sign).unlink()
    assert contents(path) == [(None, [], None)] * 3


def test_a_write_ahead_log_outlives_its_lost_database(path):
    path.touch()
    (log := Path(f"{path}-wal")).write_bytes(b"the latest moves")
    with pytest.raises(TrashError, match="is empty"):
        Store(path)
    assert log.read_bytes() == b"the latest moves"


def test_a_lost_database_stays_refused_until_its_backup_is_restored(own_server, devices, tmp_path):
    server = own_server()
    ada = devices.host(server, "Ada", "Ben")
    back_up(server.data / FILE_NAME, tmp_path / "copy")
    server.stop()
    os.truncate(server.data / FILE_NAME, 0)
    for _ in range(2):
        command = ["trashcards", "serve", "--port=0", "--data", server.data]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert (done.returncode, "Restore a backup" in done.stderr) == (2, True)
    shutil.copy(tmp_path / "copy", server.data / FILE_NAME)
    assert devices.open(server.start(), ada.place).view == ada.view


def names_in(*files):
    return {name.decode() for file in files for name in re.findall(rb"<\d{6}>", file.read_bytes())}


def churn(store, seed, names):
    """Seat, rename and delete at random, with sizes that make SQLite move rows between pages."""
    chance = random.Random(seed)
    for number in range(seed * 1000, seed * 1000 + 400):
        table = f"table {chance.randrange(150)}"
        if chance.random() < 0.25:
            store.write([Deletion(table)])
            names.pop(table, None)
        else:
            names[table] = f"<{number:06}>"
            store.write([Row(table, None, names[table] * chance.choice([9, 30, 60, 99, 700]), 0)])


@pytest.fixture
def unsynced(monkeypatch):
    monkeypatch.setattr("trashcards.server.store._PRAGMAS", (*_PRAGMAS, "synchronous = OFF"))


def test_no_byte_of_an_erased_name_outlasts_the_scrub(path, unsynced):
    names = {}
    with closing(Store(path)) as store:
        for seed in range(8):
            churn(store, seed, names)
            assert store.scrub()
            assert names_in(*path.parent.iterdir()) == set(names.values())


def test_migrating_clears_what_schema_1_left_behind(path, unsynced):
    """It also shows that the churn above is rough enough to leave names in an ordinary table."""
    names = {}
    with closing(Store(path, MIGRATIONS[:1])) as store, closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA secure_delete = ON; PRAGMA synchronous = OFF")

        def write(changes):
            [change] = changes
            with db:
                db.execute(
                    "DELETE FROM tables WHERE id = ?"
                    if isinstance(change, Deletion)
                    else "INSERT INTO tables VALUES (?, ?, ?, ?, 0) "
                    "ON CONFLICT (id) DO UPDATE SET seating = excluded.seating",
                    change,
                )

        store.write = write
        for seed in range(8):
            churn(store, seed, names)
    assert names_in(path) > set(names.values())
    with closing(Store(path)) as store:
        assert store.scrub()
        assert names_in(*path.parent.glob(f"{FILE_NAME}-*"), path) == set(names.values())
        assert all(name in store.row(table).seating for table, name in names.items())


def test_a_running_server_deletes_a_safety_copy_after_seven_days(own_server):
    server = own_server(clock_speed=30_000)
    server.stop()
    shutil.copy(VERSION_1, server.data / FILE_NAME)
    copy, older = (server.data / f"{FILE_NAME}.version-{number}" for number in (1, 0))
    copy.write_text("from an earlier upgrade")
    server.start()
    assert copy.read_bytes()[:6] == b"SQLite"
    os.utime(copy, (0, time.time() - 6.9 * 86400))
    older.touch()
    os.utime(older, (0, time.time() - 7.1 * 86400))
    eventually(lambda: not older.exists())
    assert copy.exists()


@pytest.mark.parametrize(
    ("name", "uri"),
    [
        (r"C:\Zoë #1\t.db", "file:///C:/Zo%C3%AB%20%231/t.db"),
        (r"\\nas\home\t.db", "file:////nas/home/t.db"),
    ],
)
def test_a_windows_path_becomes_a_uri_with_no_host(name, uri):
    assert read_only_uri(PureWindowsPath(name)) == f"{uri}?mode=ro"
