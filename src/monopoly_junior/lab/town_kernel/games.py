"""Whole games: dealing, taking turns and scoring."""

from monopoly_junior.lab.compiling import (
    Numbers,
    Record,
    draw_lots,
    either,
    entry_point,
    i64,
    inlined,
    note_outcome,
    share_win,
    u64,
)
from monopoly_junior.lab.lanes import (
    begin_game,
    free_lane,
    has_room,
    join,
    keep_die,
    roll_dice,
    served,
)
from monopoly_junior.lab.town_kernel.records import (
    CARDS,
    CHANCE,
    GO_TO_JAIL,
    NOWHERE,
    OUTWEIGHS,
    PLAIN,
    SEATS,
    SPACES,
)
from monopoly_junior.lab.town_kernel.turn import (
    before_roll,
    buy,
    buy_by_token,
    follow_card,
    go_to_jail,
    move,
    pay_rent,
)


@inlined
def deal(rules: Record, game: Record) -> None:
    """Sets up a new game: the board, the cash, the signs, the shuffled deck and who starts."""
    for space in range(SPACES):
        game.board[space] = rules.board[space]
    for seat in range(SEATS):
        game.cash[seat], game.signs[seat] = rules.cash[seat], rules.booths
        game.position[seat] = game.status[seat] = 0
        game.bankrupt[seat] = game.has_jail_card[seat] = False
    game.top, game.bottom, game.is_over = 0, CARDS, False
    for card in range(CARDS):
        place = draw_lots(game, card + 1)
        game.deck[card] = game.deck[place]
        game.deck[place] = card
    game.seat = game.starter = draw_lots(game, rules.seats)


@inlined
def roll(hall: Record, totals: Record, lane: int) -> None:
    game = hall.games[lane]
    reached = game.position[game.seat] + hall.faces[lane]
    space = either(reached < SPACES, reached, reached - u64(SPACES))
    kind, unsold = game.board[space].kind, game.board[space].unsold
    move(game, totals, game.seat, space)
    join(hall.drawing, lane, kind != PLAIN)
    join(hall.buying, lane, unsold)


@inlined
def play_turn(rules: Record, hall: Record, totals: Record) -> None:
    """One turn in every game."""
    roll_dice(hall, hall.faces)
    for lane in range(u64(hall.playing)):
        game = hall.games[lane]
        seat, space = i64(game.seat), NOWHERE
        if game.status[game.seat]:
            space = before_roll(rules, game, seat, game.turns)
        game.turns += 1
        if space == NOWHERE:
            roll(hall, totals, lane)
        else:
            keep_die(hall, lane)
            buy_by_token(game, totals, seat, space)
    for lane in served(hall.drawing):
        game = hall.games[lane]
        draws = game.board[game.position[game.seat]].kind == CHANCE
        while draws:
            draws = follow_card(rules, game, totals)
        here = game.board[game.position[game.seat]]
        if here.kind == GO_TO_JAIL:
            go_to_jail(rules, game, totals)
        join(hall.buying, lane, here.unsold)
    for lane in served(hall.buying):
        buy(hall.games[lane])
    for lane in range(u64(hall.playing)):
        game = hall.games[lane]
        if not game.is_over:
            pay_rent(game, totals)
        if game.is_over or game.turns == rules.last_turn:
            join(hall.over, lane, True)
        game.seat = rules.next_seat[game.seat]


@inlined
def score(rules: Record, game: Record, totals: Record) -> None:
    """Of those who are not bankrupt the most cash wins, then the dearest properties."""
    standing = game.standing
    for seat in range(SEATS + 1):
        standing[seat] = game.cash[seat] * OUTWEIGHS
    for space in range(SPACES):
        standing[game.board[space].owner] += game.board[space].price
    for seat in range(rules.seats):
        standing[seat] = -1 if game.bankrupt[seat] else standing[seat]
    share_win(rules, totals, standing, game.starter)


@entry_point
def play_games(
    rules: Record, hall: Record, totals: Record, first: int, lengths: Numbers, outcomes: Numbers
) -> None:
    """Plays a game for each of `lengths`, numbered from `first`."""
    while hall.playing or has_room(hall, len(lengths)):
        while has_room(hall, len(lengths)):
            deal(rules, begin_game(hall, rules.key, first))
        play_turn(rules, hall, totals)
        for lane in served(hall.over)[::-1]:
            game = hall.games[lane]
            ended = game.is_over or game.turns == rules.closing_turn
            lengths[game.index] = game.turns
            totals.unfinished += not ended
            score(rules, game, totals)
            if len(outcomes):
                note_outcome(outcomes[game.index], game, game.standing, ended)
            free_lane(hall, lane)
