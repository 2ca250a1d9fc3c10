"""What a teacher tells her whole class at once: look up, last round, and when to stop."""

from dataclasses import replace

from monopoly_junior.rooms import sitting
from monopoly_junior.rooms.classrooms import timing
from monopoly_junior.rooms.classrooms.access import teaching
from monopoly_junior.rooms.classrooms.drafts import Draft
from monopoly_junior.rooms.classrooms.model import Classroom, Lesson
from monopoly_junior.rooms.commands.basis import Result, World, room_changes
from monopoly_junior.rooms.messages.classes import ClassView


def pause(world: World, id: str, device: str, on: bool) -> Result[ClassView]:
    """The tablets cover their screens. A move that is already on its way still counts."""
    classroom = teaching(world, id, device)
    paused = (classroom.lesson.paused or world.now) if on else None
    return _directed(world, classroom, replace(classroom.lesson, paused=paused))


def last_round(world: World, id: str, device: str, on: bool) -> Result[ClassView]:
    """Taking it back also lifts an end time that has passed."""
    classroom = teaching(world, id, device)
    called = (classroom.lesson.last_round or world.now) if on else None
    lesson = replace(classroom.lesson, last_round=called)
    if not on and lesson.is_over(world.now):
        lesson = replace(lesson, ends_at=None)
    return _directed(world, classroom, lesson)


def end_in(world: World, id: str, device: str, minutes: float | None) -> Result[ClassView]:
    """A new end time also takes back a last round."""
    classroom = teaching(world, id, device)
    if minutes is None:
        return _directed(world, classroom, replace(classroom.lesson, ends_at=None))
    lesson = replace(classroom.lesson, ends_at=world.now + minutes * 60, last_round=None)
    return _directed(world, classroom, lesson)


def _directed(world: World, classroom: Classroom, lesson: Lesson) -> Result[ClassView]:
    draft = Draft(world, classroom)
    draft.classroom = replace(classroom, lesson=lesson)
    return draft.for_teacher()


def pass_on(world: World, id: str, game: str) -> Result[None]:
    """Gives one game its class's levels and last round, after a change for the whole class.

    One command for all the games would lose, again and again, to moves on another process.
    """
    classroom, before = world.store.classroom(id), world.store.room(game)
    if not (classroom and before):
        return Result(None)
    room = timing.in_step(before, classroom.lesson.as_of(world.now), world.now)
    for index, seat in enumerate(before.seating.seats):
        if pupil := classroom.roster.get(seat.profile):
            room = sitting.with_profile(room, index, pupil)
    return Result(None, room_changes(world, before, room))
