"""Everything on the table at one moment, the face-down deck included."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.rulesets import CARS, RulesetName
from monopoly_junior.engine.rules.choice import Choice
from monopoly_junior.engine.rules.house_rules import HouseRules
from monopoly_junior.events import GameOver

Due: TypeAlias = Literal[
    "opening-roll", "first-roll", "first-answer", "railroad-roll", "second-die", "answer", "nothing"
]
# A turn counts from its first action, which in the town can be the answer to a token's card.
TURN_IS_DUE = ("first-roll", "first-answer")


class Opening(NamedTuple):
    """The seats still rolling to start, and what the first of them have rolled."""

    seats: tuple[int, ...]
    faces: tuple[int, ...]


class Start(NamedTuple):
    """The position that a game begins from: all of a `Table` but its deck."""

    due: Due
    seat: int
    turns: int
    cash: tuple[int, ...]
    position: tuple[int, ...]
    booths_left: tuple[int, ...]
    owners: tuple[int | None, ...]
    loose_change: int
    has_drawn: bool
    dice: tuple[int, ...]
    choice: Choice | None
    opening: Opening
    ending: GameOver | None
    held: tuple[tuple[str, ...], ...]
    jailed: tuple[bool, ...]


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled before the first roll. `deck` is in its shuffled order, top first.

    The town also needs to know who is `first`, and the seats' `cars`, which its cards name.
    With a `start` the game begins there, and `deck` lacks the cards that are held.
    """

    edition: Edition
    rules: HouseRules
    seats: int
    deck: tuple[str, ...]
    first: int = 0
    cars: tuple[str, ...] = CARS
    start: Start | None = None
    # Every action asks for it, and through the edition it is slow to reach.
    ruleset_name: RulesetName = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "ruleset_name", self.edition.ruleset.name)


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
    # In the park a card goes under the deck once read, so the order only ever rotates.
    top_card: int
    has_drawn: bool
    # Under `two_dice`, the faces that no car has driven by yet, in the order rolled.
    dice: tuple[int, ...]
    choice: Choice | None
    opening: Opening
    ending: GameOver | None
    # In the town cards are kept too, so its deck is `pile`, top first. `held` is sorted, by seat.
    pile: tuple[str, ...]
    held: tuple[tuple[str, ...], ...]
    jailed: tuple[bool, ...]


def set_table(setup: Setup) -> Table:
    """The table before the first action. As a rule, every car is on GO with what it was dealt."""
    if setup.start:
        return Table(setup, top_card=0, pile=setup.deck, **setup.start._asdict())
    seats, ruleset = setup.seats, setup.edition.ruleset
    return Table(
        setup=setup,
        due="opening-roll" if ruleset.rolls_to_start else "first-roll",
        seat=setup.first,
        turns=0,
        cash=setup.rules.starting_cash or (ruleset.starting_cash[seats],) * seats,
        position=(0,) * seats,
        booths_left=(ruleset.pieces[seats],) * seats,
        owners=(None,) * ruleset.size,
        loose_change=0,
        top_card=0,
        has_drawn=False,
        dice=(),
        choice=None,
        opening=Opening(tuple(range(seats)), ()),
        ending=None,
        pile=setup.deck,
        held=((),) * seats,
        jailed=(False,) * seats,
    )


def out_of_turns(table: Table, most: int) -> bool:
    """Whether so many turns have been played out in full."""
    return table.turns >= most and table.due in TURN_IS_DUE


def round_of(table: Table) -> int:
    return round_after(table.turns, table.due, table.setup.seats)


def round_after(turns: int, due: Due | None, seats: int) -> int:
    """A round is under way as soon as its first action is due."""
    played = turns if due in TURN_IS_DUE else max(turns - 1, 0)
    return played // seats + 1
