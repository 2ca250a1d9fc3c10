"""The private WebSocket. It carries news out; only heartbeats and honks come in."""

import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket

from monopoly_junior.server.refusal import Refusal
from monopoly_junior.server.routes.context import address, device, services
from monopoly_junior.server.screens import NOT_IN_GAME, TOO_MANY, TRY_LATER, Screen

MESSAGES_PER_SECOND = 20
_HONKS = {f"honk {seat}": seat for seat in range(4)}

router = APIRouter()


@router.websocket("/api/private/games/{id}/socket")
async def follow_game(socket: WebSocket, id: str) -> None:
    hub, place, screen = services(socket).hub, address(socket), Screen(socket, device(socket))
    # A browser can read a close code, but not why a handshake was refused.
    await socket.accept()
    if not hub.reserve(id, place):
        return await screen.close(TOO_MANY)
    try:
        await hub.arrive(id, screen)
        await _listen(socket, id, screen)
    except Refusal as refusal:
        await screen.close(NOT_IN_GAME if refusal.cause == "no_game" else TRY_LATER)
    finally:
        await hub.release(id, place, screen)


async def _listen(socket: WebSocket, game: str, screen: Screen) -> None:
    heard = 0
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        now = time.monotonic()
        heard = heard + 1 if int(now) == int(screen.heard) else 1
        screen.heard = now
        if heard > MESSAGES_PER_SECOND:
            return await screen.close(TOO_MANY)
        if (seat := _HONKS.get(message.get("text") or "")) is not None:
            with suppress(Refusal):
                services(socket).limits.honks.spend(screen.device)
                await services(socket).hub.honk(game, screen.device, seat)
    return None
