"""Runs inside Pyodide, under Node: finds the modules that the app can import, and compiles them.

It reads the packages in /build/source, writes four archives to /build, and prints their index.
"""

# ruff: noqa: E402
import sys

# Before this script's own imports: these are the modules that Pyodide needs to start.
AT_START = set(sys.modules)

import dis
import importlib.util
import inspect
import json
import marshal
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

BUILD = Path("/build")
SOURCE = BUILD / "source"
ROOT = "trashcards.device"
# The standard library imports these only for self-tests, debugging, the console or the network.
NEVER = {
    "_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "ctypes", "doctest", "ftplib",
    "getopt", "getpass", "mailbox", "multiprocessing", "optparse", "pdb", "platform", "pydoc",
    "sysconfig", "tarfile", "test", "tkinter", "tracemalloc", "unittest", "webbrowser",
    "concurrent.futures.interpreter", "concurrent.futures.process", "importlib.metadata",
}  # fmt: skip
# These are loaded but never called on, so the imports inside their functions are not followed.
IDLE = ("pyodide", "asyncio", "logging", "email", "http", "urllib", "xml", "site", "zipfile")
# C code imports these by name, where no reading of Python code can see it.
FROM_C = ("_strptime", "_pylong")


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_left_out(name: str) -> bool:
    return any(f"{name}.".startswith(f"{never}.") for never in NEVER)


def imports(code: CodeType, package: str, *, in_functions: bool) -> Iterator[str]:
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        # As `modulefinder` does, which cannot read a zip file or leave functions out.
        for name, level, members in dis._find_imports(code):  # type: ignore[attr-defined]
            module = importlib.util.resolve_name("." * level + name, package)
            yield module
            yield from (f"{module}.{member}" for member in members or ())
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and (
            in_functions or not inner.co_flags & inspect.CO_OPTIMIZED
        ):
            yield from imports(inner, package, in_functions=in_functions)


def compile_reachable(library: dict[str, bytes], ours: dict[str, bytes]) -> dict[str, bytes]:
    """The .pyc of each module that Pyodide or the app may import, by the path of its source."""
    sources = library | ours
    paths = {module_name(path): path for path in sources}
    whole = (f"{ROOT}.", "encodings.")
    waiting = [*AT_START, *FROM_C, ROOT, *(name for name in paths if name.startswith(whole))]
    found: dict[str, bytes] = {}
    while waiting:
        name = waiting.pop()
        if parent := name.rpartition(".")[0]:
            waiting.append(parent)
        path, top = paths.get(name), name.partition(".")[0]
        if path is None or path in found or is_left_out(name):
            continue
        # The compiler then drops the imports that are only for type checkers.
        source = sources[path].replace(b"\nif TYPE_CHECKING:", b"\nif False:")
        # Our code keeps its assertions, and Pyodide reads its own docstrings as it starts.
        optimize = 0 if path in ours or top == "_pyodide" else 2
        code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
        found[path] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        package = name if path.endswith("/__init__.py") else parent
        needed = list(imports(code, package, in_functions=top not in IDLE))
        if top == "trashcards" and (lost := next(filter(is_left_out, needed), None)):
            raise ImportError(f"{name} imports {lost}, which pack.py leaves out of the app")
        waiting += needed
    return found


def pack() -> dict[str, list[tuple[str, int]]]:
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        library = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    files = {
        path.relative_to(SOURCE).as_posix(): path.read_bytes()
        for path in SOURCE.rglob("*")
        if path.is_file()
    }
    ours = {path: source for path, source in files.items() if path.endswith(".py")}
    compiled = compile_reachable(library, ours)

    # Not deflated: the archive is compressed whole, and a device then unpacks it once.
    with zipfile.ZipFile(BUILD / "library", "w") as archive:
        for path in sorted(compiled.keys() & library.keys()):
            archive.writestr(zipfile.ZipInfo(f"{path}c"), compiled[path])

    # The app's packages become real files, so that they find their data as they do anywhere.
    loose = {f"{path}c": compiled[path] for path in sorted(compiled.keys() & ours.keys())}
    for path in sorted(files.keys() - ours.keys()):
        # Data goes with the package that it lies in, if the app can import that.
        homes = (f"{folder}/__init__.py" for folder in Path(path).parents)
        if next(filter(ours.__contains__, homes)) in compiled:
            loose[path] = files[path]
    # Apart, so that an upgrade of the game does not download the others again, and the first
    # game does not wait for chardet.
    parts: dict[str, list[str]] = {"game": [], "packages": [], "chardet": []}
    for path in loose:
        top = path.partition("/")[0]
        parts[{"trashcards": "game", "chardet": "chardet"}.get(top, "packages")].append(path)
    for part, paths in parts.items():
        (BUILD / part).write_bytes(b"".join(loose[path] for path in paths))
    return {part: [(path, len(loose[path])) for path in paths] for part, paths in parts.items()}


print(json.dumps(pack()))
