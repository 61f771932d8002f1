"""How a server is set up."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from trashcards.server.limits import Limits


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str
    port: int
    public_url: str | None = None
    app_urls: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)
    # Tests fix the cards and hurry the clock. No flag or message reaches these two.
    next_seed: Callable[[], int | None] = lambda: None
    clock_speed: float = 1.0

    def now(self) -> float:
        """The clock for play, pacing and idling, in seconds."""
        return time.monotonic() * self.clock_speed
