"""The compiled back end: runs the kernel of a plan's ruleset, and reads its totals."""

import time
from array import array
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from monopoly_junior.lab import layouts, park_kernel, town_kernel
from monopoly_junior.lab.jobs import Batch, Job
from monopoly_junior.lab.layouts import blank
from monopoly_junior.lab.outcomes import CASH, Outcomes
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.tally import Tally

_KERNELS = {"park": (park_kernel, layouts.park), "town": (town_kernel, layouts.town)}


def _counted(pairs: Iterable[tuple[int, int]]) -> Counter[int]:
    return Counter({key: count for key, count in pairs if count})


class Compiled:
    """Any number of threads may play at once."""

    def __init__(self, plan: Plan) -> None:
        self._kernel, lay_out = _KERNELS[plan.edition.ruleset.name]
        self._edition, self._rules = plan.edition, lay_out(plan)
        self._seats = plan.seats

    def do(self, job: Job) -> Batch:
        began = time.perf_counter()
        numbers = array("q", [0]) * (job.each * len(job.games) * (CASH + self._seats))
        tally, _ = self.play_and_look(job.games, numbers)
        outcomes = Outcomes(job.games.start + 1, self._seats, numbers)
        return Batch(job.plan, job.games, tally, outcomes, time.perf_counter() - began)

    def play(self, games: range) -> Tally:
        return self.play_and_look(games)[0]

    def play_and_look(self, games: range, numbers: "array[int] | None" = None) -> tuple[Tally, Any]:
        """The tally, and how the last game to end stood. `numbers` is filled with outcomes."""
        hall, totals = blank(self._kernel.HALL), blank(self._kernel.TOTALS)
        lengths = np.zeros(len(games), int)
        outcomes = np.frombuffer(numbers or bytearray(), np.int64).reshape(-1, CASH + self._seats)
        self._kernel.play_games(self._rules, hall, totals, games.start, lengths, outcomes)
        landings, earnings = totals["landings"].tolist(), totals["paid"].tolist()
        for space in self._edition.find("go-to-rest-rooms"):
            landings[self._edition.rest_rooms] += landings[space]
        tally = Tally(
            unfinished=int(totals["unfinished"]),
            seat_wins=_counted(enumerate(totals["seat_wins"].tolist())),
            place_wins=_counted(enumerate(totals["place_wins"].tolist())),
            lengths=_counted(enumerate(np.bincount(lengths).tolist())),
            landings=_counted(enumerate(landings)),
            earnings=_counted((space, earnings[space]) for space in self._edition.twins),
        )
        return tally, hall["games"][0]
