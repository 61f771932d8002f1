"""Lets Ctrl-C stop the command without a traceback, even while the package is being imported.

The package imports this first. It does nothing in a program that uses trashcards as a library.
"""

import os
import sys


def _is_the_command() -> bool:
    if sys.argv[:1] == ["-m"]:  # while `python -m` imports the package of the module to run
        return sys.orig_argv[-len(sys.argv)] in ("trashcards", "-mtrashcards")
    return any(os.path.basename(path) in ("trashcards", "trashcards.exe") for path in sys.argv[:1])


if _is_the_command():
    sys.excepthook = lambda kind, error, trace: (
        None if kind is KeyboardInterrupt else sys.__excepthook__(kind, error, trace)
    )
