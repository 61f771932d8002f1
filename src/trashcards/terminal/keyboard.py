"""What this terminal can do, and reading keys and lines from it."""

import locale
import os
import re
import select
import sys
import time
from typing import Any, Final, TextIO

from trashcards.terminal.front import Quit

ESCAPE: Final = "\x1b"
UP: Final = "\x1b[A"
DOWN: Final = "\x1b[B"
# An arrow or function key is one key, so that its letters and digits never play a move.
_KEY: Final = re.compile(r"\x1b(?:\[\[?[0-?]*[ -/]*[@-~]|O.|.)?|.", re.DOTALL)
_MARKS: Final = re.compile(rb"\0|\xef\xbb\xbf|\xff\xfe|\xfe\xff")
_NO_COLOUR: Final = re.compile(r"|dumb|unknown|vt\d+.*|.*-m(ono)?")


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def can_draw() -> bool:
    """Whether there is a keyboard, and a screen with colour, a cursor and Unicode."""
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)) or os.environ.get("NO_COLOR"):
        return False
    encodings = [sys.stdout.encoding]
    if sys.platform == "win32":
        from rich.console import Console

        capable = not Console().legacy_windows and os.environ.get("TERM") != "dumb"
    else:
        capable = not _NO_COLOUR.fullmatch(os.environ.get("TERM", "").lower())
        # Under LC_ALL=C Python writes UTF-8 all the same, which that terminal may not show.
        encodings.append(locale.getencoding())
    return capable and all(name.lower().replace("-", "") == "utf8" for name in encodings)


if sys.platform == "win32":
    import msvcrt

    def single_keys() -> Any:
        """The console hands over single keys as it is."""

    def restore(settings: Any) -> None:
        forget_typing()

    def stop_job() -> None:
        """Windows has no job control."""

    def forget_typing() -> None:
        while msvcrt.kbhit():
            msvcrt.getwch()

    def _ready(seconds: float) -> bool:
        return True  # select cannot wait on a console or a pipe here

    def _typed(seconds: float) -> str:
        if not msvcrt.kbhit():
            time.sleep(min(seconds, 0.02))
            return ""
        char = msvcrt.getwch()
        return {"H": UP, "P": DOWN}.get(msvcrt.getwch(), "") if char in "\0\xe0" else char

else:
    import signal
    import termios
    import tty
    from contextlib import suppress

    def single_keys() -> Any:
        """Turn off echo and line editing, and return the settings for ``restore``."""
        settings = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin)
        modes = termios.tcgetattr(sys.stdin)
        modes[tty.IFLAG] &= ~termios.IXON  # a slip onto Ctrl-S would seem to hang the game
        # Ctrl-Z comes as a key, so that the terminal is restored before the shell takes it.
        modes[tty.CC][termios.VSUSP] = os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE")
        termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
        return settings

    def restore(settings: Any) -> None:
        with suppress(termios.error):
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, settings)

    def stop_job() -> None:
        """Do what Ctrl-Z does: stop this process, and any launcher that waits for it."""
        os.killpg(os.getpgrp(), signal.SIGTSTP)

    def forget_typing() -> None:
        """Drop whatever has been typed and not yet read."""
        with suppress(termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _ready(seconds: float) -> bool:
        return bool(select.select([sys.stdin], [], [], seconds)[0])

    def _typed(seconds: float) -> str:
        data = b""
        # A slow link can deliver the start of an arrow key before the rest.
        while _ready(0.05 if data else seconds):
            more = _read(1024)
            if not more:
                raise Quit
            data += more
            if not re.search(rb"\x1b(O|\[[0-?]*)?\Z", data):
                break
        return data.decode(errors="ignore")


def _read(count: int) -> bytes:
    try:
        return os.read(sys.stdin.fileno(), count)
    except OSError:  # the terminal has gone
        return b""


def read_keys(seconds: float) -> list[str]:
    """The keys pressed, after waiting at most this long for the first."""
    return _KEY.findall(_typed(seconds))


def read_line(seconds: float | None) -> str | None:
    """The next line, or ``None`` if none came in time. The end of input raises ``Quit``."""
    if sys.stdin is None:
        raise Quit
    if seconds is not None and not _ready(seconds):
        return None
    # A byte at a time, since a buffer would hide waiting lines from ``_ready``.
    line = bytearray()
    while (byte := _read(1)) not in (b"", b"\n"):
        line += byte
    # Every command is ASCII, so dropping marks and zero bytes is enough to read UTF-16 too.
    text = _MARKS.sub(b"", line).decode(errors="replace").strip()
    if not byte and not text:
        raise Quit
    return text
