"""What a screen is told of two dice, so that it need not know the rule."""

from monopoly_junior.engine.prospects import Prospect, prospect
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.engine.state import State
from monopoly_junior.events import Party, Rolled
from monopoly_junior.rooms import messages as m


def thrown(rolled: Rolled, after: Table) -> tuple[int, ...]:
    """Alike faces have already left the table, since the car drove at once."""
    return after.dice or (rolled.face, rolled.face)


def prospects(state: State) -> list[m.Prospect]:
    """One for each die that waits to be chosen, the nearer space first."""
    found = [prospect(state, space) for space in state.choices if state.asks == "die"]
    return [
        {
            "space": each.space,
            "steps": each.steps,
            "go_money": each.go_money,
            "brings": each.brings,
            "amount": each.amount,
            "payee": _payee(each, state),
        }
        for each in sorted(found, key=lambda each: each.steps)
    ]


def _payee(found: Prospect, state: State) -> Party | None:
    if found.brings in ("show", "sent"):
        return "bank" if state.rules.fees_to_bank else "loose-change"
    return "bank" if found.brings in ("purchase", "may-buy") else found.owner
