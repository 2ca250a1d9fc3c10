"""Runs a command on the server's database, from outside the server."""

from pathlib import Path
from typing import TYPE_CHECKING

from monopoly_junior.language.errors import Problem, at

if TYPE_CHECKING:
    from monopoly_junior.rooms.commands.basis import Answer, Command


def run_command(
    database: str | None, command: "Command[Answer]", about: str | None = None, new: bool = False
) -> "Answer":
    """Only with `new` is a database made where there is none."""
    from contextlib import closing
    from random import SystemRandom

    from monopoly_junior.rooms.groups import run_one
    from monopoly_junior.rooms.store import StoreError
    from monopoly_junior.storage.opening import as_problem, describe, locate, open_store

    location = locate(database)
    if database and isinstance(location, Path) and not (new or location.exists()):
        with at("file", file=str(location)):
            raise Problem("no_file")
    store = open_store(location)
    try:
        with closing(store.database), at("key", key=about):
            return run_one(store, SystemRandom(), command)
    except StoreError as error:
        with at("file", file=describe(location)):
            raise as_problem(error) from None
