"""Who is connected, and who honked. It is in the database, so every process can know."""

import time
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, bindparam, select, update

from monopoly_junior.server.room import Presence
from monopoly_junior.server.store.schema import games, members

_ONE = update(members).where(
    members.c.game == bindparam("in_game"), members.c.device == bindparam("on_device")
)
_READ = select(*members.c["game", "device", "seen", "honks", "horn"]).where(
    members.c.game.in_(bindparam("games", expanding=True))
)


def read(connection: Connection, wanted: Collection[str]) -> dict[str, dict[str, Presence]]:
    found: dict[str, dict[str, Presence]] = {game: {} for game in wanted}
    for game, device, *rest in connection.execute(_READ, {"games": [*wanted]}):
        found[game][device] = Presence(*rest)
    return found


def mark(connection: Connection, devices: Mapping[str, Collection[str]], here: bool) -> None:
    seen = time.time() if here else 0
    # In one order, so that two processes cannot deadlock.
    pairs = sorted((game, device) for game in devices for device in devices[game])
    if pairs:
        connection.execute(_ONE, [{"in_game": g, "on_device": d, "seen": seen} for g, d in pairs])


def honk(connection: Connection, game: str, device: str, seat: int) -> None:
    honked = _ONE.values(honks=members.c.honks + 1, horn=seat)
    connection.execute(honked, {"in_game": game, "on_device": device})


def progress(connection: Connection, wanted: Collection[str]) -> dict[str, tuple[int, int]]:
    """Each game's version and revision."""
    query = select(games.c.id, games.c.version, games.c.revision).where(games.c.id.in_(wanted))
    return {row.id: (row.version, row.revision) for row in connection.execute(query)}
