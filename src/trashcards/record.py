"""Records: a game as its list of actions, in JSON. docs/records.md gives the format."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Final, NamedTuple

from trashcards.engine.actions import Action
from trashcards.engine.errors import RecordError, RulesError, TrashError, passed_on, quoted
from trashcards.engine.events import Event
from trashcards.engine.game import Game
from trashcards.engine.options import OPTIONS, fold, whole_number
from trashcards.engine.rules import Rules, recorded_options
from trashcards.engine.view import View
from trashcards.files import FilePath, decode, read_bytes, shown, why, write_atomically

FORMAT: Final = "trashcards-record"
VERSION: Final = 1
MAX_BYTES: Final = 5 * 1024 * 1024
_MAX_DEPTH: Final = 32


@dataclass(frozen=True)
class Player:
    """Who sat in a seat. ``extra`` holds any other keys, such as ``bot``."""

    name: str
    _: KW_ONLY
    start_size: int | None = None
    extra: dict[str, Any] = field(default_factory=dict, hash=False)


class Step(NamedTuple):
    """One action of a record, what it caused, and the table after it."""

    action: Action
    events: list[Event]
    view: View


@dataclass(frozen=True, repr=False)
class Record:
    """A game, finished or not. ``extra`` holds any other keys, such as ``seed``."""

    rules: Rules
    players: tuple[Player, ...]
    actions: tuple[Action, ...] = ()
    _: KW_ONLY
    extra: dict[str, Any] = field(default_factory=dict, hash=False)

    @classmethod
    def from_game(cls, game: Game, names: Sequence[str] | None = None) -> "Record":
        """The record of a game so far."""
        sizes = game._start_sizes
        if sizes is None:
            raise RecordError(
                "a sampled game has no record, since it has no past", reason="sampled"
            )
        if names is None:
            names = [default_name(seat) for seat in range(len(sizes))]
        if len(names) != len(sizes):
            raise RecordError(
                f"{len(names)} names were given for {len(sizes)} players", reason="name_count"
            )
        players = tuple(
            Player(name, start_size=None if size == game.rules.start_size else size)
            for name, size in zip(names, sizes, strict=True)
        )
        return cls(game.rules, players, game.actions)

    @classmethod
    def load(cls, path: FilePath) -> "Record":
        """Read a record from a file, and check every action."""
        try:
            return cls.loads(read_bytes(path, MAX_BYTES))
        except TrashError as error:
            raise passed_on(error, RecordError, f"{shown(path)}: ") from None

    @classmethod
    def loads(cls, text: str | bytes) -> "Record":
        """Read a record from JSON, and check every action."""
        try:
            record = _read(_parse(text))
            record.replay()
        except RulesError as error:
            # A rule that this release has never heard of most likely comes from a later one.
            unknown = error.reason in ("unknown_option", "unknown_preset")
            reason = "unknown_rule" if unknown else "bad_rules"
            raise passed_on(error, RecordError, reason=reason, cause=error.reason) from None
        except TrashError as error:
            raise passed_on(error, RecordError) from None
        return record

    def dumps(self) -> str:
        """The record as JSON, with a line for each turn."""
        head = {
            "format": FORMAT,
            "version": VERSION,
            "rules": recorded_options(self.rules),
            "players": [_player_keys(player) for player in self.players],
        }
        head |= _others(self.extra, _TOP_KEYS)
        lines = [f"  {_json(key)}: {_json(value)}," for key, value in head.items()]
        actions = "".join(
            ("\n    " if action[:5] in ("stock", "take", "shuff", "time") else " ") + f'"{action}",'
            for action in self.actions
        )
        return "\n".join(["{", *lines, f'  "actions": [{actions[:-1]}', "  ]", "}", ""])

    def save(self, path: FilePath) -> None:
        """Write the record in one step. A file that is there already must be a record."""
        check_replaceable(path)
        try:
            write_atomically(path, self.dumps().encode())
        except OSError as error:
            raise RecordError(
                f"{shown(path)}: cannot save it: {why(error)}", reason="not_saved"
            ) from None

    def replay(self, upto: int | None = None, *, seed: int | None = None) -> Game:
        """The game after the first ``upto`` actions, or all of them.

        It waits wherever a shuffle is due, for ``Game.shuffle()``, which uses ``seed``.
        """
        sizes = [player.start_size for player in self.players]
        game = Game(self.rules, len(sizes), start_sizes=sizes, seed=seed, auto_shuffle=False)
        for position, action in enumerate(self.actions[:upto], 1):
            _apply(game, position, action)
        return game

    def steps(self) -> Iterator[Step]:
        """Go through the game an action at a time."""
        game = self.replay(0)
        for position, action in enumerate(self.actions, 1):
            yield Step(action, _apply(game, position, action), game.view())

    def __repr__(self) -> str:
        names = [player.name for player in self.players]
        return f"<Record: {names}, {self.rules!r}, {len(self.actions)} actions>"


def default_name(seat: int) -> str:
    """The name of a player who has none."""
    return f"Player {seat + 1}"


def bot_of(player: Player) -> str | None:
    """The name of the bot in this seat, or ``None`` for a person."""
    name = player.extra.get("bot")
    if not name:
        return None
    return name if isinstance(name, str) else "steady"


def check_replaceable(path: FilePath) -> None:
    """Refuse a path that holds anything but a record of this version, or an empty file."""
    if not os.path.exists(path):
        return
    try:
        if not os.path.isfile(path):
            raise RecordError("it is not a regular file", reason="unreadable")
        if data := read_bytes(path, MAX_BYTES):
            _top_keys(_parse(data))
    except TrashError as error:
        raise passed_on(
            error,
            RecordError,
            f"{shown(path)}: will not be overwritten: ",
            reason="in_the_way",
            cause=error.reason,
        ) from None


def _apply(game: Game, position: int, action: str) -> list[Event]:
    try:
        return game.apply(action)
    except TrashError as error:
        raise _bad_action(position, error) from None


def _bad_action(position: int, error: TrashError) -> RecordError:
    details = {"reason": "illegal_action", "position": position, "cause": error.reason}
    return passed_on(error, RecordError, f"action {position}: ", **details)


def _malformed(message: str) -> RecordError:
    return RecordError(message, reason="malformed")


def _json(value: object) -> str:
    # A lone surrogate cannot be UTF-8, and its backslash form is also its JSON escape.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _player_keys(player: Player) -> dict[str, Any]:
    size = {} if player.start_size is None else {"start_size": player.start_size}
    return {"name": player.name, **size, **_others(player.extra, _PLAYER_KEYS)}


def _parse(text: str | bytes) -> object:
    if len(text) > MAX_BYTES:
        raise RecordError(
            f"a record is at most {MAX_BYTES // 1024**2} MB", reason="too_big", most=MAX_BYTES
        )
    text = decode(text) if isinstance(text, bytes) else text.lstrip("\ufeff")
    if not text.strip():
        raise RecordError("it is empty", reason="empty")
    too_deep = RecordError("it is nested too deeply to be a record", reason="not_a_record")
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise RecordError(
            f"it is not valid JSON: {where}: {error.msg}",
            reason="not_json",
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecordError:
        raise
    except ValueError:
        raise _malformed("it holds a number that is too long") from None
    level = [document]
    for _ in range(_MAX_DEPTH):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if level:
        raise too_deep
    return document


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise _malformed(f"{quoted(key)} is given twice")
        found[key] = value
    return found


_TOP_KEYS: Final = ("format", "version", "rules", "players", "actions")
_PLAYER_KEYS: Final = ("name", "startsize")
_USED_EXTRAS: Final = ("seed", "seconds", "bot", "picture")


def _split(given: dict[str, Any], keys: Sequence[str]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The format's keys and the extra ones, each that trashcards uses in its standard spelling."""
    known = [(fold(key), value) for key, value in given.items() if fold(key) in keys]
    extra: dict[str, Any] = {}
    for key, value in _others(given, keys).items():
        used = fold(key)
        respell = used in _USED_EXTRAS and used not in given and used not in extra
        extra[used if respell else key] = value
    return _without_repeats(known), extra


def _others(given: dict[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    return {key: value for key, value in given.items() if fold(key) not in keys}


def _top_keys(document: object) -> tuple[dict[str, Any], dict[str, Any]]:
    top, extra = _split(document if isinstance(document, dict) else {}, _TOP_KEYS)
    if fold(str(top.get("format"))) != fold(FORMAT):
        raise RecordError(
            f'it is not a record, which has "format": "{FORMAT}"', reason="not_a_record"
        )
    if "version" not in top:
        raise _malformed("it has no version")
    version = whole_number(top["version"])
    if version != VERSION:
        message = f"unknown version {quoted(top['version'])}: this program reads version {VERSION}"
        if version is not None and version > VERSION:
            raise RecordError(message, reason="newer_version", known=VERSION)
        raise _malformed(message)
    return top, extra


def _read(document: object) -> Record:
    top, extra = _top_keys(document)
    rules = top.get("rules")
    if isinstance(rules, str | None):
        rules = {"preset": rules}
    if not isinstance(rules, dict):
        raise _malformed(f"rules must be an object of options, not {quoted(rules)}")
    return Record(
        Rules.from_dict(rules),
        tuple(_player(seat, given) for seat, given in enumerate(_list(top, "players"))),
        tuple(_action(position, given) for position, given in enumerate(_list(top, "actions"), 1)),
        extra=extra,
    )


def _list(top: dict[str, Any], key: str) -> list[Any]:
    if key not in top:
        raise _malformed(f"it has no {key}")
    if not isinstance(top[key], list):
        raise _malformed(f"{key} must be a list, not {quoted(top[key])}")
    return list(top[key])


def _player(seat: int, given: object) -> Player:
    if isinstance(given, str):
        return Player(given)
    if not isinstance(given, dict):
        raise _malformed(f"seat {seat}: a player must be an object, not {quoted(given)}")
    known, extra = _split(given, _PLAYER_KEYS)
    name = default_name(seat) if known.get("name") is None else known["name"]
    if not isinstance(name, str):
        raise _malformed(f"seat {seat}: name must be text, not {quoted(name)}")
    try:
        size = OPTIONS["start_size"]._replace(optional=True).read(known.get("startsize"))
    except TrashError as error:
        raise passed_on(error, RulesError, f"seat {seat}: ", seat=seat) from None
    return Player(name, start_size=whole_number(size), extra=extra)


def _action(position: int, given: Any) -> Action:
    try:
        return Action(given)
    except TrashError as error:
        raise _bad_action(position, error) from None
