"""A game as cards in colour, played with single keys."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final, Self

from trashcards.engine import events as ev
from trashcards.engine.actions import TIME, Action
from trashcards.engine.cards import Card
from trashcards.engine.view import View
from trashcards.hosting.pacing import PACES
from trashcards.hosting.table import Table
from trashcards.record import bot_of
from trashcards.terminal.board import Board, Row, Seat, text
from trashcards.terminal.display import Display
from trashcards.terminal.frame import Keys, Scene, bar, clock_of, frame, key_rows
from trashcards.terminal.front import HEARTBEAT, Quit
from trashcards.terminal.keyboard import DOWN, ESCAPE, UP, read_keys
from trashcards.terminal.pace import next_pace
from trashcards.terminal.prompt import (
    ask_whom,
    move_for,
    moves_for,
    offers,
    situation,
    spots_of,
    wasted,
    whom,
)
from trashcards.terminal.rulebook import rulebook
from trashcards.terminal.story import Story
from trashcards.terminal.text import names_of
from trashcards.terminal.wording import WORDS

_TICK: Final = 0.1
_GO_ON: Final = (" ", "\n", "\r")
_CTRL_C, _CTRL_D, _CTRL_L, _CTRL_Z = "\x03", "\x04", "\x0c", "\x1a"
_MOVES_A_STANDINGS: Final = 4
_FINISH: Final = ("f", "finish")
_FOOTER: Final[Keys] = (
    ("?", "rules"),
    ("q", "save and quit"),
    _FINISH,
    ("p", "pause"),
    ("+ -", "pace"),
    ("l", "layout"),
)


class Screen:
    """The whole terminal, for as long as its ``with`` block lasts."""

    def __init__(
        self, table: Table, pace: float, one_line: bool, complain: Callable[[str], None]
    ) -> None:
        self._table = table
        self._pace = pace
        self._one_line = one_line
        self._complain = complain
        self._display = Display()
        self._story = Story(names_of(table.players), symbols=True)
        self._told: deque[str] = deque(maxlen=12)
        self._chain: list[Card] = []
        self._played: tuple[int, int] | None = None
        self._warnings: list[str] = []
        self._warning = self._hint = ""
        self._doubted: Action | None = None
        self._only: Sequence[Action] = ()
        """The moves to point out, while a question is about only some of the legal ones."""
        self._keys: deque[str] = deque()
        self._drawn: Scene | None = None
        if table.game.actions:
            self._told.append("Welcome back! The game is just as you left it.")

    def __enter__(self) -> Self:
        try:
            self._display.borrow()
        except BaseException:
            self._display.give_back()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._display.give_back()
        if self._table.game.over:
            self._leave_the_result()
        for warning in self._warnings:  # again, where they can be copied
            self._complain(warning)

    def show(self, events: Sequence[ev.Event], view: View) -> None:
        for event in events:
            match event:
                case ev.Dealt():
                    self._told.clear()
                    self._chain, self._played = [], None
                case ev.Drew(card=card):
                    self._chain, self._played = [card], None
                case ev.Placed(seat, spot, card, lifted):
                    self._chain = [*(self._chain or [card]), lifted]
                    self._played = seat, spot
                case ev.Stole(card=card, thief=thief):
                    self._chain = [*(self._chain or [thief]), card]
            if sentence := self._story.sentence(event, view):
                self._told.append(sentence)

    def warn(self, message: str) -> None:
        self._warnings.append(message)
        self._warning = f"{self._warning} Note: {message}.".strip()

    def ask(self, view: View) -> Action | None:
        answers = [(offer.keys, offer.label) for offer in offers(view, self._story)]
        if len(view.legal) == 1:
            answers = [(f"{answers[0][0]} or Space", answers[0][1])]
        timed = view.rules.minutes and not view.time_up
        until = time.monotonic() + (HEARTBEAT if timed else math.inf)
        while key := self._key(view, situation(view, self._story), answers, until):
            doubted, self._doubted = self._doubted, None
            action = move_for(key, view)
            if key == "f":
                if self._agree_to_finish(view):
                    return TIME
            elif action is None and whom(moves := moves_for(key, view), self._story):
                if action := self._choose_whom(view, moves):
                    return action
            elif action is None:
                if not self._command(key, view):
                    self._hint = f"{situation(view, self._story)} Press one of these:"
            elif wasted(action, view) and action is not doubted:
                self._doubted = action
                self._hint = "That card does not fit. Press t again to take it anyway."
            else:
                self._warning = ""
                return action
        return None

    def rest(self, view: View) -> Action | None:
        if not self._table.game.actions:
            return None
        people = None in self._table.bots
        if view.phase == "deal":
            question = f"Round {view.rounds + 1} is next."
            # A run of Spaces ends the last chain, and must not also sweep the standings away.
            if self._wait(view, question, 1 if people else _MOVES_A_STANDINGS):
                return TIME
            return self._wait(view, question, None) if people else None
        question = self._story.about(view.seat, "terminal.playing") if view.legal else "Shuffling…"
        return self._wait(view, question, 1)

    def _wait(self, view: View, question: str, moves: int | None) -> Action | None:
        """Wait as long as this many moves take, or else for Space. Keys for moves are dropped."""
        answers = [] if moves else [("Space", "deal")]
        since = time.monotonic()
        while key := self._key(
            view, question, answers, since + moves * self._pace if moves else math.inf
        ):
            if key == "f" and self._agree_to_finish(view):
                return TIME
            if answers and key in _GO_ON:
                self._keys.clear()
                break
            self._command(key, view)
        return None

    def _key(self, view: View, question: str, answers: Keys, until: float = math.inf) -> str:
        """Keep the screen up to date until a key comes. Empty if the time comes first."""
        while True:
            self._draw(self._scene(view, question, answers))
            left = until - time.monotonic()
            if key := self._next_key(max(0, min(_TICK, left))):
                self._hint = ""
                return key
            if left <= 0 or self._table.mover == "clock":
                return ""

    def _next_key(self, seconds: float) -> str:
        if not self._keys:
            self._keys += read_keys(seconds)
        key = self._keys.popleft() if self._keys else ""
        if key in (_CTRL_C, _CTRL_D):
            raise Quit(130 if key == _CTRL_C else 0)
        if key == _CTRL_Z:
            with self._clock_stopped():
                self._display.suspend()
            return ""
        return key.lower() if len(key) == 1 else key

    def _command(self, key: str, view: View) -> bool:
        """Obey a key that works at any time, and say whether it was one."""
        if key == "q":
            raise Quit
        if key in ("?", "h", "r"):
            with self._clock_stopped():
                self._show_rules(view)
        elif key == "p":
            with self._clock_stopped():
                if self._key(view, "Paused.", [("any key", "carry on")]) == "q":
                    raise Quit
        elif key in ("+", "=", "-"):
            pace = next_pace(self._pace, faster=key != "-")
            self._pace = PACES[pace]
            self._told.append(f"The bots' pace is now {pace}.")
        elif key == "l":
            self._one_line = not self._one_line
        elif key == _CTRL_L:
            self._display.wipe()
        else:
            return False
        return True

    def _choose_whom(self, view: View, moves: Sequence[Action]) -> Action | None:
        by_key = {str(key): move for key, move in enumerate(moves, 1)}
        answers = [*zip(by_key, whom(moves, self._story), strict=True), ("Esc", "go back")]
        self._only = moves
        key = self._key(view, ask_whom(moves[0]), answers)
        self._only = ()
        self._command(key, view)
        return by_key.get(key)

    def _agree_to_finish(self, view: View) -> bool:
        if view.rules.together:
            self._told.append(WORDS("terminal.team.oneRound"))
            return False
        if view.time_up:
            self._told.append("This is already the last round.")
            return False
        question = "End the game now?" if view.phase == "deal" else "Finish after this round?"
        answers = [("y", "yes, and the fewest spots wins"), ("n", "no, play on")]
        return self._key(view, question, answers) == "y"

    @contextmanager
    def _clock_stopped(self) -> Iterator[None]:
        stopwatch = self._table.stopwatch
        running = stopwatch.running
        stopwatch.stop()
        yield
        if running:
            stopwatch.start()

    def _show_rules(self, view: View) -> None:
        top = 0
        while True:
            width, height = size = self._display.size
            book = rulebook(view.rules, self._table.players, width=max(10, min(width, 80) - 4))
            lines, room = book[2:], max(1, height - 2)
            top = max(0, min(top, len(lines) - room))
            more = top + room < len(lines)
            page: list[Row] = [
                [text(f"  {line}", "bold" * line.isupper())]
                for line in (lines + [""] * room)[top : top + room]
            ]
            keys = [("Space", "more")] * more + [("↑ ↓", "scroll"), ("Esc", "back to the game")]
            footer = [text("  "), *key_rows(keys, width, "bold", "")[0]]
            self._display.paint([bar("How to play", "", width), *page, footer], size)
            self._drawn = None
            key = self._next_key(_TICK)
            if key in (UP, DOWN):
                top += 1 if key == DOWN else -1
            elif key in _GO_ON and more:
                top += room
            elif key == ESCAPE or len(key) == 1:
                return

    def _scene(self, view: View, question: str, answers: Keys) -> Scene:
        table = self._table
        targets = []
        if view.legal and not table.bots[view.seat]:
            targets = [spot for move in self._only or view.legal for spot in spots_of(move, view)]
            if view.top and view.top.number and view.top_fits:
                targets = [(view.seat, view.top.number)]
        seats = [Seat(name, self._note(view, seat)) for seat, name in enumerate(self._story.names)]
        return Scene(
            Board(view, seats, targets, self._played),
            self._one_line,
            clock_of(view, table.seconds_left),
            tuple(self._chain),
            tuple(self._told),
            self._warning,
            self._hint or question,
            answers,
            [item for item in _FOOTER if not (view.rules.together and item == _FINISH)],
        )

    def _note(self, view: View, seat: int) -> str:
        if seat in view.finishers:
            return "finished!"
        to_go = len(view.open_spots(seat))
        helping = view.rules.together and view.legal and view.phase != "call"
        state = f"{to_go} to go" if to_go else "helping" if helping else ""
        return ", ".join(filter(None, ["bot" if bot_of(self._table.players[seat]) else "", state]))

    def _draw(self, scene: Scene) -> None:
        if scene != self._drawn or self._display.stale:
            size = self._display.size
            self._display.paint(frame(scene, *size), size)
            self._drawn = scene

    def _leave_the_result(self) -> None:
        """The last table goes on the ordinary screen, where it stays after the program ends."""
        view = self._table.game.view()
        scene = self._scene(view, self._story.result(view), ())
        scene = scene._replace(story=scene.story[-4:-1], warning="", footer=())
        width, height = self._display.size
        rows = frame(scene, width, max(4, height - 2))
        filled = [any(segment.text.strip() for segment in row) for row in rows]
        self._display.print([row for at, row in enumerate(rows) if filled[at] or filled[at - 1]])
