import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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
from monopoly_junior.terminal.ctrl_c import stop_at_ctrl_c

if TYPE_CHECKING:
    from monopoly_junior.lab.batches import Run
    from monopoly_junior.lab.plan import Plan
    from monopoly_junior.lab.results import Results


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
    from monopoly_junior.lab.batches import Run, checked_games
    from monopoly_junior.lab.plan import checked_plan
    from monopoly_junior.terminal.simulation import show_results

    if record is not None:
        check_record(record, checked_games(games), seed, each=each, report=report)
    if report:
        lab_files.check_report(report)
    if each:
        lab_files.check_rows(each)
    board, line_up = edition or "classic", bot_names(bots)
    spare_the_collector(line_up)
    plan = checked_plan(players, board, parse_rules(rules), max_turns, line_up, seed)
    if record is not None:
        print_record(plan, record)
        return
    run = Run([plan], games, workers, backend, each=bool(each), apart=True)
    results, rows_failed = _play(run, each, explains=backend is Backend.auto)
    if results:
        # Each of the two is tried, so that the run is not lost with the other.
        try:
            if as_json:
                print(json.dumps(results.to_json()), flush=True)
            else:
                show_results(results)
        finally:
            if report:
                lab_files.write_report(report, results.to_html())
    if rows_failed:
        raise typer.Exit(1)


def _play(run: "Run", each: Path | None, explains: bool) -> tuple["Results | None", bool]:
    """The results up to the end or to Ctrl-C, and whether any rows could not be written."""
    from monopoly_junior.lab.rows import csv_header, csv_rows
    from monopoly_junior.lab.simulation import adding_up
    from monopoly_junior.terminal.progress import ProgressBar

    rows = lab_files.RowsFile(each, csv_header(run.plans[0].seats)) if each else None
    bar: ProgressBar[Results] = ProgressBar(run, run.games, explains)
    try:
        with bar, run:
            for outcomes, results in adding_up(run):
                if rows:
                    # From here on, there is a file to leave whole.
                    stop_at_ctrl_c()
                    rows.add(csv_rows(outcomes), results.games)
                bar.see(results)
    finally:
        if rows:
            rows.close(bar.games)
    return bar.latest, bool(rows and rows.failed)


def print_record(plan: "Plan", number: int) -> None:
    """Nothing is lost if Ctrl-C ends the process outright, so no bot can hold it up."""
    from monopoly_junior.engine.record import record_to_text
    from monopoly_junior.lab.recording import record_of_game

    # What a bot prints must not get into the record.
    with redirect_stdout(sys.stderr):
        record, fault = record_of_game(plan, number)
    # Plain ASCII is the same in whatever encoding a shell saves it.
    print(record_to_text(record, only_ascii=True), end="", flush=True)
    if fault:
        raise fault
