"""Putting a built app in its folder, without harm to anything else there."""

import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Final

from trashcards.engine.errors import TrashError
from trashcards.files import shown, why

MARK: Final = "trashcards-site.txt"
_NOTE: Final = b"`trashcards site` made this folder, and this file lets it build here again.\n"
# A folder with only these in it looks empty to its owner.
_UNSEEN: Final = {".git", ".DS_Store", "Thumbs.db", "desktop.ini"}
_DRAFT: Final = ".trashcards-draft-"
_VERSIONED: Final = re.compile(r"app-[0-9a-f]{12}|runtime/[a-z]+-[0-9a-f]{12}\.bin")


def check(target: Path) -> None:
    """Refuse any folder but a new one, an empty one, or one that an earlier build made."""
    try:
        names = {name for name in os.listdir(target) if not name.startswith(_DRAFT)}
    except FileNotFoundError:
        return
    except OSError as error:
        raise TrashError(f"{shown(target)}: cannot build the app there: {why(error)}") from None
    if names - _UNSEEN and MARK not in names:
        raise TrashError(
            f"{shown(target)}: this folder has other files in it, and `trashcards site` did not "
            "make it. Name a new or empty folder"
        )


def publish(files: dict[str, bytes], target: Path) -> None:
    """Replace the app in ``target``. Files that its owner added, such as a CNAME, are kept.

    All is written before anything is renamed, and the page and the service worker go last. So a
    full disk changes nothing, and a host that serves the folder meanwhile has a whole version.
    """
    check(target)
    files = {MARK: _NOTE} | files
    try:
        target.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=target) as draft:
            for name, content in files.items():
                Path(draft, name).parent.mkdir(parents=True, exist_ok=True)
                Path(draft, name).write_bytes(content)
            for name in sorted(files, key=lambda name: name in ("index.html", "sw.js")):
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                Path(draft, name).replace(target / name)
        _remove_old_versions(files, target)
    except OSError as error:
        raise TrashError(f"{shown(target)}: cannot write the app: {why(error)}") from None


def _remove_old_versions(files: dict[str, bytes], target: Path) -> None:
    current = files.keys() | {name.partition("/")[0] for name in files}
    for path in (*target.iterdir(), *target.glob("runtime/*")):
        name = path.relative_to(target).as_posix()
        if name.startswith(_DRAFT) or (_VERSIONED.fullmatch(name) and name not in current):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
