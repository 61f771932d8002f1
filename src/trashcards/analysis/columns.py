"""Paragraphs and tables in plain text, for an 80-column terminal."""

from collections.abc import Sequence
from textwrap import fill
from typing import Final

_WIDTH: Final = 78


def paragraph(words: str) -> str:
    """Wrapped at spaces only, so that a flag or a file's name can be copied."""
    return fill(words, _WIDTH, break_on_hyphens=False, break_long_words=False)


def columns(rows: Sequence[Sequence[str]], *, gap: int = 2, left: int = 0) -> str:
    """Aligned to the right, but for the first ``left`` columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        [f"{cell:{'<' if n < left else '>'}{widths[n]}}" for n, cell in enumerate(row)]
        for row in rows
    )
    return "\n".join((" " * gap).join(cells).rstrip() for cells in lines)
