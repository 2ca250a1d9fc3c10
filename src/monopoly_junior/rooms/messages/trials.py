"""What robots found when they tried a park."""

from collections.abc import Sequence
from typing import TypedDict


class TrialGame(TypedDict):
    """`seconds` is how long people would take. One that has not `ended` was given up by then.

    One that `closed` ended with the closing round.
    """

    ended: bool
    closed: bool
    rounds: int
    seconds: int


class TrialBatch(TypedDict):
    """Some of the games of a trial, which has `planned` in all. The sums are over these games.

    `earnings` are the fees by space. `card_money` is what cards gave, less what they took.
    """

    planned: int
    games: Sequence[TrialGame]
    earnings: Sequence[int]
    card_money: int
