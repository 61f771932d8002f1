"""Reading JSON into dataclasses, strictly by their annotations.

Both back ends must refuse the same messages, and pydantic is too heavy to load in a browser.
Unknown keys are ignored. In ``Annotated[T, check]``, the check returns the value to keep, or raises
``ValueError``.
"""

import json
import re
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Final,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from trashcards.hosting.refusal import Refusal

T = TypeVar("T")
Reader = Callable[[Any], Any]

_SURROGATE: Final = re.compile("[\ud800-\udfff]")
_KINDS: Final = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


class _Misshapen(ValueError):
    def __init__(self, problem: str, *path: str | int) -> None:
        self.problem, self.path = problem, path


def parse(text: str | bytes) -> dict[str, Any]:
    """A JSON object."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        document = None
    if type(document) is not dict:
        raise Refusal("bad_message", where="message", problem="it must be a JSON object")
    return document


def read(shape: type[T], document: dict[str, Any]) -> T:
    try:
        return _reader(shape)(document)  # type: ignore[no-any-return, arg-type]
    except _Misshapen as fault:
        where = ".".join(map(str, fault.path))
        raise Refusal("bad_message", where=where, problem=fault.problem) from None


def _at(key: str | int, reader: Reader, value: object) -> Any:
    try:
        return reader(value)
    except _Misshapen as fault:
        raise _Misshapen(fault.problem, key, *fault.path) from None
    except ValueError as error:
        raise _Misshapen(str(error), key) from None


@cache
def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if is_dataclass(kind):
        return _dataclass(kind)
    if origin is Annotated:
        inner, check = _reader(parts[0]), parts[1]
        return lambda value: check(inner(value))
    if origin is Literal:
        return _one_of(parts)
    if origin in (Union, UnionType):
        (present,) = (_reader(part) for part in parts if part is not NoneType)
        return lambda value: None if value is None else present(value)
    if origin is list:
        items, item = _reader(list), _reader(parts[0])
        return lambda value: [_at(place, item, each) for place, each in enumerate(items(value))]
    return _exactly(origin or kind)


def _exactly(kind: type) -> Reader:
    def read_it(value: Any) -> Any:
        if type(value) is str and _SURROGATE.search(value):
            raise ValueError("it holds half of a character")
        if type(value) is not kind:
            raise ValueError(f"it must be {_KINDS[kind]}")
        return value

    return read_it


def _one_of(choices: tuple[str, ...]) -> Reader:
    def read_it(value: Any) -> Any:
        if value not in choices:
            raise ValueError(f"it must be {' or '.join(choices)}")
        return value

    return read_it


def _dataclass(shape: Any) -> Reader:
    an_object = _reader(dict)
    kinds = get_type_hints(shape, include_extras=True)
    keys = [
        (f.name, _reader(kinds[f.name]), f.default is MISSING and f.default_factory is MISSING)
        for f in fields(shape)
    ]

    def read_it(value: Any) -> Any:
        given, found = an_object(value), {}
        for key, reader, required in keys:
            if key in given:
                found[key] = _at(key, reader, given[key])
            elif required:
                raise _Misshapen("it is missing", key)
        return shape(**found)

    return read_it
