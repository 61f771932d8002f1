"""Between two games: the tally so far, and the offer of another."""

import sys
from collections import Counter
from typing import Final

from trashcards.hosting.table import Table
from trashcards.terminal import keyboard
from trashcards.terminal.session import quit_on_signals
from trashcards.terminal.story import Story
from trashcards.terminal.text import names_of, say
from trashcards.terminal.wording import WORDS

_YES: Final = ("y", "yes")
_NO: Final = ("n", "no", "q", "quit", "exit", keyboard.ESCAPE, "\x04")


class Series:
    """The games of one sitting. In each, the players have moved up one seat."""

    def __init__(self, first: Table) -> None:
        self._story = Story(names_of(first.players))
        self._together = first.game.rules.together
        self._games = 0
        self._wins: Counter[int] = Counter()
        self._scores: list[int] = []

    def goes_on(self, table: Table, plain: bool) -> bool:
        """Count the game just played, and ask for another. A script's input is never read."""
        attended = keyboard.is_terminal(sys.stdin) and keyboard.is_terminal(sys.stdout)
        if not (table.game.over and attended and None in table.bots):
            return False
        self._count(table)
        single_keys = keyboard.can_draw() and not plain
        with quit_on_signals():
            return self._key() if single_keys else self._line()

    def _count(self, table: Table) -> None:
        view = table.game.view()
        self._wins.update((seat + self._games) % len(view.sizes) for seat in view.winners)
        self._games += 1
        if not view.time_up:  # a game that was cut short is no score
            self._scores.append(view.turns[0])

    def _offer(self, how: str) -> list[str]:
        names, question = self._story.names, WORDS("terminal.again.question")
        first = self._story.about(self._games % len(names), "terminal.again.first")
        if self._together:
            # Every player has each of the team's wins. A tally of none is left unsaid.
            wins = WORDS("team.tally", count=self._wins[0])
            so_far = [WORDS("terminal.team.tally", wins=wins)] * bool(self._wins[0])
            return ["", *so_far, WORDS.sentences(question, first * (len(names) > 1), how)]
        if len(names) == 1:
            best = [WORDS("terminal.again.best", count=min(self._scores))] if self._scores else []
            return ["", *best, WORDS.sentences(question, how)]
        scores = [
            WORDS("terminal.again.score", name=name, count=self._wins[player])
            for player, name in enumerate(names)
        ]
        tally = WORDS("terminal.again.tally", scores=scores)
        return ["", tally, WORDS.sentences(question, first, how)]

    def _key(self) -> bool:
        """Only an answer counts: the Spaces that ended the last chain may still be coming."""
        settings = keyboard.single_keys()
        try:
            say(*self._offer(WORDS("terminal.again.press")))
            while True:
                for key in keyboard.read_keys(1):
                    if key.lower() in (*_YES, *_NO):
                        return key.lower() in _YES
        finally:
            keyboard.restore(settings)

    def _line(self) -> bool:
        keyboard.forget_typing()
        lines = self._offer(WORDS("terminal.again.type"))
        say(*lines)
        while (answer := (keyboard.read_line(None) or "").lower()) not in (*_YES, *_NO):
            say(lines[-1])
        return answer in _YES
