"""What a screen may ask for of a game's past."""

from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice

from monopoly_junior.rooms import views
from monopoly_junior.rooms.history import Step
from monopoly_junior.rooms.messages import GameEvent
from monopoly_junior.rooms.room import Room

MOST_MISSED = 64
STORY_EVENTS = 2000


def is_too_far_behind(room: Room, version: int) -> bool:
    """Until a person has had a turn, a new scene would be no further on."""
    return room.version - version > MOST_MISSED and not room.is_fresh


def story(room: Room, until: int, most: int) -> Generator[None, None, Iterator[GameEvent]]:
    """The last events up to a version. It pauses after each action that it looks back over."""
    steps, events = deque[Step](), 0
    for step in room.history.steps_back_from(until):
        steps.appendleft(step)
        if (events := events + len(step.events)) >= most:
            break
        yield
    return islice(views.events_of(steps), max(events - most, 0), None)
