"""The routes that need no table. The worker that answers the slow ones holds none."""

from typing import Final

from trashcards.hosting import messages as m
from trashcards.hosting import queries
from trashcards.hosting.refusal import REFUSABLE, Refusal, as_refusal
from trashcards.hosting.shapes import parse, read
from trashcards.hosting.wire import Json, encode
from trashcards.record import MAX_BYTES

_NO_SERVER: Final[Json] = {
    "share_url": None,
    "can_open_lan": False,
    "other_addresses": [],
    "keep_days": None,
}


def answer(path: str, body: bytes | memoryview) -> tuple[bool, str]:
    """Whether the route agreed, and its answer or refusal as JSON."""
    try:
        return True, encode(_ask(path, bytes(body)))
    except REFUSABLE as error:
        return False, encode(as_refusal(error).body)


def _ask(path: str, body: bytes) -> Json:
    if len(body) > MAX_BYTES:
        raise Refusal("too_many_bytes", most=MAX_BYTES)
    match path:
        case "info":
            return queries.info() | _NO_SERVER
        case "review":
            return queries.review(body)
        case "qr":
            from trashcards.qr import qr_json

            return qr_json(read(m.QrText, parse(body)).text)
        case _:
            setup = queries.read_setup(read(m.Setup, parse(body)))
            ask = {"preview": queries.preview, "trucks": queries.trucks}.get(path, queries.estimate)
            return ask(*setup)
