"""All that is kept about pupils, as JSON that people can read. docs/classes.md describes it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import TypeVar

from monopoly_junior.rooms import views
from monopoly_junior.rooms.attempts import Attempt, Span
from monopoly_junior.rooms.classrooms.access import teaching
from monopoly_junior.rooms.classrooms.model import Classroom
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.profiles import Profile

FORMAT = 1
_CLOSING = "\n]}"

Pupil = TypeVar("Pupil")


def attempts_of(world: World, id: str, device: str, pupil: str) -> Result[Sequence[Attempt]]:
    return Result(world.store.attempts(Span(teaching(world, id, device).id, pupil)))


def _dated(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _opening(fields: object, key: str) -> str:
    """An object of `fields`, as far as the start of a last list, under `key`."""
    start = json.dumps(fields, ensure_ascii=False).removesuffix("}")
    return f'{start}, "{key}": ['


def _attempt_to_text(attempt: Attempt) -> str:
    fields = attempt._asdict() | {"made": _dated(attempt.made)}
    del fields["profile"]
    return json.dumps(fields)


def pupil_to_text(pupil: Profile, attempts: Iterable[Attempt]) -> str:
    lines = ",".join(f"\n{_attempt_to_text(attempt)}" for attempt in attempts)
    return _opening(views.profile(pupil), "attempts") + lines + _CLOSING


def in_pieces(classroom: Classroom, pupils: Iterable[Pupil], now: float) -> Iterator[bytes | Pupil]:
    """The file, with each of `pupils` standing where her text belongs."""
    heading = {"format": FORMAT, "exported": _dated(now), "class": classroom.name}
    yield _opening(heading, "pupils").encode()
    for index, pupil in enumerate(pupils):
        yield b",\n" if index else b"\n"
        yield pupil
    yield f"{_CLOSING}\n".encode()
