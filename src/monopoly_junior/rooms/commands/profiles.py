"""Listing, changing and picking a household's profiles."""

from dataclasses import replace

from monopoly_junior.rooms import codes, messages, sitting, stickers, views
from monopoly_junior.rooms.commands.basis import (
    Result,
    Visit,
    World,
    household_changes,
    room_changes,
    roster_changes,
    visit,
)
from monopoly_junior.rooms.drivers import DRIVERS
from monopoly_junior.rooms.household import HOST, Household
from monopoly_junior.rooms.profiles import MOST_FOR_A_GUEST, Pick, Profile, checked_tip
from monopoly_junior.rooms.refusal import Refusal


def list_own(world: World, device: str) -> Result[list[messages.Profile]]:
    household = world.store.household_hosted_by(device)
    return Result([*map(views.profile, household.roster.profiles if household else ())])


def save(world: World, device: str, pick: Pick) -> Result[messages.Profile]:
    """Games that it sits in stay as they are. The next one has the change."""
    known = world.store.household_hosted_by(device)
    household = known or Household(codes.new_id(), device)
    profile = pick.over(household.roster.get(pick.id) or Profile(pick.id, DRIVERS[0]))
    saved = replace(household, roster=household.roster.with_profile(profile))
    return Result(views.profile(profile), household_changes(world, known, saved))


def list_for_game(world: World, game: str, device: str) -> Result[list[messages.Profile]]:
    """A guest is not told who sits in the others' cars, so those are left out for her."""
    found = visit(world, game, device)
    own = found.own_seats()
    seats = enumerate(found.room.seating.seats)
    taken = {seat.profile for n, seat in seats if found.who != HOST and n not in own}
    return Result([views.profile(each) for each in _on_offer(found) if each.id not in taken])


def _on_offer(found: Visit) -> list[Profile]:
    """A guest's own come first. One who must knock again is shown no others."""
    roster, guest = found.household.roster, found.household.numbered(found.who)
    if found.household.classroom:
        return [*filter(None, (roster.get(seat.profile) for seat in found.room.seating.seats))]
    if not guest:
        return [*roster.profiles]
    others = (each for each in roster.profiles if guest.trusted and each.guest != guest.number)
    return [*roster.of_guest(guest.number), *others]


def _visit_seat(world: World, game: str, device: str, seat: int) -> Visit:
    found = visit(world, game, device)
    found.room.seating.human_seat(seat)
    if found.who != HOST and seat not in found.own_seats():
        raise Refusal("not_your_seat")
    return found


def set_profile(world: World, game: str, device: str, seat: int, pick: Pick | None) -> Result[None]:
    room, household, who = found = _visit_seat(world, game, device, seat)
    found.require_family()
    if not pick:
        return Result(None, room_changes(world, room, sitting.vacated(room, seat)))
    roster = household.roster
    known, profile = roster.get(pick.id), sitting.picked(room, seat, roster, pick)
    if known and known not in _on_offer(found):
        raise Refusal("no_profile")
    if who != HOST:
        if not known and len(roster.of_guest(who)) >= MOST_FOR_A_GUEST:
            raise Refusal("too_many_profiles", most=MOST_FOR_A_GUEST)
        profile = replace(profile, guest=who)
    if not room.seating.seats[seat].profile:
        profile = stickers.caught_up(profile, room, seat)
    seated = room_changes(world, room, sitting.with_profile(room, seat, profile))
    return Result(None, roster_changes(world, household, roster.with_profile(profile)) + seated)


def meet(world: World, game: str, device: str, seat: int, tip: str) -> Result[None]:
    """A seat with no profile has nowhere to keep it."""
    room, household, _ = _visit_seat(world, game, device, seat)
    tip, roster = checked_tip(tip), household.roster
    if profile := roster.get(room.seating.seats[seat].profile):
        roster = roster.with_profile(profile.having_met(tip))
    return Result(None, roster_changes(world, household, roster))
