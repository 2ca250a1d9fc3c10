"""Long work on the event loop is done a little at a time, so that nobody waits for it."""

import asyncio
import time
from collections.abc import Generator

from monopoly_junior.rooms.pausing import Outcome

WORK_SECONDS = 0.003
# A real sleep, without which the worker's thread would seldom get the interpreter.
REST_SECONDS = 0.001


async def in_turns(work: Generator[None, None, Outcome], turn: asyncio.Lock) -> Outcome:
    """For long work with a short answer."""
    try:
        while True:
            async with turn:
                await asyncio.sleep(REST_SECONDS)
                until = time.perf_counter() + WORK_SECONDS
                while time.perf_counter() < until:
                    next(work)
    except StopIteration as done:
        outcome: Outcome = done.value
        return outcome
