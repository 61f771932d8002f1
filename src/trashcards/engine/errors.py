"""Every error that bad input can cause. Each message is one line, fit to show a person."""

import reprlib


class TrashError(ValueError):
    """The base of this package's errors."""


class RulesError(TrashError):
    """An unknown option, a value out of range, or a table that the rules refuse.

    ``option`` names the option at fault, if there is one.
    """

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


class InvalidActionError(TrashError):
    """Text that names no action or no card."""


class IllegalActionError(TrashError):
    """A real action that is not legal now. The game is unchanged."""


class RecordError(TrashError):
    """A record that cannot be read, replayed or saved."""


_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 40
_brief.maxlevel = 2


def quoted(value: object) -> str:
    """A user's value for a message: short, on one line, with control codes escaped."""
    return _brief.repr(str(value) if isinstance(value, str) else value)
