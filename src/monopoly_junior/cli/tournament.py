from typing import Annotated

import typer

from monopoly_junior.cli import lab_files
from monopoly_junior.cli import lab_options as shared
from monopoly_junior.cli.options import EditionName, Rules, parse_rules

Bots = Annotated[
    str,
    typer.Option(
        metavar="A,B,...",
        help="random, gentle, sharp, clever, or module:name. "
        "Up to 100 for 2 players, 37 for 3, and 16 for 4.",
    ),
]
Deals = Annotated[
    int,
    typer.Option(
        metavar="N",
        help="How many games EACH line-up plays in EACH seat order. "
        "3 bots with 2 players play 6 times N in all.",
    ),
]


def tournament(
    bots: Bots,
    players: shared.Players,
    games: Deals,
    seed: shared.RunSeed = None,
    max_turns: shared.MaxTurns = 1000,
    edition: EditionName = None,
    rules: Rules = None,
    workers: shared.Workers = None,
    backend: shared.BackendName = shared.Backend.auto,
    as_json: shared.AsJson = False,
    report: shared.Report = None,
    each: shared.Each = None,
    record: shared.RecordNumber = None,
) -> None:
    """Rank bots. Every line-up plays in every seat order, on the same luck.

    Ctrl-C gives the ranking so far.
    """
    from monopoly_junior.cli import lab_run
    from monopoly_junior.lab.batches import Run, checked_games
    from monopoly_junior.lab.tournaments.playing import adding_up
    from monopoly_junior.lab.tournaments.ranking import Ranking
    from monopoly_junior.lab.tournaments.rows import Rows
    from monopoly_junior.lab.tournaments.schedule import checked_schedule
    from monopoly_junior.terminal.progress import ProgressBar
    from monopoly_junior.terminal.tournament import show_ranking

    board, entries = edition or "classic", shared.bot_names(bots)
    shared.spare_the_collector(entries)
    schedule = checked_schedule(players, board, parse_rules(rules), max_turns, entries, seed)
    plans = schedule.plans()
    in_all = checked_games(games) * len(plans)
    if record is not None:
        shared.check_record(record, in_all, seed, each=each, report=report)
        lab_run.print_record(plans, record)
        return
    lab_files.check(report, each)
    run, rows = Run(plans, games, workers, backend, each=True, apart=True), Rows(schedule)
    bar: ProgressBar[Ranking] = ProgressBar(run, in_all, explains=backend is shared.Backend.auto)
    file = lab_files.RowsFile(each, rows.csv_header()) if each else None
    steps = adding_up(schedule, run, bar.advance)
    lab_run.play_and_tell(bar, steps, file, rows.as_csv, show_ranking, as_json, report)
