"""``--rules`` and a flag for each rule option, shared by the commands that take rules."""

from collections.abc import Callable, Mapping
from typing import Any, Final, TypeVar

import click

from trashcards.engine.errors import RulesError
from trashcards.engine.options import OPTIONS, Option
from trashcards.engine.rules import PRESETS, SHORT_GAMES, Rules
from trashcards.house_rules import load_rules

F = TypeVar("F", bound=Callable[..., Any])

_SHORT_GAME_HELP: Final = {
    "fill_six": "A short game: the first to fill a layout of six wins.",
    "down_to_six": "A short game: the first to get down to six spots wins.",
}


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _click_option(option: Option) -> Callable[[F], F]:
    flag = _flag(option.name)
    if option.kind == "switch":
        return click.option(f"{flag}/--no-{flag[2:]}", default=None, help=option.help)
    values = {
        "number": f"{option.low}..{option.high}" + "|unset" * option.optional,
        "choice": "|".join(option.choices),
        "pictures": "J,Q,K|none",
    }
    return click.option(flag, metavar=values[option.kind], help=option.help)


def rules_option(**settings: Any) -> Callable[[F], F]:
    """``--rules``, passed as ``rules_source``."""
    words = f"A preset ({' or '.join(PRESETS)}; jacks if left out) or a house-rules file."
    settings = {"metavar": "PRESET_OR_FILE", "help": words} | settings
    return click.option("--rules", "rules_source", **settings)


def rule_flags(command: F) -> F:
    """A flag for each option and short game. Hand their values to ``rules_from``."""
    for name in reversed(SHORT_GAMES):
        command = click.option(_flag(name), is_flag=True, help=_SHORT_GAME_HELP[name])(command)
    for option in reversed(OPTIONS.values()):
        command = _click_option(option)(command)
    return command


def given_options(flags: Mapping[str, object]) -> dict[str, object]:
    """The options that these flags set."""
    options = {name: flags[name] for name in OPTIONS if flags.get(name) is not None}
    lengths = [name for name in (*SHORT_GAMES, "final_size") if flags.get(name)]
    if len(lengths) > 1:
        message = " and ".join(map(_flag, lengths)) + " cannot be used together"
        raise RulesError(message, reason="given_twice", given="final_size")
    if lengths and lengths[0] in SHORT_GAMES:
        options["final_size"] = SHORT_GAMES[lengths[0]]
    return options


def idle_flags(rules: Rules, flags: Mapping[str, object]) -> list[str]:
    """A warning for whoever asked for a truck, and would otherwise get a race with no word."""
    idle = flags.get("truck") is not None and rules.truck and not rules.together
    return ["--truck has no effect without --together"] if idle else []


def rules_from(source: str | None, flags: Mapping[str, object]) -> Rules:
    """The preset or file, with the flags laid over it."""
    return load_rules("jacks" if source is None else source).replace(**given_options(flags))
