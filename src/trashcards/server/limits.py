"""How much one client, one address and everyone together may ask of the server."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Final

from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.options import fold, suggestion, whole_number
from trashcards.hosting.bucket import Bucket
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.room import Venue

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
    members_per_table: int = Venue.members_per_table
    actions_per_table: int = Venue.actions_per_table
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


class Allowance:
    """A bucket for each address."""

    def __init__(self, count: int, seconds: float, reason: str) -> None:
        self._count, self._seconds, self._reason = count, seconds, reason
        self._buckets: dict[str, Bucket] = {}

    def spend(self, address: str) -> None:
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._count, self._seconds, time.monotonic)
        if not self._buckets[address].take():
            raise Refusal(self._reason)

    def refund(self, address: str) -> None:
        if bucket := self._buckets.get(address):
            bucket.give_back()

    def forget_idle(self) -> None:
        self._buckets = {a: b for a, b in self._buckets.items() if b.left() < self._count}
