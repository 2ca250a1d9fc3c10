"""How single games ended, kept as plain numbers so that a million cost little."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from monopoly_junior.engine.players import CARS

# A game's numbers. WINNERS has a bit for each seat, and CASH is the first of one for each seat.
TURNS, UNFINISHED, STARTER, WINNERS, CASH = range(5)
SEATS_IN = tuple(
    tuple(seat for seat in range(len(CARS)) if bits >> seat & 1) for bits in range(2 ** len(CARS))
)


class Outcome(NamedTuple):
    """Games count from 1, as users know them, and seats from 0."""

    game: int
    turns: int
    unfinished: bool
    starter: int
    winners: tuple[int, ...]
    cash: tuple[int, ...]


@dataclass(frozen=True)
class Outcomes:
    """Of games that follow one another, from the one that users know as `first`."""

    first: int
    seats: int
    numbers: "array[int]"

    def add(
        self, turns: int, unfinished: bool, starter: int, won: Sequence[int], cash: Sequence[int]
    ) -> None:
        self.numbers.extend((turns, unfinished, starter, sum(1 << seat for seat in won), *cash))

    def column(self, place: int) -> "array[int]":
        """One number of each game, such as its TURNS, or CASH + 1 for the second seat's."""
        return self.numbers[place :: CASH + self.seats]

    def __iter__(self) -> Iterator[Outcome]:
        columns = map(self.column, range(CASH + self.seats))
        for game, turns, unfinished, starter, winners, *cash in zip(count(self.first), *columns):
            yield Outcome(game, turns, bool(unfinished), starter, SEATS_IN[winners], tuple(cash))
