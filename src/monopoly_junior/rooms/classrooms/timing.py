"""How a lesson ends. No timer does it: whichever command next touches a game sees the time."""

from monopoly_junior.engine.rules.table import round_of
from monopoly_junior.rooms.classrooms.model import Lesson
from monopoly_junior.rooms.room import Room


def in_step(room: Room, lesson: Lesson, now: float) -> Room:
    """Once the lesson is over, the round under way is the last, so all have had as many turns.

    No move is made without this being asked first, so it is the round that was under way then.
    """
    if room.status == "over":
        return room
    last = (room.plans.last_round or round_of(room.table)) if lesson.is_over(now) else None
    if last == room.plans.last_round:
        return room
    return room._replace(plans=room.plans._replace(last_round=last))
