"""Turns a roster into rows, and rows into a roster. Its owner may be anything that has an id."""

import json

from monopoly_junior.rooms.profiles import Profile, Roster, Sticker
from monopoly_junior.storage.database import Database, Row

_PROFILE = "driver, name, level, stickers, met, guest, automatic"
_TABLES = "profiles", "deleted_profiles", "attempts"


def load(db: Database, owner: str) -> Roster:
    theirs = "WHERE owner = ? ORDER BY place"
    profiles = db.read(f"SELECT id, {_PROFILE} FROM profiles {theirs}", owner)
    deleted = db.read(f"SELECT id FROM deleted_profiles {theirs}", owner)
    return Roster(tuple(map(_profile, profiles)), tuple(id for (id,) in deleted))


def _profile(row: Row) -> Profile:
    id, driver, name, level, stickers, met, guest, automatic = row
    held = tuple(Sticker(*each) for each in json.loads(stickers))
    tips = tuple(json.loads(met))
    return Profile(id, driver, json.loads(name), level, held, tips, guest, bool(automatic))


def _row(profile: Profile) -> Row:
    """The name is JSON too, since PostgreSQL's text cannot hold every character."""
    name, stickers, met = map(json.dumps, (profile.name, profile.stickers, profile.met))
    return profile.driver, name, profile.level, stickers, met, profile.guest, profile.automatic


def save(db: Database, owner: str, before: Roster, after: Roster) -> None:
    """A profile's row is changed and never replaced, so that other rows can hang from it."""
    if before == after:
        return
    old = {profile.id: (place, profile) for place, profile in enumerate(before.profiles)}
    added, changed = list[Row](), list[Row]()
    for place, profile in enumerate(after.profiles):
        if (was := old.pop(profile.id, None)) != (place, profile):
            (changed if was else added).append((place, *_row(profile), owner, profile.id))
    one = "WHERE owner = ? AND id = ?"
    db.run_each(f"DELETE FROM profiles {one}", [(owner, id) for id in old])
    db.run_each(
        f"UPDATE profiles SET (place, {_PROFILE}) = (?, ?, ?, ?, ?, ?, ?, ?) {one}", changed
    )
    db.insert("profiles", f"place, {_PROFILE}, owner, id", added)
    if before.deleted != after.deleted:
        db.run("DELETE FROM deleted_profiles WHERE owner = ?", owner)
        rows = [(owner, *each) for each in enumerate(after.deleted)]
        db.insert("deleted_profiles", "owner, place, id", rows)


def delete(db: Database, owners: str, *values: object) -> None:
    """`owners` is SQL that gives their ids."""
    for table in _TABLES:
        db.run(f"DELETE FROM {table} WHERE owner IN ({owners})", *values)
