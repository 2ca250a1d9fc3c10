"""The bots of engine/town_bots.py, with the prospects that they weigh."""

from typing import NamedTuple

from monopoly_junior.engine import town_bots
from monopoly_junior.engine.editions.rulesets import GO_MONEY, JAIL_FEE
from monopoly_junior.lab.compiling import (
    RANDOM,
    SHARP,
    Record,
    i64,
    inlined,
    pick_evenly,
)
from monopoly_junior.lab.town_kernel.records import (
    BANK,
    COLOUR,
    GO_TO_JAIL,
    IN_JAIL,
    NOWHERE,
    SPACES,
    STEP_OR_CARD,
    TOKEN,
)

COIN, RUIN, HORIZON, LASTS = town_bots.COIN, town_bots.RUIN, town_bots.HORIZON, town_bots.LASTS
CARD_WORTH = town_bots.CARD


class Prospect(NamedTuple):
    """`payee` is a player or the BANK. `gets` says whether the mover would get the property."""

    steps: int
    go_money: int
    amount: int
    payee: int
    gets: bool
    affordable: bool


@inlined
def prospect(game: Record, seat: int, space: int, asks: int) -> Prospect:
    here, origin, cash = game.board[space], i64(game.position[seat]), game.cash[seat]
    go_money = GO_MONEY * (space <= origin)
    payee = i64(BANK if here.owner == seat else here.owner)
    gets = asks == TOKEN or (here.unsold != 0 and game.signs[seat] > 0)
    amount = i64(here.price) * (asks != COLOUR) if gets else i64(here.due) * (payee != BANK)
    if game.status[seat] & IN_JAIL and not game.has_jail_card[seat]:
        cash = max(cash - JAIL_FEE, 0)
    steps = space - origin + SPACES * (space <= origin)
    return Prospect(steps, go_money, amount, payee, gets, cash + go_money >= amount)


@inlined
def breaks_pair(game: Record, space: int, drive: Prospect) -> bool:
    twins_owner = game.board[game.board[space].twin].owner
    return bool(drive.gets and drive.payee != BANK and twins_owner == drive.payee)


@inlined
def appeal_to_gentle(game: Record, space: int, drive: Prospect) -> int:
    if not drive.affordable:
        return RUIN - drive.steps
    kind = drive.payee != BANK and not breaks_pair(game, space, drive)
    return SPACES * (1 + kind) - drive.steps


@inlined
def appeal_to_sharp(
    rules: Record, game: Record, seat: int, space: int, drive: Prospect, ahead: int
) -> int:
    if not drive.affordable:
        return RUIN - drive.steps
    here, rivals = game.board[space], rules.seats - 1
    points = COIN * drive.go_money if ahead <= rules.seats else 0
    points -= COIN * drive.amount
    if drive.payee != BANK:
        points -= COIN * drive.amount // rivals
    if drive.gets:
        worth = i64(here.price) * ahead
        points += worth * (3 if game.board[here.twin].owner == seat else 1)
        if drive.payee != BANK:
            points += worth * (3 if breaks_pair(game, space, drive) else 1) // rivals
    elif here.kind == GO_TO_JAIL:
        points -= 2 * COIN
    return int(points)


@inlined
def turns_ahead(rules: Record, game: Record, turns: int) -> int:
    ahead = min(rules.closing_turn - turns, HORIZON)
    for seat in range(rules.seats):
        ahead = min(ahead, LASTS * (game.cash[seat] + 1))
    return int(ahead)


@inlined
def choose(rules: Record, game: Record, seat: int, count: int, asks: int, turns: int) -> int:
    """One of the first `count` of `game.offered`, or NOWHERE to draw again."""
    if rules.bots[seat] == RANDOM:
        return int(i64(game.offered[pick_evenly(game, count)]))
    is_sharp, ahead = rules.bots[seat] == SHARP, turns_ahead(rules, game, turns)
    best, most = NOWHERE, CARD_WORTH * ahead * is_sharp - 1 if asks == STEP_OR_CARD else 2 * RUIN
    for index in range(count):
        space = i64(game.offered[index])
        drive = prospect(game, seat, space, asks)
        if is_sharp:
            appeal = appeal_to_sharp(rules, game, seat, space, drive, ahead)
        else:
            appeal = appeal_to_gentle(game, space, drive)
        if appeal > most:
            best, most = space, appeal
    return best
