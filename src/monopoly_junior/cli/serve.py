from typing import Annotated

import typer

from monopoly_junior.cli.options import Database, PublicUrl, words


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8642, or the next free one."),
    ] = None,
    share: Annotated[
        bool, typer.Option("--share", help="Let other devices on your network join.")
    ] = False,
    database: Database = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    public_url: PublicUrl = None,
) -> None:
    """Play in the browser. This is what runs when no command is given."""
    from monopoly_junior.server import addresses, launch
    from monopoly_junior.server.settings import Settings

    origin = addresses.origin_of(public_url) if public_url else None
    settings = Settings(database, port, share, origin)
    launch.serve(settings, words(), open_browser=not (no_open or origin))
