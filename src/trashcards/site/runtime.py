"""Pyodide and our own Python, packed as the large files that a device downloads once."""

import hashlib
import importlib.util
import json
import lzma
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, NamedTuple

from trashcards.files import write_atomically
from trashcards.site.node import TOOLS, Node

PACKAGE: Final = Path(__file__).parent.parent
# Pure-Python dependencies that the app imports, copied from this installation.
LIBRARIES: Final = ("segno", "chardet")
FOLDER: Final = "runtime"
_NOT_FOR_PYODIDE: Final = ("web", ".*", "__pycache__", "*.so", "*.pyd", "*.pyi", "*.yaml")


class Runtime(NamedTuple):
    files: dict[str, bytes]
    #: ``RUNTIME`` in the scripts. Its type is in ``web/backend/device/build.d.ts``.
    description: dict[str, object]


def pack(node: Node) -> Runtime:
    pyodide = node.packages / "pyodide"
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as threads:
        folder = Path(name)
        packing = {
            part: threads.submit(_compress_once, pyodide / file, node.home / f"{part}.xz")
            for part, file in (("wasm", "pyodide.asm.wasm"), ("script", "pyodide.asm.mjs"))
        }
        for package in ("trashcards", *LIBRARIES):
            _copy_package(package, folder / "source" / package)
        # Python speaks only English here. The page has its own copy of every language.
        for catalogue in list(folder.glob("source/trashcards/words/*/*.json")):
            if catalogue.parent.name != "en":
                catalogue.unlink()
        contents = node.run("pack.js", {"script": TOOLS / "pack.py", "folder": folder})
        for part in ("library", *contents):
            packing[part] = threads.submit(_compress, folder / part)
        packed = {part: future.result() for part, future in packing.items()}
    files, parts = {}, {}
    for part, content in packed.items():
        # Named .bin, so that no host unpacks it, or compresses it again.
        path = f"{FOLDER}/{part}-{hashlib.sha256(content).hexdigest()[:12]}.bin"
        files[path], parts[part] = content, {"path": path, "size": len(content)}
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return Runtime(files, {"parts": parts, "contents": contents, "info": info})


def _compress(file: Path) -> bytes:
    """Many hosts compress nothing, and xz is over a quarter smaller than their gzip anyway."""
    return lzma.compress(file.read_bytes(), check=lzma.CHECK_CRC32)


def _compress_once(file: Path, kept: Path) -> bytes:
    if not kept.exists():
        write_atomically(kept, _compress(file))
    return kept.read_bytes()


def _copy_package(package: str, target: Path) -> None:
    spec = importlib.util.find_spec(package)
    if not spec or not spec.origin:
        raise ModuleNotFoundError(package)
    home = Path(spec.origin).parent
    shutil.copytree(home, target, ignore=shutil.ignore_patterns(*_NOT_FOR_PYODIDE))
