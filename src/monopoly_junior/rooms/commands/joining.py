"""How a device gets into a game: by the household's code and the host's welcome."""

from dataclasses import replace

from monopoly_junior.rooms import codes, sitting, views
from monopoly_junior.rooms.commands.basis import (
    Result,
    World,
    host_visit,
    household_changes,
    room_changes,
    visit,
)
from monopoly_junior.rooms.household import Guest, Household, Knock
from monopoly_junior.rooms.messages import Doorstep
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.store import Change


def invite(world: World, game: str, device: str) -> Result[str]:
    """A household has no code, and so nobody can knock, until its host asks for one."""
    room, household, _ = found = host_visit(world, game, device)
    found.require_family()
    inviting = household if room.status == "over" else household.moved_on_to(game)
    while not inviting.codes:
        if not world.store.household_with_code(code := codes.new_code()):
            inviting = replace(inviting, codes=(code,))
    return Result(inviting.codes[0], household_changes(world, household, inviting))


def _behind_code(world: World, typed: str) -> tuple[Room, Household]:
    code = codes.read_code(typed)
    household = world.store.household_with_code(code) if code else None
    room = world.store.room(household.latest) if household and household.latest else None
    if not (household and room):
        raise Refusal("no_code")
    return room, household


def doorstep(world: World, code: str, device: str) -> Result[Doorstep]:
    return Result(views.doorstep(*_behind_code(world, code), device))


def knock(world: World, code: str, device: str, seat: int | None) -> Result[Doorstep]:
    before = _behind_code(world, code)
    after = _asked(*before, device, seat)
    return Result(views.doorstep(*after, device), _changes(world, before, after))


def knock_for_car(world: World, code: str, device: str, car: str) -> Result[Doorstep]:
    """The host may have moved on since the cars were shown. A car that is gone asks nothing."""
    shown = doorstep(world, code, device)
    seats = [vacancy["seat"] for vacancy in shown.answer["seats"] if vacancy["car"] == car]
    return knock(world, code, device, seats[0]) if seats else shown


def withdraw_knock(world: World, code: str, device: str) -> Result[Doorstep]:
    room, household = _behind_code(world, code)
    after = household.withdrawn(device)
    return Result(views.doorstep(room, after, device), household_changes(world, household, after))


def wish(world: World, game: str, device: str, seat: int | None) -> Result[None]:
    """A guest who is in the game asks for a car."""
    room, household, _ = found = visit(world, game, device)
    found.require_family()
    return Result(None, _changes(world, (room, household), _asked(room, household, device, seat)))


def withdraw_wish(world: World, game: str, device: str) -> Result[None]:
    household = visit(world, game, device).household
    return Result(None, household_changes(world, household, household.withdrawn(device)))


def _asked(
    room: Room, household: Household, device: str, seat: int | None
) -> tuple[Room, Household]:
    """A guest of the household takes what is free. All else is a knock, for the host to answer."""
    wanted = None if seat is None else room.seating.human_seat(seat)
    if device == household.host:
        return room, household
    guest, knocking = household.guest(device), household.knocked(device, Knock(room.id, seat))
    if not (guest and _may_enter(guest, room)):
        return room, knocking
    if wanted and not (wanted.is_open or wanted.person == guest.number):
        return _seated(room, household, guest, None), knocking
    return _seated(room, household, guest, seat), household.withdrawn(device)


def _may_enter(guest: Guest, room: Room) -> bool:
    return room.seating.has(guest.number) or (guest.trusted and room.status != "over")


def _seated(room: Room, household: Household, guest: Guest, seat: int | None) -> Room:
    seats = () if seat is None else (seat,)
    room = room._replace(seating=room.seating.joined_by(guest.number, seats))
    return room if seat is None else sitting.welcomed_back(room, seat, household.roster)


def _changes(
    world: World, before: tuple[Room, Household], after: tuple[Room, Household]
) -> list[Change]:
    return household_changes(world, before[1], after[1]) + room_changes(world, before[0], after[0])


def answer_knock(
    world: World, game: str, device: str, number: int, seat: int | None, welcome: bool
) -> Result[None]:
    """`seat` is the wish that the host saw. A second answer to one knock does nothing."""
    room, household, _ = host_visit(world, game, device)
    guest = _guest(household, number)
    waiting = guest.knock_at(game)
    if not waiting or waiting.refused:
        return Result(None)
    if not welcome:
        refused = household.knocked(guest.device, waiting._replace(refused=True))
        return Result(None, household_changes(world, household, refused))
    if waiting.seat != seat:
        raise Refusal("stale")
    welcomed = household.with_guest(Guest(guest.device, number, admitted=True, trusted=True))
    after = _seated(room, household, guest, seat), welcomed
    return Result(None, _changes(world, (room, household), after))


def remove(world: World, game: str, device: str, number: int) -> Result[None]:
    """From the household, and so from every game. In a lobby, their cars are free again."""
    room, household, _ = host_visit(world, game, device)
    without, left = household.without(_guest(household, number).device), room
    for index, seat in enumerate(room.seating.seats):
        if seat.person == number and room.status == "lobby":
            left = sitting.left_open(left, index, household.roster)
    return Result(None, _changes(world, (room, household), (left, without)))


def _guest(household: Household, number: int) -> Guest:
    if not (guest := household.numbered(number)):
        raise Refusal("no_guest")
    return guest
