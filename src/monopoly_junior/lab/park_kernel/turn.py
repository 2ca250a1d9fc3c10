"""All that can happen after a roll: driving, a card, a booth, and what the space asks."""

from monopoly_junior.engine.editions.model import BOARD_SIZE, GO_MONEY
from monopoly_junior.lab.compiling import Record, either, inlined, u64
from monopoly_junior.lab.park_kernel.bots import choose_free_booth, will_buy
from monopoly_junior.lab.park_kernel.records import BANK, FREE_BOOTH, MONEY, NOWHERE, SETTLED


@inlined
def drive(game: Record, face: int) -> int:
    """Gives the status of the space that is reached."""
    seat = game.seat
    reached = game.position[seat] + face
    game.space = space = reached % BOARD_SIZE
    status: int = game.board[space].status
    game.cash[seat] += GO_MONEY * (reached // BOARD_SIZE)
    return status


@inlined
def may_draw(rules: Record, game: Record) -> bool:
    return bool(game.drew_in_turn != game.turns or rules.chance_after_railroad)


@inlined
def draw(rules: Record, game: Record, totals: Record) -> bool:
    """Draws a Chance card and follows it. Says whether a free booth is still to be placed."""
    seat, space = game.seat, game.space
    game.drew_in_turn = game.turns
    for _ in range(rules.cards):
        game.card = card = game.deck[game.top_card]
        game.top_card = either(game.top_card + 1 < rules.cards, game.top_card + 1, 0)
        if card >= MONEY:
            game.cash[seat] = max(game.cash[seat] + rules.gains[card - MONEY], 0)
            break
        if not game.sent_back >> card & u64(1):
            drives = card < FREE_BOOTH
            totals.landings[space] += drives
            game.cash[seat] += GO_MONEY * (card < space)
            game.space = either(drives, card, space)
            return bool((card >= FREE_BOOTH) & (game.booths[seat] > 0))
    return False


@inlined
def place_booth(rules: Record, game: Record, seat: int, space: int) -> None:
    here = game.board[space]
    twin = game.board[here.twin]
    game.booths[here.payee] += 1
    game.booths[seat] -= 1
    here.payee, here.status = seat, SETTLED
    doubled, full = twin.payee == seat, twin.payee != BANK
    here.fee, twin.fee = here.price << doubled, either(full, twin.price << doubled, 0)
    safe = doubled | (rules.safe_booths & full)
    game.sent_back |= u64(safe) << u64(FREE_BOOTH + min(space, here.twin))


@inlined
def buy(rules: Record, game: Record) -> None:
    """A buyer who is short pays all they have, and gets no booth."""
    seat, space = game.seat, game.space
    price, cash = game.board[space].price, game.cash[seat]
    if will_buy(rules, game, seat, space, cash, game.turns + 1):
        game.cash[seat] = max(cash - price, 0)
        if cash >= price:
            place_booth(rules, game, seat, space)


@inlined
def offer_free_booth(rules: Record, game: Record) -> None:
    """An empty space of the pair is on offer, or if both are taken, another player's."""
    seat, first = game.seat, game.card % FREE_BOOTH
    second = game.board[first].twin
    a, b = game.board[first].payee, game.board[second].payee
    full = (a != BANK) & (b != BANK)
    first_open, second_open = (a == BANK) | full & (a != seat), (b == BANK) | full & (b != seat)
    low, high = either(first_open, first, second), either(second_open, second, first)
    space = choose_free_booth(rules, game, seat, low, high)
    if space != NOWHERE:
        place_booth(rules, game, seat, space)


@inlined
def settle(rules: Record, game: Record, totals: Record) -> bool:
    """Fees, railroads and the other plain spaces all take one path. Says if the game goes on."""
    # All is read before anything is written, or the reads would wait for the writes.
    seat, space = game.seat, game.space
    here, cash = game.board[space], game.cash[seat]
    payee, leads_to, ends_turn = here.payee, here.leads_to, here.ends_turn
    following, turns = either(ends_turn != 0, rules.next_seat[seat], seat), game.turns + ends_turn
    purse = game.cash[payee]
    fee = either(payee != seat, min(here.fee, cash), 0)
    # To find Loose Change is to pay it less than nothing.
    paid = either(here.has_loose_change != 0, -purse, fee)
    cash -= paid
    totals.landings[space] += 1
    totals.paid[space] += fee
    game.cash[payee] = purse + paid
    game.cash[seat], game.position[seat] = cash, leads_to
    game.turns = turns
    if not cash or turns == rules.last_turn:
        return False
    game.seat = following
    return True
