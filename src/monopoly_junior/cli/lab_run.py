"""What `simulate` and `tournament` do alike, once they know what to play."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Protocol, TypeVar

import typer

from monopoly_junior.cli import lab_files
from monopoly_junior.cli.streams import printing_aside
from monopoly_junior.engine.record import record_to_text
from monopoly_junior.lab.callbacks import Counted, Played
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.recording import record_of_game
from monopoly_junior.terminal.ctrl_c import stop_at_ctrl_c
from monopoly_junior.terminal.progress import ProgressBar


class Findings(Counted, Protocol):
    def to_json(self) -> dict[str, object]: ...
    def to_html(self) -> str: ...


Found = TypeVar("Found", bound=Findings)


def play_and_tell(
    bar: ProgressBar[Found],
    steps: Iterable[tuple[Played, Found]],
    rows: lab_files.RowsFile | None,
    rows_of: Callable[[Played], str],
    show: Callable[[Found], None],
    as_json: bool,
    report: Path | None,
) -> None:
    """`steps` plays the bar's run, to its end or to Ctrl-C."""
    try:
        # What a bot prints must not get into the JSON.
        with printing_aside() if as_json else nullcontext(), bar, bar.run:
            for played, results in steps:
                if rows:
                    # From here on, there is a file to leave whole.
                    stop_at_ctrl_c()
                    rows.add(rows_of(played), results.games)
                bar.see(results)
    finally:
        if rows:
            rows.close(bar.games)
    if bar.latest:
        # Each of the two is tried, so that the run is not lost with the other.
        try:
            if as_json:
                print(json.dumps(bar.latest.to_json()), flush=True)
            else:
                show(bar.latest)
        finally:
            if report:
                lab_files.write_report(report, bar.latest.to_html())
    if rows and rows.failed:
        raise typer.Exit(1)


def print_record(plans: Sequence[Plan], number: int) -> None:
    """Nothing is lost if Ctrl-C ends the process outright, so no bot can hold it up."""
    # What a bot prints must not get into the record.
    with printing_aside():
        record, fault = record_of_game(plans, number)
    # Plain ASCII is the same in whatever encoding a shell saves it.
    print(record_to_text(record, only_ascii=True), end="", flush=True)
    if fault:
        raise fault
