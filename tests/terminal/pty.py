"""The real command in a real pseudo-terminal, with an emulator to show what a person would see."""

import os
import re
import sys
import termios
import time

import pexpect
import pyte

PATIENCE = 60
# A key cap and its words, as the screen offers them, best move first.
MOVES = (
    (r" t  take .*\(it fits\)", "t"),
    (r" s  (or Space  )?draw|s or Space  draw", "s"),
    (r" (\d)[ \d]*  (choose its spot|swap it)", None),
    (r"Space  (put it|discard it|say|deal)", " "),
)


def environment(**changes):
    """A colour terminal that shows Unicode, whatever the tests themselves run in."""
    unwanted = ("NO_COLOR", "COLORTERM", "PYTHONIOENCODING", "COLUMNS", "LINES")
    kept = {name: value for name, value in os.environ.items() if name not in unwanted}
    return kept | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | changes


class Terminal:
    def __init__(self, *args, size=(80, 24), **env):
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "trashcards", *map(str, args)],
            env=environment(**env),
            dimensions=size[::-1],
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def lines(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return ["".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cooked(self):
        """Whether echo and line editing are on, as a shell needs them."""
        modes = termios.tcgetattr(self.child.child_fd)[3]
        return bool(modes & termios.ECHO and modes & termios.ICANON)

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, 0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def until(self, condition):
        """Read until the condition holds of a whole frame, and return what it gave."""
        deadline, alive = time.monotonic() + PATIENCE, True
        while True:
            whole = self.raw.count(b"\x1b[?2026h") == self.raw.count(b"\x1b[?2026l")
            if whole and (found := condition()):
                return found
            assert alive, f"the program ended, showing:\n{self.text}"
            assert time.monotonic() < deadline, f"gave up waiting at:\n{self.text}"
            alive = self._read()

    def see(self, pattern):
        return self.until(lambda: re.search(pattern, self.text))

    def press(self, keys):
        self.child.send(keys)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def best_key(self):
        """The key for what ``steady`` would do, read from the prompt alone."""
        text = self.text
        for pattern, key in MOVES:
            if found := re.search(pattern, text):
                return key or found[1]
        return None

    def move(self):
        """Wait for a prompt and answer it. False once the game is over."""
        key = self.until(lambda: "Game over" in self.text or self.best_key())
        if key is True:
            return False
        before = self.lines
        self.press(key)
        self.until(lambda: self.lines != before)
        return True

    def decline(self):
        """Turn down another game, and return the status."""
        self.see("Play again")
        self.press("n\n")
        return self.finish()

    def finish(self):
        """Wait for the program to end, and return its status, or minus the signal."""
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, f"the program is still showing:\n{self.text}"
        self.child.wait()
        return -self.child.signalstatus if self.child.signalstatus else self.child.exitstatus
