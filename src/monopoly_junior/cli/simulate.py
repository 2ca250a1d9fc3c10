import json
import os
import sys
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from monopoly_junior.cli.options import EditionName, Rules, parse_rules
from monopoly_junior.reading import files
from monopoly_junior.terminal.ctrl_c import catching_ctrl_c

if TYPE_CHECKING:
    from monopoly_junior.lab import Results


class Backend(StrEnum):
    auto = "auto"
    python = "python"
    compiled = "compiled"


def simulate(
    players: Annotated[int, typer.Option(metavar="N", help="From 2 to 4.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")],
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same result.")
    ] = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="One for each player, or one for all: random, gentle, sharp, or module:name.",
        ),
    ] = "random",
    max_turns: Annotated[
        int, typer.Option(metavar="N", help="A longer game is stopped, and scored as if closed.")
    ] = 1000,
    edition: EditionName = None,
    rules: Rules = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="By default, one for each core.")
    ] = None,
    backend: Annotated[
        Backend, typer.Option(help="compiled needs the lab extra, and built-in bots.")
    ] = Backend.auto,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Also write them as a web page.")
    ] = None,
) -> None:
    """Play many games between bots, and count what happens. Ctrl-C gives the result so far."""
    from monopoly_junior import lab
    from monopoly_junior.terminal.simulation import ProgressBar, show_results

    if report:
        _check_report(report)
    if ":" in bots:
        sys.path.append(os.curdir)
    with ProgressBar(games, explains=backend is Backend.auto) as bar:
        # Processes need an orderly end even while they start. Numba, while it compiles, does not.
        if backend is Backend.python or ":" in bots or not find_spec("numba"):
            bar.catch_ctrl_c()
        lab.simulate(
            players,
            games,
            seed=seed,
            bots=[bot.strip() for bot in bots.split(",")],
            max_turns=max_turns,
            edition=edition or "classic",
            rules=parse_rules(rules),
            workers=workers,
            backend=backend,
            progress=bar.see,
        )
    if results := bar.latest:
        # Each of the two is tried, so that the run is not lost with the other.
        try:
            if as_json:
                print(json.dumps(results.to_json()), flush=True)
            else:
                show_results(results)
        finally:
            if report:
                _write_report(report, results)


def _check_report(path: Path) -> None:
    """Before the games are played, so that a long run is not lost to a slip."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("its name must end in .html", param_hint="--report")
    with files.writing(path):
        if path.exists():
            path.open("a").close()
        # The report is first written beside its place.
        files.try_writing_beside(path)


def _write_report(path: Path, results: "Results") -> None:
    with catching_ctrl_c(), files.writing(path):
        files.write_text(path, results.to_html())
