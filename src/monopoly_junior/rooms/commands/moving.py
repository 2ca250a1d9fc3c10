"""Taking a device's games, profiles and parks to another device."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from monopoly_junior.engine.players import player_to_json
from monopoly_junior.rooms import codes
from monopoly_junior.rooms.attempts import Attempt, NewAttempts, Span
from monopoly_junior.rooms.backup import Contents
from monopoly_junior.rooms.commands.basis import Result, World, played, revised, visit
from monopoly_junior.rooms.commands.hosting import with_host_link
from monopoly_junior.rooms.household import Household
from monopoly_junior.rooms.messages import Listed, Opened
from monopoly_junior.rooms.profiles import Profile, Roster
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.shelf import holding, naming, parks, parts
from monopoly_junior.rooms.shelf.model import MOST_PICTURE_BYTES, Content, Pictures, size_of
from monopoly_junior.rooms.store import Change, ParkChange, RoomChange

# Of one game that are compared with a file's. More come only from a file made to waste time.
_MOST_COPIES = 4


def games_to_save(world: World, device: str) -> Result[list[str]]:
    """All that it hosts. Where it is a guest, only finished ones, since a record shows the deck."""
    household = world.store.household_hosted_by(device)
    visited = (game for game in world.store.list_games(device) if not game["host"])
    hosted = world.store.games_of(household.id) if household else []
    return Result([*hosted, *(game["id"] for game in visited if game["over"])])


def game_to_save(world: World, game: str, device: str | None) -> Result[tuple[Room, Pictures]]:
    room = visit(world, game, device).room
    return Result((room, holding.of_game(world, room)))


def record_text(
    world: World, game: str, device: str | None, only_ascii: bool = False
) -> Result[str]:
    """All at once, for where nobody else is waiting."""
    room, pictures = game_to_save(world, game, device).answer
    return holding.file_text(world, parts.record_file(room.record(), pictures, only_ascii))


def openable(file: Contents, household: str | None) -> Contents:
    """Less the games of other households whose pictures would take it past a device's limit."""
    rooms, pictures = [], {}
    held: set[Content] = {each for park in file.parks for each in park.pictures.values()}
    for room in sorted(file.rooms, key=lambda room: room.household != household):
        more = {*file.pictures[room.id].values()} - held
        if more and room.household != household and size_of(held | more) > MOST_PICTURE_BYTES:
            continue
        held |= more
        rooms.append(room)
        pictures[room.id] = file.pictures[room.id]
    return file._replace(rooms=rooms, pictures=pictures)


def household_id(world: World, device: str) -> Result[str | None]:
    household = world.store.household_hosted_by(device)
    return Result(household.id if household else None)


def taken_ids(world: World, device: str) -> Result[naming.Taken]:
    return Result(naming.taken_in(world, world.store.household_hosted_by(device)))


def require_room(world: World, device: str, file: Contents) -> Result[None]:
    """For its parks and pictures. Asked first, it keeps a file from being opened only in part."""
    household = world.store.household_hosted_by(device) or Household(codes.new_id(), device)
    _, changes = parks.shelved(world, household, file.parks)
    for room in file.rooms:
        changes += holding.game_holds(room.id, file.pictures.get(room.id, {}))
    parks.require_room(world, household, changes)
    return Result(None)


def profiles_to_save(world: World, device: str) -> Result[tuple[Profile, ...]]:
    household = world.store.household_hosted_by(device)
    return Result(household.roster.profiles if household else ())


def attempts_to_save(world: World, device: str, profile: str) -> Result[list[Attempt]]:
    household = world.store.household_hosted_by(device)
    return Result(world.store.attempts(Span(household.id, profile)) if household else [])


def _attempts_in(file: Contents, household: Household) -> list[Change]:
    """Those of no profile are left out, since nothing could show or delete them."""
    theirs = {profile.id for profile in household.roster.profiles}
    attempts = [each for each in file.attempts if each.profile in theirs]
    return [NewAttempts(household.id, attempts)] if attempts else []


def take_in(world: World, device: str, file: Contents, only_device: bool = False) -> Result[Opened]:
    """Adds the games that the device lacks, and brings those that were played on up to date.

    A device's list is cut short. If the Store has no other device, all its games are compared.
    """
    require_room(world, device, file)
    known = world.store.household_hosted_by(device)
    household = known or Household(codes.new_id(), device)
    had = household.roster
    roster = had.joined_with(file.profiles).no_fuller_than_allowed(had)
    household = replace(household, roster=roster)
    listed = world.store.list_games(None if only_device else device)
    by_date = {game["updated"]: game for game in listed}
    games: list[str] = []
    unknown: list[Room] = []
    pictures: dict[str, Pictures] = {}
    for filed in file.rooms:
        # So the same file, opened twice, adds nothing.
        room = filed._replace(id=codes.id_for(household.id, filed.id), household=household.id)
        pictures[room.id] = file.pictures.get(filed.id, {})
        same = by_date.get(room.updated)
        if same and _line_up(same["players"]) == _line_up(map(player_to_json, room.players)):
            games.append(same["id"])
        elif world.store.room(room.id):
            games.append(room.id)
        else:
            unknown.append(room)

    copies = _copies(world, unknown, listed)
    _, shelved = parks.shelved(world, household, file.parks)
    changes = shelved + _attempts_in(file, household)
    added = 0
    for room in unknown:
        others = copies.get(_identity(room), [])
        if further := next((other for other in others if _leads_to(room, other)), None):
            games.append(further.id)
            continue
        for other in [*others]:
            if other.household == household.id and _leads_to(other, room):
                others.remove(other)
                changes.append(RoomChange(other, None))
                household = household.without_game(other.id)
        changes += _arrival(world, room, roster, pictures[room.id])
        games.append(room.id)
        added += 1
    written = [revised(known, household, world.now), *changes] if changes or roster != had else []
    new = len(roster.profiles) - len(had.profiles)
    opened: Opened = {
        "games": games,
        "added": added,
        "profiles": new,
        "parks": sum(isinstance(each, ParkChange) for each in shelved),
        "preferences": file.preferences,
    }
    return Result(opened, written)


def import_files(world: World, files: Sequence[Contents]) -> Result[list[str]]:
    """Gives a host link's token for each. Until it is used, no device has what it holds."""
    tokens: list[str] = []
    changes: list[Change] = []
    # A link joins its household to that of whichever device opens it.
    has_pictures = any(file.parks or any(file.pictures.values()) for file in files)
    taken = naming.taken_in_all_games(world) if has_pictures else {}
    for file in (f.with_free_ids(taken) for f in files if f.rooms or f.parks or f.profiles):
        rooms, profiles = file.rooms, file.profiles
        roster = Roster().joined_with(profiles).no_fuller_than_allowed(Roster())
        household = Household(codes.new_id(), codes.hashed(codes.new_secret()), roster=roster)
        arrived = [room._replace(id=codes.new_id(), household=household.id) for room in rooms]
        token, linked = with_host_link(world, household, arrived[0].id if arrived else "")
        tokens.append(token)
        changes += revised(None, linked, world.now), *_attempts_in(file, household)
        changes += parks.shelved(world, household, file.parks)[1]
        for filed, room in zip(rooms, arrived, strict=True):
            changes += _arrival(world, room, roster, file.pictures.get(filed.id, {}))
    return Result(tokens, changes)


def _arrival(world: World, room: Room, roster: Roster, pictures: Pictures) -> list[Change]:
    """A bot that is to move does so. The game keeps its date, but no other household's profile."""
    seats = (s if roster.get(s.profile) else replace(s, profile=None) for s in room.seating.seats)
    room = room._replace(seating=replace(room.seating, seats=tuple(seats)))
    after = played(world, None, room, None).after
    assert after
    arrived = RoomChange(None, after._replace(updated=room.updated))
    return [arrived, *holding.game_holds(room.id, pictures)]


def _line_up(players: Iterable[Mapping[str, object]]) -> tuple[object, ...]:
    return tuple((player["car"], player.get("name")) for player in players)


def _identity(room: Room) -> object:
    return room.created, room.table.setup.deck


def _copies(world: World, rooms: list[Room], listed: list[Listed]) -> dict[object, list[Room]]:
    """The games here that may be these, at another point. Reading one is slow, so few are read."""
    line_ups = {_line_up(map(player_to_json, room.players)) for room in rooms}
    earliest = min((room.created for room in rooms), default=math.inf)
    found: dict[object, list[Room]] = {}
    for game in listed:
        likely = game["updated"] >= earliest and _line_up(game["players"]) in line_ups
        if likely and (room := world.store.room(game["id"])):
            found.setdefault(_identity(room), []).append(room)
    return {identity: copies[:_MOST_COPIES] for identity, copies in found.items()}


def _leads_to(earlier: Room, later: Room) -> bool:
    first, all_of_them = earlier.history.actions_since(0), later.history.actions_since(0)
    return earlier.table.setup == later.table.setup and all_of_them[: len(first)] == first
