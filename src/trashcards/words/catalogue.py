"""Sentences from the catalogue, as the browser's ``base/words.js`` makes them."""

import json
import pkgutil
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from pathlib import Path
from typing import Any, Final

_PLACEHOLDER: Final = re.compile(r"{{(\w+)(?:, *(list|number)(?:\((.*?)\))?)?}}")
_RELATION: Final = re.compile(r"n(?: % (\d+))? (!?=) ([\d.,]+)")
_STRAIGHT: Final = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")


def languages() -> list[str]:
    """The catalogue's folders, English first."""
    found = (file.parent.name for file in Path(__file__).parent.glob("*/common.json"))
    return sorted(found, key=lambda code: (code != "en", code))


@cache
def part(language: str, name: str) -> dict[str, str]:
    """The sentences of one file, by their full keys."""
    data = pkgutil.get_data(__package__, f"{language}/{name}.json")
    assert data is not None
    return dict(_flat(name, json.loads(data)))


def _flat(key: str, entry: str | dict[str, Any]) -> Iterator[tuple[str, str]]:
    if isinstance(entry, str):
        yield key, entry
    else:
        for name, inner in entry.items():
            yield from _flat(f"{key}.{name}", inner)


class Catalogue:
    """One language's sentences. ``straight_quotes`` keeps English within ASCII."""

    def __init__(self, language: str = "en", *, straight_quotes: bool = False) -> None:
        self.language = language
        self._straight_quotes = straight_quotes

    def __call__(self, key: str, /, **values: Any) -> str:
        """A sentence. ``count`` picks its plural, and a ``name`` of ``None`` the one for "you"."""
        text = self._find(key, values)
        if text is None or not _complete(text, values):
            raise KeyError(f"no sentence, or a value missing, for {key}")
        if self._straight_quotes:
            text = text.translate(_STRAIGHT)
        return _PLACEHOLDER.sub(lambda m: self._format(values[m[1]], m[2], m[3]), text)

    def can_say(self, key: str, /, **values: Any) -> bool:
        """Whether there is a sentence for this key, and a value for each of its placeholders."""
        text = self._find(key, values)
        return text is not None and _complete(text, values)

    def sentences(self, *texts: str) -> str:
        """Whole sentences, one after another. Empty ones are left out."""
        given = list(filter(None, texts)) or [""]
        return reduce(lambda a, b: self("common.sentences", first=a, second=b), given)

    def listed(self, items: Iterable[object], kind: str = "conjunction") -> str:
        """``1, 2 and 3``, or with a ``disjunction``, ``1, 2 or 3``."""
        words = list(map(str, items))
        if len(words) < 2:
            return "".join(words)
        head = reduce(lambda a, b: self("grammar.list.middle", first=a, second=b), words[:-1])
        end = "two" if len(words) == 2 else "end"
        return self(f"grammar.list.{kind}.{end}", first=head, second=words[-1])

    def plural(self, count: int) -> str:
        """A whole number's plural category: zero, one, two, few, many or other."""
        for key, rule in part(self.language, "grammar").items():
            if key.startswith("grammar.plural.") and _obeys(abs(count), rule):
                return key.rpartition(".")[2]
        return "other"

    def _find(self, key: str, values: Mapping[str, Any]) -> str | None:
        texts = part(self.language, key.partition(".")[0])
        stems = [f"{key}_you", key] if values.get("name", "") is None else [key]
        endings = [""]
        if isinstance(count := values.get("count"), int):
            endings = ["_zero"] * (count == 0) + [f"_{self.plural(count)}", ""]
        return next((texts[s + e] for s in stems for e in endings if s + e in texts), None)

    def _format(self, value: Any, style: str | None, options: str | None) -> str:
        match style, options:
            case None, _:
                return str(value)
            case "list", None:
                return self.listed(value)
            case "list", "type: disjunction":
                return self.listed(value, "disjunction")
            case "number", None:
                return f"{value:,}".replace(",", self("grammar.thousands"))
        raise KeyError(f"only the browser has the format {style}({options})")


def _complete(text: str, values: Mapping[str, Any]) -> bool:
    return all(values.get(found[1]) is not None for found in _PLACEHOLDER.finditer(text))


def _obeys(number: int, rule: str) -> bool:
    """Apply a plural rule in CLDR's notation, such as ``n = 0,1`` or ``n % 100 = 3..10``."""

    def holds(relation: str) -> bool:
        found = _RELATION.fullmatch(relation)
        if found is None:
            raise ValueError(f"{relation!r} is not a plural rule")
        n = number % int(found[1]) if found[1] else number
        spans = (span.split("..") for span in found[3].split(","))
        return any(int(span[0]) <= n <= int(span[-1]) for span in spans) == (found[2] == "=")

    return any(all(map(holds, case.split(" and "))) for case in rule.split(" or "))
