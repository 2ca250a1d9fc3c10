"""Options of the commands that play many games."""

import atexit
import gc
import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Backend(StrEnum):
    auto = "auto"
    python = "python"
    compiled = "compiled"


Players = Annotated[int, typer.Option(metavar="N", help="From 2 to 4.")]
RunSeed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same result.")
]
MaxTurns = Annotated[
    int, typer.Option(metavar="N", help="A longer game is stopped, and scored as if closed.")
]
Workers = Annotated[int | None, typer.Option(metavar="N", help="By default, one for each core.")]
BackendName = Annotated[
    Backend,
    typer.Option(
        metavar="NAME",
        help="auto, python or compiled. The last needs the lab extra, "
        "and plays only random, gentle and sharp.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="Also write them as a web page.")
]
Each = Annotated[
    Path | None, typer.Option(metavar="FILE.csv", help="Also write a row for each game.")
]
RecordNumber = Annotated[
    int | None,
    typer.Option(
        "--record", metavar="N", help="Only print the record of game N, from 1. Needs --seed."
    ),
]


def bot_names(typed: str) -> list[str]:
    """A user's own may be in the current folder."""
    if ":" in typed:
        sys.path.append(os.curdir)
    return [bot.strip() for bot in typed.split(",")]


def spare_the_collector(bots: list[str]) -> None:
    """A third of the start-up went on searching numba's objects for garbage, and again at exit.

    A user's own bot may make real garbage, so then nothing is changed.
    """
    if not any(":" in bot for bot in bots):
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)


def check_record(number: int, games: int, seed: int | None, **others: object) -> None:
    """`others` are the flags that have no place beside it."""
    if seed is None:
        slip = "it needs the --seed of the run, which is shown with its results"
    elif clash := next((flag for flag, given in others.items() if given), None):
        slip = f"it prints one game's record and nothing else, so leave out --{clash}"
    elif not 1 <= number <= games:
        slip = f"the run's games are numbered from 1 to {games}"
    else:
        return
    raise typer.BadParameter(slip, param_hint="--record")
