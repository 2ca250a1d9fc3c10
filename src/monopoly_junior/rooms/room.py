"""One game with its people. A room never changes: a command makes the next one."""

from typing import Literal, NamedTuple

from monopoly_junior.engine.players import Player
from monopoly_junior.engine.record import Record
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.rooms.drivers import with_defaults
from monopoly_junior.rooms.history import History
from monopoly_junior.rooms.messages import Outcome, Skill, Status
from monopoly_junior.rooms.seating import Seating


class Plans(NamedTuple):
    """What is arranged around a game, outside its rules."""

    own_die: bool = False
    minutes: int | None = None
    last_round: int | None = None

    def after(self, seconds: float) -> "Plans":
        """For a game that begins so much later. It gets what is left of a lesson, if anything."""
        left = (self.minutes or 0) - max(seconds, 0) / 60
        return Plans(self.own_die, max(1, round(left)) if left > 0 else None)


class Exercise(NamedTuple):
    """What a child counted. `step` is a payment's number, a version, or for a total the seat.

    One that is still open keeps the `first` answer and the `help` so far.
    """

    skill: Skill
    step: int
    seat: int
    outcome: Outcome | Literal["open"]
    first: int | None = None
    help: int = 0

    @property
    def slot(self) -> tuple[str, int]:
        """A game has one exercise for each. A payment is made once, exactly or not."""
        return "pay" if self.skill == "exact" else self.skill, self.step


class Room(NamedTuple):
    """`revision` counts every change but actions, so that none of those makes a roll stale."""

    id: str
    household: str
    players: tuple[Player, ...]
    history: History
    seating: Seating
    plans: Plans
    created: float
    updated: float
    practice: frozenset[Exercise] = frozenset()
    revision: int = 0

    @property
    def version(self) -> int:
        return self.history.now.version

    @property
    def table(self) -> Table:
        return self.history.now.table

    @property
    def status(self) -> Status:
        if self.history.now.table.ending:
            return "over"
        for seat in self.seating.seats:
            if seat.is_open:
                return "lobby"
        return "playing"

    @property
    def is_fresh(self) -> bool:
        """No person has had a turn yet. Robots that sit before the first person play at once."""
        table, seats = self.table, self.seating.seats
        if table.setup.start and not table.ending:
            return self.only_bots_moved
        if table.ending or table.setup.edition.ruleset.rolls_to_start:
            return not (table.ending or table.turns)
        in_order = seats[table.setup.first :] + seats[: table.setup.first]
        return table.turns <= len(seats) and all(seat.bot for seat in in_order[: table.turns])

    @property
    def only_bots_moved(self) -> bool:
        seats = self.seating.seats
        return all(seats[step.before.table.seat].bot for step in self.history.steps_since(0))

    @property
    def drivers(self) -> list[str]:
        cars = [player.car for player in self.players]
        return with_defaults(cars, [seat.driver for seat in self.seating.seats])

    def record(self) -> Record:
        history = self.history
        return Record(self.table.setup, self.players, history.actions_since(0), history.notes)
