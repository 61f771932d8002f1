"""Where ``--report`` goes: checked before a long run, and written after it."""

import os
from collections.abc import Sequence
from pathlib import Path

from trashcards.analysis.simulation import GET_THE_EXTRA
from trashcards.analysis.simulation.summary import Summary
from trashcards.engine.errors import TrashError, quoted
from trashcards.files import shown, why, write_atomically


def check(path: str, rule_sets: int) -> None:
    """Refuse now what would otherwise fail after the games are played."""
    if not path.lower().endswith((".html", ".htm")):
        raise TrashError(f"--report takes a file name that ends in .html, not {quoted(path)}")
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path):
        raise TrashError(f"cannot write {shown(path)}: it is a folder")
    if not os.path.isdir(folder) or not os.access(folder, os.W_OK):
        raise TrashError(f"cannot write {shown(path)}: its folder is missing or read-only")
    try:
        from trashcards.analysis.simulation.report import MOST_RULE_SETS
    except ImportError:
        raise TrashError(f"--report needs the analysis extra: {GET_THE_EXTRA}") from None
    if rule_sets > MOST_RULE_SETS:
        raise TrashError(f"--report compares at most {MOST_RULE_SETS} rule sets, not {rule_sets}")


def write(path: str, summaries: Sequence[Summary]) -> None:
    """Plot the rule sets in which a game came to an end."""
    from trashcards.analysis.simulation.report import as_html

    if not (finished := [one for one in summaries if one.tally.games]):
        raise TrashError("there is nothing to plot, since no game came to an end")
    try:
        write_atomically(path, as_html(finished).encode())
    except OSError as error:
        raise TrashError(f"cannot write {shown(path)}: {why(error)}") from None
