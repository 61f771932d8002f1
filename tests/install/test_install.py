"""Each way of installing, into a clean environment outside the checkout."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import trashcards
from tests.support.server import DIRECT
from trashcards.cli.main import COMMANDS

ROOT = Path(__file__).parents[2]
WEB = ROOT / "src" / "trashcards" / "web"


def run(*command, cwd):
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, stdin=subprocess.DEVNULL
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built(kind, folder):
    run(sys.executable, "-m", "build", "--no-isolation", f"--{kind}", "-o", folder, cwd=ROOT)
    [package] = folder.iterdir()
    return package


def serves_every_file(command, folder):
    flags = ["serve", "--port=0", f"--data={folder / 'data'}"]
    with subprocess.Popen([command, *flags], cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            files = [path for path in WEB.rglob("*") if path.suffix not in ("", ".ts")]
            assert len(files) > 20
            for path in files:
                with DIRECT.open(url + path.relative_to(WEB).as_posix()) as response:
                    assert response.read().count(b"\n") == path.read_bytes().count(b"\n")
            setup = json.dumps({"seats": [{"name": "Ada"}]}).encode()
            for route, key in (("tables", "token"), ("estimate", "minutes")):
                with DIRECT.open(f"{url}api/v1/{route}", setup) as response:
                    assert json.load(response)[key]
        finally:
            server.terminate()


def plays_in_the_terminal(command, folder):
    run(command, "play", "--watch", "--seed=1", "--fill-six", "--record=game.json", cwd=folder)
    assert json.loads(run(command, "replay", "--json", "game.json", cwd=folder))["over"]


@pytest.mark.parametrize(
    "way", ["wheel", *(pytest.param(way, marks=pytest.mark.soak) for way in ("sdist", "git"))]
)
def test_a_clean_install_has_everything_and_nothing_heavy(tmp_path, way):
    package = f"git+{ROOT.as_uri()}" if way == "git" else built(way, tmp_path / "dist")
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    python, command = tmp_path / "env/bin/python", tmp_path / "env/bin/trashcards"
    run(sys.executable, "-m", "pip", "--python", python, "install", package, cwd=tmp_path)

    [site] = tmp_path.glob("env/lib/*/site-packages")
    assert (site / "trashcards" / "py.typed").exists()
    assert not [name for name in ("numpy", "numba") if (site / name).exists()]
    assert not (tmp_path / "env/bin/trash").exists()
    assert trashcards.__version__ in run(command, "--version", cwd=tmp_path)
    serves_every_file(command, tmp_path)
    plays_in_the_terminal(command, tmp_path)
    assert json.loads(run(command, "simulate", "--games=20", "--json", cwd=tmp_path))["games"] == 20
    odds = json.loads(run(command, "odds", "--sizes=2,2", "--json", cwd=tmp_path))
    assert odds["method"] == "exact"


@pytest.mark.soak
def test_run_sets_up_a_fresh_clone_and_fetches_the_extra_when_it_is_needed(tmp_path):
    clone = tmp_path / "a folder" / "trash"
    run("git", "clone", "--quiet", ROOT, clone, cwd=tmp_path)
    plays_in_the_terminal(clone / "run", tmp_path)
    assert not list(clone.glob(".venvs/run/lib/*/site-packages/numba"))
    run(clone / "run", "simulate", "--games=20", cwd=tmp_path)
    assert list(clone.glob(".venvs/run/lib/*/site-packages/numba"))


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_commands_help_has_an_example(tmp_path, command):
    shown = run(shutil.which("trashcards"), *command.split(), "--help", cwd=tmp_path)
    assert re.search(rf"Examples?:\n +trashcards ?{command}", shown)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["plya"], "did you mean play?"), (["--colour"], "--colour"), (["backup"], "FILE")],
)
def test_a_bad_command_line_gets_one_line_and_status_2(arguments, message):
    done = subprocess.run(["trashcards", *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
