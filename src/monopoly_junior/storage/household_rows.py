"""Turns a household into rows, and rows into a household."""

from monopoly_junior.rooms.household import Guest, HostLink, Household, Knock
from monopoly_junior.rooms.profiles import Roster
from monopoly_junior.storage import roster_rows
from monopoly_junior.storage.database import Database, Row

_HOUSEHOLD = "host, latest, next_number, revision, updated, link_token, link_game, link_expires"
_GUEST = "device, number, admitted, trusted, knock_game, knock_seat, knock_refused"


def load(db: Database, household: str) -> Household:
    [row] = db.read(f"SELECT classroom, {_HOUSEHOLD} FROM households WHERE id = ?", household)
    classroom, host, latest, next_number, revision, updated, *link = row
    guests = db.read(f"SELECT {_GUEST} FROM guests WHERE household = ? ORDER BY number", household)
    codes = db.read("SELECT code FROM codes WHERE household = ? ORDER BY place", household)
    return Household(
        household,
        host,
        tuple(map(_guest, guests)),
        tuple(code for (code,) in codes),
        latest,
        next_number,
        HostLink(*link) if link[0] else None,
        revision,
        updated,
        roster_rows.load(db, household),
        classroom,
    )


def _guest(row: Row) -> Guest:
    device, number, admitted, trusted, game, seat, refused = row
    knock = Knock(game, seat, bool(refused)) if game else None
    return Guest(device, number, bool(admitted), bool(trusted), knock)


def _guest_row(household: str, guest: Guest) -> Row:
    knock = guest.knock or (None, None, False)
    return household, guest.device, guest.number, guest.admitted, guest.trusted, *knock


def save(db: Database, before: Household | None, after: Household) -> None:
    link = after.link or (None, None, None)
    row = after.host, after.latest, after.next_number, after.revision, after.updated, *link
    if before:
        update = f"UPDATE households SET ({_HOUSEHOLD}) = ({','.join('?' * len(row))})"
        unchanged = "WHERE id = ? AND revision = ?"
        db.change_each(f"{update} {unchanged}", [(*row, before.id, before.revision)])
    else:
        db.insert("households", f"id, classroom, {_HOUSEHOLD}", [(after.id, after.classroom, *row)])
    old, new = set(before.guests if before else ()), set(after.guests)
    gone = [(after.id, guest.number) for guest in old - new]
    db.run_each("DELETE FROM guests WHERE household = ? AND number = ?", gone)
    db.insert("guests", f"household, {_GUEST}", [_guest_row(after.id, g) for g in new - old])
    # Codes are only ever added.
    added = [*enumerate(after.codes)][len(before.codes) if before else 0 :]
    db.insert("codes", "household, place, code", [(after.id, *code) for code in added])
    if not after.classroom:
        roster_rows.save(db, after.id, before.roster if before else Roster(), after.roster)


def delete(db: Database, household: Household) -> None:
    unchanged = [(household.id, household.revision)]
    db.change_each("DELETE FROM households WHERE id = ? AND revision = ?", unchanged)
    roster_rows.delete(db, "?", household.id)
