"""Cards, layouts and piles, drawn as rows of coloured text."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from trashcards.engine.cards import SUIT_SYMBOLS, Card
from trashcards.engine.rules import thief_ranks
from trashcards.engine.view import View
from trashcards.terminal.rulebook import spots_in_a_row

Row = list[Segment]

# Cards bring their own ink and paper, so they read the same on light and dark terminals.
_BACK: Final = ("color(231)", "color(25)")
_TARGET: Final = ("color(16)", "color(77)")
_EMPTY: Final = ("color(252)", "color(240)")
_THIEF: Final = ("color(231)", "color(91)")
_BLACK, _RED = "color(16)", "color(160)"
_WHITE, _GOLD, _JUST_PLAYED = "color(231)", "color(221)", "color(194)"
_LONGEST_LABEL: Final = 16


class Size(NamedTuple):
    """A card's width, its lines of text, and whether half a line above parts it from the next."""

    width: int
    lines: int
    edge: bool = True


SIZES: Final = (Size(7, 4), Size(5, 3), Size(5, 2), Size(4, 1), Size(3, 1, edge=False))


class Seat(NamedTuple):
    """A player's name, and a few words to go after it."""

    name: str
    note: str


def text(words: str, style: str = "") -> Segment:
    return Segment(words, Style.parse(style) if style else None)


def width_of(rows: Iterable[Row]) -> int:
    return max(map(Segment.get_line_length, rows), default=0)


def beside(blocks: Sequence[Sequence[Row]], gap: int) -> list[Row]:
    """Blocks side by side, level at the top."""
    widths = [width_of(block) + gap for block in blocks]
    widths[-1] -= gap
    return [
        [
            segment
            for part, width in zip(parts, widths, strict=True)
            for segment in Segment.adjust_line_length(part or [], width)
        ]
        for parts in zip_longest(*blocks)
    ]


def centred(rows: Sequence[Row], width: int) -> list[Row]:
    margin = text(" " * max(0, (width - width_of(rows)) // 2))
    return [[margin, *row] for row in rows]


def label(name: str, most: int = _LONGEST_LABEL) -> str:
    """A name in at most this many columns."""
    if cell_len(name) > most:
        name = set_cell_size(name, most - 1).rstrip() + "…"
    # Without this mark, a right-to-left name would pull the numbers after it to its left.
    backwards = any(unicodedata.bidirectional(char) in ("R", "AL") for char in name)
    return name + "\u200e" * backwards


def short(card: Card) -> str:
    return card.rank + SUIT_SYMBOLS.get(card.suit or "", "")


def _card(size: Size, colours: tuple[str, str], middle: str, top: str, bottom: str) -> list[Row]:
    ink, paper = colours
    lines = [""] * size.lines
    if size.lines > 1:
        lines[0], lines[-1] = top, bottom.rjust(size.width)
    if middle:
        lines[(size.lines - 1) // 2] = f"{middle:^{size.width}}"
    rows = [[text(line.ljust(size.width), f"bold {ink} on {paper}")] for line in lines]
    return [[text("▄" * size.width, paper)]] * size.edge + rows


def _blank(size: Size, colours: tuple[str, str], words: str) -> list[Row]:
    return _card(size, colours, words, "", "")


def _is_thief(card: Card, view: View) -> bool:
    return card.rank in thief_ranks(view.rules, len(view.sizes))


def _face(size: Size, card: Card, view: View, spot: int = 0, paper: str = "") -> list[Row]:
    if _is_thief(card, view):
        return _card(size, _THIEF, "thief" if size.lines > 2 else short(card), short(card), "")
    wild = view.rules.is_wild(card)
    ink = _RED if card.suit in ("H", "D") else _BLACK
    colours = ink, paper or (_GOLD if wild else _WHITE)
    # A wild hides its spot's number, so it shows that number in its corner.
    corner = str(spot or "") if wild else card.rank
    name = "Joker" if card.suit is None and size.width >= 5 else short(card)
    if size.lines < 3:
        return _card(size, colours, name, "", f"on {spot}" if wild and spot else "")
    if wild:
        return _card(size, colours, "wild", name, corner)
    return _card(size, colours, SUIT_SYMBOLS[card.suit or ""], card.rank, corner)


class Board(NamedTuple):
    """A view and what to point out in it, by seat and spot: the choices, and the last placing."""

    view: View
    seats: Sequence[Seat]
    targets: Sequence[tuple[int, int]] = ()
    played: tuple[int, int] | None = None

    def layouts(self, size: Size, one_line: bool, width: int, seats: Sequence[int]) -> list[Row]:
        """These seats' layouts, as many side by side as the width allows."""
        if one_line:
            return self._lines(size, width, seats)
        across = max(5, *(spots_in_a_row(len(layout)) for layout in self.view.layouts))
        block_width = max(across * (size.width + 1) - 1, 24)
        blocks = [self._block(size, seat, block_width) for seat in seats]
        most = max(1, (width + 4) // (block_width + 4))
        bands = -(-len(blocks) // most)
        abreast = -(-len(blocks) // bands)
        gap = max(4, min(10, (width - abreast * block_width) // (abreast + 1)))
        return [
            row
            for start in range(0, len(blocks), abreast)
            for row in beside(blocks[start : start + abreast], gap)
        ]

    def piles(self, size: Size) -> list[Row]:
        """The stock, the discard pile and the card in hand, each with its name beside it."""
        view = self.view
        fits = view.top_fits
        stock = _blank(size, _BACK if view.stock_size else _EMPTY, str(view.stock_size))
        top, hand = (
            _face(size, card, view) if card else _blank(size, _EMPTY, "")
            for card in (view.top, view.hand)
        )
        above: list[Row] = [[]] * (size.edge + (size.lines - 1) // 2)
        named = [
            beside([[*above, [text(name, style)]], card], 1)
            for name, style, card in (
                ("Stock", "", stock),
                ("Discard", "bold green" if fits else "", top),
                ("In hand", "bold" if view.hand else "dim", hand),
            )
        ]
        return beside(named, size.width - 1)

    def _spot(self, size: Size, seat: int, spot: int) -> list[Row]:
        card = self.view.layouts[seat][spot - 1]
        target = (seat, spot) in self.targets
        if card is None:
            return _blank(size, _TARGET if target else _BACK, str(spot))
        if _is_thief(card, self.view):  # the spot is still to fill, so it shows its number
            word = "thief" if size.width >= 5 else ""
            return _card(size, _TARGET if target else _THIEF, str(spot), short(card), word)
        fresh = self.played == (seat, spot) and not self.view.rules.is_wild(card)
        paper = _TARGET[1] if target else _JUST_PLAYED if fresh else ""
        return _face(size, card, self.view, spot, paper)

    def _cards(self, size: Size, seat: int, across: int) -> list[Row]:
        count = len(self.view.layouts[seat])
        cards = [self._spot(size, seat, spot) for spot in range(1, count + 1)]
        return [row for at in range(0, count, across) for row in beside(cards[at : at + across], 1)]

    def _name(self, seat: int, most: int) -> Row:
        moving = bool(self.view.legal) and seat == self.view.seat
        name = label(self.seats[seat].name, most)
        return [text("► " if moving else "  ", "bold"), text(name, "bold" + " reverse" * moving)]

    def _block(self, size: Size, seat: int, width: int) -> list[Row]:
        note = self.seats[seat].note
        heading = [*self._name(seat, width - 4 - len(note)), text(f"  {note}", "dim")]
        cards = self._cards(size, seat, spots_in_a_row(len(self.view.layouts[seat])))
        return [Segment.adjust_line_length(heading, width), *cards]

    def _lines(self, size: Size, width: int, seats: Sequence[int]) -> list[Row]:
        longest = max(map(len, self.view.layouts))
        room = max(6, min(_LONGEST_LABEL, width - longest * (size.width + 1) - 2))
        names = {seat: self._name(seat, room) for seat in seats}
        column = width_of(names.values())
        rows: list[Row] = []
        if size.lines == 1:  # a wild has no room to show its number
            numbers = " ".join(str(spot).center(size.width) for spot in range(1, longest + 1))
            rows += [[text(" " * (column + 1) + numbers, "dim")]] * (not size.edge)
        for seat in seats:
            name = [*[[]] * size.edge, Segment.adjust_line_length(names[seat], column)]
            rows += beside([name, self._cards(size, seat, longest)], 1)
        return rows
