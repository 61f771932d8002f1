"""Users' own bots at the terminal's table. A record may name one, but only ``--bot`` loads it."""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.options import fold
from trashcards.own_bots import is_own
from trashcards.own_bots.failure import resume_command
from trashcards.own_bots.pool import Pool
from trashcards.record import Player, Record, bot_of
from trashcards.terminal.keyboard import can_draw, is_terminal


@contextmanager
def pool_for(levels: Sequence[str], timeout: float, plain: bool) -> Iterator[Pool]:
    """A pool with the users' bots among these loaded, and with no process if there are none."""
    names = list(filter(is_own, levels))
    with ExitStack() as stack:
        held = None
        if names and not plain and can_draw() and is_terminal(sys.stderr):
            # What bots print would scribble on the card table, so it waits until that is gone.
            with suppress(OSError):
                held = stack.enter_context(tempfile.TemporaryFile())
        try:
            with Pool(timeout, held) as pool:
                if names:
                    pool.start(names)
                yield pool
        finally:
            if held:
                with suppress(OSError):
                    held.seek(0)
                    shutil.copyfileobj(held, sys.stderr.buffer)
                    sys.stderr.flush()


def invited(record: Record, file: str, levels: Sequence[str]) -> tuple[Record, list[str]]:
    """The record with only such users' bots as ``--bot`` names, and notes on any stand-ins.

    Bots that are new to the record take the places of those not named, in order, since a file may
    have moved or been mended under another name.
    """
    seated = list(dict.fromkeys(filter(None, map(bot_of, record.players))))
    absent = [name for name in seated if is_own(name) and name not in levels]
    if not absent or record.replay().over:
        return record, []
    known = {name if is_own(name) else fold(name) for name in seated}
    new = [name for name in dict.fromkeys(levels) if {name, fold(name)}.isdisjoint(known)]
    if len(new) != len(absent):
        raise TrashError(
            f"{file}: a saved game never runs code by itself, so its bot {quoted(absent[0])} "
            f"must be given again. If you trust it: {resume_command(file, seated)}"
        )
    stand_ins = dict(zip(absent, new, strict=True))
    players = tuple(_with_bot(player, stand_ins) for player in record.players)
    notices = [f"{name} plays in place of {quoted(old)}" for old, name in stand_ins.items()]
    return replace(record, players=players), notices


def _with_bot(player: Player, stand_ins: dict[str, str]) -> Player:
    name = stand_ins.get(bot_of(player) or "")
    if name is None:
        return player
    return replace(player, extra=player.extra | {"bot": name})
