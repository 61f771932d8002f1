"""House-rules files: the rule options in TOML, read as people really type them."""

import json
import os
import re
from typing import Any, Final

from trashcards.engine.errors import RulesError, TrashError, passed_on, quoted
from trashcards.engine.options import fold, suggestion
from trashcards.engine.rules import PRESETS, Rules
from trashcards.files import FilePath, decode, read_bytes, shown

MAX_BYTES: Final = 64 * 1024
# Far more than any real file has. The TOML parser's time grows with the square of the nesting.
_MAX_NESTING: Final = 100

_STRAIGHT_QUOTES: Final = str.maketrans("\u201c\u201d\u201e\u2018\u2019\xa0", '"""\'\' ')
_SETTING: Final = re.compile(r"""\s*["']?(\w[\w -]{0,40}?)["']?\s*[=:]([^#]*)(#.*)?""")


def load_rules(source: FilePath) -> Rules:
    """The preset of this name, or else the rules in this TOML file."""
    if isinstance(source, str):
        if fold(source) in PRESETS:
            return Rules.preset(source)
        if not re.search(r"[./\\]", source) and not os.path.exists(source):
            hint = suggestion(source, PRESETS)
            message = f"{quoted(source)} is neither a preset nor a file: {hint}"
            raise RulesError(message, reason="unknown_preset", given=quoted(source))
    try:
        data = read_bytes(source, MAX_BYTES)
        if len(data) > MAX_BYTES:
            raise RulesError(
                f"a house-rules file is at most {MAX_BYTES // 1024} KB",
                reason="too_big",
                most=MAX_BYTES,
            )
        return Rules.from_dict(_options(decode(data)))
    except TrashError as error:
        raise passed_on(error, RulesError, f"{shown(source)}: ") from None


def _options(text: str) -> dict[str, Any]:
    import tomllib

    if text.startswith("{\\rtf"):
        raise RulesError("it is rich text: save it as plain text", reason="not_text")
    if text.lstrip().startswith("{"):
        raise RulesError(
            'it looks like JSON, and house rules are lines such as wild = "K"', reason="not_toml"
        )
    lines = text.translate(_STRAIGHT_QUOTES).split("\n")
    settings = "".join(line for line in lines if not line.lstrip().startswith("#"))
    if sum(map(settings.count, "[{.")) > _MAX_NESTING:
        raise RulesError("it is nested too deeply to be a house-rules file", reason="not_toml")
    try:
        options = tomllib.loads("\n".join(map(_as_toml, lines)))
    except ValueError as error:
        raise RulesError(
            f"it is not valid TOML: {_blame(str(error), lines)}", reason="not_toml"
        ) from None
    match list(options.items()):
        case [(heading, dict() as under)] if fold(heading) in ("rules", "houserules"):
            return under
    return options


def _as_toml(line: str) -> str:
    """Mend what TOML refuses but a person means clearly: ``upcard = Yes``, ``wild = [K, Q]``."""
    setting = _SETTING.fullmatch(line)
    if setting is None:
        return line
    key, value = setting[1], setting[2].strip().rstrip(",;")
    if re.fullmatch(r"[\w ,+&/-]+|\[[\w ,]+\]", value) and not re.fullmatch(r"[1-9]?[0-9]", value):
        value = json.dumps(value.strip("[]"), ensure_ascii=False)
    return f'"{key}" = {value}'


def _blame(message: str, lines: list[str]) -> str:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message)
    if found is None:
        return shown(message[:120])
    return f"line {found[2]}, {quoted(lines[int(found[2]) - 1])}: {shown(found[1][:80].lower())}"
