"""How much one client, one address and everyone together may ask of the server."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Final

from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.options import fold, suggestion, whole_number
from trashcards.server.refusal import Refusal

_LEAST: Final = {"keep_days": 30, "message_bytes": 1024}


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md explains each. The defaults leave room for a class behind one address."""

    message_bytes: int = 8192
    messages_per_second: int = 50
    connections: int = 10_000
    connections_per_address: int = 200
    requests_per_minute: int = 3000
    new_tables_per_hour: int = 1000
    wrong_codes_per_hour: int = 200
    members_per_table: int = 64
    actions_per_table: int = 100_000
    tables: int = 100_000
    waiting_reviews: int = 40
    idle_minutes: int = 5
    keep_days: int = 180

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """The defaults, changed by settings such as ``tables=500``."""
        names = {fold(field.name): field.name for field in fields(cls)}
        changes = {}
        for setting in settings:
            key, _, text = setting.partition("=")
            name = names.get(fold(key))
            if name is None:
                raise TrashError(f"unknown limit {quoted(key)}: {suggestion(key, names.values())}")
            value, least = whole_number(text), _LEAST.get(name, 1)
            if value is None or not least <= value <= 10**9:
                raise TrashError(
                    f"limit {name} must be a whole number from {least} to 1000000000, "
                    f"not {quoted(text)}"
                )
            changes[name] = value
        return cls(**changes)


class Bucket:
    """Allows ``count`` uses at once, and refills in ``seconds``."""

    __slots__ = ("_at", "_count", "_left", "_rate")

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._rate = count, count / seconds
        self._left, self._at = float(count), time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._count, self._left + (now - self._at) * self._rate)
        self._at = now
        return self._left

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True


class Allowance:
    """A bucket for each address."""

    def __init__(self, count: int, seconds: float, what: str) -> None:
        self._count, self._seconds, self._what = count, seconds, what
        self._buckets: dict[str, Bucket] = {}

    def spend(self, address: str) -> None:
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._count, self._seconds)
        if not self._buckets[address].take():
            raise Refusal("limit", f"Too many {self._what} from this address. Try again later.")

    def refund(self, address: str) -> None:
        if bucket := self._buckets.get(address):
            bucket._left += 1

    def forget_idle(self) -> None:
        self._buckets = {a: b for a, b in self._buckets.items() if b.left() < self._count}
