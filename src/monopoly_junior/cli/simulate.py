from typing import Annotated

import typer

from monopoly_junior.cli import lab_files
from monopoly_junior.cli.lab_options import (
    AsJson,
    Backend,
    BackendName,
    Each,
    MaxTurns,
    Players,
    RecordNumber,
    Report,
    RunSeed,
    Workers,
    bot_names,
    check_record,
    spare_the_collector,
)
from monopoly_junior.cli.options import EditionName, Rules, parse_rules


def simulate(
    players: Players,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")],
    seed: RunSeed = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="One for each player, or one for all: "
            "random, gentle, sharp, clever, or module:name.",
        ),
    ] = "random",
    max_turns: MaxTurns = 1000,
    edition: EditionName = None,
    rules: Rules = None,
    workers: Workers = None,
    backend: BackendName = Backend.auto,
    as_json: AsJson = False,
    report: Report = None,
    each: Each = None,
    record: RecordNumber = None,
) -> None:
    """Play many games between bots, and count what happens. Ctrl-C gives the result so far."""
    from monopoly_junior.cli import lab_run
    from monopoly_junior.lab.batches import Run, checked_games
    from monopoly_junior.lab.plan import checked_plan
    from monopoly_junior.lab.results import Results
    from monopoly_junior.lab.rows import csv_header, csv_rows
    from monopoly_junior.lab.simulation import adding_up
    from monopoly_junior.terminal.progress import ProgressBar
    from monopoly_junior.terminal.simulation import show_results

    if record is not None:
        check_record(record, checked_games(games), seed, each=each, report=report)
    lab_files.check(report, each)
    board, line_up = edition or "classic", bot_names(bots)
    spare_the_collector(line_up)
    plan = checked_plan(players, board, parse_rules(rules), max_turns, line_up, seed)
    if record is not None:
        lab_run.print_record([plan], record)
        return
    run = Run([plan], games, workers, backend, each=bool(each), apart=True)
    bar: ProgressBar[Results] = ProgressBar(run, run.games, explains=backend is Backend.auto)
    rows = lab_files.RowsFile(each, csv_header(plan.seats)) if each else None
    lab_run.play_and_tell(bar, adding_up(run), rows, csv_rows, show_results, as_json, report)
