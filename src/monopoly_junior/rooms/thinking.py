"""A bot that searches takes milliseconds to choose, so on a server it thinks outside any command.

The command is put off, the bots' actions are worked out with pauses, and it is run again. Nothing
is stored until then, so a person's action and the bots' that follow are still one change.
"""

from collections.abc import Generator, Iterable
from random import Random
from typing import Any

from monopoly_junior.engine.rules.actions import Action
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.rooms import unattended
from monopoly_junior.rooms.commands.basis import Command, Result, World
from monopoly_junior.rooms.room import Room

SEARCHING_BOTS = frozenset({"clever"})


class PutOff(Exception):
    """The command is to be run again as a `Patient` one, after `thinking` if there is any."""

    def __init__(self, thinking: Generator[None, None, None] | None = None) -> None:
        super().__init__()
        self.thinking = thinking


def unless_searching(room: Room, table: Table, luck: Random) -> Iterable[Action]:
    """It never looks at the table, or throwing some rolls away would load the die."""
    if _has_searcher(room):
        raise PutOff
    return unattended.actions(room, table, luck)


def _has_searcher(room: Room) -> bool:
    return any(seat.bot in SEARCHING_BOTS for seat in room.seating.seats)


class Patient:
    """A command with the same luck each time, so that it comes back to what was thought about."""

    def __init__(self, command: Command[Any]) -> None:
        self._command = command
        self._seed: int | None = None
        self._thought: list[tuple[object, list[Action]]] = []

    def __call__(self, world: World) -> Result[Any]:
        if self._seed is None:
            self._seed = world.luck.getrandbits(128)
        return self._command(world._replace(luck=Random(self._seed), unattended=self._actions))

    def _actions(self, room: Room, table: Table, luck: Random) -> Iterable[Action]:
        bots = [seat.played_by_bot for seat in room.seating.seats]
        if not (_has_searcher(room) and bots[table.seat]):
            return unattended.actions(room, table, luck)
        # All that the actions depend on, since other commands may have changed the room meanwhile.
        question, seed = (bots, room.plans.last_round, table), luck.getrandbits(128)
        for asked, actions in self._thought:
            if asked == question:
                return actions
        raise PutOff(self._think(question, unattended.actions(room, table, Random(seed))))

    def _think(self, question: object, coming: Iterable[Action]) -> Generator[None, None, None]:
        actions = []
        for action in coming:
            actions.append(action)
            yield
        self._thought.append((question, actions))
