"""Games and records for the terminal's tests."""

from pathlib import Path
from typing import NamedTuple

from trashcards import Game, Record, steady

FIXTURES = sorted((Path(__file__).parent.parent / "fixtures" / "records").glob("*.json"))
AWKWARD_NAMES = (
    "山田太郎",
    "Zoe\u0308 x\u0301\u0302",
    "שלום",
    "👨\u200d👩\u200d👧❤\ufe0f",
    "lone\udc80",
    "[/Bob] [red]",
    "\x1b[31m\x9b2J\x07\nEve\u202e",
    "W" * 500,
)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def refusal(self):
        """The one line of a command that was refused."""
        assert (self.status, self.out) == (2, "")
        (line,) = self.err.splitlines()
        return line


def fixture(name):
    return next(path for path in FIXTURES if path.stem == name)


def played(rules="jacks", players=2, *, seed, bots=None):
    """The library's own game, to its end."""
    game = Game(rules, players, seed=seed)
    while not game.over:
        game.apply((bots[game.seat] if bots else steady)(game.view()))
    return game


def moves_of(game, seats):
    """The lines that people in these seats would type to play this game."""
    record, lines = Record.from_game(game), []
    before = record.replay(0).view()
    for action, _, after in record.steps():
        if before.legal and before.seat in seats:
            lines.append(f"{action}\n")
        before = after
    return lines


def actions_in(path):
    return Record.load(path).actions
