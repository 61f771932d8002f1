"""A game as plain lines: for screen readers, pipes and simple terminals."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from typing import Final

from trashcards.engine.actions import TIME, Action
from trashcards.engine.errors import quoted
from trashcards.engine.events import Event
from trashcards.engine.rules import thief_ranks
from trashcards.engine.view import View
from trashcards.hosting.table import Table
from trashcards.terminal import keyboard
from trashcards.terminal.front import HEARTBEAT, Quit
from trashcards.terminal.prompt import (
    ask_whom,
    move_for,
    moves_for,
    offers,
    situation,
    stem_of,
    whom,
)
from trashcards.terminal.rulebook import rulebook
from trashcards.terminal.story import Story
from trashcards.terminal.text import names_of, say
from trashcards.terminal.wording import WORDS

_HOW_TO_TYPE: Final = "Type a move's key, or its words, and press Enter."
_ONLY_MOVE: Final = "When there is only one move, Enter alone makes it."
_RULES: Final = "rules (r) explains how to play."
_QUIT: Final = "quit (q) saves the game and leaves."
_HELP: Final = (
    _HOW_TO_TYPE,
    "The moves are stock (s), take (t), place 3 (3), discard (d) and trash (t).",
    _ONLY_MOVE,
    "look (l) describes the table and the standings.",
    _RULES,
    "finish ends the game after this round.",
    _QUIT,
)
_HELP_TO_STEAL: Final = "With a thief, type the number to steal, as in 3, or 3 from Ben."
_HELP_FOR_A_TEAM: Final = (
    _HOW_TO_TYPE,
    "The moves are stock (s), place 3 (3), give to Ben (g), discard (d) and trash (t).",
    _ONLY_MOVE,
    "look (l) describes the table and how far the team has come.",
    _RULES,
    _QUIT,
)


class Plain:
    """Whole sentences in ASCII, with no colour and no moving of the cursor."""

    def __init__(self, table: Table, pace: float, complain: Callable[[str], None]) -> None:
        self._table = table
        self._pace = pace
        self._complain = complain
        self._story = Story(names_of(table.players))
        self._typing = keyboard.is_terminal(sys.stdin)
        self._prompted = self._waited = False
        self._stem = ""
        """The start of a steal or a gift, while the question is who it is aimed at."""
        self._welcome(table.game.view())

    def _welcome(self, view: View) -> None:
        story = self._story
        seats = zip(story.names, self._table.bots, strict=True)
        names = [WORDS("terminal.bot", name=name) if bot else name for name, bot in seats]
        say(WORDS("terminal.welcome", names=names))
        if view.phase == "over":
            say(*story.standings(view), story.result(view))
            return
        if None in self._table.bots:
            say("Type help for the commands, rules for how to play, or quit to save and leave.")
        if view.rules.together:
            say("Everyone is on one team." if len(names) > 1 else "You are a team of one.")
        elif view.rounds or view.legal:
            say(f"Carrying on with round {view.rounds + 1}.", *story.standings(view))
        elif len(set(view.sizes)) > 1:
            say(*story.standings(view))
        if view.legal:
            say(*story.table(view))

    def show(self, events: Sequence[Event], view: View) -> None:
        if events:
            say(*self._story.lines(events, view))
            self._prompted = False

    def warn(self, message: str) -> None:
        self._complain(message)

    def rest(self, view: View) -> None:
        if self._pace and self._table.game.actions:
            time.sleep(self._pace)
            self._waited = True

    def ask(self, view: View) -> Action | None:
        if self._waited and self._typing:
            keyboard.forget_typing()
        self._waited = False
        timed = view.rules.minutes and not view.time_up
        while True:
            if not self._prompted:
                say(*self._prompt(view))
                self._prompted = True
            line = keyboard.read_line(HEARTBEAT if timed else None)
            if line is None:
                return None
            self._prompted = False
            names, stem, self._stem = self._story.names, self._stem, ""
            named = move_for(f"{stem} {line}", view, names) if stem and line else None
            if action := named or move_for(line, view, names) or self._command(line, view):
                return action

    def _prompt(self, view: View) -> list[str]:
        story = self._story
        opening = [situation(view, story)]
        if view.phase == "draw":
            if len(view.sizes) == 1:
                opening.append(WORDS("terminal.turnNumber", turn=view.turns[0] + 1))
            if left := self._table.seconds_left:
                opening.append(WORDS("terminal.minutesLeft", count=math.ceil(left / 60)))
            opening.append(story.layout(view, view.seat))
        moves = (f"{offer.keys} to {offer.label}" for offer in offers(view, story, lines=True))
        return [WORDS.sentences(*opening), f"Type {', or '.join(moves)}:"]

    def _ask_whom(self, moves: Sequence[Action], view: View) -> None:
        """By name, or in a record's words for a player whose name is also another's."""
        stem, names = stem_of(moves[0]), self._story.names
        choices = [
            name if move_for(f"{stem} {name}", view, names) is move else move
            for move, name in zip(moves, whom(moves, self._story), strict=True)
        ]
        say(WORDS.sentences(ask_whom(moves[0]), WORDS("terminal.whom.type", choices=choices)))
        self._stem, self._prompted = stem, True

    def _command(self, line: str, view: View) -> Action | None:
        meant = moves_for(line, view, self._story.names)
        if whom(meant, self._story):
            self._ask_whom(meant, view)
            return None
        match line.lower():
            case "q" | "quit" | "exit":
                raise Quit
            case "f" | "finish" | "time" if view.rules.together:
                say(WORDS("terminal.team.oneRound"))
            case "f":  # it lies beside d, and cannot be undone
                say("To end the game after this round, type finish in full.")
            case "finish" | "time":
                if not view.time_up:
                    return TIME
                say("This is already the last round.")
            case "l" | "look" | "table":
                say(*self._story.table(view), *self._story.standings(view))
            case "r" | "rules":
                say(*rulebook(view.rules, self._table.players), "")
            case "?" | "h" | "help" if view.rules.together:
                say(*_HELP_FOR_A_TEAM)
            case "?" | "h" | "help":
                can_steal = bool(thief_ranks(view.rules, len(view.sizes)))
                say(*_HELP[:2], *[_HELP_TO_STEAL] * can_steal, *_HELP[2:])
            case _:
                # A friend's name alone is tried last, since it may also be a command.
                if view.choice == "give" and (
                    gift := move_for(f"{stem_of(view.legal[0])} {line}", view, self._story.names)
                ):
                    return gift
                moves = WORDS.listed((o.words for o in offers(view, self._story)), "disjunction")
                fault = "There is a choice." if meant else f"{quoted(line)} is not a move now."
                say(f"{fault} Try {moves}, or help.")
        return None
