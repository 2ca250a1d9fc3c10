"""Draws a game's board, by its ruleset."""

from collections.abc import Sequence

from rich.text import Text

from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import Player
from monopoly_junior.engine.state import State
from monopoly_junior.terminal.park_board import ParkBoard
from monopoly_junior.terminal.ring import RingBoard
from monopoly_junior.terminal.town_board import TownBoard

_BOARDS: dict[str, type[RingBoard]] = {"park": ParkBoard, "town": TownBoard}


def board_rows(state: State, players: Sequence[Player], narrator: Narrator) -> list[Text]:
    return _BOARDS[state.edition.ruleset.name](state, players, narrator).rows()
