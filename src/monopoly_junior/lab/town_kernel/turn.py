"""All that can happen in a turn: spaces, cards and jail."""

import numpy as np
from numpy.typing import NDArray

from monopoly_junior.engine.editions.rulesets import GO_MONEY, JAIL_FEE
from monopoly_junior.lab.compiling import Record, i64, inlined
from monopoly_junior.lab.town_kernel.bots import choose
from monopoly_junior.lab.town_kernel.records import (
    BANK,
    BIRTHDAY,
    CHANCE,
    COLLECT,
    COLOUR,
    FREE,
    GO_TO_JAIL,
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
    """Whether it was paid in full. One who is short hands over all they have."""
    paid = min(due, game.cash[payer])
    game.cash[payer] -= paid
    game.cash[payee] += paid
    game.bankrupt[payer] = paid < due
    return bool(paid == due)


@inlined
def move(game: Record, totals: Record, seat: int, space: int) -> None:
    """Forward, so the space that it stands on is a whole lap away."""
    game.cash[seat] += GO_MONEY * (space <= game.position[seat])
    game.position[seat] = space
    totals.landings[space] += 1


@inlined
def hand_over(game: Record, space: int, owner: int) -> None:
    """Puts the owner's sign on a property. It changes nothing if the owner is the same."""
    here = game.board[space]
    twin = game.board[here.twin]
    game.signs[here.owner] += 1
    game.signs[owner] -= 1
    doubled = (twin.owner == owner) & (owner != BANK)
    here.owner, here.unsold = owner, here.unsold & (owner == BANK)
    here.due, twin.due = here.price << doubled, twin.price << doubled


@inlined
def settle(game: Record, totals: Record, seat: int, space: int, free: bool) -> bool:
    """Pays rent, or buys, or owes nothing. Says whether the game goes on."""
    here = game.board[space]
    owner, cash = i64(here.owner), game.cash[seat]
    buys = (here.unsold != 0) & (game.signs[seat] > 0)
    rents = (owner != BANK) & (owner != seat)
    due = i64(here.due) * (rents | buys & (not free))
    totals.paid[space] += min(due, cash) * rents
    if due > cash:
        return pay(game, seat, owner, due)
    game.cash[seat] = cash - due
    game.cash[owner] += due
    hand_over(game, space, owner + (seat - BANK) * buys)
    return True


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
def birthday(rules: Record, game: Record, seat: int, gift: int) -> bool:
    all_paid = True
    for guest in range(rules.seats):
        all_paid &= pay(game, guest, seat, gift * (guest != seat))
    return all_paid


@inlined
def follow_cards(rules: Record, game: Record, totals: Record, seat: int, turns: int) -> bool:
    """Draws until a card is followed to its end. Says whether the game goes on."""
    while True:
        drawn = game.deck[game.top & RING - 1]
        game.top += 1
        card = rules.cards[drawn]
        kind, number = i64(card.kind), i64(card.number)
        if kind == TOKEN and number != BANK:
            game.status[number] |= HAS_TOKEN
            continue
        if kind == JAIL_FREE:
            game.has_jail_card[seat] = True
            return True
        put_under(game, drawn)
        if kind == TOKEN:
            continue
        if kind == PAY:
            return pay(game, seat, BANK, number)
        if kind == COLLECT:
            game.cash[seat] += number
            return True
        if kind == BIRTHDAY:
            return birthday(rules, game, seat, number)
        space = number
        if kind >= COLOUR:
            origin = i64(game.position[seat])
            count = (
                offer_colours(game, card) if kind == COLOUR else offer_next(game, origin, number)
            )
            space = choose(rules, game, seat, count, kind, turns)
            if space == NOWHERE:
                continue
        move(game, totals, seat, space)
        if game.board[space].kind == GO_TO_JAIL:
            return go_to_jail(rules, game, totals, seat)
        if game.board[space].kind != CHANCE:
            return settle(game, totals, seat, space, (kind == FREE) | (kind == COLOUR))


@inlined
def go_to_jail(rules: Record, game: Record, totals: Record, seat: int) -> bool:
    game.position[seat] = rules.jail
    game.status[seat] |= IN_JAIL
    totals.landings[rules.jail] += 1
    return True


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
def buy_by_token(game: Record, totals: Record, seat: int, space: int) -> bool:
    move(game, totals, seat, space)
    here = game.board[space]
    if not pay(game, seat, i64(here.owner), i64(here.price)):
        return False
    hand_over(game, space, seat)
    return True
