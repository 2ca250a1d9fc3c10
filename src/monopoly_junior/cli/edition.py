from pathlib import Path
from typing import Annotated

import typer

from monopoly_junior.cli.options import Language, words
from monopoly_junior.engine.editions.reader import find_edition
from monopoly_junior.engine.editions.rulesets import PARK, RULESETS
from monopoly_junior.language.command_line import how_to_type
from monopoly_junior.language.errors import at
from monopoly_junior.reading import checks, files
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.ctrl_c import catching_ctrl_c

app = typer.Typer(help="Make a park or a town of your own.", no_args_is_help=True)


@app.command()
def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Such as my-park.toml.")],
    ruleset: Annotated[
        str, typer.Option(metavar="|".join(RULESETS), help="Which of the two games it is for.")
    ] = PARK.name,
    language: Language = None,
) -> None:
    """Write a park or a town to start from. Its notes say what you can change."""
    from monopoly_junior.engine.editions.starter import starter_text

    commands = how_to_type("edition", "check", file), how_to_type("play", "--edition", file)
    with at("key", key="--ruleset"):
        box = RULESETS[checks.one_of(ruleset.lower(), RULESETS)]
    text = starter_text(words().language, commands, box)
    with catching_ctrl_c():
        files.claim(file, text)
    print(inert(words().say("park.written", file=file)))


@app.command()
def check(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A park's or town's file, TOML or JSON.")
    ],
    language: Language = None,
) -> None:
    """Check a park or a town. List it as the game reads it, or say what is wrong with it."""
    from monopoly_junior.terminal.park_list import list_park

    edition = find_edition(file)
    for line in list_park(edition, words().worded_for(edition.ruleset.name)):
        print(inert(line))
