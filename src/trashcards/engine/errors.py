"""Every error that bad input can cause. Each message is one line, fit to show a person."""

import reprlib
from typing import Any, TypeVar

E = TypeVar("E", bound="TrashError")


class TrashError(ValueError):
    """The base of this package's errors.

    ``reason`` is a word for the cause that stays the same from release to release, and ``values``
    are its details, fit for JSON. With them a front end can word the error itself.
    """

    def __init__(self, *args: object, reason: str = "other", **values: Any) -> None:
        super().__init__(*args)
        self.reason = reason
        self.values = values


class RulesError(TrashError):
    """An unknown option, a value out of range, or a table that the rules refuse.

    ``option`` names the option at fault, if there is one.
    """

    def __init__(
        self, message: str, option: str | None = None, *, reason: str = "other", **values: Any
    ) -> None:
        if option is not None:
            values["option"] = option
        super().__init__(message, reason=reason, **values)
        self.option = option


class InvalidActionError(TrashError):
    """Text that names no action or no card."""


class IllegalActionError(TrashError):
    """A real action that is not legal now. The game is unchanged."""


class RecordError(TrashError):
    """A record that cannot be read, replayed or saved."""


def passed_on(error: TrashError, kind: type[E], prefix: str = "", **more: Any) -> E:
    """The error as another kind, or with its place in front, keeping its reason and values."""
    details: dict[str, Any] = {"reason": error.reason, **error.values, **more}
    return kind(f"{prefix}{error}", **details)


_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 40
_brief.maxlevel = 2


def quoted(value: object) -> str:
    """A user's value for a message: short, on one line, with control codes escaped."""
    return _brief.repr(str(value) if isinstance(value, str) else value)
