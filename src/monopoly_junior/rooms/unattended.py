"""What happens in a game between one person's action and the next person's decision."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import TypeAlias

from monopoly_junior.engine.bots import BOTS, bot_action
from monopoly_junior.engine.rules.actions import Action, Close
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import Table, out_of_turns
from monopoly_junior.rooms.room import Room

Unattended: TypeAlias = Callable[[Room, Table, Random], Iterable[Action]]


def actions(room: Room, table: Table, luck: Random) -> Iterator[Action]:
    """The bots' actions from this table on, and the closing after a last round."""
    last_round = room.plans.last_round
    while not table.ending:
        if last_round and out_of_turns(table, last_round * len(room.players)):
            action: Action = Close()
        elif bot := room.seating.seats[table.seat].played_by_bot:
            action = bot_action(BOTS[bot], table, luck)
        else:
            return
        yield action
        table, _ = apply(table, action)
