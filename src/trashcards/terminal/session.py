"""One sitting at the table: moves are made, then saved, and only then shown."""

import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Final, NamedTuple, NoReturn

from trashcards.engine.actions import TIME
from trashcards.engine.errors import TrashError
from trashcards.engine.events import Event
from trashcards.engine.view import View
from trashcards.hosting.table import Table
from trashcards.own_bots.failure import BotError, resume_command
from trashcards.record import bot_of
from trashcards.terminal.front import HEARTBEAT, Front, Quit
from trashcards.terminal.keyboard import can_draw, is_terminal
from trashcards.terminal.plain import Plain
from trashcards.terminal.saves import Save
from trashcards.terminal.text import say

# Bots that keep passing one discard can make a round last for ever. Long games take 10,000.
MOST_ACTIONS: Final = 100_000
_ACTIONS_A_SAVE: Final = 1_000


class Look(NamedTuple):
    """How the players want the game shown."""

    pace: float
    one_line: bool
    plain: bool


def play(
    table: Table, save: Save, look: Look, notices: Sequence[str], complain: Callable[[str], None]
) -> int:
    """Play until the game ends or the players leave, and return the exit status."""
    status, was_over = 0, table.game.over
    try:
        with quit_on_signals():
            try:
                _sit(table, save, look, notices, complain)
            finally:
                table.stopwatch.stop()
                for notice in [] if was_over else save.write(table.record()):
                    complain(notice)
    except BotError as error:
        error.record = table.record()
        raise
    except Quit as leaving:
        status = leaving.status
    if table.game.over and save.safe:
        save.finish()
    with suppress(OSError):  # the window may have been closed
        _say_goodbye(table, save, complain)
    return status or int(save.moved or not save.safe)


def _sit(
    table: Table, save: Save, look: Look, notices: Sequence[str], complain: Callable[[str], None]
) -> None:
    watched = is_terminal(sys.stdout)
    with ExitStack() as stack:
        front: Front
        if look.plain or table.game.over or not can_draw():
            front = Plain(table, look.pace if watched else 0, complain)
        else:
            from trashcards.terminal.screen import Screen

            front = stack.enter_context(Screen(table, look.pace, look.one_line, complain))
        for notice in notices:
            front.warn(notice)
        if watched or None in table.bots:
            _play_attended(table, save, front)
        else:
            _play_unattended(table, save, front)


def _play_attended(table: Table, save: Save, front: Front) -> None:
    game = table.game
    table.stopwatch.start()
    while not game.over:
        action, mover = None, table.mover
        if mover != "clock":
            action = front.ask(game.view()) if mover == "person" else front.rest(game.view())
        steps = []
        if action is None or (table.mover == "clock" and action is not TIME):
            steps.append((table.step() or [], game.view()))
        if action is not None:
            steps.append((game.apply(action), game.view()))
        notices = save.write(table.record())
        for events, view in steps:
            front.show(events, view)
        for notice in notices:
            front.warn(notice)


def _play_unattended(table: Table, save: Save, front: Front) -> None:
    """Bots with nobody watching. Waiting for the disk would take most of the time, so batch."""
    game = table.game
    if game.rules.minutes:  # otherwise one seed gives one file, byte for byte
        table.stopwatch.start()
    left = MOST_ACTIONS
    while left > 0 and not game.over:
        steps: list[tuple[list[Event], View]] = []
        failure = None
        save_by = time.monotonic() + HEARTBEAT  # a user's bot may be slow
        try:
            while len(steps) < _ACTIONS_A_SAVE and not game.over and time.monotonic() < save_by:
                steps.append((table.step() or [], game.view()))
        except BotError as error:
            failure = error
        for notice in save.write(table.record()):
            front.warn(notice)
        for events, view in steps:
            front.show(events, view)
        if failure:
            raise failure
        left -= len(steps)
    if not game.over:
        raise TrashError(f"no end after {MOST_ACTIONS:,} actions: the game is saved in {save.name}")


@contextmanager
def quit_on_signals() -> Iterator[None]:
    """Raise ``Quit`` for a signal that would end the process, so that there is time to tidy up."""

    def leave(number: int, _: object) -> NoReturn:
        # A second Ctrl-C must not cut short the last save, or the terminal's restoring.
        for other in before:
            signal.signal(other, signal.SIG_IGN)
        raise Quit(128 + number)

    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    # One that is ignored already, as under nohup, stays ignored.
    before = {n: signal.getsignal(n) for n in numbers if signal.getsignal(n) != signal.SIG_IGN}
    for number in before:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _say_goodbye(table: Table, save: Save, complain: Callable[[str], None]) -> None:
    if not save.safe:
        complain("the game could not be saved: copy the record below into a file, to resume it")
        say(table.record().dumps())
    elif table.game.over:
        if save.path:
            say(f"The record is in {save.name}")
    else:
        command = resume_command(None if save.is_latest else save.name, map(bot_of, table.players))
        say("", f"The game is saved in {save.name}", f"Carry on with: {command}")
