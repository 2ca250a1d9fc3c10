import codecs
import sys
import time
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from monopoly_junior.cli.options import Database, PublicUrl, words
from monopoly_junior.cli.stored import run_command
from monopoly_junior.engine.editions.rulesets import RULESETS
from monopoly_junior.engine.players import Player, names_of
from monopoly_junior.language.errors import at
from monopoly_junior.reading import files
from monopoly_junior.reading.text import inert

app = typer.Typer(help="The browser's stored games, on the server's machine.", no_args_is_help=True)
GameId = Annotated[str, typer.Argument(metavar="ID", help="As shown by: games list")]


@app.command("list")
def list_games(database: Database = None) -> None:
    """List the games, the last played first."""
    from monopoly_junior.rooms.commands import looking

    games = run_command(database, lambda world: looking.list_games(world, None))
    if not games:
        typer.echo(words().say("games.none"), err=True)
    wordings = {ruleset: words().worded_for(ruleset) for ruleset in RULESETS}
    for game in games:
        when = f"{datetime.fromtimestamp(game['updated']):%Y-%m-%d %H:%M}"
        status = words().say("games.over" if game["over"] else "games.playing")
        players = [Player(each["car"], each.get("name") or "") for each in game["players"]]
        names = names_of(wordings[game["ruleset"]], players)
        print(inert(f"{game['id']}  {when}  {status:12}  {', '.join(names)}"))


@app.command()
def export(game: GameId, database: Database = None) -> None:
    """Print a game's record, finished or not."""
    from monopoly_junior.rooms.commands import moving

    # Spelt out in ASCII, a name survives any code page, and PowerShell's > too.
    in_utf_8 = codecs.lookup(sys.stdout.encoding).name == "utf-8"
    text = run_command(database, lambda w: moving.record_text(w, game, None, not in_utf_8), game)
    print(text, end="")


@app.command("import")
def import_games(
    records: Annotated[list[Path], typer.Argument(metavar="RECORD", help="Records or backups.")],
    database: Database = None,
    public_url: PublicUrl = None,
) -> None:
    """Store records as games. For each, print a one-time link that makes a browser its host."""
    from monopoly_junior.rooms import backup
    from monopoly_junior.rooms.commands import moving
    from monopoly_junior.rooms.messages import MOST_UPLOAD_BYTES

    bases = _addresses(database, public_url)
    contents = []
    for path in records:
        with at("file", file=str(path)):
            content = files.read_bytes(path, MOST_UPLOAD_BYTES)
        contents.append(backup.read(str(path), content, time.time()))
    tokens = run_command(database, lambda world: moving.import_files(world, contents), new=True)
    if tokens:
        _print_host_links(bases[:1], tokens)
    else:
        typer.echo(words().say("moving.nothing-new"), err=True)


@app.command()
def host(game: GameId, database: Database = None, public_url: PublicUrl = None) -> None:
    """Print a one-time link that makes a browser the host again."""
    from monopoly_junior.rooms.commands import hosting

    bases = _addresses(database, public_url)
    _print_host_links(
        bases, [run_command(database, lambda w: hosting.new_host_link(w, game), game)]
    )


def _addresses(database: str | None, public_url: str | None) -> list[str]:
    """Where the server of this database can be reached, the surest first."""
    from monopoly_junior.server.process import addresses, instance
    from monopoly_junior.server.settings import DEFAULT_PORT, Settings
    from monopoly_junior.storage.opening import locate

    if public_url:
        return [addresses.origin_of(public_url)]
    location = locate(database)
    running = instance.find(location) if isinstance(location, Path) else None
    server = running or instance.Instance(DEFAULT_PORT, "", False)
    shared = addresses.shared_url(Settings(share=server.share), server.port)
    return [*filter(None, (addresses.local_url(server.port), shared))]


def _print_host_links(bases: list[str], tokens: list[str]) -> None:
    from monopoly_junior.rooms.commands.hosting import HOST_LINK_MINUTES

    if len(tokens) > 1:
        typer.echo(words().say("games.host-links", minutes=HOST_LINK_MINUTES), err=True)
    else:
        typer.echo(words().say("games.host-link", minutes=HOST_LINK_MINUTES), err=True)
    for token, base in product(tokens, bases):
        print(f"{base}/#host={token}")
