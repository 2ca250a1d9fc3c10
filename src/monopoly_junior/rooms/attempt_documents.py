"""Attempts as JSON, for backups and the site's storage. See docs/records.md."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import get_args

from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.rooms.attempts import DONE_FOR_HER, MOST_NUMBERS, Attempt
from monopoly_junior.rooms.fields import MOST, date, field, optional
from monopoly_junior.rooms.messages import Level, Outcome, Skill
from monopoly_junior.rooms.profiles import checked_id

_COLUMNS = Attempt._fields[1], *Attempt._fields[3:]
_SKILLS, _LEVELS, _OUTCOMES = map(get_args, (Skill, Level, Outcome))
_count = partial(checks.whole_number, least=0, most=MOST)


def attempts_to_json(attempts: Iterable[Attempt]) -> list[dict[str, object]]:
    """Rows of values under their profile and game, since keys would be most of the text."""
    return [
        {"profile": profile, "game": game, "rows": [[each.made, *each[3:]] for each in run]}
        for (profile, game), run in groupby(attempts, lambda each: (each.profile, each.game))
    ]


def attempts_from_json(value: object) -> tuple[Attempt, ...]:
    found: list[Attempt] = []
    for given in map(checks.mapping, checks.listing(value)):
        profile, game = field(given, "profile", checked_id), field(given, "game", checked_id)
        for row in field(given, "rows", checks.listing):
            with at("attempt", number=len(found) + 1):
                found.append(_attempt(profile, game, row))
    return tuple(found)


def _attempt(profile: str, game: str, row: object) -> Attempt:
    if len(values := checks.listing(row)) != len(_COLUMNS):
        raise MalformedInput("attempt_values", needed=len(_COLUMNS), count=len(values))
    given = dict(zip(_COLUMNS, values, strict=True))
    skill = field(given, "skill", partial(checks.one_of, known=_SKILLS))
    return Attempt(
        profile,
        field(given, "made", date),
        game,
        field(given, "seat", _count),
        skill,
        field(given, "step", _count),
        field(given, "level", partial(checks.one_of, known=_LEVELS)),
        field(given, "numbers", partial(_numbers, skill=skill)),
        field(given, "answer", _count),
        optional(given, "first", _count),
        field(given, "help", checked_help),
        field(given, "outcome", partial(checks.one_of, known=_OUTCOMES)),
    )


def checked_help(value: object) -> int:
    return checks.whole_number(value, 0, DONE_FOR_HER)


def _numbers(value: object, skill: Skill) -> tuple[int, ...]:
    if len(listed := checks.listing(value)) > MOST_NUMBERS:
        raise MalformedInput("too_many_numbers", most=MOST_NUMBERS)
    needed = 2 if skill in ("land", "compare", "change") else 1
    if skill != "total" and len(listed) != needed:
        raise MalformedInput("attempt_values", needed=needed, count=len(listed))
    return tuple(map(_count, listed))
