"""Deletes a hosted server's idle games."""

import asyncio
from contextlib import suppress

from monopoly_junior.server.desk import Desk
from monopoly_junior.server.refusal import Refusal
from monopoly_junior.server.store import shelf

SWEEP_SECONDS = 3600


async def keep_sweeping(desk: Desk, days: int) -> None:
    """A screen still open on such a game is closed at its next heartbeat."""
    while True:
        with suppress(Refusal):
            while await desk.run(lambda rooms: shelf.delete_idle(rooms.engine, days)):
                pass
        await asyncio.sleep(SWEEP_SECONDS)
