"""What every command is made of: what it is given, who is asking, and what it returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from monopoly_junior.engine.rules.actions import Action
from monopoly_junior.rooms import mixed_notes, unattended, views
from monopoly_junior.rooms.classrooms.model import Classroom
from monopoly_junior.rooms.household import HOST, Household
from monopoly_junior.rooms.profiles import Roster
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.store import Change, ClassroomChange, HouseholdChange, RoomChange, Store
from monopoly_junior.rooms.unattended import Unattended

Answer = TypeVar("Answer")


class World(NamedTuple):
    """`luck` rolls the die and shuffles the deck. `unattended` plays for the bots."""

    store: Store
    luck: Random
    now: float
    unattended: Unattended = unattended.actions


@dataclass(slots=True)
class Result(Generic[Answer]):
    """The answer may be given once the changes are stored, in their order."""

    answer: Answer
    changes: Sequence[Change] = ()


Command: TypeAlias = Callable[[World], Result[Answer]]


class Visit(NamedTuple):
    """A game, opened by someone who is in it. `who` is their number in the household."""

    room: Room
    household: Household
    who: int

    def require_host(self) -> None:
        if self.who != HOST:
            raise Refusal("host_only")

    def require_family(self) -> None:
        """In a class, the teacher says who comes in, who sits where, and at what level."""
        if self.household.classroom:
            raise Refusal("teacher_only")

    def require_holder(self, seat: int) -> None:
        if self.room.seating.human_seat(seat).holder_in(self.household) != self.who:
            raise Refusal("not_your_seat")

    def own_seats(self) -> list[int]:
        seats = enumerate(self.room.seating.seats)
        return [index for index, seat in seats if seat.person_in(self.household) == self.who]


def visit(world: World, game: str, device: str | None) -> Visit:
    """The one door into a game. With no device, it is the server's owner, who may open any."""
    room = world.store.room(game)
    household = world.store.household(room.household) if room else None
    if room and household:
        who = HOST if device is None else household.number_of(device)
        if who is not None and room.seating.has(who):
            return Visit(room, household, who)
    raise Refusal("no_game")


def host_visit(world: World, game: str, device: str) -> Visit:
    found = visit(world, game, device)
    found.require_host()
    return found


def played(world: World, before: Room | None, room: Room, action: Action | None) -> RoomChange:
    """Takes the action, and then lets the bots play up to the next person's decision."""
    if not action:
        room = mixed_notes.as_needed(room)
    history, steps = room.history, []
    if action:
        history, step = history.then(action)
        steps.append(step)
    if room.status == "playing":
        for following in world.unattended(room, history.now.table, world.luck):
            history, step = history.then(following)
            steps.append(step)
    after = room._replace(history=history, updated=world.now)
    return RoomChange(before, after, [*views.events_of(steps)])


def room_changes(world: World, before: Room, after: Room) -> list[Change]:
    """For any change but an action. It may leave a bot to move, which then does."""
    if after == before:
        return []
    return [played(world, before, after._replace(revision=before.revision + 1), None)]


def revised(before: Household | None, after: Household, updated: float) -> HouseholdChange:
    return HouseholdChange(before, replace(after, revision=after.revision + 1, updated=updated))


def household_changes(world: World, before: Household | None, after: Household) -> list[Change]:
    if after == before:
        return []
    changes: list[Change] = [revised(before, after, world.now)]
    if after.classroom and (classroom := world.store.classroom(after.classroom)):
        changes += classroom_changes(world, classroom, replace(classroom, roster=after.roster))
    return changes


def classroom_changes(world: World, before: Classroom | None, after: Classroom) -> list[Change]:
    """`before` may lack what has lapsed, so the change names what is really stored."""
    if after == before:
        return []
    written = replace(after, revision=after.revision + 1, updated=world.now)
    return [ClassroomChange(before and world.store.classroom(before.id), written)]


def roster_changes(world: World, household: Household, roster: Roster) -> list[Change]:
    if roster is household.roster:
        return []
    return household_changes(world, household, replace(household, roster=roster))
