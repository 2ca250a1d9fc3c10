"""A game as JSON that can leave its household: its record, and what was arranged around it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.rulesets import PARK
from monopoly_junior.engine.record import Record, record_from_json, record_to_json
from monopoly_junior.engine.rules.actions import Action
from monopoly_junior.engine.rules.table import Setup
from monopoly_junior.language.errors import MalformedInput, Problem
from monopoly_junior.reading import checks
from monopoly_junior.rooms import messages
from monopoly_junior.rooms.attempt_documents import checked_help
from monopoly_junior.rooms.fields import MOST, date, field, optional
from monopoly_junior.rooms.history import History
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.profiles import Profile, checked_driver, checked_id
from monopoly_junior.rooms.rides import STICKERS
from monopoly_junior.rooms.room import Exercise, Plans, Room
from monopoly_junior.rooms.seating import Seat, Seating

_KEYS = ("record", "created", "updated", "levels", "banker", "plans", "practice")


def game_to_json(room: Room) -> dict[str, object]:
    return {
        "record": record_to_json(room.record()),
        "created": room.created,
        "updated": room.updated,
        "levels": [seat.level for seat in room.seating.seats],
        "seats": [*map(_seat_to_json, room.seating.seats)],
        "banker": room.seating.banker,
        "plans": room.plans._asdict(),
        "practice": [*map(_exercise_to_json, sorted(room.practice))],
    }


def _seat_to_json(seat: Seat) -> dict[str, object]:
    sitter: dict[str, object] = {"driver": seat.driver, "profile": seat.profile}
    return sitter | {"automatic": True} if seat.automatic else sitter


def _exercise_to_json(exercise: Exercise) -> dict[str, object]:
    return dict([*exercise._asdict().items()][: None if exercise.outcome == "open" else 4])


def has_town(rooms: Iterable[Room], profiles: Iterable[Profile]) -> bool:
    """Whether any is of the town or has its stickers, which older formats cannot hold."""
    rulesets = {room.table.setup.edition.ruleset.name for room in rooms}
    rides = {sticker.ride for profile in profiles for sticker in profile.stickers}
    return not (rulesets <= {PARK.name} and rides <= {*STICKERS[PARK.name]})


def room_of(record: Record, now: float) -> Room:
    """Replays it. The room has no id or household yet, and every person's car is the host's."""
    bare = replace(record.setup, edition=record.setup.edition.without_pictures())
    record = replace(record, setup=bare)
    seats = (Seat(p.bot) if isinstance(p.bot, str) else Seat(person=HOST) for p in record.players)
    return Room("", "", record.players, _replayed(record), Seating(tuple(seats)), Plans(), now, now)


def with_edition(room: Room, edition: Edition) -> Room:
    """Replays it on an edition that only looks different."""
    return with_setup(room, replace(room.table.setup, edition=edition))


def with_setup(room: Room, setup: Setup) -> Room:
    """Replays it from a set-up that leads to the same game."""
    return room._replace(history=_replayed(replace(room.record(), setup=setup)))


def record_in(data: object) -> Record:
    """Quick, since nothing is replayed yet. It need only name its pictures."""
    return record_from_json(checks.having(checks.mapping(data), _KEYS)["record"], contents=False)


def game_from_json(data: object, record: Record) -> Room:
    """As `room_of`, for what `game_to_json` wrote."""
    given = checks.mapping(data)
    room = room_of(record, field(given, "created", date))
    seat_number = partial(checks.whole_number, least=0, most=len(room.players) - 1)
    levels = field(given, "levels", partial(_levels, seats=len(room.players)))
    # Format 1 has no `seats`.
    sitters = optional(given, "seats", partial(_sitters, seats=len(levels)))
    seats = zip(
        room.seating.seats, levels, sitters or [(None, None, False)] * len(levels), strict=True
    )
    return room._replace(
        seating=Seating(
            tuple(Seat(seat.bot, seat.person, None, level, *who) for seat, level, who in seats),
            banker=optional(given, "banker", seat_number),
        ),
        plans=field(given, "plans", _plans),
        updated=field(given, "updated", date),
        practice=field(given, "practice", partial(_practice, seat_number=seat_number)),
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


def _levels(value: object, seats: int) -> list[messages.Level]:
    listed = checks.listing(value)
    if len(listed) != seats:
        raise MalformedInput("level_for_each", needed=seats, count=len(listed))
    return [checks.one_of(level, get_args(messages.Level)) for level in listed]


def _sitters(value: object, seats: int) -> list[tuple[str | None, str | None, bool]]:
    listed = checks.listing(value)
    if len(listed) != seats:
        raise MalformedInput("seat_for_each", needed=seats, count=len(listed))
    return [
        (
            optional(given, "driver", checked_driver),
            optional(given, "profile", checked_id),
            bool(optional(given, "automatic", checks.flag)),
        )
        for given in map(checks.mapping, listed)
    ]


def _plans(value: object) -> Plans:
    given, count = checks.mapping(value), partial(checks.whole_number, least=1, most=MOST)
    own_die = field(given, "own_die", checks.flag)
    return Plans(own_die, optional(given, "minutes", count), optional(given, "last_round", count))


def _outcome(given: Mapping[str, object]) -> Any:
    """Format 1 says only whether she was `helped`."""
    if "outcome" not in given:
        return "helped" if field(given, "helped", checks.flag) else "unaided"
    known = *get_args(messages.Outcome), "open"
    return field(given, "outcome", partial(checks.one_of, known=known))


def _practice(value: object, seat_number: Callable[[object], int]) -> frozenset[Exercise]:
    exercises = [
        Exercise(
            field(given, "skill", partial(checks.one_of, known=get_args(messages.Skill))),
            field(given, "step", partial(checks.whole_number, least=0, most=MOST)),
            field(given, "seat", seat_number),
            _outcome(given),
            optional(given, "first", partial(checks.whole_number, least=0, most=MOST)),
            optional(given, "help", checked_help) or 0,
        )
        for given in map(checks.mapping, checks.listing(value))
    ]
    # A step is counted once.
    return frozenset({each.slot: each for each in exercises}.values())
