"""Users' own bots, named as ``module:function`` or ``file.py:function``.

Their code runs only in child processes, which can be ended whatever it does. That guards against
mistakes, not malice. Only a name from the command line may come here, never one from a record.
"""

from typing import Final

DEFAULT_TIMEOUT: Final = 10.0


def is_own(name: str) -> bool:
    """Whether this name is meant for a user's bot, rather than for a level."""
    return ":" in name or name.strip().lower().endswith(".py")
