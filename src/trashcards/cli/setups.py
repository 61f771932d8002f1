"""From the flags of ``simulate`` to the tables that it plays: one for each rule set."""

from collections.abc import Mapping, Sequence
from typing import Any

from trashcards.analysis.simulation import check_one_bot, check_table
from trashcards.analysis.simulation.tally import Setup
from trashcards.cli.rule_flags import given_options, rules_from
from trashcards.cli.table_flags import sizes_from
from trashcards.engine.errors import RulesError, TrashError, passed_on
from trashcards.engine.options import OPTIONS
from trashcards.engine.rules import Rules
from trashcards.files import shown
from trashcards.own_bots import is_own


def setups_from(flags: Mapping[str, Any]) -> list[tuple[str, Setup]]:
    """Each table, with the name that it is reported under."""
    sources, levels = flags["rules_source"] or ["jacks"], flags["levels"]
    setups = []
    for source in sources:
        rules = rules_from(source, flags)
        try:
            setup = _seated(rules, sizes_from(rules, flags, max(2, len(levels))), levels)
        except RulesError as error:
            which = f"{shown(source)}: " * (len(sources) > 1)
            raise passed_on(error, RulesError, which) from None
        setups.append((_name(source, rules, flags), setup))
    return setups


def _seated(rules: Rules, sizes: Sequence[int], levels: Sequence[str]) -> Setup:
    bots = list(levels or ["steady"])
    if len(bots) == 1:
        bots *= len(sizes)
    if len(bots) != len(sizes):
        raise TrashError(
            f"--bot is given {len(levels)} times at a table of {len(sizes)}: "
            "give it once for all seats, or once for each"
        )
    check_one_bot(rules, bots)
    # ``check_table`` accepts only the built-in levels. A user's bot is checked when it is loaded.
    setup = check_table(rules, sizes, ["steady" if is_own(bot) else bot for bot in bots])
    return setup._replace(bots=tuple(bots))


def _name(source: str, rules: Rules, flags: Mapping[str, Any]) -> str:
    """The preset or file, and what the flags have changed: ``kings, final_size 6``."""
    changes = (f"{key} {OPTIONS[key].text(getattr(rules, key))}" for key in given_options(flags))
    return ", ".join([shown(source), *changes])
