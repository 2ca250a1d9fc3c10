"""Answers that grow with a game or a class are made a little at a time, so that nobody waits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeAlias

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.shelf import holding
from monopoly_junior.rooms.shelf.model import Content
from monopoly_junior.server.http.connections import cut_off, transport_of, when_ending
from monopoly_junior.server.http.context import Services, address
from monopoly_junior.server.turns import REST_SECONDS, WORK_SECONDS

STALL_SECONDS = 30

# A piece that must be read from the Store, which is done only when its turn comes.
Unread: TypeAlias = Content | Callable[[], Awaitable[bytes]]


class LongAnswer(Response):
    """JSON from `pieces`, each of which is quick to make, and may be empty, or still unread.

    Only as much is made as the asker has taken. However many are under way, they take turns.
    The limits count them by what they are `about`: a game's id, or a class's.
    """

    def __init__(
        self,
        services: Services,
        about: str,
        pieces: Iterator[bytes | Unread],
        headers: dict[str, str] | None = None,
    ) -> None:
        self._services, self._about, self._pieces = services, about, pieces
        # The piece that follows what has been made.
        self._due: Unread | None = None
        # Most are whole at once, and so never wait in line.
        self._first, self._more = self._work()
        super().__init__(None, 200, headers, "application/json")
        if self._more:
            del self.headers["content-length"]
        else:
            self.headers["content-length"] = str(len(self._first))

    def _work(self) -> tuple[bytes, bool]:
        """The next part, and whether more may follow."""
        made, until = list[bytes](), time.perf_counter() + WORK_SECONDS
        for piece in self._pieces:
            if not isinstance(piece, bytes):
                self._due = piece
                return b"".join(made), True
            made.append(piece)
            if time.perf_counter() >= until:
                return b"".join(made), True
        return b"".join(made), False

    async def _next(self) -> tuple[bytes, bool]:
        if due := self._due:
            self._due = None
            if not isinstance(due, Content):
                return await due(), True
            texts = await self._services.worker.run(holding.texts, [due.digest])
            return texts[due.digest].encode(), True
        async with self._services.turn_to_work:
            await asyncio.sleep(REST_SECONDS)
            return self._work()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._more:
            self.body = self._first
            return await super().__call__(scope, receive, send)
        under_way, place = self._services.quotas.long_answers, address(scope)
        if not under_way.add(self._about, place):
            raise Refusal("too_many_screens")
        try:
            await self._stream(scope, receive, send)
        finally:
            under_way.remove(self._about, place)
        return None

    async def _stream(self, scope: Scope, receive: Receive, send: Send) -> None:
        transport, loop = transport_of(scope), asyncio.get_running_loop()
        when_ending(scope, lambda: cut_off(transport))
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        part, more = self._first, True
        while not transport.is_closing():
            stalled = loop.call_later(STALL_SECONDS, cut_off, transport)
            await send({"type": "http.response.body", "body": part, "more_body": more})
            stalled.cancel()
            if not more:
                return
            try:
                part, more = await self._next()
            except Refusal:
                # It cannot be read, or was deleted meanwhile. Half a file must not pass for one.
                cut_off(transport)
        # Until uvicorn too has heard that the asker is gone, half an answer is logged as a fault.
        await receive()
