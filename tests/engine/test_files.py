"""Text in every encoding that the docs promise, and writes that survive kills and scanners."""

import json
import os
import subprocess
import sys
import time
from contextlib import nullcontext, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trashcards import Player, Record, RecordError, Rules, files, load_rules

NAMES = [
    "Ada", "Zoë", "Þóra", "O\u2019Neil", "Łukasz", "Nguyễn", "Даша", "Ελένη", "נועה", "ليلى",
    "आरव", "美咲", "민준", "สมชาย", "xXÉéÉéXx",
]  # fmt: skip
SYMBOLS = [
    "👵",
    "★♥♠♦♣",
    "€½©",
    "👨\u200d👩\u200d👧",
    "<meta charset=windows-1252>",
    "+ADw-",
    "~{VP~}",
]
FROM_EDITORS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
UNMARKED = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def seated(*names):
    return Record(Rules(), tuple(map(Player, names)))


@pytest.mark.parametrize("encoding", [*FROM_EDITORS, *UNMARKED, "cp1252"])
def test_names_in_many_scripts_are_read_as_they_were_saved(encoding, tmp_path):
    for name in NAMES + (SYMBOLS if encoding not in UNMARKED else []):
        if name.encode(encoding, "ignore").decode(encoding) != name:
            continue
        for ending in ("", " "):  # an even number of bytes could pass for UTF-16
            record = seated(name, name)
            assert Record.loads((record.dumps() + ending).encode(encoding)) == record
            rules = f"# {name}\r\nwild = \u201cK\u201d{ending}"
            (tmp_path / "house.toml").write_bytes(rules.encode(encoding))
            assert load_rules(tmp_path / "house.toml") == Rules(wild="K")


@given(st.lists(st.text(max_size=40), min_size=1, max_size=4))
def test_whatever_we_write_reads_back(names):
    assert Record.loads(seated(*names).dumps().encode()) == seated(*names)


def test_a_name_at_the_end_of_a_long_file_counts_too():
    keys = json.loads(seated("Zoë").dumps())
    text = json.dumps({"note": "x" * 400_000} | keys, ensure_ascii=False)
    for encoding in ("utf-8", "cp1252"):
        assert Record.loads(text.encode(encoding)).players[0].name == "Zoë"


@pytest.mark.parametrize("encoding", UNMARKED)
def test_an_unmarked_file_of_symbols_is_read_rightly_or_refused(encoding):
    for name in SYMBOLS:
        record = seated(*[name * 9] * 4)
        with suppress(RecordError):
            assert Record.loads(record.dumps().encode(encoding)) == record


def test_importing_the_package_loads_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import trashcards\n"
        "print({n.split('.')[0] for n in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]) == b"{'trashcards'}\n"


def test_a_killed_writes_draft_goes_at_the_next_write_and_a_live_ones_stays(tmp_path):
    start = (
        "import os, sys, pathlib, trashcards.files as files\n"
        "with files.drafting(pathlib.Path(sys.argv[1])) as draft:\n"
        "    draft.write_text('Ada'); print(draft, flush=True); input()"
    )

    def writer(name):
        command = [sys.executable, "-c", start, tmp_path / name]
        return subprocess.Popen(command, stdin=-1, stdout=-1, text=True)

    (tmp_path / ".notes.12345678.tmp").write_text("another program's")
    with writer("killed") as killed, writer("alive") as alive:
        drafts = [process.stdout.readline().strip() for process in (killed, alive)]
        killed.kill()
        killed.wait()
        stale = tmp_path / f".{os.getpid()}.0.trashcards-draft-journal"  # a pid used again
        stale.touch()
        os.utime(stale, (0, time.time() - 3601))
        assert list(map(os.path.exists, drafts)) == [True, True]
        files.write_atomically(tmp_path / "new", b"")
        alive.communicate("\n")
    assert sorted(os.listdir(tmp_path)) == [".notes.12345678.tmp", "alive", "new"]


@pytest.mark.parametrize(("refusals", "saved"), [(3, b"new"), (99, b"old")])
def test_a_save_waits_a_while_for_a_virus_scanner(tmp_path, monkeypatch, refusals, saved):
    replace, waited = os.replace, []

    def as_on_windows(draft, target):
        if len(waited) < refusals:
            error = PermissionError(13, "Access is denied")
            error.winerror = 5
            raise error
        replace(draft, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    monkeypatch.setattr(time, "sleep", waited.append)
    (tmp_path / "game").write_bytes(b"old")
    with nullcontext() if saved == b"new" else pytest.raises(PermissionError):
        files.write_atomically(tmp_path / "game", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [saved]
    assert sum(waited) < 5
