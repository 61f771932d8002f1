"""Real touches, several at once. Each has a time of its own, so a slow machine changes nothing."""

import time

TOUCH = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    def __init__(self, page):
        self._screen = page.context.new_cdp_session(page)
        self._down = {}
        self._now = time.time()

    def _send(self, kind, points, after):
        """`after` is the seconds since the last event; or None, for well after everything."""
        self._now = max(self._now, time.time()) + 0.6 if after is None else self._now + after
        event = {"type": kind, "touchPoints": list(points), "timestamp": self._now}
        self._screen.send("Input.dispatchTouchEvent", event)

    def land(self, finger, x, y, *, radius=10, after=None):
        self._down[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send("touchStart", self._down.values(), after)

    def slide(self, finger, dx, dy):
        for _ in range(3):
            self._down[finger]["x"] += dx / 3
            self._down[finger]["y"] += dy / 3
            self._send("touchMove", self._down.values(), 0.02)

    def lift(self, *fingers, after=0.06):
        self._send("touchEnd", [self._down.pop(finger) for finger in fingers], after)

    def tap(self, x, y, *, slide=0, hold=0.06, radius=10, after=None):
        self.land(9, x, y, radius=radius, after=after)
        if slide:
            self.slide(9, slide, 0)
        self.lift(9, after=hold)
