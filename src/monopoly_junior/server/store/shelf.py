"""Queries across games and devices."""

import json
import time
from typing import Any

from sqlalchemy import Engine, delete, insert, select, update

from monopoly_junior.server.store.schema import games, members, preferences, setups

LISTED_GAMES = 200
_DELETED_AT_ONCE = 200


def list_games(engine: Engine, device: str | None) -> list[dict[str, Any]]:
    """A device's latest games, or with None all of everyone's; the last played comes first."""
    query = select(games, setups.c.record).join(setups).order_by(games.c.updated.desc())
    if device:
        query = query.join(members).where(members.c.device == device, members.c.admitted)
        query = query.limit(LISTED_GAMES)
    with engine.begin() as connection:
        return [
            {
                "id": row.id,
                "over": row.over,
                "updated": row.updated,
                "host": row.host == device,
                "players": json.loads(row.record)["players"],
            }
            for row in connection.execute(query)
        ]


def load_preferences(engine: Engine, device: str) -> object:
    with engine.begin() as connection:
        body = connection.scalar(select(preferences.c.body).where(preferences.c.device == device))
    return json.loads(body or "{}")


def save_preferences(engine: Engine, device: str, body: str) -> None:
    values = {"body": body, "updated": time.time()}
    with engine.begin() as connection:
        theirs = update(preferences).where(preferences.c.device == device)
        if not connection.execute(theirs, values).rowcount:
            connection.execute(insert(preferences), {"device": device, **values})


def delete_idle(engine: Engine, days: int) -> bool:
    """Deletes a few idle games, so as not to hold up play. Says whether there may be more."""
    cutoff = time.time() - days * 86400
    idle = select(games.c.id).where(games.c.updated < cutoff).limit(_DELETED_AT_ONCE)
    playing = select(members).where(members.c.device == preferences.c.device).exists()
    with engine.begin() as connection:
        if connection.execute(delete(games).where(games.c.id.in_(idle))).rowcount:
            return True
        connection.execute(delete(preferences).where(preferences.c.updated < cutoff, ~playing))
    return False


def ping(engine: Engine) -> None:
    with engine.begin() as connection:
        connection.execute(select(games.c.id).limit(1))
