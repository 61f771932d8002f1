"""The database: old versions, migrations and backups."""

import json
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.server import Server
from trashcards import TrashError
from trashcards.server.database import FILE_NAME
from trashcards.server.store import MIGRATIONS, Entry, Row, Store

FIXTURES = Path(__file__).parents[1] / "fixtures" / "databases"


def holds(whole, part):
    """Later versions may add keys, but every stored one must be as it was."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def serving(folder, database):
    (folder / "data").mkdir(parents=True)
    shutil.copy(database, folder / "data" / FILE_NAME)
    return Server(folder, "--limit=keep_days=1000000")


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_each_version_opens_whole_and_plays_on(tmp_path, devices, version):
    expected = json.loads((FIXTURES / f"version-{version}.json").read_text())
    with serving(tmp_path, FIXTURES / f"version-{version}.sqlite3") as server:
        for member in expected["members"]:
            path = f"api/v1/tables/{member['place']['table']}"
            assert holds(server.request(path, token=member["place"]["token"])[1], member["sees"])
        assert server.post("claim", **expected["claim"])["token"]
        assert server.post("lookup", code=expected["code"])["status"] == "lobby"
        assert devices.open(server, expected["members"][0]["place"]).play().view["winners"]


@pytest.fixture
def path(tmp_path):
    with closing(Store(tmp_path / FILE_NAME)) as store:
        store.write([Row("t", None, "{}", 0), Entry("t", 1, "stock", 0)])
    return tmp_path / FILE_NAME


def version_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_a_migration_runs_once_and_leaves_a_copy_of_the_old_version(path):
    later = (*MIGRATIONS, "UPDATE log SET entry = entry || '!'")
    for _ in range(2):
        with closing(Store(path, later)) as store:
            assert store.log("t", 1) == [Entry("t", 1, "stock!", 0)]
    with closing(Store(path.with_name(f"{FILE_NAME}.version-{len(MIGRATIONS)}"))) as old:
        assert old.log("t", 1)[0].text == "stock"
    with pytest.raises(TrashError, match="a newer trashcards wrote"):
        Store(path)


def test_a_failed_migration_changes_nothing(path):
    with pytest.raises(TrashError, match="no such table"):
        Store(path, (*MIGRATIONS, "DELETE FROM log; DROP TABLE missing"))
    with closing(Store(path)) as store:
        assert (len(store.log("t", 1)), version_of(path)) == (1, len(MIGRATIONS))


def test_the_log_is_append_only_and_a_write_is_all_or_nothing(path):
    with closing(Store(path)) as store:
        for row in ([], [Row("u", None, "{}", 0)]):
            with pytest.raises(sqlite3.IntegrityError):
                store.write([*row, Entry("t", 2, "discard", 0), Entry("t", 1, "take", 0)])
        assert ([entry.text for entry in store.log("t", 1)], store.count()) == (["stock"], 1)


def test_a_backup_made_in_mid_play_restores(own_server, devices, tmp_path):
    server, copy = own_server("--limit=messages_per_second=100000"), tmp_path / "copy.sqlite3"
    ada, done = devices.host(server, "Ada", "steady"), threading.Event()

    def keep_playing():
        while ada.play(until=done.is_set).phase == "over":
            ada.advance("rematch")

    player = threading.Thread(target=keep_playing)
    player.start()
    before, command = ada.step, ["trashcards", "backup", copy, "--data", server.data]
    first, second = (subprocess.run(command, capture_output=True, text=True) for _ in range(2))
    done.set()
    player.join()
    assert (first.returncode, second.returncode) == (0, 2)
    assert "will not be overwritten" in second.stderr
    with serving(tmp_path / "restored", copy) as restored:
        back = devices.open(restored, ada.place)
        assert before < back.step < ada.step
        assert back.view == next(m["view"] for m in ada.heard if m.get("step") == back.step)
