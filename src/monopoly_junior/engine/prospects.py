"""What driving to a space would bring, as far as anyone at the table can tell.

It reads a `State`, so it cannot give the deck away. A test holds it to the rules.
"""

from typing import Literal, NamedTuple, TypeAlias

from monopoly_junior.engine.editions.model import BOARD_SIZE, GO_MONEY
from monopoly_junior.engine.state import State

# Where they can, these have the names of the events' debts and lulls.
Brings: TypeAlias = Literal[
    "go",
    "purchase",
    "may-buy",
    "fee",
    "double-fee",
    "own-amusement",
    "no-booth-left",
    "cannot-afford",
    "card",
    "already-drew",
    "train",
    "show",
    "sent",
    "rest-rooms",
    "loose-change",
    "no-loose-change",
    "picnic",
]


class Prospect(NamedTuple):
    """`amount` is what is owed there, or found. `owner` is the seat that a fee goes to.

    `go_money` comes first, for passing or reaching GO.
    """

    space: int
    steps: int
    go_money: int
    brings: Brings
    amount: int = 0
    owner: int | None = None

    @property
    def gain(self) -> int:
        """The change in cash for a driver who can pay, and buys what is offered."""
        return self.go_money + (self.amount if self.brings == "loose-change" else -self.amount)


def prospect(state: State, space: int) -> Prospect:
    """For the seat to move."""
    seat = state.to_move
    assert seat is not None
    origin, here = state.position[seat], state.edition.spaces[space]
    go_money = GO_MONEY if space < origin else 0
    drive = space, (space - origin) % BOARD_SIZE, go_money
    match here.kind:
        case "amusement":
            return Prospect(*drive, *_amusement(state, seat, space, state.cash[seat] + go_money))
        case "chance":
            draws = state.rules.chance_after_railroad or not state.has_drawn
            return Prospect(*drive, "card" if draws else "already-drew")
        case "railroad":
            return Prospect(*drive, "train")
        case "show":
            return Prospect(*drive, "show", here.price)
        case "go-to-rest-rooms":
            return Prospect(*drive, "sent", here.price)
        case "loose-change":
            found = state.loose_change
            return Prospect(*drive, "loose-change" if found else "no-loose-change", found)
        case "go" | "rest-rooms" | "picnic":
            return Prospect(*drive, here.kind)


def _amusement(state: State, seat: int, space: int, cash: int) -> tuple[Brings, int, int | None]:
    owner, price = state.owners.get(space), state.edition.spaces[space].price
    if owner == seat:
        return "own-amusement", 0, None
    if owner is not None:
        fee = state.fee(space)
        return "fee" if fee == price else "double-fee", fee, owner
    if not state.booths_left[seat]:
        return "no-booth-left", 0, None
    if not state.rules.optional_buying:
        return "purchase", price, None
    return ("may-buy", price, None) if cash > price else ("cannot-afford", 0, None)
