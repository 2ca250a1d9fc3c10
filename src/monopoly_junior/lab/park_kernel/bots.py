"""The bots of engine/bots.py, with the prospects that they weigh."""

from monopoly_junior.engine.bots import SharpBot
from monopoly_junior.engine.editions.model import BOARD_SIZE, GO_MONEY
from monopoly_junior.engine.rules.actions import DIE_FACES
from monopoly_junior.lab.compiling import (
    GENTLE,
    RANDOM,
    SHARP,
    Record,
    draw_lots,
    either,
    inlined,
    number_below,
    u64,
)
from monopoly_junior.lab.luck import STEP
from monopoly_junior.lab.park_kernel.records import BANK, CHANCE, FOR_SALE, LOOSE_CHANGE, NOWHERE

RESERVE, PAYBACK_TURNS = SharpBot.RESERVE, SharpBot.PAYBACK_TURNS
COIN, HORIZON, RUIN = SharpBot.COIN, SharpBot.HORIZON, SharpBot.RUIN
STEP_WORTH, TRAIN, CARD = SharpBot.STEP, SharpBot.TRAIN, SharpBot.CARD


@inlined
def worth_to_sharp(rules: Record, game: Record, space: int) -> tuple[int, int, int]:
    here = game.board[space]
    return 0 if here.payee == BANK else game.cash[here.payee], rules.cards_to[space], here.price


@inlined
def choose_free_booth(rules: Record, game: Record, seat: int, first: int, second: int) -> int:
    """One of two spaces, which are the same if only one is open; or NOWHERE."""
    bot = rules.bots[seat]
    if bot == RANDOM:
        # Luck is spent only on a real choice.
        game.luck += either(first != second, u64(STEP), u64(0))
        return either(number_below(2, game.luck) == 1, second, first)
    if bot == GENTLE:
        return first if game.board[first].payee == BANK else NOWHERE
    better = worth_to_sharp(rules, game, second) > worth_to_sharp(rules, game, first)
    return second if better else first


@inlined
def will_buy(rules: Record, game: Record, seat: int, space: int, cash: int, turn: int) -> bool:
    if not game.booths[seat]:
        return False
    if not rules.optional_buying:
        return True
    here = game.board[space]
    payback = PAYBACK_TURNS // 2 if game.board[here.twin].payee == seat else PAYBACK_TURNS
    worth_it = cash - here.price >= RESERVE and rules.closing_turn - turn >= payback
    return bool(cash > here.price and (worth_it or rules.bots[seat] != SHARP))


@inlined
def prospect(rules: Record, game: Record, seat: int, face: int, turn: int) -> tuple[int, int, int]:
    """Where a die leads, what would be spent there, and the cash that would be left."""
    reached = game.position[seat] + face
    space, cash = reached % BOARD_SIZE, game.cash[seat] + GO_MONEY * (reached // BOARD_SIZE)
    here = game.board[space]
    spent = here.fee * (here.payee != seat) - game.cash[LOOSE_CHANGE] * here.has_loose_change
    if here.status == FOR_SALE and will_buy(rules, game, seat, space, cash, turn):
        spent = here.price
    return space, spent, cash - spent


@inlined
def appeal(rules: Record, game: Record, seat: int, face: int, turn: int, draws: bool) -> int:
    """How much `gentle` or `sharp` likes a die."""
    space, spent, left = prospect(rules, game, seat, face, turn)
    here = game.board[space]
    visits = here.payee < BANK and here.payee != seat
    if left <= 0:
        return RUIN - face
    if rules.bots[seat] == GENTLE:
        return int(DIE_FACES * visits - face)
    ahead, go_money = min(rules.closing_turn - turn, HORIZON), left + spent - game.cash[seat]
    worth = COIN * go_money if ahead < rules.seats else STEP_WORTH * face
    worth += TRAIN * (not here.ends_turn) - COIN * spent
    if visits:
        worth -= COIN * spent // (rules.seats - 1)
    elif here.status == FOR_SALE:
        worth += spent * ahead * (2 if game.board[here.twin].payee == seat else 1)
    elif here.status == CHANCE and draws:
        worth += rules.average_card + CARD * ahead * (game.booths[seat] > 0)
    return int(worth)


@inlined
def choose_die(
    rules: Record, game: Record, seat: int, first: int, second: int, turn: int, draws: bool
) -> int:
    """One of two faces. As in the engine, the one for the lower space is offered first."""
    if first == second:
        return first
    origin = game.position[seat]
    swap = (origin + first) % BOARD_SIZE > (origin + second) % BOARD_SIZE
    first, second = either(swap, second, first), either(swap, first, second)
    if rules.bots[seat] == RANDOM:
        return either(draw_lots(game, 2) == 1, second, first)
    to_beat = appeal(rules, game, seat, first, turn, draws)
    return either(appeal(rules, game, seat, second, turn, draws) > to_beat, second, first)
