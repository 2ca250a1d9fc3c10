"""Many games at once. The names in `__all__`, and in that of `lab.environment`, are public."""

from monopoly_junior.lab.results import Results
from monopoly_junior.lab.simulation import simulate
from monopoly_junior.lab.tournaments.playing import tournament
from monopoly_junior.lab.tournaments.ranking import Ranking

__all__ = ["Ranking", "Results", "simulate", "tournament"]
