"""A view drawn for a programmer: at a prompt, or in a notebook."""

from trashcards.engine.cards import SUIT_SYMBOLS, Card
from trashcards.engine.view import View


def headline(view: View) -> str:
    """Where the game stands, in a few words."""
    if view.phase == "over" and view.rules.together:
        return f"game over, {'won' if view.winners else 'not won'} by the team"
    if view.phase == "over":
        return "game over, won by seat " + " and ".join(map(str, view.winners))
    if view.legal:
        return f"round {view.rounds + 1}, seat {view.seat} to {view.phase}"
    return f"round {view.rounds + 1}, {view.phase} due"


def _piles(view: View) -> str:
    truck = "" if view.truck_left is None else f"truck {view.truck_left}, "
    return (
        f"stock {view.stock_size}, discard {view.top or 'empty'}, hand {view.hand or 'empty'}, "
        f"{truck}legal: {', '.join(view.legal) or 'none'}"
    )


def as_text(view: View) -> str:
    """One line for each seat, with a dot for a face-down card."""
    rows = [
        f"{'>' if view.legal and seat == view.seat else ' '} seat {seat}:"
        + "".join(f"{card or '.':>4}" for card in layout)
        for seat, layout in enumerate(view.layouts)
    ]
    return "\n".join([headline(view), *rows, _piles(view)])


def _cell(view: View, spot: int, card: Card | None) -> str:
    if card is None:
        text, ink, paper = str(spot), "#fff", "#35598f"
    else:
        text = card.rank + SUIT_SYMBOLS.get(card.suit or "", "")
        ink = "#b3202c" if card.suit in ("H", "D") else "#111"
        paper = "#ffe58a" if view.rules.is_wild(card) else "#fff"
        if view.rules.is_thief(card):
            paper = "#d5c8ec"
    return (
        f'<td style="color:{ink};background:{paper};border:1px solid #888;border-radius:5px;'
        f'width:2.4em;height:3em;padding:0;text-align:center">{text}</td>'
    )


def as_html(view: View) -> str:
    """A table with a row for each seat. No text in it comes from a user."""
    rows = "".join(
        f"<tr><th>{'▶ ' if view.legal and seat == view.seat else ''}seat {seat}</th>"
        + "".join(_cell(view, spot, card) for spot, card in enumerate(layout, 1))
        + "</tr>"
        for seat, layout in enumerate(view.layouts)
    )
    return (
        '<table style="border-collapse:separate;border-spacing:3px">'
        f"<caption>{headline(view)}</caption>{rows}</table><p>{_piles(view)}</p>"
    )
