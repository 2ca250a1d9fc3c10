"""The command above all others. Whatever goes wrong in the world outside ends here, in one line."""

import sys
from typing import Annotated

import typer

from monopoly_junior.cli import (
    classes,
    edition,
    games,
    play,
    replay,
    serve,
    simulate,
    streams,
    tournament,
)
from monopoly_junior.cli.options import complain
from monopoly_junior.language.command_line import NAME, how_to_type
from monopoly_junior.language.errors import Problem
from monopoly_junior.reading.failures import problem_of

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(tournament.tournament)
app.add_typer(edition.app, name="edition")
app.add_typer(games.app, name="games")
app.add_typer(classes.app, name="classes")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(NAME, version(NAME))
        raise typer.Exit


@app.callback()
def root(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Monopoly Junior: the amusement park, and the town of the 2013 box."""
    if context.invoked_subcommand == "serve":
        streams.outlive_the_output()


def run() -> None:
    streams.guard()
    try:
        try:
            app(sys.argv[1:] or ["serve"], prog_name=how_to_type())
        except Problem as problem:
            complain(problem)
        except OSError as error:
            complain(problem_of(error))
        except MemoryError:
            complain(Problem("out_of_memory"))
        finally:
            sys.stdout.flush()
    except streams.OutputLost:
        pass
    sys.exit(1)
