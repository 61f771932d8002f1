"""From a bot's name to its function. This runs the user's code, so only a worker may call it."""

import os
import sys
import sysconfig
import traceback
from functools import cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from inspect import isfunction
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Final

from trashcards.bots import Bot
from trashcards.engine.errors import quoted
from trashcards.engine.options import suggestion

_LONGEST_MESSAGE: Final = 300
_NOT_THE_USERS: Final = (
    str(Path(__file__).parent.parent) + os.sep,
    sysconfig.get_path("stdlib") + os.sep,
    sysconfig.get_path("purelib") + os.sep,
    "<",
)

_bot_folders: set[Path] = set()


class Fault(Exception):
    """What a bot did wrong, as the end of a sentence that begins with its name."""


def load(name: str) -> tuple[ModuleType, Bot]:
    """The module and the function that ``module:function`` or ``file.py:function`` names."""
    source, _, path = (part.strip() for part in name.rpartition(":"))
    if not source or not all(part.isidentifier() for part in path.split(".")):
        raise Fault("cannot be loaded: name it as file.py:function or module:function")
    try:
        module = _module(source)
        found: object = module
        for part in path.split("."):
            if not hasattr(found, part):
                raise Fault(f"cannot be loaded: there is no {quoted(part)}: {_hint(part, found)}")
            found = getattr(found, part)
    except Fault:
        raise
    except BaseException as error:
        raise Fault(f"cannot be loaded: it {raised(error)}") from None
    if not callable(found):
        raise Fault(f"cannot be loaded: {path} is {quoted(found)}, not a function")
    return module, found


def raised(error: BaseException) -> str:
    """``raised KeyError: 3 (mine.py, line 12)``, at the last line that was the user's own."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [(f.filename, f.lineno) for f in frames if not f.filename.startswith(_NOT_THE_USERS)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
        what = f"raised {type(error).__name__}: {error.msg}"
    elif isinstance(error, SystemExit):
        what = f"called sys.exit({'' if error.code is None else quoted(error.code)})"
    else:
        what = "raised " + " ".join("".join(traceback.format_exception_only(error)).split())
    if len(what) > _LONGEST_MESSAGE:
        what = what[:_LONGEST_MESSAGE] + "..."
    return what + "".join(f" ({Path(file).name}, line {line})" for file, line in places[-1:])


def _hint(wanted: str, holder: object) -> str:
    names = [name for name in dir(holder) if name[0] != "_" and isfunction(getattr(holder, name))]
    return suggestion(wanted, names) if names else "it has no functions"


def _module(source: str) -> ModuleType:
    if source.lower().endswith(".py"):
        file = Path(source).expanduser().resolve()
        if not file.is_file():
            raise Fault(f"cannot be loaded: there is no file {file}")
        return _run_file(file)
    if not all(part.isidentifier() for part in source.split(".")):
        raise Fault(f"cannot be loaded: {quoted(source)} is neither a module nor a .py file")
    _look_first_in(Path.cwd())
    try:
        return import_module(source)
    except ModuleNotFoundError as error:
        if not f"{source}.".startswith(f"{error.name}."):
            raise
        raise Fault(f"cannot be loaded: there is no module {source}, here or installed") from None


@cache
def _run_file(file: Path) -> ModuleType:
    # Its own name is best, for pickle and logging, unless that would hide another module.
    stem = file.stem.replace(".", "_")
    names = (stem + "_" * n for n in count())
    name = next(n for n in names if n not in sys.modules and find_spec(n) is None)
    _look_first_in(file.parent)
    spec = spec_from_file_location(name, file.with_suffix(".py"))
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    # From the source, since cached bytecode misses an edit made within the same second.
    exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    return module


def _look_first_in(folder: Path) -> None:
    """Let a bot import what lies beside it, even if another bot has a helper of the same name."""
    for name, module in list(sys.modules.items()):
        file = Path(getattr(module, "__file__", None) or "")
        for other in _bot_folders - {folder}:
            top = name.partition(".")[0]
            theirs = file == other / f"{top}.py" or file.is_relative_to(other / top)
            if theirs and top != "trashcards" and (folder / file.relative_to(other)).exists():
                sys.modules.pop(name, None)
    _bot_folders.add(folder)
    sys.path.insert(0, str(folder))
