"""Reading one key of a stored document, so that an error names it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from monopoly_junior.language.errors import at
from monopoly_junior.reading import checks

Value = TypeVar("Value")

# Far beyond any game, and within what every database and calendar can hold.
MOST = 1_000_000_000
_LAST_SECOND = 100 * MOST


def field(given: Mapping[str, object], key: str, check: Callable[[object], Value]) -> Value:
    with at("key", key=key):
        return check(given.get(key))


def optional(
    given: Mapping[str, object], key: str, check: Callable[[object], Value]
) -> Value | None:
    return None if given.get(key) is None else field(given, key, check)


def date(value: object) -> float:
    if isinstance(value, float) and 0 <= value <= _LAST_SECOND:
        return value
    return checks.whole_number(value, 0, _LAST_SECOND)
