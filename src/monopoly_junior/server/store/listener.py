"""Hears from PostgreSQL which games other processes have changed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psycopg
from sqlalchemy import Engine

from monopoly_junior.server.store.rooms import CHANNEL

APPLICATION_NAME = "monopoly-junior listener"
_PAUSE_SECONDS = 0.2


@contextmanager
def listening(
    engine: Engine, own_name: str, hear: Callable[[str | None], object]
) -> Iterator[None]:
    """Calls `hear` from another thread: with a game, or with None if word may have been missed."""
    stopping, telling = threading.Event(), threading.Lock()
    _, options = engine.dialect.create_connect_args(engine.url)
    options = {**options, "autocommit": True, "application_name": APPLICATION_NAME}

    def tell(game: str | None) -> None:
        with telling:
            if not stopping.is_set():
                hear(game)

    def listen() -> None:
        with psycopg.connect(**options) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            tell(None)
            while not stopping.is_set():
                for word in connection.notifies(timeout=_PAUSE_SECONDS):
                    sender, _, game = word.payload.partition(" ")
                    if sender != own_name:
                        tell(game)

    def keep_listening() -> None:
        while not stopping.is_set():
            with suppress(psycopg.Error):
                listen()
            stopping.wait(_PAUSE_SECONDS)

    # A thread, since psycopg's asyncio does not work with the event loop of Windows.
    threading.Thread(target=keep_listening, name="listener", daemon=True).start()
    try:
        yield
    finally:
        # The thread is not waited for, because a database that hangs would hold up the exit.
        with telling:
            stopping.set()
