"""Whole games: dealing, taking turns and scoring."""

from monopoly_junior.lab.compiling import (
    ROLLED_AHEAD,
    Numbers,
    Record,
    begin_game,
    draw_lots,
    entry_point,
    i64,
    inlined,
    note_outcome,
    roll_ahead,
    share_win,
)
from monopoly_junior.lab.town_kernel.records import (
    CARDS,
    CHANCE,
    NOWHERE,
    OUTWEIGHS,
    PLAIN,
    SEATS,
    SPACES,
)
from monopoly_junior.lab.town_kernel.turn import (
    before_roll,
    buy_by_token,
    follow_cards,
    go_to_jail,
    move,
    settle,
)


@inlined
def deal(rules: Record, game: Record) -> None:
    """Sets up a new game: the board, the cash, the signs and the shuffled deck."""
    for space in range(SPACES):
        game.board[space] = rules.board[space]
    for seat in range(SEATS):
        game.cash[seat], game.signs[seat] = rules.cash[seat], rules.booths
        game.position[seat] = game.status[seat] = 0
        game.bankrupt[seat] = game.has_jail_card[seat] = False
    game.top, game.bottom = 0, CARDS
    for card in range(CARDS):
        place = draw_lots(game, card + 1)
        game.deck[card] = game.deck[place]
        game.deck[place] = card


@inlined
def play(rules: Record, game: Record, totals: Record, seat: int) -> tuple[int, bool]:
    """Plays a game, one turn at a time. Returns its turns, and whether it came to an end."""
    rolls = turns = 0
    while True:
        space = before_roll(rules, game, seat, turns) if game.status[seat] else NOWHERE
        turns += 1
        if space != NOWHERE:
            goes_on = buy_by_token(game, totals, seat, space)
        else:
            if not rolls & ROLLED_AHEAD - 1:
                roll_ahead(game)
            reached = i64(game.position[seat] + game.faces[rolls & ROLLED_AHEAD - 1])
            rolls += 1
            space = reached - SPACES * (reached >= SPACES)
            move(game, totals, seat, space)
            kind = game.board[space].kind
            if kind == PLAIN:
                goes_on = settle(game, totals, seat, space, False)
            elif kind == CHANCE:
                goes_on = follow_cards(rules, game, totals, seat, turns)
            else:
                goes_on = go_to_jail(rules, game, totals, seat)
        if not goes_on:
            return turns, True
        if turns == rules.last_turn:
            return turns, turns == rules.closing_turn
        seat = i64(rules.next_seat[seat])


@inlined
def score(rules: Record, game: Record, totals: Record, starter: int) -> None:
    """Of those who are not bankrupt the most cash wins, then the dearest properties."""
    standing = game.standing
    for seat in range(SEATS + 1):
        standing[seat] = game.cash[seat] * OUTWEIGHS
    for space in range(SPACES):
        standing[game.board[space].owner] += game.board[space].price
    for seat in range(rules.seats):
        standing[seat] = -1 if game.bankrupt[seat] else standing[seat]
    share_win(rules, totals, standing, starter)


@entry_point
def play_games(
    rules: Record, game: Record, totals: Record, first: int, lengths: Numbers, outcomes: Numbers
) -> None:
    """Plays a game for each of `lengths`, numbered from `first`. `game` is left as the last."""
    for index in range(len(lengths)):
        begin_game(game, rules.key, first + index)
        deal(rules, game)
        starter = i64(draw_lots(game, rules.seats))
        lengths[index], ended = play(rules, game, totals, starter)
        totals.unfinished += not ended
        score(rules, game, totals, starter)
        if len(outcomes):
            note_outcome(outcomes[index], game, game.standing, lengths[index], ended, starter)
