"""The one thread that talks to the database and owns the cache, so neither needs a lock."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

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

    async def run(
        self,
        work: Callable[Concatenate[Rooms, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                queued = self._thread.submit(work, self.rooms, *args, **kwargs)
                result = await asyncio.wrap_future(queued)
        except (DBAPIError, TimeoutError) as error:
            if not self._failing:
                # The error's own text can quote a row, so only its kind is logged.
                log.warning("The database failed: %s", type(getattr(error, "orig", error)).__name__)
            self._failing = True
            raise Refusal("database_down") from None
        self._failing = False
        return result

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self.rooms.engine.dispose()
