"""The requests that change nothing. ``estimate`` and ``review`` take a while."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from trashcards import __version__
from trashcards.engine.errors import RecordError
from trashcards.engine.rules import Rules
from trashcards.hosting import messages as m
from trashcards.hosting.declared import constants, declarations
from trashcards.hosting.membership import need_unlocked
from trashcards.hosting.names import stand_in
from trashcards.hosting.room import Room
from trashcards.hosting.seating import sizes_for
from trashcards.hosting.tokens import table_id_for, token_for
from trashcards.hosting.wire import PROTOCOL, Json, event_json, rules_json, status_of, view_json
from trashcards.record import Record

_MOST_ACTIONS_TO_REVIEW: Final = 50_000


def info() -> Json:
    """All of ``info`` but what only the shell knows: its addresses, and ``keep_days``."""
    return {"version": __version__, "protocol": PROTOCOL, **declarations(), **constants()}


def read_setup(setup: m.Setup) -> tuple[Rules, tuple[int, ...]]:
    """The rules and the first layout sizes, for ``preview``, ``estimate`` and ``trucks``."""
    rules = Rules.from_dict(setup.rules)
    return rules, sizes_for(rules, [seat.ahead for seat in setup.seats])


def preview(rules: Rules, sizes: tuple[int, ...]) -> Json:
    cards = rules.cards(max(1, len(sizes)))
    return rules_json(rules, sizes) | {"sizes": sizes, "cards": cards}


@lru_cache(maxsize=1024)
def estimate(rules: Rules, sizes: tuple[int, ...]) -> Json:
    from trashcards.analysis.length import estimate_minutes, favourites

    length = estimate_minutes(rules, sizes)._asdict()
    minutes = {key: round(value, 1) for key, value in length.items()}
    return minutes | {"favourites": favourites(rules, sizes)}


def trucks(rules: Rules, sizes: tuple[int, ...]) -> Json:
    """The distances to offer a team at this table, whether or not the rules are a team's yet."""
    from trashcards.analysis.team import team_turns

    return {"trucks": [truck._asdict() for truck in team_turns(rules, sizes).trucks()]}


def lookup(room: Room) -> Json:
    seating = room.seating
    need_unlocked(seating)
    host = seating.labels()[1][room.host]
    pictures = [seat.picture for seat in seating.seats] + [m.picture for m in seating.members]
    return {
        "table": room.id,
        "status": status_of(seating),
        "host": host.text,
        "host_stand_in": stand_in(host.text),
        "host_picture": host.picture,
        "host_nameless": host.nameless,
        "host_copy": host.copy,
        "free": seating.free_seats() if seating.in_lobby else 0,
        "pictures": sorted(set(filter(None, pictures))),
    }


def recall(request: m.Recall) -> Json:
    """The place that a request's key has earned, if that request ever arrived."""
    table_id = request.table or table_id_for(request.key)
    return {"table": table_id, "token": token_for(request.key, table_id)}


def table(room: Room, token: str) -> Json:
    return {"you": room.seating.member_with(token)} | room.snapshot()


def record(room: Room, token: str) -> str:
    """The latest game without the round under way, whose shuffle would give the cards away."""
    room.seating.member_with(token)
    hosted = room.started()
    game, whole = hosted.game, Record(hosted.game.rules, hosted.players, hosted.game.actions)
    if game.view().phase in ("deal", "over"):
        return whole.dumps()
    every_card = len(game.rules.cards(len(game.sizes)))
    deal = max(i for i, action in enumerate(whole.actions) if len(action.cards) == every_card)
    return replace(whole, actions=whole.actions[:deal]).dumps()


def review(file: bytes) -> Json:
    from trashcards.analysis.review import review as analyse

    record = Record.loads(file)
    if len(record.actions) > _MOST_ACTIONS_TO_REVIEW:
        message = f"a game of over {_MOST_ACTIONS_TO_REVIEW} actions is too long to review"
        raise RecordError(message, reason="too_long", most=_MOST_ACTIONS_TO_REVIEW)
    return {
        **rules_json(record.rules, record.replay(0).sizes),
        "players": [
            {"name": player.name, "stand_in": stand_in(player.name)}
            | {key: _text(player.extra.get(key)) for key in ("picture", "bot")}
            for player in record.players
        ],
        "steps": [
            {
                "action": "shuffle" if action.kind == "shuffle" else action,
                "events": [event_json(event) for event in events],
                "view": view_json(view),
            }
            for action, events, view in record.steps()
        ],
        **analyse(record),
    }


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None
