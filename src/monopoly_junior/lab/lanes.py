"""How a kernel plays many games side by side, each in a lane of its own.

Played one at a time, a game spends most of its time on branches that the dice make
unpredictable. So every lane rolls, the games that need a card or a purchase join a line for it,
and then each line is served by one loop. Each game has its own luck, so none affects another.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from monopoly_junior.engine.rules.actions import DIE_FACES
from monopoly_junior.lab.compiling import Record, Word, inlined, mix, number_below, u64
from monopoly_junior.lab.luck import STEP

# As many games as fit in a processor's nearest cache with room to spare.
LANES = 48

# What every game has. `index` is its place in the batch, and `seat` is the one to move.
IN_PLAY = [
    ("luck", "u8"),
    ("index", "i8"),
    ("turns", "i8"),
    ("starter", "u1"),
    ("seat", "u1"),
]
_LINE = np.dtype([("length", "u8"), ("lanes", "u1", LANES + 1)], align=True)


def hall_for(game: np.dtype[Any], *lines: str) -> np.dtype[Any]:
    """The games in the first `playing` lanes, their dice, and the lines that they can join."""
    return np.dtype(
        [
            ("begun", "i8"),
            ("playing", "i8"),
            ("dice", "u8", LANES),
            ("faces", "u1", LANES),
            ("second_faces", "u1", LANES),
            *((line, _LINE) for line in lines),
            ("games", game, LANES),
        ],
        align=True,
    )


@inlined
def has_room(hall: Record, games: int) -> bool:
    """Whether another of a batch's games can begin."""
    return bool(hall.playing < LANES and hall.begun < games)


@inlined
def begin_game(hall: Record, key: Word, first: int) -> Record:
    """The batch's next game, in the first free lane. It is yet to be dealt."""
    game, start = hall.games[hall.playing], key + u64(2 * (first + hall.begun) + 1) * u64(STEP)
    hall.dice[hall.playing], game.luck = mix(start), mix(start + u64(STEP))
    game.index, game.turns = hall.begun, 0
    hall.playing += 1
    hall.begun += 1
    return game


@inlined
def free_lane(hall: Record, lane: int) -> None:
    """The last lane's game moves in. So of several lanes, the highest must be freed first."""
    hall.playing -= 1
    hall.games[lane], hall.dice[lane] = hall.games[hall.playing], hall.dice[hall.playing]


@inlined
def roll_dice(hall: Record, faces: NDArray[np.uint8]) -> None:
    """A die for each lane. The processor can roll several at once."""
    for lane in range(LANES):
        hall.dice[lane] += u64(STEP)
        faces[lane] = 1 + number_below(DIE_FACES, hall.dice[lane])


@inlined
def keep_die(hall: Record, lane: int) -> None:
    """Keeps the face that was rolled for this lane's next turn."""
    hall.dice[lane] -= u64(STEP)


@inlined
def join(line: Record, lane: int, wanted: bool) -> None:
    """It takes no branch: an unwanted lane is written just past the end."""
    length = line.length
    line.lanes[length] = lane
    line.length = length + u64(wanted)


@inlined
def served(line: Record) -> NDArray[np.uint8]:
    """The lanes that are waiting, in the order of joining. The line is left empty."""
    waiting: NDArray[np.uint8] = line.lanes[: line.length]
    line.length = 0
    return waiting
