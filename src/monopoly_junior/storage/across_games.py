"""Queries that look across many games, and replay none."""

import json

from monopoly_junior.rooms import views
from monopoly_junior.rooms.messages import Listed
from monopoly_junior.rooms.profiles import OUTLIVE_GAMES_SECONDS, Profile
from monopoly_junior.rooms.store import LISTED_GAMES
from monopoly_junior.storage import roster_rows
from monopoly_junior.storage.database import Database

GAMES = "games g JOIN households h ON h.id = g.household"
_LISTED = f'SELECT g.id, g."over", g.updated, h.host, s.record FROM {GAMES} '
_LISTED += "JOIN setups s ON s.game = g.id"
_AS_GUEST = """JOIN guests u ON u.household = h.id
    JOIN attendance a ON a.game = g.id AND a.guest = u.number"""


def about(db: Database, household: str, profile: Profile) -> list[str]:
    tables = "games g JOIN setups s ON s.game = g.id JOIN seats t ON t.game = g.id"
    likely = "g.household = ? AND (t.profile = ? OR t.profile IS NULL)"
    query = f"SELECT g.id, t.seat, t.profile, s.record FROM {tables} WHERE {likely}"
    about = {
        game
        for game, seat, sitter, record in db.read(query, household, profile.id)
        if profile.is_meant_by(sitter, json.loads(record)["players"][seat].get("name"))
    }
    return sorted(about)


def listed(db: Database, device: str | None) -> list[Listed]:
    if device is None:
        rows = db.read(f"{_LISTED} ORDER BY 3 DESC")
    else:
        theirs = f"{_LISTED} WHERE h.host = ? UNION ALL {_LISTED} {_AS_GUEST} WHERE u.device = ?"
        rows = db.read(f"{theirs} ORDER BY 3 DESC LIMIT ?", device, device, LISTED_GAMES)
    return [
        views.listed(game, bool(over), updated, host == device, json.loads(record))
        for game, over, updated, host, record in rows
    ]


def forget_idle(db: Database, cutoff: float) -> None:
    games = "SELECT 1 FROM games WHERE household = households.id"
    profiles = "EXISTS (SELECT 1 FROM profiles WHERE owner = households.id)"
    old = f"updated < ? AND (updated < ? OR NOT {profiles})"
    parks = "EXISTS (SELECT 1 FROM parks WHERE household = households.id)"
    idle = f"FROM households WHERE {old} AND NOT EXISTS ({games}) AND NOT {parks}"
    cutoffs = cutoff, cutoff - OUTLIVE_GAMES_SECONDS
    roster_rows.delete(db, f"SELECT id {idle}", *cutoffs)
    db.run(f"DELETE {idle}", *cutoffs)
    hosts = f"SELECT 1 FROM {GAMES} WHERE h.host = preferences.device"
    visits = f"SELECT 1 FROM {GAMES} {_AS_GUEST} WHERE u.device = preferences.device"
    keeps = f"SELECT 1 FROM households WHERE host = preferences.device AND ({profiles} OR {parks})"
    unused = f"NOT EXISTS ({hosts}) AND NOT EXISTS ({visits}) AND NOT EXISTS ({keeps})"
    db.run(f"DELETE FROM preferences WHERE updated < ? AND {unused}", cutoff)
