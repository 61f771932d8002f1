"""One game being hosted: who sits where, the shuffles, the clock and the bots' turns."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any, Literal, Self

from trashcards.bots import Bot, bot_named
from trashcards.engine.actions import TIME
from trashcards.engine.events import Event
from trashcards.engine.game import Game
from trashcards.engine.options import whole_number
from trashcards.record import Player, Record, bot_of

Clock = Callable[[], float]
FindBot = Callable[[str, int | None], Bot]
Mover = Literal["person", "bot", "dealer", "shuffler", "clock", "nobody"]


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
    """A game with its players. A player's extra key ``bot`` names the bot in that seat.

    ``find_bot`` turns that name and the seed into a bot.
    """

    __slots__ = ("_extra", "_find_bot", "bots", "game", "players", "seed", "stopwatch")

    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        *,
        seed: int | None = None,
        seconds: float = 0.0,
        clock: Clock = time.monotonic,
        find_bot: FindBot = bot_named,
    ) -> None:
        self.game, self.seed, self._find_bot = game, seed, find_bot
        self.stopwatch = Stopwatch(seconds, clock)
        self._extra: dict[str, Any] = {}
        self.seat(players)

    @classmethod
    def from_record(
        cls, record: Record, *, clock: Clock = time.monotonic, find_bot: FindBot = bot_named
    ) -> Self:
        """Carry on from a record, with its extra keys ``seed`` and ``seconds`` (of play so far).

        Another program may use those keys in its own way, so one that cannot be read is ignored.
        """
        seed, seconds = whole_number(record.extra.get("seed")), _seconds(record)
        game = record.replay(seed=seed)
        table = cls(
            game, record.players, seed=seed, seconds=seconds, clock=clock, find_bot=find_bot
        )
        table._extra = record.extra
        return table

    def seat(self, players: Sequence[Player]) -> None:
        """Change who plays the seats."""
        self.players = tuple(players)
        self.bots = [
            None if (name := bot_of(player)) is None else self._find_bot(name, self.seed)
            for player, _ in zip(players, self.game.sizes, strict=True)
        ]

    @property
    def seconds_left(self) -> float | None:
        """What is left of a timed game's ``minutes``."""
        rules = self.game.rules
        minutes = None if rules.together else rules.minutes
        return None if minutes is None else max(0.0, minutes * 60 - self.stopwatch.seconds)

    @property
    def mover(self) -> Mover:
        """Who is to act next. ``step`` acts for all but a person and nobody."""
        game = self.game
        if game.over:
            return "nobody"
        if self.seconds_left == 0 and not game.view().time_up:
            return "clock"
        if game.legal:
            return "bot" if self.bots[game.seat] else "person"
        return "dealer" if game.view().phase == "deal" else "shuffler"

    def step(self) -> list[Event] | None:
        """Take the next action that needs no person, or return ``None`` if there is none."""
        game = self.game
        match self.mover:
            case "clock":
                return game.apply(TIME)
            case "dealer" | "shuffler":
                return game.shuffle()
            case "bot" if bot := self.bots[game.seat]:
                return game.apply(bot(game.view()))
        return None

    def fork(self) -> "Table":
        """The same seats and clock with a copy of the game, to try an action on."""
        twin = object.__new__(Table)
        for name in Table.__slots__:
            setattr(twin, name, getattr(self, name))
        twin.game = self.game.copy()
        return twin

    def record(self) -> Record:
        """Everything needed to carry on later."""
        extra = self._extra | {"seconds": round(self.stopwatch.seconds, 1)}
        return Record(self.game.rules, self.players, self.game.actions, extra=extra)


def _seconds(record: Record) -> float:
    try:
        seconds = float(str(record.extra.get("seconds")))
    except ValueError:
        return 0.0
    return seconds if 0 <= seconds < math.inf else 0.0
