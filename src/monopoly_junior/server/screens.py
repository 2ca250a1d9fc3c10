"""The open sockets of one game, and what they have been told."""

import asyncio
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from monopoly_junior.server import wire
from monopoly_junior.server.room import Presence

MAX_UNSENT = 64
AWAY_SECONDS = 30
# Close codes. After NOT_IN_GAME a client does not try again.
NOT_IN_GAME, TOO_SLOW, TOO_MANY, TRY_LATER = 4404, 4408, 4429, 1013


def connected_in(presence: Mapping[str, Presence]) -> frozenset[str]:
    cutoff = time.time() - AWAY_SECONDS
    return frozenset(device for device, last in presence.items() if last.seen > cutoff)


class Screen:
    """One socket. Sending only queues, so a slow screen never holds up another."""

    __slots__ = ("_closing", "_sender", "_socket", "_unsent", "device", "heard")

    def __init__(self, socket: WebSocket, device: str) -> None:
        self._socket, self.device = socket, device
        self.heard = time.monotonic()
        self._unsent: deque[str] | None = None
        self._closing: int | None = None
        self._sender: asyncio.Task[None] | None = None

    def send(self, message: str) -> None:
        if self._closing:
            return
        self._unsent = self._unsent or deque()
        self._unsent.append(message)
        if len(self._unsent) > MAX_UNSENT:
            self.close(TOO_SLOW)
        self._wake()

    def close(self, code: int) -> asyncio.Task[None]:
        if not self._closing:
            self._closing, self._unsent = code, None
            if self._sender:
                self._sender.cancel()
            self._sender = None
        return self._wake()

    def _wake(self) -> asyncio.Task[None]:
        self._sender = self._sender or asyncio.create_task(self._flush())
        return self._sender

    async def _flush(self) -> None:
        # These are what a socket raises once its other end has gone.
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while self._unsent:
                await self._socket.send_text(self._unsent.popleft())
            if self._closing:
                await self._socket.close(self._closing)
        self._sender = self._unsent = None


class Audience:
    def __init__(self) -> None:
        self.screens: set[Screen] = set()
        self.latest: wire.News | None = None
        self._connected: frozenset[str] = frozenset()
        self._honks: dict[str, int] = {}

    @property
    def progress(self) -> tuple[int, int] | None:
        return (self.latest.game["version"], self.latest.revision) if self.latest else None

    def devices(self) -> set[str]:
        return {screen.device for screen in self.screens}

    def tell(self, news: wire.News | None) -> None:
        """None says that the game is gone."""
        for screen in [*self.screens]:
            if not news or not news.people.has(screen.device):
                screen.close(NOT_IN_GAME)
                self.screens.remove(screen)
        if not news:
            return
        before = self.latest
        # Only the version and status are needed again, and a thousand states are worth saving.
        self.latest = news._replace(game={key: news.game[key] for key in ("version", "status")})
        if before and news.revision != before.revision:
            self._tell_company()
        if before and news.game["version"] != before.game["version"]:
            played = wire.encode({"type": "played", "since": news.since, **news.game})
            for screen in self.screens:
                screen.send(played)

    def see(self, presence: Mapping[str, Presence]) -> None:
        for device, (_, honks, horn) in presence.items():
            if honks > self._honks.get(device, honks):
                message = wire.encode({"type": "honk", "seat": horn})
                for screen in self.screens:
                    if screen.device != device:
                        screen.send(message)
        self._honks = {device: seen.honks for device, seen in presence.items()}
        if (connected := connected_in(presence)) != self._connected:
            self._connected = connected
            self._tell_company()

    def greet(self, screen: Screen, build: str) -> None:
        self.screens.add(screen)
        self._tell_company(screen)
        self.beat(build, screen)

    def beat(self, build: str, *only: Screen) -> None:
        if self.latest:
            beat = {"type": "beat", "version": self.latest.game["version"], "build": build}
            for screen in only or self.screens:
                screen.send(wire.encode(beat))

    def _tell_company(self, *only: Screen) -> None:
        if self.latest:
            for screen in only or self.screens:
                company = wire.company(self.latest, screen.device, self._connected)
                screen.send(wire.encode({"type": "company", "company": company}))
