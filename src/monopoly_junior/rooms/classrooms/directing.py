"""What a teacher tells her whole class at once: look up, last round, and when to stop."""

from dataclasses import replace

from monopoly_junior.rooms.classrooms import timing
from monopoly_junior.rooms.classrooms.access import teaching
from monopoly_junior.rooms.classrooms.drafts import Draft
from monopoly_junior.rooms.classrooms.model import Classroom, Lesson
from monopoly_junior.rooms.commands.basis import Result, World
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
    for tablet in classroom.tablets:
        if room := draft.room(tablet.game):
            draft.set_room(timing.in_step(room, lesson, world.now))
    return draft.for_teacher()
