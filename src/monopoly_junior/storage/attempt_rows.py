"""Attempts as rows. Counting them is left to the database, which reads only an index for it."""

import json
from collections.abc import Sequence

from monopoly_junior.rooms import attempts as kinds
from monopoly_junior.rooms.attempts import TALLY_SECONDS, Attempt, Miss, Span, Tally
from monopoly_junior.storage.database import Database, Row

_ORDER = "profile", "made", "game", "seat", "skill", "step"
_ATTEMPT = f"{', '.join(_ORDER)}, level, numbers, answer, first_answer, help, outcome"
_HERS = "attempts WHERE owner = ? AND profile = ?"
_LATEST = f"{_HERS} ORDER BY {', '.join(f'{column} DESC' for column in _ORDER[1:])}"


def write(db: Database, change: kinds.AttemptsChange) -> None:
    match change:
        case kinds.NewAttempts(owner, attempts):
            _add(db, owner, attempts)
        case kinds.MoveAttempts(owner, game, to):
            theirs = "attempts WHERE owner = ? AND game = ?"
            moved = [*map(_attempt, db.read(f"SELECT {_ATTEMPT} FROM {theirs}", owner, game))]
            db.run(f"DELETE FROM {theirs}", owner, game)
            _add(db, owner, [a._replace(profile=to.get(a.profile, a.profile)) for a in moved])
        case kinds.DeleteAttempts(owner, None):
            db.run("DELETE FROM attempts WHERE owner = ?", owner)
        case kinds.DeleteAttempts(owner, profile):
            db.run(f"DELETE FROM {_HERS}", owner, profile)


def _add(db: Database, owner: str, attempts: Sequence[Attempt]) -> None:
    rows = [(owner, *each[:7], json.dumps(each.numbers), *each[8:]) for each in attempts]
    values = f"VALUES (?{', ?' * len(Attempt._fields)})"
    db.run_each(f"INSERT INTO attempts (owner, {_ATTEMPT}) {values} ON CONFLICT DO NOTHING", rows)
    for profile in {each.profile for each in attempts}:
        [(count,)] = db.read(f"SELECT COUNT(*) FROM {_HERS}", owner, profile)
        if count > kinds.MOST_ATTEMPTS:
            key = "game, seat, skill, step"
            oldest = f"SELECT {key} FROM {_HERS} ORDER BY made, {key} LIMIT ?"
            gone = f"DELETE FROM attempts WHERE owner = ? AND ({key}) IN ({oldest})"
            db.run(gone, owner, owner, profile, count - kinds.MOST_ATTEMPTS)


def _attempt(row: Row) -> Attempt:
    return Attempt._make((*row[:7], tuple(json.loads(row[7])), *row[8:]))


def _read(db: Database, columns: str, span: Span, more: str = "") -> list[Row]:
    owner, profile, since, until = span
    theirs, who = (_HERS, [owner, profile]) if profile else ("attempts WHERE owner = ?", [owner])
    query = f"SELECT {columns} FROM {theirs} AND made >= ? AND made < ? {more}"
    return db.read(query, *who, float(since), float(until))


def attempts(db: Database, span: Span) -> list[Attempt]:
    return sorted(map(_attempt, _read(db, _ATTEMPT, span)))


def latest(db: Database, owner: str, profile: str, most: int) -> list[Attempt]:
    return [
        *map(_attempt, db.read(f"SELECT {_ATTEMPT} FROM {_LATEST} LIMIT ?", owner, profile, most))
    ]


def tallies(db: Database, span: Span) -> list[Tally]:
    start = f"{db.rounded_down(f'made / {TALLY_SECONDS}')} * {TALLY_SECONDS}"
    rows = _read(db, f"profile, {start}, skill, outcome, COUNT(*)", span, "GROUP BY 1, 2, 3, 4")
    return sorted(map(Tally._make, rows))


def misses(db: Database, span: Span) -> list[Miss]:
    """The test of the outcome spares reading most rows, since the index has it."""
    wrong = "(first_answer < answer OR first_answer > answer AND skill <> 'pay')"
    more = f"AND outcome <> 'unaided' AND {wrong} GROUP BY 1, 2, 3, 4, 5"
    rows = _read(db, "profile, skill, numbers, answer, first_answer, COUNT(*)", span, more)
    return sorted(Miss(row[0], row[1], tuple(json.loads(row[2])), *row[3:]) for row in rows)
