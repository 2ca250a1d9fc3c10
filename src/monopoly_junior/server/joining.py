"""How a device gets into a game: by a code and the host's welcome, or by a host's link."""

import time
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy import Connection, delete, insert, select

from monopoly_junior.server import codes, wire
from monopoly_junior.server.people import People
from monopoly_junior.server.refusal import Refusal
from monopoly_junior.server.store.rooms import Rooms
from monopoly_junior.server.store.schema import games, host_links

HOST_LINK_MINUTES = 15


def invite(rooms: Rooms, game: str, device: str) -> str:
    """A game has no code, and so nobody can knock, until its host asks for one."""
    with rooms.change(game, device) as change:
        room = change.room
        room.people.require_host(device)
        while not (code := room.plans.code):
            new = codes.new_code()
            if not change.connection.scalar(select(games.c.id).where(games.c.code == new)):
                room.plans = replace(room.plans, code=new)
    return code


def _game_with(connection: Connection, typed: str) -> str:
    """Once its own game is over, a code leads to the same host's latest."""
    code = codes.read_code(typed)
    found = connection.execute(select(games).where(games.c.code == code)).first() if code else None
    if not found:
        raise Refusal("no_code")
    latest = select(games.c.id).where(games.c.host == found.host).order_by(games.c.created.desc())
    return str(connection.scalar(latest.limit(1)) if found.over else found.id)


def doorstep(rooms: Rooms, code: str, device: str) -> wire.Json:
    """What a code shows before the host's welcome: the cars, and no names."""
    with rooms.engine.begin() as connection:
        room = rooms.load(connection, _game_with(connection, code), None)
    people, member = room.people, room.people.member(device)
    return {
        "game": room.id if people.has(device) else None,
        "knocking": member.number if member and member.knocking else None,
        "seats": [
            {"seat": index, "car": player.car, "open": seat.is_open}
            for index, (player, seat) in enumerate(zip(room.players, people.seats, strict=True))
            if not seat.bot
        ],
    }


def knock(rooms: Rooms, code: str, device: str, wish: int | None) -> wire.Json:
    with rooms.engine.begin() as connection:
        game = _game_with(connection, code)
    ask_for_seat(rooms, game, device, wish, stranger=True)
    return doorstep(rooms, code, device)


def ask_for_seat(
    rooms: Rooms, game: str, device: str, wish: int | None, stranger: bool = False
) -> None:
    with rooms.change(game, None if stranger else device) as change:
        room, people = change.room, change.room.people
        # Never one that was used before, so a late tap cannot welcome the wrong device.
        number = max(room.revision, *(member.number for member in people.members)) + 1
        if device != people.host:
            room.people = people.knocked(device, wish, number)


def arrange(rooms: Rooms, game: str, device: str, rearranged: Callable[[People], People]) -> None:
    """A change to the people that only the host may make."""
    with rooms.change(game, device) as change:
        change.room.people.require_host(device)
        change.room.people = rearranged(change.room.people)


def new_host_link(rooms: Rooms, game: str) -> str:
    token = codes.new_secret()
    link = {"token": codes.hashed(token), "expires": time.time() + HOST_LINK_MINUTES * 60}
    with rooms.change(game, None) as change:
        change.connection.execute(delete(host_links).where(host_links.c.game == game))
        change.connection.execute(insert(host_links), {"game": game, **link})
    return token


def restore_host(rooms: Rooms, token: str, device: str) -> str:
    """The device becomes the host of every game that the lost one hosted."""
    live = (host_links.c.token == codes.hashed(token), host_links.c.expires > time.time())
    with rooms.engine.begin() as connection:
        game = connection.scalar(delete(host_links).where(*live).returning(host_links.c.game))
        if not game:
            raise Refusal("no_link")
        lost = rooms.load(connection, game, None).people.host
        hosted = connection.scalars(select(games.c.id).where(games.c.host == lost)).all()
    for each in hosted:
        with rooms.change(each, None) as change:
            change.room.people = change.room.people.with_host(device)
    return str(game)
