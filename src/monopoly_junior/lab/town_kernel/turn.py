"""All that can happen in a turn: spaces, cards and jail."""

import numpy as np
from numpy.typing import NDArray

from monopoly_junior.engine.editions.rulesets import GO_MONEY, JAIL_FEE
from monopoly_junior.lab.compiling import Record, either, i64, inlined
from monopoly_junior.lab.town_kernel.bots import choose
from monopoly_junior.lab.town_kernel.records import (
    BANK,
    BIRTHDAY,
    CHANCE,
    COLLECT,
    COLOUR,
    FREE,
    HAS_TOKEN,
    IN_JAIL,
    JAIL_FREE,
    NOWHERE,
    PAY,
    PROPERTIES,
    RING,
    SPACES,
    TOKEN,
)


@inlined
def put_under(game: Record, card: int) -> None:
    game.deck[game.bottom & RING - 1] = card
    game.bottom += 1


@inlined
def pay(game: Record, payer: int, payee: int, due: int) -> bool:
    """Whether it was paid in full. One who is short hands over all, and the game is over."""
    paid = min(due, game.cash[payer])
    game.cash[payer] -= paid
    game.cash[payee] += paid
    game.bankrupt[payer] = paid < due
    game.is_over |= paid < due
    return bool(paid == due)


@inlined
def move(game: Record, totals: Record, seat: int, space: int) -> None:
    """Forward, so the space that it stands on is a whole lap away."""
    game.cash[seat] += GO_MONEY * (space <= game.position[seat])
    game.position[seat] = space
    totals.landings[space] += 1


@inlined
def hand_over(game: Record, space: int, owner: int) -> None:
    """Puts a player's sign on a property."""
    here = game.board[space]
    twin = game.board[here.twin]
    game.signs[here.owner] += 1
    game.signs[owner] -= 1
    doubled = twin.owner == owner
    here.owner, here.unsold = owner, False
    here.due, twin.due = here.price << doubled, twin.price << doubled


@inlined
def buy(game: Record) -> None:
    """The unsold property where the mover stands, unless they are out of signs."""
    seat, is_free = game.seat, game.is_free
    space, game.is_free = game.position[seat], False
    if game.signs[seat] and pay(game, seat, BANK, either(is_free, 0, game.board[space].price)):
        hand_over(game, space, seat)


@inlined
def pay_rent(game: Record, totals: Record) -> None:
    """Where the mover stands. It comes to nothing unless the space is another player's."""
    seat = game.seat
    space, cash = game.position[seat], game.cash[seat]
    owner = game.board[space].owner
    due = either((owner != BANK) & (owner != seat), game.board[space].due, 0)
    owners_cash = game.cash[owner]
    totals.paid[space] += min(due, cash)
    if due > cash:
        pay(game, seat, owner, due)
    else:
        game.cash[owner], game.cash[seat] = owners_cash + due, cash - due


@inlined
def offer_unsold(game: Record, spaces: NDArray[np.uint8], count: int) -> int:
    offered = 0
    for index in range(count):
        game.offered[offered] = spaces[index]
        offered += game.board[spaces[index]].unsold
    return offered


@inlined
def offer_colours(game: Record, card: Record) -> int:
    unsold = offer_unsold(game, card.spaces, i64(card.number))
    if unsold > 0:
        return unsold
    for index in range(card.number):
        game.offered[index] = card.spaces[index]
    return int(i64(card.number))


@inlined
def offer_next(game: Record, origin: int, count: int) -> int:
    """In rising order of number, so those past GO come first."""
    past_go = max(origin + count + 1 - SPACES, 0)
    for index in range(count):
        game.offered[index] = index if index < past_go else origin + 1 + index - past_go
    return count


@inlined
def follow_card(rules: Record, game: Record, totals: Record) -> bool:
    """Draws one card and follows it. Says whether another is due."""
    seat, drawn = i64(game.seat), game.deck[game.top & RING - 1]
    game.top += 1
    card = rules.cards[drawn]
    kind, number = i64(card.kind), i64(card.number)
    if kind == TOKEN and number != BANK:
        game.status[number] |= HAS_TOKEN
        return True
    if kind == JAIL_FREE:
        game.has_jail_card[seat] = True
        return False
    put_under(game, drawn)
    if kind == PAY:
        pay(game, seat, BANK, number)
    elif kind == COLLECT:
        game.cash[seat] += number
    elif kind == BIRTHDAY:
        for guest in range(rules.seats):
            pay(game, guest, seat, either(guest != seat, number, 0))
    elif kind != TOKEN:
        space = number
        if kind >= COLOUR:
            origin = i64(game.position[seat])
            count = (
                offer_colours(game, card) if kind == COLOUR else offer_next(game, origin, number)
            )
            space = choose(rules, game, seat, count, kind, game.turns)
            if space == NOWHERE:
                return True
        move(game, totals, seat, space)
        game.is_free = ((kind == FREE) | (kind == COLOUR)) & game.board[space].unsold
        return bool(game.board[space].kind == CHANCE)
    return bool(kind == TOKEN)


@inlined
def go_to_jail(rules: Record, game: Record, totals: Record) -> None:
    game.position[game.seat] = rules.jail
    game.status[game.seat] |= IN_JAIL
    totals.landings[rules.jail] += 1


@inlined
def choose_for_token(rules: Record, game: Record, seat: int, turns: int) -> int:
    count = offer_unsold(game, rules.properties, PROPERTIES)
    if not count:
        for index in range(PROPERTIES):
            game.offered[count] = space = rules.properties[index]
            count += game.board[space].owner != seat
    return choose(rules, game, seat, count, TOKEN, turns)


@inlined
def before_roll(rules: Record, game: Record, seat: int, turns: int) -> int:
    """Leaves jail and spends a token's card. Gives the property chosen for that, or NOWHERE."""
    status, space = game.status[seat], NOWHERE
    if status & HAS_TOKEN and game.signs[seat]:
        space = choose_for_token(rules, game, seat, turns)
    if status & IN_JAIL:
        if game.has_jail_card[seat]:
            game.has_jail_card[seat] = False
            put_under(game, rules.jail_card)
        else:
            game.cash[seat] = max(game.cash[seat] - JAIL_FEE, 0)
    if status & HAS_TOKEN:
        put_under(game, rules.token_card[seat])
    game.status[seat] = 0
    return space


@inlined
def buy_by_token(game: Record, totals: Record, seat: int, space: int) -> None:
    move(game, totals, seat, space)
    here = game.board[space]
    if pay(game, seat, i64(here.owner), i64(here.price)):
        hand_over(game, space, seat)
