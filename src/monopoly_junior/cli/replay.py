import json
from contextlib import suppress
from typing import Annotated

import typer

from monopoly_junior.cli.options import Language, complain, words
from monopoly_junior.engine.game import Game
from monopoly_junior.language.errors import Problem
from monopoly_junior.reading.text import inert


def replay(
    records: Annotated[list[str], typer.Argument(metavar="RECORD", help="Game records.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each file's last state, one to a line.")
    ] = False,
    step: Annotated[
        bool,
        typer.Option(
            "--step",
            help="Show the board move by move. Enter goes on, b back, s to the start, "
            "e to the end, a number to that turn, n to the next file, and q quits.",
        ),
    ] = False,
    language: Language = None,
) -> None:
    """Tell recorded games, or step through them."""
    if step and as_json:
        raise typer.BadParameter("use either --step or --json")
    all_read = _step_through(records) if step else _tell(records, as_json)
    raise typer.Exit(0 if all_read else 1)


def _tell(records: list[str], as_json: bool) -> bool:
    from monopoly_junior.terminal.replay import replay_lines

    failed = False
    for path in records:
        try:
            game = Game.load(path)
        except Problem as problem:
            complain(problem)
            failed = True
            continue
        if as_json:
            print(json.dumps(game.state.to_json()))
            continue
        if len(records) > 1:
            print(f"== {inert(path)}")
        for line in replay_lines(game, words()):
            print(line)
    return not failed


def _step_through(records: list[str]) -> bool:
    from monopoly_junior.terminal.stepping import Stepper
    from monopoly_junior.terminal.timeline import Timeline

    problems = []
    with suppress(EOFError, KeyboardInterrupt):
        for number, path in enumerate(records, 1):
            try:
                timeline = Timeline.load(path)
            except Problem as problem:
                problems.append(problem)
            else:
                title = path if len(records) > 1 else ""
                Stepper(timeline, words(), title, is_last=number == len(records)).run()
    # Only now, or the next board would wipe them from the screen.
    for each in problems:
        complain(each)
    return not problems
