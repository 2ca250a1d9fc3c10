"""Handing cars over, and saying how much each child counts."""

from dataclasses import replace

from monopoly_junior.rooms import sitting
from monopoly_junior.rooms.commands.basis import (
    Result,
    World,
    host_visit,
    room_changes,
    roster_changes,
    visit,
)
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.messages import Cover, LevelChoice
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.seating import Seating


def _reseated(world: World, room: Room, seating: Seating) -> Result[None]:
    return Result(None, room_changes(world, room, room._replace(seating=seating)))


def cover(world: World, game: str, device: str, seat: int, by: Cover | None) -> Result[None]:
    """Only the host covers a seat, but its own person may take it back."""
    found = visit(world, game, device)
    if by or seat not in found.own_seats():
        found.require_host()
    return _reseated(world, found.room, found.room.seating.covered(seat, by))


def free(world: World, game: str, device: str, seat: int) -> Result[None]:
    found = visit(world, game, device)
    if seat not in found.own_seats():
        found.require_host()
    if found.room.status != "lobby":
        raise Refusal("stale")
    opened = sitting.left_open(found.room, seat, found.household.roster)
    return Result(None, room_changes(world, found.room, opened))


def set_level(world: World, game: str, device: str, seat: int, level: LevelChoice) -> Result[None]:
    found = visit(world, game, device)
    found.require_family()
    if found.who != HOST:
        found.require_holder(seat)
    seating, roster = found.room.seating, found.household.roster
    levelled = seating.human_seat(seat).with_level(level)
    if profile := roster.get(levelled.profile):
        profile = profile.with_level(level)
        roster, levelled = roster.with_profile(profile), levelled.levelled_as(profile)
    changes = _reseated(world, found.room, seating.with_seat(seat, levelled)).changes
    return Result(None, [*changes, *roster_changes(world, found.household, roster)])


def set_banker(world: World, game: str, device: str, seat: int | None) -> Result[None]:
    room = host_visit(world, game, device).room
    return _reseated(world, room, replace(room.seating, banker=seat).checked())
