"""Watching a game again. It only reads, and tells nothing that its screens were not shown."""

from collections.abc import Generator

from monopoly_junior.rooms import views
from monopoly_junior.rooms.commands.basis import Visit
from monopoly_junior.rooms.history import CHAPTER_LENGTH
from monopoly_junior.rooms.messages import GameEvent, Reel

# A reel ends with the move that reaches this many, which is some twenty turns.
REEL_EVENTS = 100


def reel(found: Visit, version: int, now: float) -> Generator[None, None, Reel]:
    """The game at a version, or at its latest, and the next few moves.

    It begins at the version's chapter, so a long game costs no more. It pauses after each action.
    """
    room, history = found.room, found.room.history
    version = max(0, min(version, room.version))
    moment = history.chapters[version // CHAPTER_LENGTH].start
    events, stops = list[GameEvent](), list[int]()
    for step in history.steps_since(moment.version):
        reached = step.moment
        if reached.version <= version:
            moment = reached
        else:
            events += views.events_of([step])
            # Two dice are two actions, and one move.
            if reached.table.due != "second-die" or reached.version == room.version:
                stops.append(reached.version)
                if len(events) >= REEL_EVENTS:
                    break
        yield
    scene = views.scene(room, views.people(*found, ()), now, moment=moment)
    return {"scene": scene, "length": room.version, "events": events, "stops": stops}
