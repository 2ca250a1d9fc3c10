"""Deleting a profile, with all that is kept about it."""

import json
from typing import Any

from monopoly_junior.rooms import sitting
from monopoly_junior.rooms.attempts import DeleteAttempts
from monopoly_junior.rooms.commands.basis import Result, World, host_visit, roster_changes
from monopoly_junior.rooms.household import Household
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.store import Change, NewPreferences, RoomChange

_EMPTY_PLACE = {"name": "", "profile": "", "driver": "", "level": "watch"}


def _find(world: World, device: str, id: str) -> tuple[Household, Profile] | None:
    household = world.store.household_hosted_by(device)
    profile = household.roster.get(id) if household else None
    return (household, profile) if household and profile else None


def delete_profile(world: World, device: str, id: str) -> Result[None]:
    """Only a host can. Doing it again changes nothing."""
    if not (found := _find(world, device, id)):
        return Result(None)
    household, profile = found
    changes = roster_changes(world, household, household.roster.without(id))
    changes.append(DeleteAttempts(household.owner, id))
    for game in world.store.games_about(household.id, profile):
        changes += _out_of_game(world, game, profile)
    for member in household.host, *(guest.device for guest in household.guests):
        saved = json.loads(world.store.preferences(member) or "{}")
        # A name alone, in a guest's set-up, is some child of the guest's own household.
        blanked = _blanked(saved, profile if member == device else Profile(id, profile.driver))
        if blanked != saved:
            text = json.dumps(blanked, separators=(",", ":"))
            changes.append(NewPreferences(member, text, world.now))
    return Result(None, changes)


def games_to_clear(world: World, device: str, id: str) -> Result[list[str]]:
    """A server clears these first, one by one, so that `delete_profile` holds up no other game."""
    found = _find(world, device, id)
    return Result(world.store.games_about(found[0].id, found[1]) if found else [])


def clear_game(world: World, game: str, device: str, id: str) -> Result[None]:
    profile = host_visit(world, game, device).household.roster.get(id)
    return Result(None, _out_of_game(world, game, profile) if profile else ())


def clear_preferences(world: World, device: str, id: str, saved: object) -> Result[object]:
    """For the site, whose page keeps its settings outside the Store."""
    found = _find(world, device, id)
    return Result(_blanked(saved, found[1]) if found else saved)


def _out_of_game(world: World, game: str, profile: Profile) -> list[Change]:
    if not (room := world.store.room(game)):
        return []
    # It keeps its date, since nobody has played it.
    return [RoomChange(room, without_profile(room, profile)._replace(revision=room.revision + 1))]


def without_profile(room: Room, profile: Profile) -> Room:
    for index, (player, seat) in enumerate(zip(room.players, room.seating.seats, strict=True)):
        if profile.is_meant_by(seat.profile, player.name):
            practice = frozenset(each for each in room.practice if each.seat != index)
            room = sitting.vacated(room, index)._replace(practice=practice)
    return room


def _blanked(saved: Any, profile: Profile) -> Any:
    """Settings are the client's, and may hold anything. A car's place is known by its `car`."""
    if isinstance(saved, list):
        return [_blanked(each, profile) for each in saved]
    if not isinstance(saved, dict):
        return saved
    if "car" in saved and profile.is_meant_by(saved.get("profile"), saved.get("name")):
        return saved | _EMPTY_PLACE
    return {key: _blanked(value, profile) for key, value in saved.items()}
