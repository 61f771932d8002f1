"""Saying no to a client."""

from typing import Any, Final

from pydantic import ValidationError

from trashcards.engine.errors import RulesError

STATUS: Final = {
    "bad_message": 400,
    "bad_rules": 400,
    "bad_record": 400,
    "forbidden": 403,
    "not_a_member": 403,
    "bad_ticket": 403,
    "locked": 403,
    "no_table": 404,
    "wrong_code": 404,
    "no_network": 409,
    "stale": 409,
    "not_your_turn": 409,
    "illegal": 409,
    "not_now": 409,
    "too_big": 413,
    "limit": 429,
    "damaged": 500,
    "not_saved": 503,
}


class Refusal(Exception):
    """A request that changed nothing, with one of the protocol's codes."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code, message)
        self.status = STATUS[code]
        self.body: dict[str, Any] = {"code": code, "message": message, **details}

    @property
    def message(self) -> dict[str, Any]:
        """The refusal as the WebSocket carries it."""
        return {"type": "refused", **self.body}


# What a request may raise through no fault of the server's.
REFUSABLE: Final = (Refusal, RulesError, ValidationError)


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, RulesError):
        return Refusal("bad_rules", str(error), option=error.option)
    if isinstance(error, ValidationError):
        first = error.errors(include_input=False)[0]
        where = ".".join(map(str, first["loc"])) or "message"
        return Refusal("bad_message", f"{where}: {first['msg']}"[:200])
    assert isinstance(error, Refusal)
    return error
