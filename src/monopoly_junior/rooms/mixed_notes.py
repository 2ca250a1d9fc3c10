"""Notes of 1 leave no change to work out, so a child at Change gets everyone a mix."""

from dataclasses import replace

from monopoly_junior.rooms import documents
from monopoly_junior.rooms.room import Room

# Many usual games' worth of actions, and still quick to replay within a command.
_LONGEST_DEALT_AGAIN = 512


def as_needed(room: Room) -> Room:
    """The notes alter no outcome, so a game under way can be dealt again and replayed."""
    setup = room.table.setup
    if setup.rules.mixed_notes or "mixed_notes" not in setup.edition.ruleset.switches:
        return room
    wanted = any(seat.level == "change" and not seat.bot for seat in room.seating.seats)
    if not wanted or room.status == "over" or room.version > _LONGEST_DEALT_AGAIN:
        return room
    return documents.with_setup(room, replace(setup, rules=replace(setup.rules, mixed_notes=True)))
