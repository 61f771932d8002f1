"""A token bucket, for limiting how often something is done."""

from collections.abc import Callable


class Bucket:
    """Allows ``count`` uses at once, and refills in ``seconds``."""

    __slots__ = ("_at", "_clock", "_count", "_left", "_rate")

    def __init__(self, count: int, seconds: float, clock: Callable[[], float]) -> None:
        self._count, self._rate, self._clock = count, count / seconds, clock
        self._left, self._at = float(count), clock()

    def left(self) -> float:
        now = self._clock()
        self._left = min(self._count, self._left + (now - self._at) * self._rate)
        self._at = now
        return self._left

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1
