"""A game as JSON that can leave its household: its record, and what was arranged around it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar, get_args

from monopoly_junior.engine.record import Record, record_from_json, record_to_json
from monopoly_junior.engine.rules.actions import Action
from monopoly_junior.language.errors import MalformedInput, Problem, at
from monopoly_junior.reading import checks
from monopoly_junior.rooms import messages
from monopoly_junior.rooms.history import History
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.room import Exercise, Plans, Room
from monopoly_junior.rooms.seating import Seat, Seating

Value = TypeVar("Value")

_KEYS = ("record", "created", "updated", "levels", "banker", "plans", "practice")
# Far beyond any game, and within what every database and calendar can hold.
_MOST = 1_000_000_000
_LAST_SECOND = 100 * _MOST


def game_to_json(room: Room) -> dict[str, object]:
    return {
        "record": record_to_json(room.record()),
        "created": room.created,
        "updated": room.updated,
        "levels": [seat.level for seat in room.seating.seats],
        "banker": room.seating.banker,
        "plans": room.plans._asdict(),
        "practice": [each._asdict() for each in sorted(room.practice)],
    }


def room_of(record: Record, now: float) -> Room:
    """Replays it. The room has no id or household yet, and every person's car is the host's."""
    seats = (Seat(p.bot) if isinstance(p.bot, str) else Seat(person=HOST) for p in record.players)
    return Room("", "", record.players, _replayed(record), Seating(tuple(seats)), Plans(), now, now)


def record_in(data: object) -> Record:
    """Quick, since nothing is replayed yet."""
    return record_from_json(checks.having(checks.mapping(data), _KEYS)["record"])


def game_from_json(data: object, record: Record) -> Room:
    """As `room_of`, for what `game_to_json` wrote."""
    given = checks.mapping(data)
    room = room_of(record, _field(given, "created", _date))
    seat_number = partial(checks.whole_number, least=0, most=len(room.players) - 1)
    levels = _field(given, "levels", partial(_levels, seats=len(room.players)))
    seats = zip(room.seating.seats, levels, strict=True)
    return room._replace(
        seating=Seating(
            tuple(Seat(seat.bot, seat.person, level=level) for seat, level in seats),
            banker=_optional(given, "banker", seat_number),
        ),
        plans=_field(given, "plans", _plans),
        updated=_field(given, "updated", _date),
        practice=_field(given, "practice", partial(_practice, seat_number=seat_number)),
    )


def _replayed(record: Record) -> History:
    taken = 0

    def counted() -> Iterator[Action]:
        nonlocal taken
        for action in record.actions:
            taken += 1
            yield action

    try:
        return History.begin(record.setup)._replace(notes=record.notes).extended(counted())
    except Problem as problem:
        problem.add_place("action", number=taken)
        raise


def _field(given: Mapping[str, object], key: str, check: Callable[[object], Value]) -> Value:
    with at("key", key=key):
        return check(given.get(key))


def _optional(
    given: Mapping[str, object], key: str, check: Callable[[object], Value]
) -> Value | None:
    return None if given.get(key) is None else _field(given, key, check)


def _date(value: object) -> float:
    if isinstance(value, float) and 0 <= value <= _LAST_SECOND:
        return value
    return checks.whole_number(value, 0, _LAST_SECOND)


def _levels(value: object, seats: int) -> list[messages.Level]:
    listed = checks.listing(value)
    if len(listed) != seats:
        raise MalformedInput("level_for_each", needed=seats, count=len(listed))
    return [checks.one_of(level, get_args(messages.Level)) for level in listed]


def _plans(value: object) -> Plans:
    given, count = checks.mapping(value), partial(checks.whole_number, least=1, most=_MOST)
    own_die = _field(given, "own_die", checks.flag)
    return Plans(own_die, _optional(given, "minutes", count), _optional(given, "last_round", count))


def _practice(value: object, seat_number: Callable[[object], int]) -> frozenset[Exercise]:
    exercises = [
        Exercise(
            _field(given, "skill", partial(checks.one_of, known=get_args(messages.Skill))),
            _field(given, "step", partial(checks.whole_number, least=0, most=_MOST)),
            _field(given, "seat", seat_number),
            _field(given, "helped", checks.flag),
        )
        for given in map(checks.mapping, checks.listing(value))
    ]
    # A step is counted once.
    return frozenset({(each.skill, each.step): each for each in exercises}.values())
