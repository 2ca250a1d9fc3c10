from datetime import datetime
from typing import Annotated

import typer

from monopoly_junior.cli.options import Database, words
from monopoly_junior.cli.stored import run_command
from monopoly_junior.reading.text import inert

app = typer.Typer(help="Teachers' classes, on the server's machine.", no_args_is_help=True)
ClassId = Annotated[str, typer.Argument(metavar="ID", help="As shown by: classes list")]


@app.command("list")
def list_classes(database: Database = None) -> None:
    """List the classes, the last used first."""
    from monopoly_junior.rooms.classrooms import keeping

    classrooms = run_command(database, keeping.look_at_all)
    if not classrooms:
        typer.echo(words().say("stored-classes.none"), err=True)
    for each in classrooms:
        when = f"{datetime.fromtimestamp(each.updated):%Y-%m-%d %H:%M}"
        pupils = words().say("stored-classes.pupils", count=len(each.roster.profiles))
        print(inert(f"{each.id}  {when}  {each.code}  {pupils:12}  {each.name}"))


@app.command()
def restore(classroom: ClassId, database: Database = None) -> None:
    """Print a new key, which opens the class in any browser. The old one stops working."""
    from monopoly_junior.rooms.classrooms import keeping

    made = run_command(database, lambda world: keeping.new_key(world, classroom, None), classroom)
    typer.echo(words().say("stored-classes.new-key"), err=True)
    print(made["key"])
