"""What a screen is told of two dice, and of the spaces on offer, so that it need know no rule."""

from typing import get_args

from monopoly_junior.engine.prospects import Prospect, can_afford, prospect
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.engine.state import State, state_of
from monopoly_junior.events import Party, Rolled, SpacesAsked
from monopoly_junior.rooms import messages as m


def thrown(rolled: Rolled, after: Table) -> tuple[int, ...]:
    """Alike faces have already left the table, since the car drove at once."""
    return after.dice or (rolled.face, rolled.face)


def prospects(state: State) -> list[m.Prospect]:
    """One for each die that waits to be chosen."""
    return [_told(each, state) for each in _nearest_first(state)] if state.asks == "die" else []


def offers(table: Table) -> list[m.Offer]:
    """One for each space that a card of the town offers."""
    state = state_of(table)
    if state.asks not in get_args(SpacesAsked):
        return []
    return [
        {
            **_told(each, state),
            "affordable": can_afford(state, each),
            "short": max(0, -each.gain - table.cash[table.seat]),
            "jail_fee": each.jail_fee,
        }
        for each in _nearest_first(state)
    ]


def may_draw(table: Table) -> bool:
    return table.choice is not None and table.choice.question.asks == "step-or-card"


def _nearest_first(state: State) -> list[Prospect]:
    return sorted((prospect(state, space) for space in state.choices), key=lambda each: each.steps)


def _told(found: Prospect, state: State) -> m.Prospect:
    return {
        "space": found.space,
        "steps": found.steps,
        "go_money": found.go_money,
        "brings": found.brings,
        "amount": found.amount,
        "payee": _payee(found, state),
    }


def _payee(found: Prospect, state: State) -> Party | None:
    if found.brings in ("show", "sent"):
        return "bank" if state.rules.fees_to_bank else "loose-change"
    return "bank" if found.brings in ("purchase", "may-buy") else found.owner
