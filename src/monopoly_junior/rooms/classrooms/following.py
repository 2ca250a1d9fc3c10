"""Looks at a classroom for those who wait for its news."""

from monopoly_junior.rooms.classrooms import timing
from monopoly_junior.rooms.classrooms.access import behind_code
from monopoly_junior.rooms.classrooms.model import Classroom
from monopoly_junior.rooms.commands.basis import Result, World, room_changes


def as_tablet(world: World, code: str, device: str) -> Result[Classroom]:
    """Its game hears of the end time here, so that the children are told before they next roll."""
    classroom = behind_code(world, code)
    tablet, lesson = classroom.tablet(device), classroom.lesson
    game = tablet.game if tablet and lesson.is_over(world.now) else None
    if not (room := world.store.room(game) if game else None):
        return Result(classroom)
    return Result(classroom, room_changes(world, room, timing.in_step(room, lesson, world.now)))


def as_it_is(world: World, id: str) -> Result[Classroom | None]:
    classroom = world.store.classroom(id)
    return Result(classroom.as_of(world.now) if classroom else None)
