"""What the server sends. Cards come only from a view or an event, so none is ever hidden."""

import re
from collections.abc import Container, Sequence
from dataclasses import fields
from typing import Any, Final

from pydantic_core import to_json

from trashcards.bots import steady
from trashcards.engine import events as ev
from trashcards.engine.rules import Rules, decks_for, head_start_winners
from trashcards.engine.view import View
from trashcards.server.seating import Seating

PROTOCOL: Final = 1
Json = dict[str, Any]

_EVENTS: Final = {
    kind: (re.sub(r"\B([A-Z])", r"_\1", name).lower(), [field.name for field in fields(kind)])
    for name in ev.__all__
    if (kind := getattr(ev, name)) is not ev.Event
}


def encode(message: Json) -> str:
    return to_json(message).decode()


def event_json(event: ev.Event) -> Json:
    name, keys = _EVENTS[type(event)]
    return {"type": name, **{key: getattr(event, key) for key in keys}}


def view_json(view: View, seconds_left: float | None = None) -> Json:
    return {
        "phase": view.phase,
        "seat": view.seat,
        "legal": view.legal,
        "hint": steady(view) if view.legal else None,
        "hand": view.hand,
        "why_discard": view.why_discard,
        "layouts": view.layouts,
        "top": view.top,
        "top_fits": view.top_fits,
        "discard_size": len(view.discards),
        "stock_size": view.stock_size,
        "sizes": view.sizes,
        "leader": view.leader,
        "rounds": view.rounds,
        "turns": view.turns,
        "finishers": view.finishers,
        "last_turns_left": view.last_turns_left,
        "time_up": view.time_up,
        "seconds_left": None if seconds_left is None else round(seconds_left, 1),
        "winners": view.winners,
    }


def rules_json(rules: Rules, sizes: Sequence[int]) -> Json:
    """The rules, and what a client would need rules to work out from them."""
    players = max(1, len(sizes))
    wilds = (card.rank for card in rules.cards(1) if rules.is_wild(card))
    return {
        "rules": rules.to_dict(),
        "wilds": list(dict.fromkeys(wilds)),
        "decks": decks_for(rules, players),
        "settled": head_start_winners(rules, sizes),
    }


def table_json(
    table_id: str, seating: Seating, online: Container[int], share_url: str | None
) -> Json:
    seat_labels, member_labels = seating.labels()
    public = {"id", "name", "picture", "ahead", "help", "bot", "member"}
    code = seating.code
    return {
        "id": table_id,
        "status": status_of(seating),
        "game": seating.games,
        **rules_json(seating.house_rules(), seating.sizes() if seating.seats else ()),
        "seats": [
            seat.model_dump(include=public) | {"label": label}
            for seat, label in zip(seating.seats, seat_labels, strict=True)
        ],
        "members": [
            {"id": member, "label": label, "online": member in online}
            for member, label in member_labels.items()
        ],
        "host": seating.host,
        "code": code,
        "invite_url": f"{share_url}#/join/{code}" if share_url and code else None,
        "locked": seating.locked,
        "pace": seating.pace,
        "paused": seating.paused,
    }


def status_of(seating: Seating) -> str:
    return "lobby" if seating.in_lobby else "playing"
