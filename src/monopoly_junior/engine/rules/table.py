"""Everything on the table at one moment, the face-down deck included."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from monopoly_junior.engine.editions.model import BOARD_SIZE, Edition
from monopoly_junior.engine.rules.choice import Choice
from monopoly_junior.engine.rules.house_rules import HouseRules
from monopoly_junior.events import GameOver

STARTING_CASH = 31

Due: TypeAlias = Literal[
    "opening-roll", "first-roll", "railroad-roll", "second-die", "answer", "nothing"
]


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled before the first roll. `deck` is in its shuffled order, top first."""

    edition: Edition
    rules: HouseRules
    seats: int
    deck: tuple[str, ...]


class Opening(NamedTuple):
    """The seats still rolling to start, and what the first of them have rolled."""

    seats: tuple[int, ...]
    faces: tuple[int, ...]


class Table(NamedTuple):
    setup: Setup
    due: Due
    seat: int
    turns: int
    cash: tuple[int, ...]
    position: tuple[int, ...]
    booths_left: tuple[int, ...]
    owners: tuple[int | None, ...]
    loose_change: int
    # A card goes under the deck once read, so the order only ever rotates.
    top_card: int
    has_drawn: bool
    # Under `two_dice`, the faces that no car has driven by yet, in the order rolled.
    dice: tuple[int, ...]
    choice: Choice | None
    opening: Opening
    ending: GameOver | None


def set_table(setup: Setup) -> Table:
    """The table before the first roll: every car on GO, and the cash and booths dealt."""
    seats = setup.seats
    return Table(
        setup=setup,
        due="opening-roll",
        seat=0,
        turns=0,
        cash=setup.rules.starting_cash or (STARTING_CASH,) * seats,
        position=(0,) * seats,
        booths_left=(booths_each(seats),) * seats,
        owners=(None,) * BOARD_SIZE,
        loose_change=0,
        top_card=0,
        has_drawn=False,
        dice=(),
        choice=None,
        opening=Opening(tuple(range(seats)), ()),
        ending=None,
    )


def out_of_turns(table: Table, most: int) -> bool:
    """Whether so many turns have been played out in full."""
    return table.turns >= most and table.due == "first-roll"


def round_of(table: Table) -> int:
    """A round is under way as soon as its first roll is due."""
    played = table.turns if table.due == "first-roll" else max(table.turns - 1, 0)
    return played // table.setup.seats + 1


def booths_each(seats: int) -> int:
    return 12 if seats == 2 else 10
