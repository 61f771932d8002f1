import pytest


@pytest.fixture(autouse=True)
def games(tmp_path, monkeypatch):
    """Each test has its own working folder and games folder. This is the latter."""
    from trashcards.terminal.saves import games_folder

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setenv("TRASHCARDS_COMMAND", "trashcards")
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.chdir(tmp_path)
    assert games_folder().is_relative_to(tmp_path)
    return games_folder()


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """The command's ``main`` in this process, which is quick, with ``typed`` on standard input."""
    from tests.terminal.games import Result
    from trashcards.cli.main import main

    def run(*args, typed=""):
        script = tmp_path / "typed.txt"
        script.write_bytes(typed if isinstance(typed, bytes) else typed.encode())
        with script.open() as stdin, monkeypatch.context() as patch:
            patch.setattr("sys.stdin", stdin)
            patch.setattr("sys.argv", ["trashcards", *map(str, args)])
            with pytest.raises(SystemExit) as leaving:
                main()
        return Result(leaving.value.code, *capsys.readouterr())

    return run
