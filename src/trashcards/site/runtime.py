"""Pyodide and our own Python, packed as the four large files that a device downloads once."""

import gzip
import hashlib
import importlib.util
import json
import shutil
import tempfile
from pathlib import Path
from typing import Final, NamedTuple

from trashcards.site.node import TOOLS, Node

PACKAGE: Final = Path(__file__).parent.parent
# Pure-Python dependencies that the app imports, copied from this installation.
LIBRARIES: Final = ("segno", "chardet")
FOLDER: Final = "runtime"


class Runtime(NamedTuple):
    files: dict[str, bytes]
    #: ``RUNTIME`` in the worker and the service worker; its type is in ``web/device/build.d.ts``.
    index: dict[str, object]


def pack(node: Node) -> Runtime:
    pyodide = node.packages / "pyodide"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for package in ("trashcards", *LIBRARIES):
            _copy_package(package, folder / "source" / package)
        game = node.run("pack.js", {"script": TOOLS / "pack.py", "folder": folder})
        parts = {
            "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "script": (pyodide / "pyodide.asm.mjs").read_bytes(),
            "library": (folder / "library").read_bytes(),
            "game": (folder / "game").read_bytes(),
        }
    files, index = {}, {}
    for part, content in parts.items():
        # Gzipped here, since many hosts will not do it. Named .bin, or some would unzip it again.
        packed = gzip.compress(content, 7, mtime=0)
        path = f"{FOLDER}/{part}-{hashlib.sha256(packed).hexdigest()[:12]}.bin"
        files[path], index[part] = packed, {"path": path, "size": len(packed)}
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return Runtime(files, {"parts": index, "game": game, "info": info})


def _copy_package(package: str, target: Path) -> None:
    spec = importlib.util.find_spec(package)
    if not spec or not spec.origin:
        raise ModuleNotFoundError(package)
    home = Path(spec.origin).parent
    for file in (*home.rglob("*.py"), *home.glob("words/*/*.json"), *home.glob("models/*.bin")):
        copy = target / file.relative_to(home)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
