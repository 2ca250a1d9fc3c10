"""Deleting a pupil, a tablet's games or a whole class, with all that is kept about them."""

from collections.abc import Iterable
from dataclasses import replace

from monopoly_junior.rooms.attempts import DeleteAttempts
from monopoly_junior.rooms.classrooms import groups
from monopoly_junior.rooms.classrooms.access import household_of, teaching
from monopoly_junior.rooms.classrooms.drafts import Draft
from monopoly_junior.rooms.classrooms.model import Classroom, Tablet
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.commands.forgetting import without_profile
from monopoly_junior.rooms.messages.classes import ClassView
from monopoly_junior.rooms.profiles import OUTLIVE_GAMES_SECONDS
from monopoly_junior.rooms.store import Change, ClassroomChange, HouseholdChange, RoomChange


def games_deleted(world: World, games: Iterable[str]) -> list[Change]:
    return [RoomChange(room, None) for room in map(world.store.room, games) if room]


def tablet_deleted(world: World, classroom: Classroom, tablet: Tablet) -> list[Change]:
    if not (household := household_of(world, classroom, tablet)):
        return []
    games = world.store.games_of(household.id)
    return [*games_deleted(world, games), HouseholdChange(household, None)]


def delete_pupil(world: World, id: str, device: str, pupil: str) -> Result[ClassView]:
    """Doing it again changes nothing."""
    classroom = teaching(world, id, device)
    draft = Draft(world, classroom)
    if not (profile := classroom.roster.get(pupil)):
        return draft.for_teacher()
    games = [
        game
        for tablet in classroom.tablets
        if (household := household_of(world, classroom, tablet))
        for game in world.store.games_about(household.id, profile)
    ]
    groups.take_away(draft, pupil)
    for room in filter(None, map(draft.room, games)):
        draft.set_room(without_profile(room, profile))
    draft.more.append(DeleteAttempts(id, pupil))
    draft.classroom = replace(draft.classroom, roster=classroom.roster.without(pupil))
    return draft.for_teacher()


def delete_some_of_class(world: World, id: str, device: str | None) -> Result[bool]:
    """Says whether more is left. All at once, a year's attempts would hold up every other game."""
    classroom = teaching(world, id, device)
    for pupil in classroom.roster.profiles:
        if world.store.latest_attempts(id, pupil.id, 1):
            return Result(True, [DeleteAttempts(id, pupil.id)])
    changes = [c for tablet in classroom.tablets for c in tablet_deleted(world, classroom, tablet)]
    changes += DeleteAttempts(id), ClassroomChange(world.store.classroom(id), None)
    return Result(False, changes)


def idle_classes(world: World, cutoff: float) -> Result[list[str]]:
    """`cutoff` is that for games, which a class outlives."""
    return Result(world.store.idle_classrooms(cutoff - OUTLIVE_GAMES_SECONDS))


def delete_some_if_idle(world: World, id: str, cutoff: float) -> Result[bool]:
    classroom = world.store.classroom(id)
    idle = classroom and classroom.updated < cutoff - OUTLIVE_GAMES_SECONDS
    return delete_some_of_class(world, id, None) if idle else Result(False)
