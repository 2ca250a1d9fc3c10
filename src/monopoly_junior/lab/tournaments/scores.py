"""Adds up who won, deal by deal. Only sums are kept, so memory does not grow with the deals."""

from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from operator import add, mul
from typing import Any, TypeAlias

from monopoly_junior.engine.players import CARS
from monopoly_junior.lab.jobs import Batch
from monopoly_junior.lab.outcomes import SEATS_IN, WINNERS
from monopoly_junior.lab.tally import WHOLE_WIN
from monopoly_junior.lab.tournaments.intervals import Sums
from monopoly_junior.lab.tournaments.schedule import Seating

# A whole number for each deal of a round: NumPy's array where the kernel plays, or a PlainColumn.
Column: TypeAlias = Any
# For each seat, its share of the win for every set of winners.
_WINS = [
    [WHOLE_WIN // len(winners) if seat in winners else 0 for winners in SEATS_IN]
    for seat in range(len(CARS))
]


class PlainColumn(tuple[int, ...]):
    """As much of NumPy's array as is needed here, for those who do without the lab extra."""

    def __add__(self, other: Column) -> "PlainColumn":
        return PlainColumn(map(add, self, other))

    def __matmul__(self, other: Column) -> int:
        return int(sum(map(mul, self, other)))

    def sum(self) -> int:
        return sum(self)


def _plain_wins(winners: "array[int]", seat: int) -> Column:
    return PlainColumn(map(_WINS[seat].__getitem__, winners))


def _quick_wins(winners: "array[int]", seat: int) -> Column:
    import numpy as np

    return np.array(_WINS[seat], np.int64).take(winners)


class Round:
    """Some deals, while the seatings play them one after another."""

    def __init__(self, with_numpy: bool) -> None:
        self._wins_of = _quick_wins if with_numpy else _plain_wins
        self.turns = self.unfinished = 0
        # The first bot's wins in the games where the second sat too. With itself, all its wins.
        self.wins: dict[tuple[int, int], Column] = {}

    def add(self, seating: Seating, batch: Batch) -> None:
        self.turns += sum(turns * games for turns, games in batch.tally.lengths.items())
        self.unfinished += batch.tally.unfinished
        winners = batch.outcomes.column(WINNERS)
        for seat, bot in enumerate(seating):
            wins = self._wins_of(winners, seat)
            for other in set(seating):
                before = self.wins.get((bot, other))
                self.wins[bot, other] = wins if before is None else before + wins


@dataclass
class Scores:
    """Whole rounds only, so every bot has had the same luck. A pair has the lower number first."""

    bots: int
    deals: int = 0
    turns: int = 0
    unfinished: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    overall: dict[tuple[int, int], Sums] = field(default_factory=lambda: defaultdict(Sums))
    face_to_face: dict[tuple[int, int], Sums] = field(default_factory=lambda: defaultdict(Sums))

    def add(self, played: Round) -> None:
        wins = played.wins
        self.deals += len(wins[0, 0])
        self.turns += played.turns
        self.unfinished += played.unfinished
        for bot in range(self.bots):
            self.wins[bot] += int(wins[bot, bot].sum())
        for a, b in combinations(range(self.bots), 2):
            self.overall[a, b] += _sums(wins[a, a], wins[b, b])
            self.face_to_face[a, b] += _sums(wins[a, b], wins[b, a])


def _sums(x: Column, y: Column) -> Sums:
    return Sums(len(x), *map(int, (x.sum(), y.sum(), x @ x, x @ y, y @ y)))
