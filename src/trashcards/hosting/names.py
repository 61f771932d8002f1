"""Players' names: made safe to show, told apart, and stood in for where there is none."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

HOST: Final = "Host"
GUEST: Final = "Guest"
# Joiners and tags are invisible, but Persian, Indic scripts, emoji and flags are spelt with them.
_SPELLING: Final = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))
_WITHOUT_SPELLING: Final = str.maketrans("", "", _SPELLING)
_STAND_IN: Final = re.compile(rf"({HOST}|{GUEST}|Player)(?: ([0-9]{{1,3}}))?")


def clean_name(text: str) -> str:
    """The name on one line, without codes that could hide text or reverse it. It may be empty."""
    kept = (
        char
        for char in " ".join(text.split())
        if char in _SPELLING or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    name = unicodedata.normalize("NFC", "".join(kept)).lstrip(" " + _SPELLING)
    return name.rstrip(" \u200c\u200d")


def name_key(name: str) -> str:
    """What is equal for two names that a person would read as one."""
    return unicodedata.normalize("NFKC", name.translate(_WITHOUT_SPELLING)).strip().casefold()


def told_apart(names: Iterable[str]) -> list[str]:
    """Sam, sam and Sam become Sam, sam 2 and Sam 3."""
    labels, taken = [], set()
    for name in names:
        label, count = name, 1
        while (key := name_key(label)) in taken:
            count += 1
            label = f"{name} {count}"
        taken.add(key)
        labels.append(label)
    return labels


def stand_in(label: str) -> dict[str, str | int | None] | None:
    """The parts of a label such as ``Guest 2``, for a client to word. ``None`` for a real name."""
    found = _STAND_IN.fullmatch(label)
    if found is None:
        return None
    return {"kind": found[1].lower(), "number": int(found[2]) if found[2] else None}
