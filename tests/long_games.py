"""Games that cost far more than usual to tell."""

from contextlib import closing
from random import Random

from monopoly_junior.engine.rules.actions import Booth, Roll
from monopoly_junior.rooms.store import RoomChange
from monopoly_junior.storage.opening import locate, open_store

_RIDE = {"kind": "amusement", "picture": "pony-ride", "colour": "red", "price": 1}
# Once both booths stand, nearly every roll draws the whole deck, and sends each card back.
WORDY = {
    "edition": {
        "name": "Wordy",
        "spaces": [
            {"kind": "go", "name": "GO", "picture": "go"},
            *[{"kind": "chance", "name": "Chance", "picture": "chance"}] * 29,
            _RIDE | {"name": "Left"},
            _RIDE | {"name": "Right"},
        ],
        "deck": ["free-booth:red"] * 99,
    },
    "rules": {"safe_booths": True, "starting_cash": [999, 999]},
}


def lengthen(database, game, actions):
    """Plays on behind the server's back, and gives the room."""
    luck, store = Random(1), open_store(locate(database))
    with closing(store.database), store.transaction():
        room = store.room(game)
        history = room.history
        for _ in range(actions):
            choice = history.now.table.choice
            action = Booth(choice.spaces[0]) if choice else Roll(luck.randint(1, 6))
            history, _ = history.then(action)
        store.write(RoomChange(room, after := room._replace(history=history)))
    return after
