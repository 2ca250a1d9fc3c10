"""What driving to a space would bring, as far as anyone at the table can tell.

It reads a `State`, so it cannot give the deck away. A test holds it to the rules.
"""

from typing import Literal, NamedTuple, TypeAlias

from monopoly_junior.engine.editions.cards import JAIL_FREE
from monopoly_junior.engine.editions.rulesets import GO_MONEY, JAIL_FEE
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
    "free",
    "sale",
    "jail",
    "just-visiting",
    "free-parking",
]


class Prospect(NamedTuple):
    """`amount` is what is owed there, or found. `owner` is the seat that it goes to.

    First comes `jail_fee`, for leaving jail, and then `go_money`, for passing or reaching GO.
    """

    space: int
    steps: int
    go_money: int
    brings: Brings
    amount: int = 0
    owner: int | None = None
    jail_fee: int = 0

    @property
    def gain(self) -> int:
        """The change in cash for a driver who can pay, and buys what is offered."""
        there = self.amount if self.brings == "loose-change" else -self.amount
        return self.go_money + there - self.jail_fee


def can_afford(state: State, drive: Prospect) -> bool:
    """Whether the seat to move would still be in the game."""
    assert state.to_move is not None
    left = state.cash[state.to_move] + drive.gain
    return left >= state.edition.ruleset.least_cash or drive.brings == "may-buy"


def prospect(state: State, space: int) -> Prospect:
    """For the seat to move."""
    seat = state.to_move
    assert seat is not None
    origin, here = state.position[seat], state.edition.spaces[space]
    go_money = GO_MONEY if space <= origin else 0
    drive = space, (space - origin - 1) % len(state.edition.spaces) + 1, go_money
    match here.kind:
        case "property":
            return Prospect(*drive, *_property(state, seat, space), _jail_fee(state, seat))
        case "jail":
            return Prospect(*drive, "just-visiting")
        case "go-to-jail":
            return Prospect(*drive, "jail")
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
        case "go" | "rest-rooms" | "picnic" | "free-parking":
            return Prospect(*drive, here.kind)


_There: TypeAlias = tuple[Brings, int, int | None]


def _amusement(state: State, seat: int, space: int, cash: int) -> _There:
    price = state.edition.spaces[space].price
    if not_for_sale := _not_for_sale(state, seat, space):
        return not_for_sale
    if not state.rules.optional_buying:
        return "purchase", price, None
    return ("may-buy", price, None) if cash > price else ("cannot-afford", 0, None)


def _property(state: State, seat: int, space: int) -> _There:
    owner, price = state.owners.get(space), state.edition.spaces[space].price
    if state.asks == "token" and owner not in (None, seat):
        return "sale", price, owner
    if not_for_sale := _not_for_sale(state, seat, space):
        return not_for_sale
    return ("free", 0, None) if state.asks == "colour" else ("purchase", price, None)


def _not_for_sale(state: State, seat: int, space: int) -> _There | None:
    owner = state.owners.get(space)
    if owner == seat:
        return "own-amusement", 0, None
    if owner is not None:
        fee = state.fee(space)
        return "fee" if fee == state.edition.spaces[space].price else "double-fee", fee, owner
    return None if state.booths_left[seat] else ("no-booth-left", 0, None)


def _jail_fee(state: State, seat: int) -> int:
    """Only a token's card is answered from jail, and it leads only to properties."""
    pays = state.jailed[seat] and JAIL_FREE not in state.held[seat]
    return min(JAIL_FEE, state.cash[seat]) if pays else 0
