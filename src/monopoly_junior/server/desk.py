"""The one thread that talks to the database and owns the cache, so neither needs a lock."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy.exc import DBAPIError

from monopoly_junior.server.refusal import Refusal
from monopoly_junior.server.store.rooms import Rooms

PATIENCE_SECONDS = 4

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
log = logging.getLogger(__name__)


class Desk:
    def __init__(self, rooms: Rooms) -> None:
        self.rooms = rooms
        self._thread = ThreadPoolExecutor(1, "database")
        self._failing = False
        self._stuck: Future[Any] | None = None
        self._began = 0.0

    async def run(
        self,
        work: Callable[Concatenate[Rooms, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        # Behind a database that hangs, waiting in line would only end in the same refusal.
        if self._stuck and not self._stuck.done():
            raise Refusal("database_down")
        queued = self._thread.submit(self._begin, partial(work, self.rooms, *args, **kwargs))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                result = await asyncio.wrap_future(queued)
        except (DBAPIError, TimeoutError) as error:
            # Work that began only now was held up by a long queue, which is moving.
            if queued.running() and self._began < time.monotonic() - PATIENCE_SECONDS / 2:
                self._stuck = queued
            if not self._failing:
                # The error's own text can quote a row, so only its kind is logged.
                log.warning("The database failed: %s", type(getattr(error, "orig", error)).__name__)
            self._failing = True
            raise Refusal("database_down") from None
        self._failing = False
        return result

    def _begin(self, work: Callable[[], Result]) -> Result:
        self._began = time.monotonic()
        return work()

    def forget(self) -> None:
        """Empties the cache, ahead of any work that is asked for later."""
        self._thread.submit(self.rooms.forget)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self.rooms.engine.dispose()
