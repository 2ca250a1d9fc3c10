"""The park's rules and bots a second time, for numba. A test holds them to the engine.

Most of the time goes on branches that dice make unpredictable. So a landing is settled from the
board's table, and only Chance and an amusement with no booth take a branch.
"""

import numpy as np

from monopoly_junior.engine.bots import SharpBot
from monopoly_junior.engine.editions.model import BOARD_SIZE, GO_MONEY
from monopoly_junior.engine.editions.validity import MAX_CARDS
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.rules.actions import DIE_FACES
from monopoly_junior.lab.compiling import (
    GENTLE,
    RANDOM,
    ROLLED_AHEAD,
    SHARP,
    Numbers,
    Record,
    begin_game,
    draw_lots,
    entry_point,
    i64,
    inlined,
    note_outcome,
    number_below,
    roll_ahead,
    share_win,
    u64,
)
from monopoly_junior.lab.luck import STEP

SEATS = len(CARS)
# The purses after the seats'. An amusement whose payee is the bank has no booth.
BANK, LOOSE_CHANGE = SEATS, SEATS + 1
# A card is the space to go to, FREE_BOOTH plus the first space of a pair, or MONEY plus its place
# in `gains`, which are below zero for a card that takes money.
FREE_BOOTH, MONEY = BOARD_SIZE, 2 * BOARD_SIZE
NOWHERE = 255
SETTLED, CHANCE, FOR_SALE = range(3)
RESERVE, PAYBACK_TURNS = SharpBot.RESERVE, SharpBot.PAYBACK_TURNS
COIN, HORIZON, RUIN = SharpBot.COIN, SharpBot.HORIZON, SharpBot.RUIN
STEP_WORTH, TRAIN, CARD = SharpBot.STEP, SharpBot.TRAIN, SharpBot.CARD

# Records are passed for nothing, where arrays are reference-counted. Bytes need no sign check.
SPACE = np.dtype(
    [
        ("status", "u1"),
        ("fee", "u1"),
        ("payee", "u1"),
        ("leads_to", "u1"),
        ("ends_turn", "u1"),
        ("has_loose_change", "u1"),
        ("price", "u1"),
        ("twin", "u1"),
    ]
)
RULES = np.dtype(
    [
        ("key", "u8"),
        ("seats", "i8"),
        ("booths", "i8"),
        ("cards", "i8"),
        ("closing_turn", "i8"),
        ("last_turn", "i8"),
        ("average_card", "i8"),
        ("cash", "i8", SEATS),
        ("board", SPACE, BOARD_SIZE),
        ("cards_to", "u1", BOARD_SIZE),
        ("bots", "u1", SEATS),
        ("next_seat", "u1", SEATS),
        ("deck", "u1", MAX_CARDS),
        ("gains", "i1", MAX_CARDS),
        ("optional_buying", "?"),
        ("safe_booths", "?"),
        ("chance_after_railroad", "?"),
        ("two_dice", "?"),
    ],
    align=True,
)
GAME = np.dtype(
    [
        ("luck", "u8"),
        ("die", "u8"),
        ("cash", "i8", SEATS + 2),
        ("booths", "i8", SEATS + 1),
        ("board", SPACE, BOARD_SIZE),
        ("faces", "u1", ROLLED_AHEAD),
        ("position", "u1", SEATS),
        ("top_card", "u1"),
        ("deck", "u1", MAX_CARDS),
        # For each card, whether it is sent back or moves money. The usual ones need no second test.
        ("unusual", "u1", MONEY + MAX_CARDS),
    ],
    align=True,
)
TOTALS = np.dtype(
    [
        ("unfinished", "i8"),
        ("seat_wins", "i8", SEATS),
        ("place_wins", "i8", SEATS),
        ("landings", "i8", BOARD_SIZE),
        ("paid", "i8", BOARD_SIZE),
    ]
)


@inlined
def worth_to_sharp(rules: Record, game: Record, space: int) -> tuple[int, int, int]:
    here = game.board[space]
    return 0 if here.payee == BANK else game.cash[here.payee], rules.cards_to[space], here.price


@inlined
def choose_free_booth(rules: Record, game: Record, seat: int, first: int, second: int) -> int:
    """One of two spaces, which are the same if only one is open; or NOWHERE."""
    bot = rules.bots[seat]
    if bot == RANDOM:
        # Luck is spent only on a real choice. The mask picks a space without a branch.
        game.luck += u64(STEP) * u64(first != second)
        return first ^ (first ^ second) & -number_below(2, game.luck)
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
    if (origin + first) % BOARD_SIZE > (origin + second) % BOARD_SIZE:
        first, second = second, first
    if rules.bots[seat] == RANDOM:
        return second if draw_lots(game, 2) else first
    to_beat = appeal(rules, game, seat, first, turn, draws)
    return second if appeal(rules, game, seat, second, turn, draws) > to_beat else first


@inlined
def place_booth(rules: Record, game: Record, seat: int, space: int) -> None:
    here = game.board[space]
    twin = game.board[here.twin]
    game.booths[here.payee] += 1
    game.booths[seat] -= 1
    here.payee, here.status = seat, SETTLED
    doubled, full = twin.payee == seat, twin.payee != BANK
    here.fee, twin.fee = here.price << doubled, (twin.price << doubled) * full
    game.unusual[FREE_BOOTH + min(space, here.twin)] = doubled | (rules.safe_booths & full)


@inlined
def buy(rules: Record, game: Record, seat: int, space: int, turn: int) -> None:
    """A buyer who is short pays all they have, and gets no booth."""
    price, cash = game.board[space].price, game.cash[seat]
    if will_buy(rules, game, seat, space, cash, turn):
        game.cash[seat] = max(cash - price, 0)
        if cash >= price:
            place_booth(rules, game, seat, space)


@inlined
def offer_free_booth(rules: Record, game: Record, seat: int, first: int) -> None:
    """An empty space of the pair is on offer, or if both are taken, another player's."""
    second = game.board[first].twin
    a, b = game.board[first].payee, game.board[second].payee
    full = (a != BANK) & (b != BANK)
    first_open, second_open = (a == BANK) | full & (a != seat), (b == BANK) | full & (b != seat)
    low, high = first if first_open else second, second if second_open else first
    space = choose_free_booth(rules, game, seat, low, high)
    if space != NOWHERE:
        place_booth(rules, game, seat, space)


@inlined
def draw(rules: Record, game: Record, seat: int) -> int:
    """Draws a Chance card. Returns the space that the card sends the car to, or NOWHERE."""
    for _ in range(rules.cards):
        card: int = game.deck[game.top_card]
        game.top_card = game.top_card + 1 if game.top_card + 1 < rules.cards else 0
        if game.unusual[card]:
            if card < MONEY:
                continue
            game.cash[seat] = max(game.cash[seat] + rules.gains[card - MONEY], 0)
        elif card < FREE_BOOTH:
            return card
        elif game.booths[seat]:
            offer_free_booth(rules, game, seat, card % FREE_BOOTH)
        break
    return NOWHERE


@inlined
def deal(rules: Record, game: Record) -> None:
    """Sets up a new game: the board, the cash, the booths and the shuffled deck."""
    for space in range(BOARD_SIZE):
        game.board[space] = rules.board[space]
        game.unusual[FREE_BOOTH + space] = False
    for seat in range(SEATS):
        game.cash[seat], game.booths[seat], game.position[seat] = rules.cash[seat], rules.booths, 0
    game.cash[LOOSE_CHANGE] = game.top_card = 0
    for card in range(rules.cards):
        place = draw_lots(game, card + 1)
        game.deck[card] = game.deck[place]
        game.deck[place] = rules.deck[card]


@inlined
def play(
    rules: Record, game: Record, totals: Record, seat: int, two_dice: bool
) -> tuple[int, bool]:
    """Plays a game, one roll at a time. Returns its turns, and whether it came to an end."""
    rolls, turns, drew_in_turn = 0, 0, -1
    while True:
        if rolls % ROLLED_AHEAD == 0:
            roll_ahead(game)
        face = game.faces[rolls % ROLLED_AHEAD]
        rolls += 1
        if two_dice:
            other = game.faces[rolls % ROLLED_AHEAD]
            rolls += 1
            draws = drew_in_turn != turns or rules.chance_after_railroad
            face = np.uint8(choose_die(rules, game, seat, i64(face), i64(other), turns + 1, draws))
        reached = game.position[seat] + face
        cash = game.cash[seat] + GO_MONEY * (reached // BOARD_SIZE)
        space = reached % BOARD_SIZE

        status = game.board[space].status
        if status != SETTLED:
            game.cash[seat] = cash
            if status == CHANCE and (drew_in_turn != turns or rules.chance_after_railroad):
                drew_in_turn = turns
                destination = draw(rules, game, seat)
                if destination != NOWHERE:
                    totals.landings[space] += 1
                    game.cash[seat] += GO_MONEY * (destination < space)
                    space = destination
            if game.board[space].status == FOR_SALE:
                buy(rules, game, seat, space, turns + 1)
            cash = game.cash[seat]

        # Fees, railroads and the other plain spaces all take this one path. All is read before
        # anything is written, or the reads would wait for the writes.
        here = game.board[space]
        payee, leads_to, ends_turn = here.payee, here.leads_to, here.ends_turn
        following = rules.next_seat[seat]
        found = game.cash[LOOSE_CHANGE] * here.has_loose_change
        paid = min(here.fee * (payee != seat), cash)
        cash += found - paid
        game.cash[LOOSE_CHANGE] -= found
        game.cash[seat], game.position[seat] = cash, leads_to
        totals.landings[space] += 1
        totals.paid[space] += paid
        game.cash[payee] += paid

        turns += ends_turn
        if not cash:
            return turns, True
        if turns == rules.last_turn:
            return turns, turns == rules.closing_turn
        seat = following if ends_turn else seat


@entry_point
def play_games(
    rules: Record, game: Record, totals: Record, first: int, lengths: Numbers, outcomes: Numbers
) -> None:
    """Plays a game for each of `lengths`, numbered from `first`. `game` is left as the last."""
    for card in range(rules.cards):
        game.unusual[MONEY + card] = True
    for index in range(len(lengths)):
        begin_game(game, rules.key, first + index)
        deal(rules, game)
        starter = draw_lots(game, rules.seats)
        # Two copies of the loop are compiled, so that a game with one die pays nothing for two.
        if rules.two_dice:
            lengths[index], ended = play(rules, game, totals, starter, True)
        else:
            lengths[index], ended = play(rules, game, totals, starter, False)
        totals.unfinished += not ended
        share_win(rules, totals, game.cash, starter)
        if len(outcomes):
            note_outcome(outcomes[index], game, game.cash, lengths[index], ended, starter)
