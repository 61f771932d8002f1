"""Saying no to a client."""

from typing import Any, Final

from trashcards.engine.errors import RecordError, RulesError, TrashError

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

# For each code, its reasons and their messages. The engine's errors bring reasons of their own.
_MESSAGES: Final = {
    "bad_message": {
        "bad_message": "{where}: {problem}",
        "no_hello": "No hello came in time.",
        "binary_frame": "Frames must be text.",
        "old_page": "This game needs a newer page. Reload the page and try again.",
        "slow_request": "The request did not arrive in time.",
    },
    "forbidden": {
        "not_your_seat": "That is not your seat.",
        "host_only": "Only the host can do that.",
        "players_only": "Only a player can do that.",
        "standing_in": "A stand-in for the host cannot do that.",
        "server_only": "That can only be done on the server's own computer.",
        "foreign_host": "This server does not answer to that name. See --public-url.",
        "foreign_origin": "Requests from other sites are refused.",
    },
    "not_a_member": {"not_a_member": "This device has no place at that table."},
    "bad_ticket": {"bad_ticket": "That link has been used or replaced. Ask for a new one."},
    "locked": {"locked": "The host has locked this table."},
    "no_table": {"no_table": "That table does not exist, or no longer does."},
    "wrong_code": {"wrong_code": "No table has that code."},
    "no_network": {
        "no_network": "This computer is not on a home network.",
        "cannot_listen": "{cause}",
    },
    "stale": {"stale": "The table has moved on."},
    "not_your_turn": {"not_your_turn": "It is someone else's turn."},
    "illegal": {"not_a_move": "A player's action must be one of: {legal}."},
    "not_now": {
        "not_started": "The game has not started.",
        "started": "That can only be done before the game starts.",
        "not_over": "The game is not over yet.",
        "no_deal_due": "No deal is due.",
        "last_round": "This is the last round already.",
        "seats_changed": "The seats have changed. Try again.",
        "seat_gone": "That seat is no longer at the table.",
        "member_gone": "That person is no longer at the table.",
        "has_a_seat": "That person has a seat already.",
        "removing_self": "To leave the table yourself, use Leave.",
        "hello_again": "This connection has said hello already.",
    },
    "too_big": {
        "too_many_bytes": "This may be at most {most:,} bytes long.",
        "too_long_for_qr": "That is too long for a QR code.",
    },
    "limit": {
        "too_many_reactions": "That is a lot of reactions. Wait a moment.",
        "too_many_members": "This table has all the people that it can hold.",
        "too_many_actions": "This table has played all that it may. Start a new one.",
        "too_many_tables": "This server has all the tables that it can hold.",
        "server_full": "This server is full. Try again later.",
        "too_many_connections": "Too many connections from this address.",
        "too_many_messages": "Too many messages, too quickly.",
        "too_many_requests": "Too many requests from this address. Try again later.",
        "too_many_new_tables": "Too many new tables from this address. Try again later.",
        "too_many_wrong_codes": "Too many wrong codes from this address. Try again later.",
        "busy": "The server is busy working things out. Try again shortly.",
        "work_failed": "The server could not work that out. Try again.",
    },
    "damaged": {"damaged": "This table's saved game is damaged."},
    "not_saved": {"not_saved": "The server could not save that. Its disk may be full."},
}
REASONS: Final = {reason: code for code, reasons in _MESSAGES.items() for reason in reasons}


class Refusal(Exception):
    """A request that changed nothing, for one of the ``REASONS``."""

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason)
        code = REASONS[reason]
        message = _MESSAGES[code][reason].format_map(values)
        self.body: dict[str, Any] = _body(code, message, reason, values)

    def __reduce__(self) -> tuple[Any, ...]:
        return Refusal.__new__, (Refusal,), self.__dict__

    @property
    def status(self) -> int:
        return STATUS[self.body["code"]]

    @property
    def close_code(self) -> int:
        """For a WebSocket that ends with this refusal."""
        return 4000 + self.status

    @property
    def message(self) -> dict[str, Any]:
        """The refusal as the WebSocket carries it."""
        return {"type": "refused", **self.body}


class _EngineRefusal(Refusal):
    def __init__(self, error: TrashError) -> None:
        codes = {RulesError: "bad_rules", RecordError: "bad_record"}
        code = next((code for kind, code in codes.items() if isinstance(error, kind)), "illegal")
        self.body = _body(code, str(error), error.reason, error.values)
        if isinstance(error, RulesError):
            self.body["option"] = error.option


def _body(code: str, message: str, reason: str, values: dict[str, Any]) -> dict[str, Any]:
    return {"code": code, "message": message, "reason": reason, "values": values}


# What a request may raise through no fault of the host's.
REFUSABLE: Final = (Refusal, TrashError)


def as_refusal(error: Refusal | TrashError) -> Refusal:
    return error if isinstance(error, Refusal) else _EngineRefusal(error)
