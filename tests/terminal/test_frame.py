"""What is drawn, for any table in any window."""

import re

import pytest
from rich.cells import cell_len

from tests.terminal.games import AWKWARD_NAMES, played
from trashcards import Player, Record, Rules
from trashcards.terminal.board import Board, Seat
from trashcards.terminal.frame import Scene, frame
from trashcards.terminal.prompt import move_for, offers, situation
from trashcards.terminal.story import Story
from trashcards.terminal.text import names_of

NAMES = ("Ada", "Ben", "Cyril", "Dee", "Eve", "Flo", "Gus", "Hal")


def views(players):
    rules = Rules.preset("kings", max_rounds=2, reveal=True)
    return [step.view for step in Record.from_game(played(rules, players, seed=1)).steps()]


def drawn(view, size, names=NAMES, one_line=False):
    story = Story(names_of([Player(name) for name in names]), symbols=True)
    scene = Scene(
        Board(view, [Seat(name, "bot, 10 to go") for name in story.names]),
        one_line,
        clock="",
        chain=view.discards[-20:],
        story=["Earlier.", "Just now."],
        warning="",
        question=situation(view, story),
        answers=[(offer.keys, offer.label) for offer in offers(view, story)],
        footer=[("q", "quit")],
    )
    return ["".join(segment.text for segment in row).rstrip() for row in frame(scene, *size)]


@pytest.mark.parametrize("one_line", [False, True])
@pytest.mark.parametrize("players", range(1, 9))
def test_every_player_and_card_fits_80_by_24(players, one_line):
    game = views(players)
    for view in game[:: 5 * players] + [view for view in game if not view.legal]:
        lines = drawn(view, (80, 24), one_line=one_line)
        text = "\n".join(lines)
        assert len(lines) == 24
        assert max(map(cell_len, lines)) <= 80
        assert lines[0].startswith(" TRASH")
        assert "Just now." in text
        table = text[: text.index("Stock" if view.legal else "Earlier")]
        assert all(name in table for name in NAMES[:players])
        if view.legal:
            suited = [card for row in view.layouts for card in row if card and card.suit]
            assert len(re.findall("[♠♥♦♣]", table.rsplit("▄", 1)[0])) >= len(suited)


@pytest.mark.parametrize("size", [(40, 14), (24, 12), (200, 60)])
def test_any_window_shows_the_mover_s_spots_and_the_prompt(size):
    text = "\n".join(drawn(views(8)[0], size))
    assert re.search(r"6 +7 +8 +9 +10", text)
    assert "draw from the stock" in text


@pytest.mark.parametrize("size", [(1, 1), (5, 3), (10, 30), (300, 2)])
def test_an_absurd_window_is_still_filled_exactly(size):
    game = views(3)
    assert {len(drawn(view, size)) for view in (game[0], game[9], game[-1])} == {size[1]}


def test_names_in_any_script_line_up():
    lines = drawn(views(8)[0], (80, 24), AWKWARD_NAMES, one_line=True)
    rows = [found for line in lines if (found := re.fullmatch(r"(.*) 1( +\d+){9}", line))]
    assert len(rows) == 8
    assert len({cell_len(row[1]) for row in rows}) == 1


def test_the_prompt_offers_exactly_the_legal_moves():
    for view in views(2):
        keys = [key for offer in offers(view, Story(NAMES)) for key in offer.keys.split()]
        assert tuple(move_for(key, view) for key in keys) == view.legal
        assert not any(move_for(key, view) for key in set("stdfqlprh0123456789") - set(keys))
