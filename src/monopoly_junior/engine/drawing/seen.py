"""What a picture shows."""

from collections.abc import Mapping
from typing import Protocol

from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.rules.choice import Asks
from monopoly_junior.engine.rules.house_rules import HouseRules
from monopoly_junior.engine.rules.table import Due


class Seen(Protocol):
    """The parts of a `State` that are drawn. A state imports this package, so not the other way."""

    edition: Edition
    rules: HouseRules
    cars: tuple[str, ...]
    due: Due | None
    to_move: int | None
    asks: Asks | None
    choices: tuple[int, ...]
    price: int
    dice: tuple[int, ...]
    turns: int
    cash: tuple[int, ...]
    position: tuple[int, ...]
    booths_left: tuple[int, ...]
    owners: Mapping[int, int]
    loose_change: int
    jailed: tuple[bool, ...]
    held: tuple[tuple[str, ...], ...]
    bankrupt: int | None
    winners: tuple[int, ...]

    def fee(self, space: int) -> int: ...
