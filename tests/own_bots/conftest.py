import shutil
import sys
from pathlib import Path

import pytest

from tests.terminal.games import Result
from trashcards.cli.main import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A working folder with the test bots in mine.py, and a games folder of its own."""
    shutil.copy(Path(__file__).with_name("bots.py"), tmp_path / "mine.py")
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setenv("TRASHCARDS_COMMAND", "trashcards")
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    assert not list(tmp_path.glob("temporary/trashcards-*"))


@pytest.fixture
def run(folder, monkeypatch, capfd):
    """The command in this process, with what its child processes print too."""

    def run(line, *more, typed=""):
        (folder / "typed.txt").write_text(typed)
        with open(folder / "typed.txt") as stdin, monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", stdin)
            patch.setattr(sys, "argv", ["trashcards", *line.split(), *map(str, more)])
            with pytest.raises(SystemExit) as leaving:
                main()
        return Result(leaving.value.code, *capfd.readouterr())

    return run
