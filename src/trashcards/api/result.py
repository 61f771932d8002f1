"""What every result has in common: JSON's keys as attributes, and its two ways of being shown."""

from collections.abc import Sequence
from html import escape
from types import ModuleType
from typing import Any

from trashcards.analysis.simulation import GET_THE_EXTRA


class Result:
    """Text in a terminal, and tables and plots in a notebook."""

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON."""
        raise NotImplementedError

    def _text(self) -> str:
        raise NotImplementedError

    def _parts(self) -> list[str]:
        """Paragraphs and tables, as HTML."""
        raise NotImplementedError

    def _plots(self, charts: ModuleType) -> list[str]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self._text()

    def _repr_html_(self) -> str:
        try:
            from trashcards.api import charts
        except ImportError:
            plots = words(f"For plots, get the analysis extra: {GET_THE_EXTRA}")
        else:
            plots = f"<div>{''.join(self._plots(charts))}</div>"
        # The classes keep a notebook from reading dollars in a name as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(self._parts())}{plots}</div>'


def words(*sentences: str) -> str:
    """A paragraph of plain text, or nothing."""
    text = " ".join(filter(None, sentences))
    return f'<p style="max-width:46em">{escape(text)}</p>' if text else ""


def table(rows: Sequence[Sequence[str]], left: int = 1) -> str:
    """Plain text under a row of headings, to the right but for the first ``left`` columns."""

    def line(row: Sequence[str], tag: str) -> str:
        cells = (
            f'<{tag} style="text-align:{"left" if n < left else "right"}">{escape(cell)}</{tag}>'
            for n, cell in enumerate(row)
        )
        return f"<tr>{''.join(cells)}</tr>"

    body = "".join(line(row, "td") for row in rows[1:])
    head = f"<thead>{line(rows[0], 'th')}</thead>"
    return f'<table style="margin:.6em 0">{head}<tbody>{body}</tbody></table>'
