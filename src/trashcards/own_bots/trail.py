"""Memory that a worker writes and its parent reads, even once the worker is stuck or dead."""

import mmap
from typing import Final, NamedTuple

from trashcards.engine.actions import FIXED, Action

# A byte for each move of the longest game. Pages that are never written cost nothing.
TRAIL_BYTES: Final = 2 * 1024 * 1024

_HEAD_BYTES: Final = 24
_BOT, _GAME, _COUNT = range(3)
_ACTIONS: Final = tuple(FIXED.values())
_CODES: Final = {action: code for code, action in enumerate(_ACTIONS)}


class Position(NamedTuple):
    """Which bot's code is running, if any, in which game, after how many answers."""

    bot: int | None
    game: int
    answered: int


class Trail:
    """Kept in a file of ``TRAIL_BYTES`` zeros, which both processes map."""

    def __init__(self, path: str) -> None:
        with open(path, "r+b") as file:
            self._memory = mmap.mmap(file.fileno(), TRAIL_BYTES)
        self._head = memoryview(self._memory)[:_HEAD_BYTES].cast("q")

    def begin(self, game: int) -> None:
        """Forget the answers, for a new game."""
        self._head[_COUNT], self._head[_GAME] = 0, game

    def enter(self, bot: int) -> None:
        """This bot's code is about to run."""
        self._head[_BOT] = bot + 1

    def leave(self, answer: Action | None = None) -> None:
        """It has come back, with nothing wrong."""
        self._head[_BOT] = 0
        if answer is not None:
            self._memory[_HEAD_BYTES + self._head[_COUNT]] = _CODES[answer]
            self._head[_COUNT] += 1

    def position(self) -> Position:
        bot, game, count = self._head.tolist()
        return Position(bot - 1 if bot else None, game, count)

    def answers(self, count: int) -> tuple[Action, ...]:
        return tuple(_ACTIONS[code] for code in self._memory[_HEAD_BYTES : _HEAD_BYTES + count])

    def close(self) -> None:
        self._head.release()
        self._memory.close()
