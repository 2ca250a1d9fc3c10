"""What the park's kernel is told, what it keeps of a game, and what it counts."""

import numpy as np

from monopoly_junior.engine.editions.model import BOARD_SIZE
from monopoly_junior.engine.editions.validity import MAX_CARDS
from monopoly_junior.engine.players import CARS
from monopoly_junior.lab.lanes import IN_PLAY, hall_for

SEATS = len(CARS)
# The purses after the seats'. An amusement whose payee is the bank has no booth.
BANK, LOOSE_CHANGE = SEATS, SEATS + 1
# A card is the space to go to, FREE_BOOTH plus the first space of a pair, or MONEY plus its place
# in `gains`, which are below zero for a card that takes money.
FREE_BOOTH, MONEY = BOARD_SIZE, 2 * BOARD_SIZE
NOWHERE = 255
SETTLED, CHANCE, FOR_SALE = range(3)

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
        *IN_PLAY,
        # Where the mover has come to, and the card that was drawn there.
        ("space", "u1"),
        ("card", "u1"),
        ("position", "u1", SEATS),
        ("cash", "i8", SEATS + 2),
        ("booths", "i8", SEATS + 1),
        ("board", SPACE, BOARD_SIZE),
        ("drew_in_turn", "i8"),
        # A bit for each card that is sent back, because its pair is safe.
        ("sent_back", "u8"),
        ("top_card", "u1"),
        ("deck", "u1", MAX_CARDS),
    ],
    align=True,
)
HALL = hall_for(GAME, "drawing", "placing", "buying", "over")
TOTALS = np.dtype(
    [
        ("unfinished", "i8"),
        ("seat_wins", "i8", SEATS),
        ("place_wins", "i8", SEATS),
        ("landings", "i8", BOARD_SIZE),
        ("paid", "i8", BOARD_SIZE),
    ]
)
