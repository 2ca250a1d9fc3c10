"""A row for each game: a simulation's columns, then the deal and who sat where."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

from monopoly_junior.lab import rows
from monopoly_junior.lab.outcomes import CASH, Outcomes
from monopoly_junior.lab.tournaments.schedule import Schedule


class Rows:
    """Each method takes a round's outcomes by seating, and gives its rows deal by deal."""

    def __init__(self, schedule: Schedule) -> None:
        self._seats, self._seatings = schedule.plan.seats, len(schedule.seatings)
        self._columns = ["deal", *(f"bot_{seat}" for seat in range(self._seats))]
        self._seated = [[schedule.names[bot] for bot in each] for each in schedule.seatings]

    def as_dicts(self, played: Sequence[Outcomes]) -> Iterator[dict[str, Any]]:
        for row, seated in zip(rows.dict_rows(self._merged(played)), cycle(self._seated)):
            yield row | dict(zip(self._columns, [self._deal(row["game"]), *seated], strict=True))

    def csv_header(self) -> str:
        return ",".join(rows.columns(self._seats) + self._columns) + "\n"

    def as_csv(self, played: Sequence[Outcomes]) -> str:
        """A name that the command could load is a Python name, and so needs no quoting."""
        merged = self._merged(played)
        lines = enumerate(rows.csv_rows(merged).splitlines(), merged.first)
        return "".join(
            f"{line},{self._deal(game)},{seated}\n"
            for (game, line), seated in zip(lines, cycle(map(",".join, self._seated)))
        )

    def _deal(self, game: int) -> int:
        return (game - 1) // self._seatings + 1

    def _merged(self, played: Sequence[Outcomes]) -> Outcomes:
        width = CASH + self._seats
        numbers = array("q", [0]) * (len(played[0].numbers) * len(played))
        for seating, outcomes in enumerate(played):
            for place in range(width):
                numbers[seating * width + place :: len(played) * width] = outcomes.column(place)
        return Outcomes((played[0].first - 1) * len(played) + 1, self._seats, numbers)
