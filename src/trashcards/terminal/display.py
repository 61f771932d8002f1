"""Borrowing the whole terminal, and always giving it back as it was."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

from rich.cells import cell_len
from rich.console import COLOR_SYSTEMS, Console
from rich.segment import Segment

from trashcards.table import Stopwatch
from trashcards.terminal import keyboard
from trashcards.terminal.board import Row

# The other screen, no cursor, and no wrapping at the right edge; then the reverse.
_BORROW: Final = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_GIVE_BACK: Final = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l"


class Display:
    """Paints rows on the alternate screen. Ctrl-Z gives it back, and stops the game's clock."""

    def __init__(self, stopwatch: Stopwatch) -> None:
        self._stopwatch = stopwatch
        self._colours = COLOR_SYSTEMS[Console(force_terminal=True).color_system or "standard"]
        self._settings: Any = None
        self._painted: list[Row] = []
        self._painted_size = (0, 0)
        self._suspend_asked = False

    @property
    def size(self) -> tuple[int, int]:
        """Columns and lines, as they are now."""
        with suppress(OSError):
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
            if columns and lines:
                return columns, lines
        return 80, 24

    @property
    def stale(self) -> bool:
        """Whether the window was resized, or wiped, since it was painted."""
        return self.size != self._painted_size

    def borrow(self) -> None:
        self._settings = keyboard.single_keys()
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._ask_to_suspend)
        _write(_BORROW)
        self.wipe()

    def give_back(self) -> None:
        _write(_GIVE_BACK)
        if self._settings:
            keyboard.restore(self._settings)
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)

    def wipe(self) -> None:
        """Have the next ``paint`` start afresh."""
        self._painted_size = (0, 0)

    def paint(self, rows: list[Row], size: tuple[int, int]) -> None:
        """Write only the rows that changed, in one go, so that nothing flickers."""
        fresh = size != self._painted_size
        before = [] if fresh else self._painted
        _write(
            "\x1b[2J" * fresh
            + "".join(
                f"\x1b[{at + 1};1H\x1b[2K{self._render(row, size[0])}"
                for at, row in enumerate(rows)
                if before[at : at + 1] != [row]
            )
        )
        self._painted, self._painted_size = rows, size

    def print(self, rows: Sequence[Row]) -> None:
        """Write rows as ordinary output, once the terminal has been given back."""
        _write("".join(self._render(row, self.size[0]) + "\n" for row in rows))

    def keys(self, seconds: float) -> list[str]:
        """The keys pressed within this time."""
        if self._suspend_asked:
            self._suspend()
        return keyboard.read_keys(seconds)

    def _render(self, row: Row, width: int) -> str:
        parts, column = [], 1
        for words, style, _ in Segment.adjust_line_length(row, width, pad=False):
            parts.append(style.render(words, color_system=self._colours) if style else words)
            column += cell_len(words)
            # Terminals disagree on the width of emoji and marks, so say where the next part goes.
            if cell_len(words) != len(words) and column <= width:
                parts.append(f"\x1b[{column}G")
        return "".join(parts)

    def _ask_to_suspend(self, *_: object) -> None:
        self._suspend_asked = True  # not done here, where a frame may be half written

    def _suspend(self) -> None:
        self._suspend_asked = False
        running = self._stopwatch.running
        self._stopwatch.stop()
        self.give_back()
        if sys.platform != "win32":
            signal.raise_signal(signal.SIGTSTP)
        self.borrow()
        if running:
            self._stopwatch.start()


def _write(codes: str) -> None:
    with suppress(OSError):  # a closed window is noticed at the next read
        sys.stdout.write(codes)
        sys.stdout.flush()
