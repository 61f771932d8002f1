"""QR codes for links. Always ``make_qr``: ``make`` may give a Micro QR, which phones ignore."""

import io
from itertools import groupby
from typing import Final

import segno

from trashcards.hosting.refusal import Refusal
from trashcards.hosting.wire import Json

_MARGIN: Final = 4


def qr_json(text: str) -> Json:
    """The code as an SVG path."""
    try:
        rows = segno.make_qr(text).matrix
    except segno.DataOverflowError:
        raise Refusal("too_long_for_qr") from None
    path = []
    for y, row in enumerate(rows, _MARGIN):
        x = _MARGIN
        for dark, run in groupby(row):
            width = len(list(run))
            if dark:
                path.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return {"size": len(rows) + 2 * _MARGIN, "path": "".join(path)}


def qr_for_terminal(text: str, *, blocks: bool) -> str:
    """Half-block characters, or coloured spaces where the terminal has only ASCII."""
    out = io.StringIO()
    segno.make_qr(text).terminal(out, border=2, compact=blocks)
    return out.getvalue()
