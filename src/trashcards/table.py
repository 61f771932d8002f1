"""One game being hosted: who sits where, the shuffles, the clock and the bots' turns."""

import math
import time
from collections.abc import Callable
from typing import Any

from trashcards.bots import Bot, bot_named
from trashcards.engine.actions import TIME
from trashcards.engine.events import Event
from trashcards.engine.options import fold, whole_number
from trashcards.record import Player, Record

Clock = Callable[[], float]


class Stopwatch:
    """Seconds of play. It starts stopped, so time away from the table never counts."""

    def __init__(self, seconds: float = 0.0, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._banked = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else self._clock() - self._since)

    @property
    def running(self) -> bool:
        return self._since is not None

    def start(self) -> None:
        if self._since is None:
            self._since = self._clock()

    def stop(self) -> None:
        self._banked, self._since = self.seconds, None


class Table:
    """Carries on from a record, which for a new game has no actions yet.

    Beyond the format's own keys it reads ``seed`` and ``seconds`` (of play so far) at the top,
    and ``bot`` in a player. ``find_bot`` turns that name and the seed into a bot. Another program
    may use those keys in its own way, so a seed or time that cannot be read is ignored.
    """

    def __init__(
        self,
        record: Record,
        *,
        clock: Clock = time.monotonic,
        find_bot: Callable[[str, int | None], Bot] = bot_named,
    ) -> None:
        self.players = record.players
        self.seed = whole_number(_get(record.extra, "seed"))
        self.game = record.replay(seed=self.seed)
        self.stopwatch = Stopwatch(_seconds(record), clock)
        self.bots = [
            None if (name := bot_of(player)) is None else find_bot(name, self.seed)
            for player in record.players
        ]
        self._extra = {k: v for k, v in record.extra.items() if fold(k) != "seconds"}

    @property
    def seconds_left(self) -> float | None:
        """What is left of a timed game's ``minutes``."""
        minutes = self.game.rules.minutes
        return None if minutes is None else max(0.0, minutes * 60 - self.stopwatch.seconds)

    @property
    def time_due(self) -> bool:
        """Whether the minutes have passed and the game has yet to be told."""
        return self.seconds_left == 0 and not self.game.over and not self.game.view().time_up

    @property
    def bot_to_move(self) -> bool:
        return bool(self.game.legal) and self.bots[self.game.seat] is not None

    def step(self) -> list[Event] | None:
        """Take the next action that needs no person: time, a shuffle or a bot's move.

        ``None`` means that there is none: a person is to move, or the game is over.
        """
        game = self.game
        if self.time_due:
            return game.apply(TIME)
        if game.shuffle_due:
            return game.shuffle()
        bot = self.bots[game.seat]
        return game.apply(bot(game.view())) if bot and game.legal else None

    def fork(self) -> "Table":
        """The same seats and clock with a copy of the game, to try an action on."""
        twin = object.__new__(Table)
        twin.__dict__.update(self.__dict__, game=self.game.copy())
        return twin

    def record(self) -> Record:
        """Everything needed to carry on later."""
        extra = self._extra | {"seconds": round(self.stopwatch.seconds, 1)}
        return Record(self.game.rules, self.players, self.game.actions, extra=extra)


def bot_of(player: Player) -> str | None:
    """The name of the bot in this seat, or ``None`` for a person."""
    name = _get(player.extra, "bot")
    if not name:
        return None
    return name if isinstance(name, str) else "steady"


def _get(extra: dict[str, Any], key: str) -> object:
    return next((value for name, value in extra.items() if fold(name) == key), None)


def _seconds(record: Record) -> float:
    try:
        seconds = float(str(_get(record.extra, "seconds")))
    except ValueError:
        return 0.0
    return seconds if 0 <= seconds < math.inf else 0.0
