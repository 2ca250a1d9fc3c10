"""Whole games: dealing, rolling and scoring."""

from monopoly_junior.engine.editions.model import BOARD_SIZE
from monopoly_junior.lab.compiling import (
    Numbers,
    Record,
    draw_lots,
    entry_point,
    i64,
    inlined,
    note_outcome,
    share_win,
    u64,
)
from monopoly_junior.lab.lanes import begin_game, free_lane, has_room, join, roll_dice, served
from monopoly_junior.lab.park_kernel.bots import choose_die
from monopoly_junior.lab.park_kernel.records import CHANCE, FOR_SALE, LOOSE_CHANGE, SEATS
from monopoly_junior.lab.park_kernel.turn import (
    buy,
    draw,
    drive,
    may_draw,
    offer_free_booth,
    settle,
)


@inlined
def deal(rules: Record, game: Record) -> None:
    """Sets up a new game: the board, the cash, the booths, the shuffled deck and who starts."""
    for space in range(BOARD_SIZE):
        game.board[space] = rules.board[space]
    for seat in range(SEATS):
        game.cash[seat], game.booths[seat], game.position[seat] = rules.cash[seat], rules.booths, 0
    game.cash[LOOSE_CHANGE] = game.top_card = game.sent_back = 0
    game.drew_in_turn = -1
    for card in range(rules.cards):
        place = draw_lots(game, card + 1)
        game.deck[card] = game.deck[place]
        game.deck[place] = rules.deck[card]
    game.seat = game.starter = draw_lots(game, rules.seats)


@inlined
def roll_two_dice(rules: Record, hall: Record) -> None:
    """Leaves each lane with the face that its mover chooses."""
    roll_dice(hall, hall.second_faces)
    for lane in range(hall.playing):
        game, first, second = hall.games[lane], i64(hall.faces[lane]), i64(hall.second_faces[lane])
        turn, draws = game.turns + 1, may_draw(rules, game)
        hall.faces[lane] = choose_die(rules, game, game.seat, first, second, turn, draws)


@inlined
def play_roll(rules: Record, hall: Record, totals: Record) -> None:
    """One roll in every game, and all that follows from it."""
    roll_dice(hall, hall.faces)
    if rules.two_dice:
        roll_two_dice(rules, hall)
    for lane in range(u64(hall.playing)):
        status = drive(hall.games[lane], hall.faces[lane])
        join(hall.drawing, lane, status == CHANCE)
        join(hall.buying, lane, status == FOR_SALE)
    for lane in served(hall.drawing):
        game = hall.games[lane]
        if may_draw(rules, game):
            join(hall.placing, lane, draw(rules, game, totals))
            join(hall.buying, lane, game.board[game.space].status == FOR_SALE)
    for lane in served(hall.placing):
        offer_free_booth(rules, hall.games[lane])
    for lane in served(hall.buying):
        buy(rules, hall.games[lane])
    for lane in range(u64(hall.playing)):
        if not settle(rules, hall.games[lane], totals):
            join(hall.over, lane, True)


@entry_point
def play_games(
    rules: Record, hall: Record, totals: Record, first: int, lengths: Numbers, outcomes: Numbers
) -> None:
    """Plays a game for each of `lengths`, numbered from `first`."""
    while hall.playing or has_room(hall, len(lengths)):
        while has_room(hall, len(lengths)):
            deal(rules, begin_game(hall, rules.key, first))
        play_roll(rules, hall, totals)
        for lane in served(hall.over)[::-1]:
            game = hall.games[lane]
            ended = not game.cash[game.seat] or game.turns == rules.closing_turn
            lengths[game.index] = game.turns
            totals.unfinished += not ended
            share_win(rules, totals, game.cash, game.starter)
            if len(outcomes):
                note_outcome(outcomes[game.index], game, game.cash, ended)
            free_lane(hall, lane)
