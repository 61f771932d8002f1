"""`trashcards site`: what it writes, and what it leaves alone."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from trashcards import TrashError
from trashcards.site import folder
from trashcards.site.node import TOOLS

ROOT = Path(__file__).parents[2]
OLD = {"index.html": b"1", "app-0123456789ab/main.js": b"1", "runtime/game-0123456789ab.bin": b"1"}
NEW = {"index.html": b"2", "app-ba9876543210/main.js": b"2", "runtime/game-ba9876543210.bin": b"2"}


def contents(path):
    files = (file for file in path.rglob("*") if file.is_file())
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in files}


def refusal(*arguments, **environment):
    command = [sys.executable, "-m", "trashcards", "site", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    return done.stderr.splitlines()[-1]


def programs(path, **scripts):
    """A folder for PATH that holds only these shell scripts."""
    path.mkdir()
    for name, script in scripts.items():
        (path / name).write_text(f"#!/bin/sh\n{script}\n")
        (path / name).chmod(0o755)
    return str(path)


def test_the_app_is_small_and_suits_any_host(site):
    files = contents(site)
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) <= 5_500_000
    # Jekyll hides these names, and hosts disagree about the types of .mjs and .wasm.
    assert [name for name in files if re.search(r"(^|/)[_.]|\.(mjs|wasm|gz)$", name)] == [
        ".nojekyll"
    ]
    links = re.findall(r'(?:href|src)="(.*?)"', files["index.html"].decode())
    assert len(links) > 8
    assert set(links) <= files.keys()
    assert b'http-equiv="Content-Security-Policy"' in files["index.html"]
    assert not [name for name, data in files.items() if str(ROOT).encode() in data]


def test_it_holds_every_catalogue_and_every_file_of_the_client_that_is_not_a_script(site):
    [version] = site.glob("app-*")
    package = ROOT / "src/trashcards"
    wanted = {path.relative_to(package) for path in package.glob("words/*/*.json")} | {
        path.relative_to(package / "web")
        for path in package.glob("web/*/**/*.*")
        if path.suffix not in (".js", ".ts")
    }
    assert Path("words/en/home.json") in wanted
    assert [path for path in wanted if not (version / path).is_file()] == []


def test_it_carries_the_licences_of_what_it_bundles(site):
    text = (site / "licences.txt").read_text("utf-8")
    for package in (
        "pyodide",
        "workbox-core",
        "workbox-precaching",
        "xz-decompress",
        "segno",
        "chardet",
    ):
        assert re.search(rf"^{package} \d.*\n=+\n\n\S", text, re.MULTILINE), package
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE", "Lars Heuer"):
        assert words in text
    for inside_pyodide in ("MiniLZ4", "mimalloc"):
        assert re.search(rf"^{inside_pyodide}\n  Copyright .+\n  Licence: MIT", text, re.MULTILINE)


def test_each_icon_is_the_size_that_it_claims_and_the_maskable_one_fills_its_square(site):
    icons = json.loads((site / "manifest.json").read_text())["icons"]
    drawn = {icon["src"]: Image.open(site / icon["src"]) for icon in icons if "png" in icon["type"]}
    assert {icon["src"]: icon["sizes"] for icon in icons if icon["src"] in drawn} == {
        name: f"{image.width}x{image.height}" for name, image in drawn.items()
    }
    [maskable] = [drawn[icon["src"]] for icon in icons if icon.get("purpose") == "maskable"]
    pixels, half = maskable.convert("RGBA").load(), maskable.width // 2
    square = ((x, y) for x in range(0, 2 * half, 4) for y in range(0, 2 * half, 4))
    outside = {pixels[x, y] for x, y in square if abs(complex(x - half, y - half)) > 0.8 * half}
    assert [colour[3] for colour in outside] == [255]


def test_the_checks_and_the_build_use_the_same_tools():
    ours, checks = (
        json.loads((path / "package-lock.json").read_text())["packages"] for path in (TOOLS, ROOT)
    )
    for name in json.loads((TOOLS / "package.json").read_text())["dependencies"]:
        path = f"node_modules/{name}"
        assert ours[path]["integrity"] == checks[path]["integrity"]


def test_somebody_elses_folder_is_refused_and_untouched(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    assert "did not make it" in refusal(tmp_path)
    assert "not a directory" in refusal(tmp_path / "index.html")
    assert contents(tmp_path) == {"index.html": b"my blog"}


def test_a_rebuild_replaces_the_app_and_keeps_what_its_owner_added(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/HEAD").write_bytes(b"mine")
    folder.publish(OLD, tmp_path)
    for name in ("CNAME", "runtime/notes.txt", "app-notes"):
        (tmp_path / name).write_bytes(b"mine")
    folder.publish(NEW, tmp_path)
    found = contents(tmp_path)
    del found[folder.MARK]
    mine = ("CNAME", "runtime/notes.txt", "app-notes", ".git/HEAD")
    assert found == NEW | dict.fromkeys(mine, b"mine")


def test_a_write_that_fails_leaves_the_old_app_whole(tmp_path):
    folder.publish(OLD, tmp_path)
    before = contents(tmp_path)
    with pytest.raises(TrashError, match="cannot write the app"):
        folder.publish(NEW | {"x" * 300: b""}, tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("scripts", "message"),
    [
        ({}, "needs Node.js 18 or later, with npm (nodejs.org), and node is not installed"),
        ({"node": "echo v20.1.0"}, "and npm is not installed"),
        ({"node": "echo v16.20.2"}, "and this is v16.20.2"),
        (
            {"node": "echo v20.1.0", "npm": "echo no network >&2; exit 1"},
            "installing the build tools failed: no network",
        ),
    ],
)
def test_a_build_without_its_tools_says_so_and_leaves_the_old_app(site, tmp_path, scripts, message):
    old = shutil.copytree(site, tmp_path / "old")
    path, cache = programs(tmp_path / "bin", **scripts), tmp_path / "cache"
    assert message in refusal(old, PATH=path, XDG_CACHE_HOME=str(cache))
    assert contents(old) == contents(site)
    assert not list(cache.rglob("node_modules"))


@pytest.mark.parametrize("url", ["example.org", "javascript:alert(1)", "https://a.example/#/x"])
def test_a_bad_server_address_is_refused(tmp_path, url):
    assert "--server must be like https://" in refusal(tmp_path / "site", "--server", url)
    assert not (tmp_path / "site").exists()
