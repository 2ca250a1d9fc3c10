"""What a batch of games came to. All whole numbers, so that batches add up alike in any order."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

# A win is counted in twelfths, which two, three or four winners can share exactly.
WHOLE_WIN = 12


@dataclass
class Tally:
    """`place_wins` is by turn order, `lengths` by turns played, and the last two by space."""

    unfinished: int = 0
    seat_wins: Counter[int] = field(default_factory=Counter)
    place_wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    landings: Counter[int] = field(default_factory=Counter)
    earnings: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: Self) -> Self:
        return type(self)(**{key: own + getattr(other, key) for key, own in vars(self).items()})
