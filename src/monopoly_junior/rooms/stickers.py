"""A sticker is stored with the move that earns it, so it does not matter how the game ends."""

from collections.abc import Iterable

from monopoly_junior.events import Moved
from monopoly_junior.rooms.messages import GameEvent, Stickers
from monopoly_junior.rooms.profiles import Profile, Roster, Sticker
from monopoly_junior.rooms.rides import RIDES, ride_at
from monopoly_junior.rooms.room import Room

# Several usual games' worth of actions, and still quick to replay within a command.
_LOOKED_BACK = 512


def _landed(profile: Profile, room: Room, space: int) -> Profile:
    ride = ride_at(room.table.setup.edition.spaces[space])
    return profile.with_sticker(Sticker(ride, room.created)) if ride in RIDES else profile


def after_move(roster: Roster, room: Room, events: Iterable[GameEvent]) -> Roster:
    """The very same roster, unless a ride was new. A robot that covers a seat earns nothing."""
    for event in events:
        if event["type"] == "moved":
            seat = room.seating.seats[event["seat"]]
            if seat.profile and not seat.played_by_bot and (before := roster.get(seat.profile)):
                after = _landed(before, room, event["space"])
                roster = roster if after is before else roster.with_profile(after)
    return roster


def caught_up(profile: Profile, room: Room, seat: int) -> Profile:
    """For a child who has played a while before she says who she is."""
    for step in room.history.steps_since(max(0, room.version - _LOOKED_BACK)):
        for event in step.events:
            if isinstance(event, Moved) and event.seat == seat:
                profile = _landed(profile, room, event.space)
    return profile


def by_seat(room: Room, roster: Roster) -> list[Stickers]:
    found: list[Stickers] = []
    for seat in room.seating.seats:
        profile = roster.get(seat.profile)
        held = profile.stickers if profile else ()
        earned = [ride for ride, game in held if game == room.created]
        every = [ride for ride, _ in held]
        found.append({"profile": profile.id if profile else None, "earned": earned, "all": every})
    return found
