"""Putting a profile into a seat, and taking it out."""

from dataclasses import replace

from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.profiles import Pick, Profile, Roster
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.seating import Seat


def picked(room: Room, index: int, roster: Roster, pick: Pick) -> Profile:
    """A new profile begins as the seat is."""
    name, seat = room.players[index].name, room.seating.seats[index]
    new = Profile(pick.id, room.drivers[index], name, seat.level, automatic=seat.automatic)
    return pick.over(roster.get(pick.id) or new)


def with_profile(room: Room, index: int, profile: Profile) -> Room:
    if _seat_of(room, profile) not in (None, index):
        raise Refusal("profile_seated")
    seat = room.seating.human_seat(index)
    seat = replace(seat, profile=profile.id, driver=profile.driver).levelled_as(profile)
    return _with_sitter(room, index, seat, profile.name)


def vacated(room: Room, index: int) -> Room:
    """The seat no longer says who sat there."""
    old = room.seating.seats[index]
    return _with_sitter(room, index, Seat(old.bot, old.person, old.cover), "")


def welcomed_back(room: Room, index: int, roster: Roster) -> Room:
    """A guest gets her own profile, if there is no doubt which, and the seat is not another's."""
    seat, name = room.seating.seats[index], room.players[index].name
    if seat.profile or seat.person is None:
        return room
    free = (each for each in roster.of_guest(seat.person) if _seat_of(room, each) is None)
    fitting = [each for each in free if name in ("", each.name)]
    return with_profile(room, index, fitting[0]) if len(fitting) == 1 else room


def left_open(room: Room, index: int, roster: Roster) -> Room:
    """A guest who gives up a car takes her own profile along."""
    seat = room.seating.human_seat(index)
    profile = roster.get(seat.profile)
    if profile and profile.guest is not None and profile.guest == seat.person:
        room = vacated(room, index)
    return room._replace(seating=room.seating.with_person(index, None))


def with_a_person(room: Room, index: int) -> Room:
    """A game must wait for a person, so one of bots alone gives the host the car at `index`."""
    if not all(player.bot for player in room.players):
        return room
    players = [*room.players]
    players[index] = replace(players[index], bot=None)
    seating = room.seating.with_seat(index, Seat(person=HOST))
    return room._replace(players=tuple(players), seating=seating)


def _seat_of(room: Room, profile: Profile) -> int | None:
    seats = enumerate(room.seating.seats)
    return next((index for index, seat in seats if seat.profile == profile.id), None)


def _with_sitter(room: Room, index: int, seat: Seat, name: str) -> Room:
    players, seats = [*room.players], [*room.seating.seats]
    players[index], seats[index] = replace(players[index], name=name), seat
    return room._replace(players=tuple(players), seating=replace(room.seating, seats=tuple(seats)))
