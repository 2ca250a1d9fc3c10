"""A row for each game, as CSV and as dicts. docs/lab.md lists the columns."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, count
from typing import Any

from monopoly_junior.lab.outcomes import (
    CASH,
    SEATS_IN,
    STARTER,
    TURNS,
    UNFINISHED,
    WINNERS,
    Outcomes,
)


def columns(seats: int) -> list[str]:
    by_seat = [f"{name}_{seat}" for name in ("won", "cash") for seat in range(seats)]
    return ["game", "turns", "unfinished", "starter", "winners", *by_seat]


def dict_rows(outcomes: Outcomes) -> Iterator[dict[str, Any]]:
    names, seats = columns(outcomes.seats), range(outcomes.seats)
    for game, turns, unfinished, starter, winners, cash in outcomes:
        won = [int(seat in winners) for seat in seats]
        cells = game, turns, int(unfinished), starter, list(winners), *won, *cash
        yield dict(zip(names, cells, strict=True))


def csv_header(seats: int) -> str:
    return ",".join(columns(seats)) + "\n"


def csv_rows(outcomes: Outcomes) -> str:
    """One format for the whole batch, since the kernel outruns the csv module several times."""
    seats = outcomes.seats
    plain = [outcomes.column(place) for place in (TURNS, UNFINISHED, STARTER)]
    winners = map(_winner_cells(seats).__getitem__, outcomes.column(WINNERS))
    cash = [outcomes.column(CASH + seat) for seat in range(seats)]
    cells = chain.from_iterable(zip(count(outcomes.first), *plain, winners, *cash))
    return ("%d,%d,%d,%d,%s" + ",%d" * seats + "\n") * len(plain[0]) % tuple(cells)


@cache
def _winner_cells(seats: int) -> list[str]:
    """`winners` and each `won`, for every set of seats.

    The brackets keep the column text even where no win is shared. Without them, pandas would give
    each chunk of a file its own type, and a spreadsheet would take some ties for numbers or dates.
    """
    cells = []
    for winners in SEATS_IN:
        listed = f'"{list(winners)}"' if len(winners) > 1 else str(list(winners))
        cells.append(listed + "".join(f",{seat in winners:d}" for seat in range(seats)))
    return cells
