"""Rooms and households for the tests of what every Store must do."""

from dataclasses import replace
from random import Random

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.players import Player
from monopoly_junior.engine.record import new_setup
from monopoly_junior.rooms.history import History
from monopoly_junior.rooms.household import HOST, Household
from monopoly_junior.rooms.room import Plans, Room
from monopoly_junior.rooms.seating import Seat, Seating
from monopoly_junior.rooms.store import (
    HouseholdChange,
    RoomChange,
)
from tests.storage.samples import FORMATS

A, B, C, D = (f"{number:016x}" for number in range(4))
PARK = replace(reader.find_edition(FORMATS / "edition-1.toml"), name="Józefina's park")
PLAYERS = Player("red", "Zoë 李 '?%s"), Player("blue"), Player("green", bot="sharp")
BEGUN = History.begin(new_setup(PARK, {"starting_cash": [99, 98, 97]}, 3, Random(1)))
SEATS = Seat(person=HOST), Seat(), Seat("sharp")
MUM, DAD = Household("a" * 16, "mum"), Household("b" * 16, "dad")


def new_room(game, household=MUM, guests=(), created=1.0, updated=1.0):
    seating = Seating(SEATS, frozenset(guests))
    return Room(game, household.id, PLAYERS, BEGUN, seating, Plans(), created, updated)


def change(before, after):
    return (RoomChange if isinstance(before or after, Room) else HouseholdChange)(before, after)


def write(store, *changes):
    """A room or a household alone is a new one."""
    with store.transaction():
        for each in changes:
            store.write(change(None, each) if isinstance(each, Room | Household) else each)
