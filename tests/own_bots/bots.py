"""Bots as users write them, for better and for worse. The tests copy this to mine.py."""

import os
import random
import sys
import time
from pathlib import Path

from trashcards import steady

own_dice = random.Random(1)
a_number = 3


def good(view):
    return f" {steady(view).upper()} "


def careless(view):
    return random.choice(view.legal)


def careless_again(view):
    """The same bot, with other luck."""
    random.random()
    return careless(view)


def unruly(view):
    """Every source of chance that the guard has to fix."""
    return list(set(view.legal))[(own_dice.randrange(99) + random.randrange(99)) % len(view.legal)]


def never_takes(view):
    return view.legal[0]


def always_takes(view):
    return view.legal[-1]


def noisy(view):
    print("from Python")
    os.write(1, b"from below Python\n")
    action, view.legal, view.seat = steady(view), (), 7
    return action


def in_trouble(view):
    return view.rounds > 0 and view.hand is not None and view.hand.number == 4


def failing(fault):
    """Sound until it holds a 4 after the first round."""
    return lambda view: fault() if in_trouble(view) else careless(view)


def spin():
    while True:
        pass


def stick_in_c():
    Path(f"stuck-{os.getpid()}").touch()
    sum(range(3 * 10**10))  # minutes in one call, deaf to signals and to other threads


def divide():
    return 1 / 0  # the line to blame


def shout():
    raise RuntimeError("two\nlines \x1b[2J" + "!" * 5000)


def segfault():
    import ctypes
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    ctypes.string_at(0)


def interrupt():
    raise KeyboardInterrupt


raises = failing(divide)
shouts = failing(shout)
interrupts = failing(interrupt)
asks = failing(input)
exits = failing(sys.exit)
vanishes = failing(lambda: os._exit(0))
crashes = failing(segfault)
spins = failing(spin)
sleeps = failing(lambda: time.sleep(300))
sticks = failing(stick_in_c)
forgets = failing(lambda: None)
counts = failing(lambda: 4)
babbles = failing(lambda: "fold")
cheats = failing(lambda: "stock")
calls_time = failing(lambda: "time")


def fails_once(view):
    """Its moves cannot be had again by asking it, so they must have been noted."""
    action = view.legal[os.urandom(1)[0] % len(view.legal)]
    if in_trouble(view):
        Path("seen.txt").write_text(repr(view))
        os._exit(1)
    return action
