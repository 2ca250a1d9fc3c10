"""Long work on the event loop is done a little at a time, so that nobody waits for it."""

import asyncio
import time
from collections.abc import Callable, Generator

from monopoly_junior.rooms.pausing import Outcome

WORK_SECONDS = 0.003
# A real sleep, without which the worker's thread would seldom get the interpreter.
REST_SECONDS = 0.001
# So that the work gets done even on a server that is never idle.
MOST_RESTS = 20


async def in_turns(
    work: Generator[None, None, Outcome],
    turn: asyncio.Lock,
    gives_way: Callable[[], bool] = lambda: False,
) -> Outcome:
    """For long work with a short answer. It rests longer while it `gives_way`."""
    try:
        while True:
            async with turn:
                await _rest(gives_way)
                until = time.perf_counter() + WORK_SECONDS
                while time.perf_counter() < until:
                    next(work)
    except StopIteration as done:
        outcome: Outcome = done.value
        return outcome


async def _rest(gives_way: Callable[[], bool]) -> None:
    """One rest follows whatever had the way, so that its answer is sent."""
    for _ in range(MOST_RESTS):
        gave_way = gives_way()
        await asyncio.sleep(REST_SECONDS)
        if not (gave_way or gives_way()):
            return
