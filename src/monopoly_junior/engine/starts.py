"""The key `start` of a record: the position from which its game begins. See docs/records.md."""

from collections.abc import Callable, Mapping
from typing import Any

from monopoly_junior.engine.position import start_of
from monopoly_junior.engine.rules.choice import QUESTIONS
from monopoly_junior.engine.rules.table import Opening, Setup, Start, set_table
from monopoly_junior.engine.state import State, state_of
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks

# Money is counted out note by note, so a small file must not hold a fortune.
MAX_CASH, MAX_LOOSE_CHANGE, MAX_TURNS = 99_999, 9_999, 1_000_000

_REQUIRED = ("to_move", "turns", "cash", "position")
_OPTIONAL = (
    *("owners", "booths_left", "loose_change", "asks", "choices", "jailed", "held"),
    *("dice", "has_drawn", "due", "opening"),
    # With these, what `replay --json` prints can be pasted in.
    *("over", "bankrupt", "winners"),
)


def start_to_json(setup: Setup) -> dict[str, object]:
    """Leaves out whatever is empty."""
    assert setup.start is not None
    with at("key", key="start"):
        _check_limits(setup.start)
    state = state_of(set_table(setup))
    data = state.to_json() | {"dice": [*state.dice], "has_drawn": state.has_drawn}
    if state.due in ("opening-roll", "railroad-roll"):
        data["due"] = state.due
    if state.due == "opening-roll":
        data["opening"] = {key: [*value] for key, value in setup.start.opening._asdict().items()}
    return {key: value for key, value in data.items() if value or key in _REQUIRED}


def start_from_json(data: object, setup: Setup) -> Start:
    given = checks.mapping(data)
    if given.get("over") is True:
        raise MalformedInput("starts_at_end")
    checks.keys(given, _REQUIRED, _OPTIONAL)

    def read(key: str, check: Callable[[object], Any], missing: object = None) -> Any:
        with at("key", key=key):
            return missing if given.get(key) is None else check(given[key])

    cash = read("cash", checks.listing, ())
    if len(cash) != setup.seats:
        with at("key", key="cash"):
            raise MalformedInput("cash_for_each", needed=setup.seats, count=len(cash))
    state = State(
        over=read("over", checks.flag, False),
        to_move=read("to_move", _count),
        choices=read("choices", checks.listing, ()),
        price=0,
        turns=read("turns", _count),
        cash=cash,
        position=read("position", checks.listing, ()),
        booths_left=read("booths_left", checks.listing, ()),
        owners=read("owners", lambda owners: _owners(owners, setup), {}),
        loose_change=read("loose_change", _count, 0),
        bankrupt=None,
        winners=(),
        edition=setup.edition,
        rules=setup.rules,
        asks=read("asks", lambda asks: checks.one_of(asks, QUESTIONS)),
        dice=read("dice", checks.listing, ()),
        has_drawn=read("has_drawn", checks.flag, False),
        jailed=read("jailed", _each(checks.flag), ()),
        held=read("held", _each(_each(checks.text)), ()),
        cars=setup.cars,
        due=read("due", lambda due: checks.one_of(due, ("opening-roll", "railroad-roll"))),
        opening=read("opening", _opening),
    )
    return _check_limits(start_of(state))


def _check_limits(start: Start) -> Start:
    if start.ending:
        raise MalformedInput("starts_at_end")
    for key, value, most in (
        ("cash", max(start.cash), MAX_CASH),
        ("loose_change", start.loose_change, MAX_LOOSE_CHANGE),
        ("turns", start.turns, MAX_TURNS),
    ):
        with at("key", key=key):
            checks.whole_number(value, 0, most)
    return start


def _count(value: object) -> int:
    return checks.whole_number(value, 0)


def _each(check: Callable[[object], object]) -> Callable[[object], tuple[object, ...]]:
    return lambda values: tuple(map(check, checks.listing(values)))


def _owners(data: object, setup: Setup) -> Mapping[int, int]:
    given = checks.keys(data, (), [str(space) for space in setup.edition.places])
    return {int(space): checks.whole_number(given[space], 0, setup.seats - 1) for space in given}


def _opening(data: object) -> Opening:
    given: Any = checks.keys(data, Opening._fields)
    return Opening._make(checks.listing(given[key]) for key in Opening._fields)
