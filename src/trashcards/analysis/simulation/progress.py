"""A progress bar, in a terminal or a notebook, that leaves nothing behind."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Final

Advance = Callable[[int], None]

_SECONDS_A_REDRAW: Final = 0.25


def progress_bar(games: int, compiled: bool, wanted: bool) -> AbstractContextManager[Advance]:
    """Gives a function to tell of each further batch of games."""
    starting, playing = "Starting" + " (the first run compiles)" * compiled, f"Playing {games:,}"
    if wanted and _in_notebook():
        return _notebook_bar(games, starting, f"{playing} games")
    if wanted and sys.stderr is not None and sys.stderr.isatty():
        return _terminal_bar(games, starting, f"{playing} games")
    return nullcontext(lambda played: None)


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@contextmanager
def _terminal_bar(games: int, starting: str, playing: str) -> Iterator[Advance]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), "{task.percentage:.0f}%", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(starting, total=games)
        yield lambda played: bar.update(task, advance=played, description=playing)


@contextmanager
def _notebook_bar(games: int, starting: str, playing: str) -> Iterator[Advance]:
    """Plain HTML, since rich's and tqdm's bars need the widgets extension."""
    done, drawn = 0, 0.0

    def bar(words: str) -> dict[str, str]:
        html = f'<progress value="{done}" max="{games}"></progress> {words}'
        return {"text/plain": words, "text/html": html}

    def advance(played: int) -> None:
        nonlocal done, drawn
        done += played
        if time.monotonic() - drawn > _SECONDS_A_REDRAW:
            drawn = time.monotonic()
            shown.update(bar(f"{playing}: {done * 100 // games}%"), raw=True)

    shown = sys.modules["IPython.display"].display(bar(starting), raw=True, display_id=True)
    try:
        yield advance
    finally:
        shown.update({"text/plain": "", "text/html": ""}, raw=True)
