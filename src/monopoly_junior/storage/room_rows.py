"""Turns a room into rows, and rows into a room.

JSON is stored as ASCII, since PostgreSQL's text cannot hold every character of a name.
"""

import json
from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import lru_cache

from monopoly_junior.engine import record as records
from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.players import players_from_json
from monopoly_junior.engine.rules.actions import Action, action_from_json, action_to_json
from monopoly_junior.rooms import views
from monopoly_junior.rooms.history import History
from monopoly_junior.rooms.room import Exercise, Plans, Room
from monopoly_junior.rooms.seating import Seat, Seating
from monopoly_junior.rooms.store import StoreError
from monopoly_junior.storage.database import Database, Row

_ARRANGEMENTS = "household, revision, banker, own_die, minutes, last_round"
_SEAT = "bot, person, cover, level, driver, profile, automatic"
_EXERCISE = "skill, step, seat, outcome, first_answer, help"
_UNCHANGED = "WHERE id = ? AND version = ? AND revision = ?"


@lru_cache(maxsize=64)
def _edition(text: str) -> Edition:
    """Most games have the same edition, and share one copy of it."""
    return reader.from_data(json.loads(text), contents=False)


@lru_cache(maxsize=64)
def _action(text: str) -> Action:
    return action_from_json(json.loads(text))


@lru_cache(maxsize=64)
def _action_text(action: Action) -> str:
    return json.dumps(action_to_json(action))


def load(db: Database, game: str, cached: Room | None, most: int | None) -> tuple[Room, bool]:
    """Reads only what `cached` lacks, and at `most` so many actions. Says whether that was all."""
    columns = f"version, created, updated, {_ARRANGEMENTS}"
    [row] = db.read(f"SELECT {columns} FROM games WHERE id = ?", game)
    version, created, updated, household, revision, banker, own_die, minutes, last_round = row
    # A database restored from a backup can be behind the cache.
    room = cached if cached and cached.version <= version and cached.revision <= revision else None
    if room and room.revision != revision:
        room = _with_players(db, room)
    if not room:
        [(text, edition)] = db.read("SELECT record, edition FROM setups WHERE game = ?", game)
        record = records.record_from_json(json.loads(text), _edition(edition))
        history = History.begin(record.setup)
        room = Room(
            game, "", record.players, history, Seating(()), Plans(), created, 0, revision=-1
        )
    if room.revision != revision:
        plans = Plans(bool(own_die), minutes, last_round)
        room = _with_arrangements(db, room, banker)
        room = room._replace(household=household, plans=plans, revision=revision)
    later = "SELECT action FROM actions WHERE game = ? AND number > ? AND number <= ?"
    last = min(version, room.version + most) if most else version
    rows = db.read(f"{later} ORDER BY number", game, room.version, last)
    if len(rows) != last - room.version:
        raise StoreError("a game lacks some of its actions", "database_faulty")
    history = room.history.extended(_action(text) for (text,) in rows)
    return room._replace(history=history, updated=updated), last == version


def _with_players(db: Database, cached: Room) -> Room | None:
    """None if it has been dealt again since, in mixed notes."""
    [(text,)] = db.read("SELECT record FROM setups WHERE game = ?", cached.id)
    stored = json.loads(text)
    if stored.get("rules", {}) != cached.table.setup.rules.to_json():
        return None
    return cached._replace(players=players_from_json(stored["players"]))


def _with_arrangements(db: Database, room: Room, banker: int | None) -> Room:
    def rows(columns: str, table: str, order: str = "") -> list[Row]:
        return db.read(f"SELECT {columns} FROM {table} WHERE game = ? {order}", room.id)

    seats = tuple(
        replace(Seat(*row), automatic=bool(row[-1]))
        for row in rows(_SEAT, "seats", "ORDER BY seat")
    )
    guests = frozenset(number for (number,) in rows("guest", "attendance"))
    chosen = {
        payment: tuple(json.loads(notes))
        for payment, notes in rows("payment, notes", "chosen_notes")
        if payment not in room.history.notes
    }
    return room._replace(
        seating=Seating(seats, guests, banker),
        history=room.history.with_notes(chosen),
        practice=frozenset(map(Exercise._make, rows(_EXERCISE, "practice"))),
    )


def _arrangements(room: Room) -> Row:
    return room.household, room.revision, room.seating.banker, *room.plans


def _record_text(room: Room) -> str:
    record = records.record_to_json(records.Record(room.table.setup, room.players))
    del record["edition"]
    return json.dumps(record | views.label(room))


def add(db: Database, room: Room) -> None:
    progress = room.id, room.version, room.status == "over", room.created, room.updated
    columns = f'id, version, "over", created, updated, {_ARRANGEMENTS}'
    db.insert("games", columns, [(*progress, *_arrangements(room))])
    setup = room.id, _record_text(room), json.dumps(room.table.setup.edition.to_json())
    db.insert("setups", "game, record, edition", [setup])
    _add_actions(db, [(0, room)])
    _save_details(db, None, room)


def save_progress(db: Database, changes: Sequence[tuple[Room, Room]]) -> None:
    """New actions, for many games at once. It is all that an ordinary move writes."""
    # In one order, so that two processes cannot deadlock.
    progress = [
        (after.version, bool(after.table.ending), after.updated, *_identity(before))
        for before, after in sorted(changes, key=lambda change: change[0].id)
    ]
    db.change_each(f'UPDATE games SET version = ?, "over" = ?, updated = ? {_UNCHANGED}', progress)
    _add_actions(db, [(before.version, after) for before, after in changes])


def save(db: Database, before: Room, after: Room) -> None:
    save_progress(db, [(before, after)])
    row = *_arrangements(after), after.id
    db.run(f"UPDATE games SET ({_ARRANGEMENTS}) = (?, ?, ?, ?, ?, ?) WHERE id = ?", *row)
    if (before.players, before.table.setup.rules) != (after.players, after.table.setup.rules):
        db.run("UPDATE setups SET record = ? WHERE game = ?", _record_text(after), after.id)
    _save_details(db, before, after)


def delete(db: Database, room: Room) -> None:
    db.change_each(f"DELETE FROM games {_UNCHANGED}", [_identity(room)])


def _identity(room: Room) -> Row:
    return room.id, room.version, room.revision


def _add_actions(db: Database, grown: Sequence[tuple[int, Room]]) -> None:
    rows = [
        (room.id, number, _action_text(action))
        for stored, room in grown
        for number, action in enumerate(room.history.actions_since(stored), stored + 1)
    ]
    db.insert("actions", "game, number, action", rows)


def _save_details(db: Database, before: Room | None, room: Room) -> None:
    game, seating = room.id, room.seating
    if not before or before.seating != seating:
        for table in ("seats", "attendance") if before else ():
            db.run(f"DELETE FROM {table} WHERE game = ?", game)
        seats = [(game, index, *astuple(seat)) for index, seat in enumerate(seating.seats)]
        db.insert("seats", f"game, seat, {_SEAT}", seats)
        db.insert("attendance", "game, guest", [(game, guest) for guest in seating.guests])
    # Notes are only ever added.
    payments = room.history.notes.keys() - (before.history.notes if before else ())
    chosen = [(game, payment, json.dumps(room.history.notes[payment])) for payment in payments]
    db.insert("chosen_notes", "game, payment, notes", chosen)
    gone = [(game, e.skill, e.step) for e in (before.practice - room.practice if before else ())]
    db.run_each("DELETE FROM practice WHERE game = ? AND skill = ? AND step = ?", gone)
    exercises = room.practice - (before.practice if before else set())
    db.insert("practice", f"game, {_EXERCISE}", [(game, *exercise) for exercise in exercises])
