"""Turns a classroom into rows, and rows into a classroom."""

import json
from dataclasses import fields

from monopoly_junior.rooms.classrooms.model import Classroom, Lesson, Tablet
from monopoly_junior.rooms.profiles import Roster
from monopoly_junior.storage import roster_rows
from monopoly_junior.storage.database import Database, Row

_CLASSROOM = "name, code, key_hash, lesson, turned_away, last_number, revision, updated"
_TABLET = "device, number, since, admitted, pupils, fixed, game"
OF_DEVICE = """SELECT classroom FROM teachers WHERE device = ?
    UNION SELECT classroom FROM tablets WHERE device = ?"""
# A home-made park is large, so it has a column that is written only when it changes.
_SMALL = [each.name for each in fields(Lesson) if each.name != "edition"]


def load(db: Database, id: str) -> Classroom:
    [row] = db.read(f"SELECT edition, {_CLASSROOM} FROM classrooms WHERE id = ?", id)
    edition, name, code, key, lesson, turned_away, *counts = row
    teachers = db.read("SELECT device FROM teachers WHERE classroom = ? ORDER BY place", id)
    tablets = db.read(f"SELECT {_TABLET} FROM tablets WHERE classroom = ? ORDER BY number", id)
    return Classroom(
        id,
        json.loads(name),
        code,
        key,
        tuple(device for (device,) in teachers),
        roster_rows.load(db, id),
        tuple(map(_tablet, tablets)),
        tuple(json.loads(turned_away)),
        Lesson(json.loads(edition), **json.loads(lesson)),
        *counts,
    )


def _tablet(row: Row) -> Tablet:
    device, number, since, admitted, group, fixed, game = row
    return Tablet(device, number, since, bool(admitted), (*json.loads(group),), bool(fixed), game)


def _tablet_row(classroom: str, each: Tablet) -> Row:
    state = int(each.admitted), json.dumps(each.group), int(each.fixed), each.game
    return classroom, each.device, each.number, each.since, *state


def _row(kept: Classroom) -> Row:
    lesson = {name: getattr(kept.lesson, name) for name in _SMALL}
    name, chosen, turned_away = map(json.dumps, (kept.name, lesson, kept.turned_away))
    counts = kept.last_number, kept.revision, kept.updated
    return name, kept.code, kept.key, chosen, turned_away, *counts


def save(db: Database, before: Classroom | None, after: Classroom) -> None:
    row, id, edition = _row(after), after.id, after.lesson.edition
    if not before:
        db.insert("classrooms", f"id, edition, {_CLASSROOM}", [(id, json.dumps(edition), *row)])
    else:
        update = f"UPDATE classrooms SET ({_CLASSROOM}) = ({','.join('?' * len(row))})"
        db.change_each(f"{update} WHERE id = ? AND revision = ?", [(*row, id, before.revision)])
        if edition != before.lesson.edition:
            db.run("UPDATE classrooms SET edition = ? WHERE id = ?", json.dumps(edition), id)
    if not before or before.teachers != after.teachers:
        db.run("DELETE FROM teachers WHERE classroom = ?", id)
        teachers = [(id, *each) for each in enumerate(after.teachers)]
        db.insert("teachers", "classroom, place, device", teachers)
    old, new = set(before.tablets if before else ()), set(after.tablets)
    gone = [(id, tablet.device) for tablet in old - new]
    db.run_each("DELETE FROM tablets WHERE classroom = ? AND device = ?", gone)
    db.insert("tablets", f"classroom, {_TABLET}", [_tablet_row(id, each) for each in new - old])
    roster_rows.save(db, id, before.roster if before else Roster(), after.roster)


def delete(db: Database, classroom: Classroom) -> None:
    unchanged = [(classroom.id, classroom.revision)]
    db.change_each("DELETE FROM classrooms WHERE id = ? AND revision = ?", unchanged)
    roster_rows.delete(db, "?", classroom.id)
