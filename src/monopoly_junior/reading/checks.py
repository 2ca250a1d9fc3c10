"""Checks on the shape of data from outside, each with an error that names the cause."""

import json
import operator
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import SupportsIndex, TypeVar, cast

from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.reading.text import inert_json, shortened

MAX_NAME_LENGTH = 100
MAX_NESTING = 32
# Made once, since it is asked of each of the million points in a park's drawings.
_NESTS = (dict, list)

Value = TypeVar("Value")
Word = TypeVar("Word", bound=str)


def shown(value: object) -> str:
    """A value as a short quotation, for an error."""
    try:
        # What JSON does not have gets no quotation marks, or a number would pass for text.
        is_json = value is None or isinstance(value, str | int | float | list | tuple | dict)
        text = json.dumps(value, ensure_ascii=False, default=str) if is_json else _described(value)
    except (TypeError, ValueError, RecursionError):
        text = type(value).__name__
    return inert_json(shortened(text))


def _described(value: object) -> str:
    """A TOML file can hold dates, which are shown as they were typed."""
    return str(value) if hasattr(value, "isoformat") else repr(value)


def plain_int(value: Value) -> Value | int:
    """Makes an int of NumPy's integers and their like, and leaves anything else as it is."""
    if type(value) not in (int, bool) and hasattr(value, "__index__"):
        with suppress(TypeError):
            return operator.index(cast("SupportsIndex", value))
    return value


def whole_number(value: object, least: int, most: int | None = None) -> int:
    value = plain_int(value)
    if type(value) is int and value >= least and (most is None or value <= most):
        return value
    if most is None:
        raise MalformedInput("number_from", least=least, value=shown(value))
    raise MalformedInput("number_between", least=least, most=most, value=shown(value))


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedInput("not_flag", value=shown(value))
    return value


def listing(value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise MalformedInput("not_list", value=shown(value))
    return value


def mapping(value: object) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise MalformedInput("not_mapping", value=shown(value))
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise MalformedInput("not_text", value=shown(value))
    return value


def name(value: object) -> str:
    given = text(value)
    if len(given) > MAX_NAME_LENGTH:
        raise MalformedInput("long_name", most=MAX_NAME_LENGTH)
    if any("\ud800" <= letter <= "\udfff" for letter in given):
        raise MalformedInput("broken_name")
    return given


def one_of(value: object, known: Collection[Word]) -> Word:
    """The known word that `value` is; a misspelling is answered with the nearest right one."""
    for word in known:
        if word == value:
            return word
    if isinstance(value, str) and (near := get_close_matches(value[:99].lower(), known, n=1)):
        raise MalformedInput("misspelt", value=shown(value), nearest=shown(near[0]))
    raise MalformedInput("unknown", value=shown(value), known=", ".join(known))


def keys(
    value: object, required: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, object]:
    """A mapping with every required key, and none that is unknown."""
    given = mapping(value)
    for key in given:
        one_of(key, (*required, *optional))
    return having(given, required)


def having(given: Mapping[str, object], required: Collection[str]) -> Mapping[str, object]:
    for key in required:
        if key not in given:
            raise MalformedInput("missing_key", key=key)
    return given


def shallow(data: Value) -> Value:
    """What is nested too deep may be parsed, and then be too deep to write or to compare."""
    level: list[object] = [data]
    for _ in range(MAX_NESTING):
        level = [
            child
            for item in level
            if isinstance(item, _NESTS)
            for child in (item.values() if isinstance(item, dict) else item)
            if isinstance(child, _NESTS)
        ]
    if level:
        raise MalformedInput("too_deep", most=MAX_NESTING)
    return data


def format_version(value: object, newest: int) -> None:
    if whole_number(value, 1) > newest:
        raise MalformedInput("later_format", value=shown(value), newest=newest)
