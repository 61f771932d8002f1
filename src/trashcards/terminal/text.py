"""Text that is safe to print: inert names, in whatever encoding the output has."""

import sys
import unicodedata
from collections.abc import Sequence
from typing import Final

from trashcards.hosting.names import clean_name, told_apart
from trashcards.record import Player, default_name

_LONGEST_NAME: Final = 40


def _encoding() -> str:
    return getattr(sys.stdout, "encoding", None) or "ascii"


def say(*lines: str) -> None:
    """Print lines at once. What the output cannot encode is escaped."""
    text = "".join(line + "\n" for line in lines)
    print(text.encode(_encoding(), "backslashreplace").decode(_encoding()), end="", flush=True)


def _encodable(char: str, encoding: str) -> str:
    """The character, or else its letter without the accent, or else a question mark."""
    for form in (char, unicodedata.normalize("NFKD", char)):
        if data := form.encode(encoding, "ignore"):
            return data.decode(encoding)
    return "" if unicodedata.category(char) in ("Mn", "Cf") else "?"


def _readable(name: str, encoding: str) -> str:
    name = "".join(_encodable(char, encoding) for char in clean_name(name[:1000])).strip()
    if not name.strip("? "):
        return ""
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 3] + "..."


def names_of(players: Sequence[Player]) -> list[str]:
    """What to call each player: text that a terminal will not obey, and no two alike."""
    return told_apart(
        _readable(player.name, _encoding()) or default_name(seat)
        for seat, player in enumerate(players)
    )


def counted(number: int, noun: str) -> str:
    """``1 spot``, ``2 spots``."""
    return f"{number} {noun}{'s' * (number != 1)}"
