"""A whole screen: the heading, the table at the largest size that fits, the story, the prompt."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from rich.cells import cell_len, chop_cells

from trashcards.engine.cards import Card
from trashcards.engine.rules import thief_ranks
from trashcards.engine.view import View
from trashcards.terminal import team
from trashcards.terminal.board import (
    SIZES,
    Board,
    Row,
    beside,
    centred,
    label,
    short,
    text,
    width_of,
)
from trashcards.terminal.story import progress, ranked, rounds_to_win
from trashcards.terminal.wording import WORDS
from trashcards.words.explain import wild_ranks

_BAR: Final = "color(231) on color(22)"
_KEY: Final = "bold color(16) on color(252)"
_WARNING: Final = "bold color(16) on color(214)"
_RED_CARD: Final = re.compile(r"((?:10|[2-9AJQK])[♥♦])")
_FEWEST_STORY_LINES: Final = 2
_MOST_STORY_LINES: Final = 8
_WIDEST_TEXT: Final = 100

Keys = Sequence[tuple[str, str]]


class Scene(NamedTuple):
    """Everything that is on the screen."""

    board: Board
    one_line: bool
    clock: str
    chain: Sequence[Card]
    story: Sequence[str]
    warning: str
    question: str
    answers: Keys
    footer: Keys


def clock_of(view: View, seconds_left: float | None) -> str:
    """The right-hand end of the heading."""
    if view.phase == "over":
        return ""
    if view.rules.together:
        left = view.truck_left
        return f"Truck: {WORDS('team.steps', count=left)} away" if left else ""
    if view.time_up:
        return "last round"
    if seconds_left is None:
        return ""
    minutes, seconds = divmod(math.ceil(seconds_left), 60)
    return f"{minutes}:{seconds:02} left"


def frame(scene: Scene, width: int, height: int) -> list[Row]:
    """Exactly ``height`` rows. In a tiny window the prompt is the last thing to go."""
    room = min(width, _WIDEST_TEXT) - 2
    prompt = [
        *([text(line, _WARNING)] for line in wrapped(scene.warning, room)),
        *(_sentence(line, "bold") for line in wrapped(scene.question, room) or [""]),
        *key_rows(scene.answers, room, _KEY, ""),
    ]
    footer = key_rows(scene.footer, room, "bold", "dim")[:1]
    free = height - 1 - len(prompt) - len(footer)
    table = centred(_table(scene, width, free - _FEWEST_STORY_LINES), width)
    spare = max(0, free - len(table))
    # Blank lines are added only if the story still gets its fewest lines.
    below, above, gap = (int(spare > _FEWEST_STORY_LINES + n) for n in (0, 2, 3))
    lines = min(spare - below - above - gap, _MOST_STORY_LINES)
    story = _story(scene.story, room, lines)
    blank: list[Row] = [[]]
    words = [*blank * (lines - len(story) + below), *story, *blank * gap, *prompt]
    words += blank * (spare - lines - below - above - gap) + footer
    margin = text(" " * ((width - room) // 2))
    rows = [_heading(scene, width), *blank * above, *table, *([margin, *row] for row in words)]
    return rows[-height:]


def wrapped(sentence: str, width: int) -> list[str]:
    """Lines of at most this many columns, whatever the script."""
    lines: list[str] = []
    for word in sentence.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(2, width))
    return lines


def key_rows(keys: Keys, width: int, key_style: str, style: str) -> list[Row]:
    """Each key and what it does, on as few rows as hold them."""
    rows: list[Row] = [[]]
    for key, does in keys:
        cap = f" {key} " if key_style == _KEY else key
        item = [text(cap, key_style), *_sentence(f" {does}", style)]
        if rows[-1] and width_of([rows[-1] + item]) > width:
            rows.append([])
        rows[-1] += [*item, text("   ")]
    return rows


def bar(left: str, right: str, width: int) -> Row:
    title = " TRASH "
    gap = " " * max(1, width - len(title + left + right) - 3)
    return [text(title, f"bold {_BAR}"), text(f"  {left}{gap}{right} ", _BAR)]


def _heading(scene: Scene, width: int) -> Row:
    view = scene.board.view
    number = view.rounds + (view.phase not in ("deal", "over"))
    parts = [f"Round {number}" + (f" of {view.rules.max_rounds}" if view.rules.max_rounds else "")]
    together = view.rules.together
    if together:
        parts = ["Together"]
    if view.truck_left is None and (together or len(view.sizes) == 1):
        parts.append(f"Turns: {sum(view.turns)}")
    wilds = [WORDS("cards.rank.JK") if rank == "JK" else rank for rank in wild_ranks(view.rules)]
    parts.append(f"Wild: {', '.join(wilds) or 'none'}")
    if thieves := thief_ranks(view.rules, len(view.sizes)):
        parts.append(f"Thief: {', '.join(thieves)}")
    if view.rules.final_size > 1 and not together:
        parts.append(f"Last layout: {view.rules.final_size}")
    return bar("  ·  ".join(parts), scene.clock, width)


def _sentence(words: str, style: str) -> Row:
    parts = _RED_CARD.split(words)
    return [text(part, f"{style} red" if at % 2 else style) for at, part in enumerate(parts)]


def _story(sentences: Sequence[str], width: int, lines: int) -> list[Row]:
    rows = [
        _sentence(line, "" if at == len(sentences) else "dim")
        for at, sentence in enumerate(sentences, 1)
        for line in wrapped(sentence, width)
    ]
    return rows[max(0, len(rows) - lines) :]


def _table(scene: Scene, width: int, height: int) -> list[Row]:
    rows: list[Row] = []
    for rows in _tables(scene, width):
        if len(rows) <= height and width_of(rows) <= width:
            break
    return rows


def _tables(scene: Scene, width: int) -> Iterator[list[Row]]:
    """Ways to draw the table, from the best to the smallest."""
    board, view = scene.board, scene.board.view
    everyone = range(len(view.sizes))
    between_rounds = view.phase in ("deal", "over")
    wish = scene.one_line
    ways = [(size, wish, everyone) for size in SIZES[:-1]]
    ways += [(size, not wish, everyone) for size in SIZES[:-1]]
    ways += [(SIZES[-1], line, everyone) for line in (True, False)]
    if not between_rounds:
        ways += [(SIZES[-1], line, range(view.seat, view.seat + 1)) for line in (True, False)]
    for size, one_line, seats in ways if view.layouts[0] else []:
        layouts = board.layouts(size, one_line, width, seats)
        if between_rounds:
            yield _stacked(layouts, [[], *_standings(board)])
            continue
        piles = board.piles(size)
        if size.lines > 2:
            yield _stacked(layouts, piles, [_chain(scene.chain, width_of(piles))])
        else:
            yield _stacked(layouts, piles)
    if between_rounds:
        yield _standings(board)


def _stacked(*blocks: list[Row]) -> list[Row]:
    width = max(map(width_of, blocks))
    return [row for block in blocks for row in centred(block, width)]


def _chain(cards: Sequence[Card], width: int) -> Row:
    """The cards that have passed through the hand in this turn."""
    words = " → ".join(map(short, cards)) if len(cards) > 1 else ""
    if len(words) > width:
        words = "…" + words[words.index(" →", len(words) - width + 1) :]
    return _sentence(words, "")


def _standings(board: Board) -> list[Row]:
    view = board.view
    if view.rules.together:  # nobody is ranked
        return [[text(team.progress(view), "bold")]]
    steps = max(view.rules.start_size, *view.sizes) - view.rules.final_size + 1
    places: list[Row] = [[text("Standings", "bold underline")]]
    tracks: list[Row] = [[]]
    notes: list[Row] = [[]]
    for place, seat in ranked(view):
        left = rounds_to_win(view, seat)
        style = "bold" if place == 1 else ""
        places.append([text(f"{place}. ", style), text(label(board.seats[seat].name), style)])
        tracks.append([text("●" * (steps - left), "green"), text("○" * left, "dim")])
        notes.append([text(progress(view, seat), style)])
        if seat in view.winners and len(view.sizes) > 1:
            notes[-1] += [text("  "), text(" WINNER ", "bold color(16) on color(221)")]
    return beside([places, tracks, notes], 2)
