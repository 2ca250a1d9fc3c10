"""The park's rules and bots a second time, for numba. A test holds them to the engine.

A landing is settled from the board's table. Only Chance and an amusement with no booth need more,
and wait in a line for it, as lanes.py explains.
"""

from monopoly_junior.lab.park_kernel.games import play_games
from monopoly_junior.lab.park_kernel.records import HALL, TOTALS

__all__ = ["HALL", "TOTALS", "play_games"]
