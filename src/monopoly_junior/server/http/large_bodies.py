"""Bodies that hold pictures or games: how large they may be, and reading them off the loop."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, ParamSpec, TypeVar

from fastapi import Request, Response
from fastapi.routing import APIRoute

from monopoly_junior.engine.editions.reader import MAX_FILE_BYTES
from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.rooms.messages import MOST_UPLOAD_BYTES
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.server.http.context import services
from monopoly_junior.server.live.quotas import MAX_BODY_BYTES, Allowance

# A park's file, in base 64.
_PARK_BODY_BYTES = MAX_FILE_BYTES * 3 // 2
_WITH_A_PARK = re.compile("/api/games|/api/private/parks/[^/]+")
# Of large bodies in memory at once.
HELD_FOR_ADDRESS, HELD_IN_ALL = 100_000_000, 200_000_000
# From one address in ten minutes, since any of it may be stored.
MOST_SENT = 1_000_000_000

Arguments = ParamSpec("Arguments")
Read = TypeVar("Read")


def most_bytes(path: str) -> int:
    if path == "/api/private/open":
        # The client sends one byte more, to be told why the file is refused.
        return MOST_UPLOAD_BYTES + 1
    return _PARK_BODY_BYTES if _WITH_A_PARK.fullmatch(path) else MAX_BODY_BYTES


class LargeBodies:
    """Bytes count as they come, so that announcing a large body takes no room from others."""

    def __init__(self) -> None:
        self._held: Counter[str] = Counter()
        self._sent = Allowance(MOST_SENT, 600)

    @contextmanager
    def room_for(self, address: str) -> Iterator[Callable[[int], None]]:
        """Gives what to call with the body's size so far."""
        taken = 0

        def grow_to(size: int) -> None:
            nonlocal taken
            if size <= MAX_BODY_BYTES:
                return
            more, held = size - taken, self._held
            if held[address] + more > HELD_FOR_ADDRESS or held.total() + more > HELD_IN_ALL:
                raise Refusal("server_busy")
            self._sent.spend(address, more)
            held[address] += more
            taken = size

        try:
            yield grow_to
        finally:
            if taken:
                self._held -= Counter({address: taken})


async def read(
    request: Request,
    reader: Callable[Arguments, Read],
    *arguments: Arguments.args,
    **named: Arguments.kwargs,
) -> Read:
    """For work that grows with the body. A large one's is done on a thread."""
    if _is_large(request):
        return await asyncio.to_thread(reader, *arguments, **named)
    return reader(*arguments, **named)


def _is_large(request: Request) -> bool:
    return len(request.scope["body"]) > MAX_BODY_BYTES


def _parsed(body: bytes) -> object:
    """Only pictures or a file may make it large, since the rest is checked on the event loop."""
    try:
        # A hook written in Python lets other threads run after each object.
        data = json.loads(body, object_hook=lambda each: each)
        rest = json.dumps(_less_bulk(data), ensure_ascii=False, separators=(",", ":"))
    except (ValueError, RecursionError):
        raise MalformedInput("malformed", part="body", reason="JSON decode error") from None
    if len(rest) > MAX_BODY_BYTES:
        raise Refusal("too_big", most=MAX_BODY_BYTES // 1000)
    return data


def _less_bulk(data: object) -> object:
    if not isinstance(data, dict):
        return data
    kept = (key for key in data if key not in ("pictures", "base64"))
    return {key: _less_bulk(data[key]) if key == "edition" else data[key] for key in kept}


class _ParsedRequest(Request):
    def __init__(self, request: Request, parsed: object) -> None:
        super().__init__(request.scope, request.receive)
        self._parsed = parsed

    async def json(self) -> Any:
        return self._parsed


class LargeRoute(APIRoute):
    """FastAPI would parse the body on the event loop, and hold up every game meanwhile."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_patiently(request: Request) -> Response:
            if not _is_large(request):
                return await handle(request)
            # One at a time, since parsed JSON takes many times the room of its text.
            async with services(request).turn_with_files:
                parsed = await asyncio.to_thread(_parsed, request.scope["body"])
                return await handle(_ParsedRequest(request, parsed))

        return handle_patiently
