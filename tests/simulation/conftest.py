import sys

import pytest

from trashcards.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """`run("--games 5")` gives the command's status, output and errors, from an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(flags, *more):
        monkeypatch.setattr(sys, "argv", ["trashcards", "simulate", *flags.split(), *more])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run
