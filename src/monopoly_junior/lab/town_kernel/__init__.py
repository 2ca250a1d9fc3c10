"""The town's rules and bots a second time, for numba. A test holds them to the engine.

Rent and the plain spaces take one path. Chance, going to jail and a purchase wait in a line, as
lanes.py explains.
"""

from monopoly_junior.lab.town_kernel.games import play_games
from monopoly_junior.lab.town_kernel.records import HALL, TOTALS

__all__ = ["HALL", "TOTALS", "play_games"]
