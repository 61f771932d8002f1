"""What a host sends. Cards come only from a view or an event, so none is ever hidden."""

import json
import re
from collections.abc import Container, Sequence
from dataclasses import fields
from functools import lru_cache
from typing import Any, Final

from trashcards.bots import steady
from trashcards.engine import events as ev
from trashcards.engine.rules import (
    Rules,
    changed_options,
    decks_for,
    head_start_winners,
    thief_ranks,
)
from trashcards.engine.view import View
from trashcards.hosting.names import stand_in
from trashcards.hosting.pacing import PACES
from trashcards.hosting.seating import Label, Seating
from trashcards.words.explain import Line, explain, wild_ranks

PROTOCOL: Final = 1
Json = dict[str, Any]

_EVENTS: Final = {
    kind: (re.sub(r"\B([A-Z])", r"_\1", name).lower(), [field.name for field in fields(kind)])
    for name in ev.__all__
    if (kind := getattr(ev, name)) is not ev.Event
}
_SEAT_KEYS: Final = ("id", "name", "ahead", "help", "bot", "member")

encode: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def event_json(event: ev.Event) -> Json:
    name, keys = _EVENTS[type(event)]
    return {"type": name, **{key: getattr(event, key) for key in keys}}


def view_json(view: View, seconds_left: float | None = None) -> Json:
    return {
        "phase": view.phase,
        "seat": view.seat,
        "legal": view.legal,
        "choice": view.choice,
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
        "truck_left": view.truck_left,
    }


def rules_json(rules: Rules, sizes: Sequence[int]) -> Json:
    """The rules, and what a client would need rules to work out from them."""
    players, options = max(1, len(sizes)), rules.to_dict()
    return {
        "rules": options,
        "changed_rules": {name: options[name] for name in changed_options(rules)},
        "wilds": list(wild_ranks(rules)),
        "thieves": thief_ranks(rules, len(sizes) or 2),
        "decks": decks_for(rules, players),
        "settled": head_start_winners(rules, sizes),
        "explanation": _explanation_json(rules, tuple(sizes)),
    }


@lru_cache(maxsize=256)
def _explanation_json(rules: Rules, sizes: tuple[int, ...]) -> Json:
    def lines(given: list[Line]) -> list[Json]:
        return [line._asdict() for line in given]

    told = explain(rules, sizes)
    return {
        "preparation": lines(told.preparation),
        "steps": [
            step._asdict() | {"title": step.title._asdict(), "lines": lines(step.lines)}
            for step in told.steps
        ],
        "rare": lines(told.rare),
        "brief": lines(told.brief),
        "smallest": min(sizes, default=rules.start_size),
    }


def table_json(
    table_id: str, seating: Seating, host: int, online: Container[int], share_url: str | None
) -> Json:
    seat_labels, member_labels = seating.labels()
    code = seating.code
    return {
        "id": table_id,
        "status": status_of(seating),
        "game": seating.games,
        **rules_json(seating.house_rules(), seating.sizes() if seating.seats else ()),
        "seats": [
            {key: getattr(seat, key) for key in _SEAT_KEYS} | _called(label)
            for seat, label in zip(seating.seats, seat_labels, strict=True)
        ],
        "wins": [seat.wins for seat in seating.seats],
        "team": {"won": seating.team_won, "played": seating.team_played},
        "members": [
            {
                "id": member.id,
                **_called(member_labels[member.id]),
                "online": member.id in online,
                "plays_next": member.plays_next,
                "moved_on": member.moved_on,
            }
            for member in seating.members
        ],
        "free": seating.free_seats(),
        "host": host,
        "lasting_host": seating.host,
        "code": code,
        "invite_url": f"{share_url}#/join/{code}" if share_url and code else None,
        "locked": seating.locked,
        "pace": seating.pace,
        "beat": PACES[seating.pace],
        "paused": seating.paused,
    }


def _called(label: Label) -> Json:
    return {
        "label": label.text,
        "stand_in": stand_in(label.text),
        "picture": label.picture,
        "nameless": label.nameless,
        "copy": label.copy,
    }


def status_of(seating: Seating) -> str:
    return "lobby" if seating.in_lobby else "playing"
