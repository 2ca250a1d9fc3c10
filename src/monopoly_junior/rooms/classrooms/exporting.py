"""All that is kept about pupils, as JSON that people can read. docs/classes.md describes it."""

import json
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from monopoly_junior.rooms import views
from monopoly_junior.rooms.attempts import Attempt, Span
from monopoly_junior.rooms.classrooms.access import teaching
from monopoly_junior.rooms.classrooms.model import Classroom
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.profiles import Profile

FORMAT = 1


def attempts_of(world: World, id: str, device: str, pupil: str) -> Result[Sequence[Attempt]]:
    return Result(world.store.attempts(Span(teaching(world, id, device).id, pupil)))


def _dated(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _object(fields: object, key: str, items: Iterable[str]) -> str:
    """`fields`, and under `key` a list whose items are text already, each on its own line."""
    start = json.dumps(fields, ensure_ascii=False).removesuffix("}")
    return f'{start}, "{key}": [' + ",".join(f"\n{item}" for item in items) + "\n]}"


def _attempt_to_text(attempt: Attempt) -> str:
    fields = attempt._asdict() | {"made": _dated(attempt.made)}
    del fields["profile"]
    return json.dumps(fields)


def pupil_to_text(pupil: Profile, attempts: Iterable[Attempt]) -> str:
    return _object(views.profile(pupil), "attempts", map(_attempt_to_text, attempts))


def to_text(classroom: Classroom, pupils: Iterable[str], now: float) -> str:
    heading = {"format": FORMAT, "exported": _dated(now), "class": classroom.name}
    return _object(heading, "pupils", pupils) + "\n"
