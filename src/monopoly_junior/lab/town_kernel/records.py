"""What the town's kernel is told, what it keeps of a game, and what it counts."""

import numpy as np

from monopoly_junior.engine.editions.rulesets import CARS, TOWN
from monopoly_junior.lab.lanes import IN_PLAY, hall_for

SEATS, SPACES, PROPERTIES, CARDS = len(CARS), TOWN.size, 16, 20
# The owner of all that no player owns, and the keeper of a token that nobody plays.
BANK = SEATS
NOWHERE = -1
# More than all the properties can cost, so that they only break a tie in cash.
OUTWEIGHS = 2**12
# The deck is a queue in a ring of this size.
RING = 32
PLAIN, CHANCE, GO_TO_JAIL = range(3)
CARD_KINDS = (
    "go-to",
    "free",
    "colour",
    "up-to",
    "step-or-card",
    "pay",
    "collect",
    "birthday",
    "jail-free",
    "token",
)
GO_TO, FREE, COLOUR, UP_TO, STEP_OR_CARD, PAY, COLLECT, BIRTHDAY, JAIL_FREE, TOKEN = range(10)
# What may come before a seat's roll, as bits.
IN_JAIL, HAS_TOKEN = 1, 2

SPACE = np.dtype(
    [
        ("kind", "u1"),
        ("price", "u1"),
        ("twin", "u1"),
        ("owner", "u1"),
        ("due", "u1"),
        ("unsold", "u1"),
    ]
)
# `number` is a card's space, its amount, its keeper, or how many `spaces` it has.
CARD = np.dtype([("kind", "u1"), ("number", "u1"), ("spaces", "u1", 6)])
RULES = np.dtype(
    [
        ("key", "u8"),
        ("seats", "i8"),
        ("booths", "i8"),
        ("closing_turn", "i8"),
        ("last_turn", "i8"),
        ("cash", "i8", SEATS),
        ("board", SPACE, SPACES),
        ("cards", CARD, CARDS),
        ("properties", "u1", PROPERTIES),
        ("bots", "u1", SEATS),
        ("next_seat", "u1", SEATS),
        ("token_card", "u1", SEATS),
        ("jail_card", "u1"),
        ("jail", "u1"),
    ],
    align=True,
)
GAME = np.dtype(
    [
        *IN_PLAY,
        ("is_over", "?"),
        # Whether a card has made a present of the property where the mover stands.
        ("is_free", "?"),
        ("position", "u1", SEATS),
        ("status", "u1", SEATS),
        ("cash", "i8", SEATS + 1),
        ("signs", "i8", SEATS + 1),
        ("board", SPACE, SPACES),
        ("top", "i8"),
        ("bottom", "i8"),
        ("deck", "u1", RING),
        ("offered", "u1", PROPERTIES + 1),
        ("bankrupt", "u1", SEATS),
        ("has_jail_card", "u1", SEATS),
        ("standing", "i8", SEATS + 1),
    ],
    align=True,
)
HALL = hall_for(GAME, "drawing", "buying", "over")
TOTALS = np.dtype(
    [
        ("unfinished", "i8"),
        ("seat_wins", "i8", SEATS),
        ("place_wins", "i8", SEATS),
        ("landings", "i8", SPACES),
        ("paid", "i8", SPACES),
    ]
)
