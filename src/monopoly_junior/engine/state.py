"""What any player may see of a game: everything but the order of the deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.rules.choice import Asks
from monopoly_junior.engine.rules.house_rules import HouseRules
from monopoly_junior.engine.rules.table import Due, Opening, Table

if TYPE_CHECKING:
    from monopoly_junior.engine.drawing.picture import Picture


@dataclass(slots=True)
class State:
    """A snapshot: changing it changes no game. Tuples are by seat."""

    over: bool
    to_move: int | None
    choices: tuple[int, ...]
    price: int
    turns: int
    cash: tuple[int, ...]
    position: tuple[int, ...]
    booths_left: tuple[int, ...]
    owners: Mapping[int, int]
    loose_change: int
    bankrupt: int | None
    winners: tuple[int, ...]
    edition: Edition
    rules: HouseRules
    asks: Asks | None = None
    dice: tuple[int, ...] = ()
    has_drawn: bool = False
    jailed: tuple[bool, ...] = ()
    held: tuple[tuple[str, ...], ...] = ()
    # What else a game needs to go on from here. States that differ only in these are equal.
    cars: tuple[str, ...] = field(default=(), compare=False)
    due: Due | None = field(default=None, compare=False)
    opening: Opening | None = field(default=None, compare=False)

    def fee(self, space: int) -> int:
        """What a visitor pays here: the price, doubled when one owner has the pair."""
        owner = self.owners.get(space)
        doubled = owner is not None and owner == self.owners.get(self.edition.twins[space])
        return self.edition.spaces[space].price * (2 if doubled else 1)

    def to_json(self) -> dict[str, object]:
        more = {"jailed": list(self.jailed), "held": [list(cards) for cards in self.held]}
        return {
            "over": self.over,
            "to_move": self.to_move,
            "asks": self.asks,
            "choices": list(self.choices),
            "turns": self.turns,
            "cash": list(self.cash),
            "position": list(self.position),
            "booths_left": list(self.booths_left),
            "owners": {str(space): seat for space, seat in self.owners.items()},
            "loose_change": self.loose_change,
            "bankrupt": self.bankrupt,
            "winners": list(self.winners),
            **{key: more[key] for key in self.edition.ruleset.state_keys},
        }

    def __repr__(self) -> str:
        return f"State({self.to_json()})"

    def _repr_svg_(self) -> str:
        """Notebooks look for this and the next."""
        return picture_of(self).svg()

    def _repr_html_(self) -> str:
        return picture_of(self).html()


def picture_of(state: State, names: Sequence[str] = ()) -> "Picture":
    from monopoly_junior.engine.drawing.picture import Picture

    return Picture(state, names)


def state_of(table: Table) -> State:
    """The only way from a table to a bot, a screen or a client."""
    choice, ending = table.choice, table.ending
    # In the order of the fields. Naming so many would double the time, and bots call this often.
    return State(
        ending is not None,
        None if ending else table.seat,
        choice.spaces if choice else (),
        choice.price if choice else 0,
        table.turns,
        table.cash,
        table.position,
        table.booths_left,
        {space: seat for space, seat in enumerate(table.owners) if seat is not None},
        table.loose_change,
        ending.bankrupt if ending else None,
        ending.winners if ending else (),
        table.setup.edition,
        table.setup.rules,
        choice.question.asks if choice else None,
        table.dice,
        table.has_drawn,
        table.jailed,
        table.held,
        table.setup.cars,
        table.due,
        table.opening,
    )
