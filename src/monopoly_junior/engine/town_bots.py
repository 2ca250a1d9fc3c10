"""How the built-in bots choose in the town. The numbers are whole, so the kernel agrees exactly."""

from monopoly_junior.engine.prospects import Prospect, can_afford, prospect
from monopoly_junior.engine.state import State


def nearest(state: State) -> int:
    """The nearest space that the mover can afford, or else the nearest."""
    drives = [prospect(state, space) for space in state.choices]
    return max(drives, key=lambda drive: (can_afford(state, drive), -drive.steps)).space


def gentle(state: State) -> int | None:
    """The nearest space where it pays another player, or else the nearest.

    It breaks up nobody's pair, and does not run out of money, if it can help it.
    """

    def appeal(drive: Prospect) -> tuple[bool, bool, int]:
        affordable = can_afford(state, drive)
        kind = drive.owner is not None and not _breaks_pair(state, drive)
        return affordable, affordable and kind, -drive.steps

    best = max((prospect(state, space) for space in state.choices), key=appeal)
    return None if state.asks == "step-or-card" and not can_afford(state, best) else best.space


# A choice is weighed in points. The numbers were tuned by simulation.
COIN, RUIN = 40, -(10**6)
# For each turn to come, up to HORIZON, a property is worth its price, or three times that if it
# makes a pair, and another card is worth CARD. The poorest player lasts LASTS turns for each coin.
HORIZON, CARD, LASTS = 60, 3, 4


def sharp(state: State) -> int | None:
    """Whatever puts it furthest ahead of the others, counting what a property will earn."""
    ahead = _turns_ahead(state)
    points = {space: _points(state, prospect(state, space), ahead) for space in state.choices}
    best = max(points, key=points.__getitem__)
    return None if state.asks == "step-or-card" and points[best] < CARD * ahead else best


def _turns_ahead(state: State) -> int:
    ahead = min(LASTS * (min(state.cash) + 1), HORIZON)
    if rounds := state.rules.closing_round:
        return min(rounds * len(state.cash) - state.turns, ahead)
    return ahead


def _points(state: State, drive: Prospect, ahead: int) -> int:
    if not can_afford(state, drive):
        return RUIN - drive.steps
    seats = len(state.cash)
    # GO money would come soon enough anyway, except in the last turn.
    points = COIN * drive.go_money if ahead <= seats else 0
    points -= COIN * drive.amount
    if drive.owner is not None:
        # It also makes one of the rivals richer.
        points -= COIN * drive.amount // (seats - 1)
    if drive.brings in ("purchase", "free", "sale"):
        worth = state.edition.spaces[drive.space].price * ahead
        points += worth * (3 if _twins_owner(state, drive) == state.to_move else 1)
        if drive.brings == "sale":
            points += worth * (3 if _breaks_pair(state, drive) else 1) // (seats - 1)
    elif drive.brings == "jail":
        # It costs the fee, and half a lap.
        points -= 2 * COIN
    return points


def _twins_owner(state: State, drive: Prospect) -> int | None:
    return state.owners.get(state.edition.twins[drive.space])


def _breaks_pair(state: State, drive: Prospect) -> bool:
    return drive.brings == "sale" and _twins_owner(state, drive) == drive.owner
