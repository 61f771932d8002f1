"""Borrowing the whole terminal, and always giving it back as it was."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

from rich.cells import cell_len
from rich.console import COLOR_SYSTEMS, Console
from rich.segment import Segment

from trashcards.terminal import keyboard
from trashcards.terminal.board import Row

# The other screen, no cursor, and no wrapping at the right edge; then the reverse.
_BORROW: Final = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_GIVE_BACK: Final = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l"
# Terminals that know these show a frame only once it is whole. The rest ignore them.
_BEGIN_FRAME, _END_FRAME = "\x1b[?2026h", "\x1b[?2026l"
_SURE_WIDTH: Final = re.compile(r"[ -~▄♠♥♦♣]*")


class Display:
    """Paints rows on the alternate screen, between ``borrow`` and ``give_back``."""

    def __init__(self) -> None:
        self._colours = COLOR_SYSTEMS[Console(force_terminal=True).color_system or "standard"]
        self._settings: Any = None
        self._painted: list[Row] = []
        self._painted_size = (0, 0)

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
        _write(_BORROW)
        self.wipe()

    def give_back(self) -> None:
        _write(_GIVE_BACK)
        if self._settings:
            keyboard.restore(self._settings)

    def wipe(self) -> None:
        """Have the next ``paint`` start afresh."""
        self._painted_size = (0, 0)

    def paint(self, rows: list[Row], size: tuple[int, int]) -> None:
        """Write only the rows that changed, in one go, so that nothing flickers."""
        fresh = size != self._painted_size
        before = [] if fresh else self._painted
        changes = "\x1b[2J" * fresh + "".join(
            f"\x1b[{at + 1};1H\x1b[2K{self._render(row, size[0])}"
            for at, row in enumerate(rows)
            if before[at : at + 1] != [row]
        )
        if changes:
            _write(_BEGIN_FRAME + changes + _END_FRAME)
        self._painted, self._painted_size = rows, size

    def print(self, rows: Sequence[Row]) -> None:
        """Write rows as ordinary output, once the terminal has been given back."""
        _write("".join(self._render(row, self.size[0]) + "\n" for row in rows))

    def suspend(self) -> None:
        """Go back to the shell until it brings the game forward again."""
        self.give_back()
        keyboard.stop_job()
        self.borrow()

    def _render(self, row: Row, width: int) -> str:
        parts, column = [], 1
        for words, style, _ in Segment.adjust_line_length(row, width, pad=False):
            parts.append(style.render(words, color_system=self._colours) if style else words)
            column += cell_len(words)
            # Terminals disagree on the width of emoji and marks, so say where the next part goes.
            if not _SURE_WIDTH.fullmatch(words) and column <= width:
                parts.append(f"\x1b[{column}G")
        return "".join(parts)


def _write(codes: str) -> None:
    with suppress(OSError):  # a closed window is noticed at the next read
        sys.stdout.write(codes)
        sys.stdout.flush()
