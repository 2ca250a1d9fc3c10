"""The town's rules and bots a second time, for numba. A test holds them to the engine.

Most of the time goes on branches that dice make unpredictable. So rent and purchases take one
path, and only Chance, jail and a token's card take a branch.
"""

from monopoly_junior.lab.town_kernel.games import play_games
from monopoly_junior.lab.town_kernel.records import GAME, TOTALS

__all__ = ["GAME", "TOTALS", "play_games"]
