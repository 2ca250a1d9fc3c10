"""Deletes a hosted server's idle games, and a year later its idle classes and shelves."""

import asyncio
import time
from contextlib import suppress

from monopoly_junior.rooms.classrooms import forgetting
from monopoly_junior.rooms.commands import tidying
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.shelf import parks
from monopoly_junior.server.worker import Worker

SWEEP_SECONDS = 3600


async def keep_sweeping(worker: Worker, days: int) -> None:
    """A few games at a time, so as not to hold up play."""
    while True:
        cutoff = time.time() - days * 86400
        with suppress(Refusal):
            while idle := await worker.run(tidying.idle_games, cutoff):
                await asyncio.gather(*(worker.run(tidying.delete_if_idle, g, cutoff) for g in idle))
            for classroom in await worker.run(forgetting.idle_classes, cutoff):
                while await worker.run(forgetting.delete_some_if_idle, classroom, cutoff):
                    pass
            for household in await worker.run(parks.idle_shelves, cutoff):
                while await worker.run(parks.delete_one_if_idle, household, cutoff):
                    pass
            await worker.run(tidying.forget_idle, cutoff)
        await asyncio.sleep(SWEEP_SECONDS)
