"""From the command line's wishes to a table: who sits where, and who starts ahead."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from trashcards.analysis.length import favourites
from trashcards.bots import Bot, bot_named, steady
from trashcards.engine.errors import RecordError, TrashError, passed_on, quoted
from trashcards.engine.options import OPTIONS, suggestion, whole_number
from trashcards.engine.rules import MAX_PLAYERS, Rules, head_start_winners
from trashcards.hosting.names import name_key, told_apart
from trashcards.hosting.table import Table
from trashcards.house_rules import load_rules
from trashcards.own_bots import is_own
from trashcards.own_bots.pool import Pool
from trashcards.record import Player, Record, bot_of
from trashcards.terminal.guests import invited
from trashcards.terminal.head_starts import sizes_ahead
from trashcards.terminal.text import counted, names_of
from trashcards.terminal.wording import WORDS, YOU

_BOT_NAMES: Final = ("Bolt", "Cog", "Dot", "Fizz", "Gizmo", "Pip", "Rivet", "Widget")


class Wishes(NamedTuple):
    """What the command line says about the game itself, under the names of its flags."""

    names: Sequence[str]
    bots: int | None
    levels: Sequence[str]
    watch: bool
    first: str | None
    ahead: Sequence[str]
    seed: int | None
    rules_source: str | None
    options: Mapping[str, object]


def new_table(wishes: Wishes, pool: Pool) -> tuple[Table, list[str]]:
    """A table before its first deal, and any warnings about it."""
    rules = _rules(wishes, Rules())
    players = _with_head_starts(_players(wishes), wishes.ahead, rules)
    first = 0 if wishes.first is None else _seat(wishes.first, players, "--first")
    players = players[first:] + players[:first]
    if wishes.seed is None and any(map(is_own, wishes.levels)):
        # A bot's random numbers come from the seed, so that a fault can be reproduced.
        wishes = wishes._replace(seed=int.from_bytes(os.urandom(6)))
    record = Record(rules, tuple(players), extra=_seed(wishes))
    table = Table.from_record(record, find_bot=partial(_find_bot, wishes, pool))
    return table, _head_start_warnings(rules, table.game.sizes, names_of(players))


def _head_start_warnings(rules: Rules, sizes: Sequence[int], names: Sequence[str]) -> list[str]:
    if settled := [names[seat] for seat in head_start_winners(rules, sizes)]:
        return [f"the head start settles this game: {WORDS.listed(settled)} cannot lose"]
    if likely := WORDS.listed([names[seat] for seat in favourites(rules, sizes)]):
        return [f"the head start all but settles this game: {likely} will hardly ever lose"]
    return []


def resumed_table(record: Record, file: str, wishes: Wishes, pool: Pool) -> tuple[Table, list[str]]:
    """The table of a saved game. Flags may repeat what it says, but not change it."""
    record, notices = invited(record, file, wishes.levels)
    bot_or_stand_in = partial(_bot_or_stand_in, wishes, pool, notices)
    try:
        table = Table.from_record(record, find_bot=bot_or_stand_in)
        if table.seed is None and wishes.seed is not None:  # it fixes the shuffles still to come
            extra = record.extra | _seed(wishes)
            table = Table.from_record(replace(record, extra=extra), find_bot=bot_or_stand_in)
    except TrashError as error:
        raise passed_on(error, RecordError, f"{file}: ") from None
    if flag := _contradiction(record, table.seed, wishes):
        raise TrashError(
            f"{flag} does not match the game in {file}: --resume keeps its players, rules and seed"
        )
    return table, list(dict.fromkeys(notices))


def next_table(last: Table, wishes: Wishes, pool: Pool) -> Table:
    """The same players and rules, with the first turn passed on and any seed one higher."""
    # Namesakes are numbered by seat, so each is given its number to keep.
    names = told_apart(player.name for player in last.players)
    first, *rest = (replace(one, name=name) for one, name in zip(last.players, names, strict=True))
    extra = {} if last.seed is None else {"seed": last.seed + 1}
    record = Record(last.game.rules, (*rest, first), extra=extra)
    return Table.from_record(record, find_bot=partial(_bot_or_stand_in, wishes, pool, []))


def _bot_or_stand_in(
    wishes: Wishes, pool: Pool, notices: list[str], name: str, seed: int | None
) -> Bot:
    """Another program's record may name a bot that this one does not have."""
    try:
        return _find_bot(wishes, pool, name, seed)
    except TrashError:
        if not is_own(name):  # which would mean that the game is over
            notices.append(f"there is no bot {quoted(name)} here, so steady plays in its place")
        return steady


def _find_bot(wishes: Wishes, pool: Pool, name: str, seed: int | None) -> Bot:
    if is_own(name) and name in wishes.levels:
        return pool.bot(name, seed)
    return bot_named(name, seed)


def _contradiction(record: Record, seed: int | None, wishes: Wishes) -> str | None:
    players = list(record.players)
    levels = [name_key(level) for level in map(bot_of, players) if level is not None]
    wanted = [name_key(level) for level in wishes.levels]
    strangers = [n for n in wishes.names if name_key(n) not in {name_key(p.name) for p in players}]
    if strangers:
        return f"the name {quoted(strangers[0])}"
    for option, value in wishes.options.items():
        if OPTIONS[option].read(value) != getattr(record.rules, option):
            return "--" + option.replace("_", "-")
    if any(map(is_own, levels)):  # those had to be given again, and the levels need not be
        bots_agree = set(wanted) <= set(levels)
    else:
        bots_agree = not wanted or sorted(levels) == sorted(_for_each(wanted, len(levels)))
    agreed = {
        "--rules": _rules(wishes, record.rules) == record.rules,
        "--seed": wishes.seed in (None, seed),
        "--watch": not wishes.watch or len(levels) == len(players),
        "--bots": wishes.bots in (None, len(levels)),
        "--bot": bots_agree,
        "--first": wishes.first is None or _seat(wishes.first, players, "--first") == 0,
        "--ahead": _with_head_starts(players, wishes.ahead, record.rules) == players,
    }
    return next((flag for flag, agrees in agreed.items() if not agrees), None)


def _seed(wishes: Wishes) -> dict[str, int]:
    if wishes.seed is None:
        return {}
    if whole_number(str(wishes.seed)) is None:
        raise TrashError("--seed is too long")
    return {"seed": wishes.seed}


def _rules(wishes: Wishes, otherwise: Rules) -> Rules:
    source = wishes.rules_source
    return (otherwise if source is None else load_rules(source)).replace(**wishes.options)


def _for_each(levels: list[str], bots: int) -> list[str]:
    return levels * bots if bots and len(levels) == 1 else levels


def _players(wishes: Wishes) -> list[Player]:
    if not all(name.strip() for name in wishes.names):
        raise TrashError("a player's name cannot be blank")
    people = [] if wishes.watch else list(wishes.names) or [YOU]
    named_bots = list(wishes.names) if wishes.watch else []
    bots = wishes.bots
    if bots is None:
        bots = max(2 - len(people), len(named_bots), len(wishes.levels))
    if len(named_bots) > bots:
        raise TrashError(f"--watch has {counted(len(named_bots), 'name')} but --bots is {bots}")
    if not 1 <= len(people) + bots <= MAX_PLAYERS:
        seated = f"{len(people) + bots} ({counted(bots, 'bot')} included)"
        raise TrashError(f"a table has 1 to {MAX_PLAYERS} players, not {seated}")
    levels = _for_each(list(wishes.levels), bots) or ["steady"] * bots
    if len(levels) != bots:
        raise TrashError(
            f"--bot is given {counted(len(levels), 'time')} for {counted(bots, 'bot')}: "
            "give it once for all of them, or once for each"
        )
    taken = set(map(name_key, wishes.names))
    bot_names = named_bots + [name for name in _BOT_NAMES if name_key(name) not in taken]
    return [Player(name) for name in people] + [
        Player(name, extra={"bot": level}) for name, level in zip(bot_names, levels, strict=False)
    ]


def _seat(who: str, players: Sequence[Player], flag: str) -> int:
    seats = [seat for seat, player in enumerate(players) if name_key(player.name) == name_key(who)]
    if len(seats) > 1:
        raise TrashError(
            f"{flag}: {quoted(who)} names {len(seats)} players, so give a place in the list, from 1"
        )
    if seats:
        return seats[0]
    number = whole_number(who)
    if number is None or not 1 <= number <= len(players):
        hint = suggestion(who, names_of(players))
        raise TrashError(f"{flag}: nobody at the table is {quoted(who)}: {hint}")
    return number - 1


def named_players(names: Sequence[str], ahead: Sequence[str], rules: Rules) -> list[Player]:
    """These people with their head starts, for a page about their table."""
    if ahead and not names:
        raise TrashError("--ahead needs to know who plays: name the players first")
    return _with_head_starts(list(map(Player, names)), ahead, rules)


def _with_head_starts(players: list[Player], ahead: Sequence[str], rules: Rules) -> list[Player]:
    sizes = sizes_ahead(ahead, rules, lambda who: _seat(who, players, "--ahead"), "Ada=2")
    return [
        replace(player, start_size=sizes.get(seat, player.start_size))
        for seat, player in enumerate(players)
    ]
