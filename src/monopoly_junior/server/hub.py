"""Keeps this process's sockets in step with the database."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from itertools import count, islice

from sqlalchemy import Connection

from monopoly_junior.server import limits, play, wire
from monopoly_junior.server.desk import Desk
from monopoly_junior.server.refusal import Refusal
from monopoly_junior.server.room import Presence
from monopoly_junior.server.screens import AWAY_SECONDS, TOO_SLOW, Audience, Screen, connected_in
from monopoly_junior.server.store import presence
from monopoly_junior.server.store.rooms import Rooms

BEAT_SECONDS = 10
# A beat visits the games a few at a time, so that no action waits long behind it.
SLICES = 50
READ_AT_ONCE = 30


class Hub:
    def __init__(self, desk: Desk, build: str) -> None:
        self._desk, self._build = desk, build
        self._audiences: dict[str, Audience] = {}
        self._sockets: Counter[str] = Counter()
        # In the order in which they changed.
        self._changed: dict[str, None] = {}
        self._reader: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()
        desk.rooms.on_change = self._post

    def reserve(self, game: str, address: str) -> bool:
        """Counts a socket in, if the limits allow. `release` counts it out."""
        limited = (
            (f"game {game}", limits.SOCKETS_PER_GAME),
            (f"address {address}", limits.SOCKETS_PER_ADDRESS),
            ("all", limits.SOCKETS_IN_ALL),
        )
        if any(self._sockets[key] >= most for key, most in limited):
            return False
        self._sockets.update(key for key, _ in limited)
        self._audiences.setdefault(game, Audience())
        return True

    async def arrive(self, game: str, screen: Screen) -> None:
        device, audience = screen.device, self._audiences[game]
        await self._mark(game, device, lambda db: presence.mark(db, {game: [device]}, here=True))
        # The device may have been removed while that was being stored.
        if not (audience.latest and audience.latest.people.has(device)):
            raise Refusal("no_game")
        audience.greet(screen, self._build)

    async def release(self, game: str, address: str, screen: Screen) -> None:
        audience, device = self._audiences[game], screen.device
        was_here = screen in audience.screens
        audience.screens.discard(screen)
        for key in f"game {game}", f"address {address}", "all":
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]
        if f"game {game}" not in self._sockets:
            del self._audiences[game]
        if was_here and device not in audience.devices():
            with suppress(Refusal):
                await self._mark(game, None, lambda db: presence.mark(db, {game: [device]}, False))

    async def honk(self, game: str, device: str, seat: int) -> None:
        latest = self._audiences[game].latest
        if latest:
            latest.people.require_holder(device, seat)
            await self._mark(game, device, lambda db: presence.honk(db, game, device, seat))

    def changed(self, game: str | None) -> None:
        """Another process changed this game, or with None may have changed any."""
        if game is None:
            # The database may even have been restored from a backup.
            self._desk.forget()
            self._changed |= dict.fromkeys(self._audiences)
        elif game in self._audiences:
            self._changed[game] = None
        if self._changed and not self._reader:
            self._reader = asyncio.create_task(self._read_changed())

    async def keep_beat(self) -> None:
        for tick in count():
            await asyncio.sleep(BEAT_SECONDS / SLICES)
            games = [game for game in self._audiences if hash(game) % SLICES == tick % SLICES]
            for game in games:
                self._audiences[game].beat(self._build)
                for screen in self._audiences[game].screens:
                    if time.monotonic() - screen.heard > AWAY_SECONDS:
                        screen.close(TOO_SLOW)
            if games:
                with suppress(Refusal):
                    await self._check(games)

    async def _check(self, games: Collection[str]) -> None:
        """Says who is still here, and finds any change that this process was not told of."""
        here = {game: self._audiences[game].devices() for game in games}

        def work(rooms: Rooms) -> dict[str, tuple[int, int]]:
            with rooms.engine.begin() as connection:
                presence.mark(connection, here, here=True)
                self._loop.call_soon_threadsafe(self._see, presence.read(connection, games))
                return presence.progress(connection, games)

        stored = await self._desk.run(work)
        for game in self._audiences.keys() & games:
            if self._audiences[game].progress != stored.get(game):
                self.changed(game)

    async def _read_changed(self) -> None:
        """The busier the process, the more games share one transaction, so it keeps up."""
        try:
            while games := [*islice(self._changed, READ_AT_ONCE)]:
                for game in games:
                    del self._changed[game]
                # If the database is down, the next beat finds the change again.
                with suppress(Refusal):
                    await self._read(games)
        finally:
            self._reader = None

    async def _mark(
        self, game: str, device: str | None, write: Callable[[Connection], None]
    ) -> None:
        """Stores something about who is there, and tells every process."""

        def first(rooms: Rooms, connection: Connection) -> None:
            rooms.load(connection, game, device, lock=True)
            write(connection)
            rooms.notify(connection, game)

        await self._read([game], first)

    async def _read(
        self, games: Iterable[str], first: Callable[[Rooms, Connection], None] | None = None
    ) -> None:
        """Reads games and who is there, and tells their audiences."""
        # In one order, so that two processes cannot deadlock.
        audiences = {game: self._audiences[game] for game in sorted(self._audiences.keys() & games)}
        told = {game: a.progress[0] if a.progress else None for game, a in audiences.items()}
        here = {game: audience.devices() for game, audience in audiences.items()}

        def work(rooms: Rooms) -> None:
            news: dict[str, wire.News | None] = dict.fromkeys(told)
            with rooms.engine.begin() as connection:
                if first:
                    first(rooms, connection)
                for game, since in told.items():
                    if room := rooms.find(connection, game):
                        news[game] = play.news_since(room, since)
                seen = presence.read(connection, here)
                # A device that has moved here is marked absent when its old process sees it go.
                if missed := _not_seen(here, seen):
                    presence.mark(connection, missed, here=True)
                    for game in missed:
                        rooms.notify(connection, game)
                    seen = presence.read(connection, here)
            for game, latest in news.items():
                self._post(game, latest)
            self._loop.call_soon_threadsafe(self._see, seen)

        await self._desk.run(work)

    def _post(self, game: str, news: wire.News | None) -> None:
        """Called on the database thread, so news reaches the sockets in the order it was stored."""
        self._loop.call_soon_threadsafe(self._tell, game, news)

    def _tell(self, game: str, news: wire.News | None) -> None:
        if audience := self._audiences.get(game):
            audience.tell(news)

    def _see(self, seen: Mapping[str, Mapping[str, Presence]]) -> None:
        here = {game: self._audiences[game].devices() for game in self._audiences.keys() & seen}
        for game in here:
            self._audiences[game].see(seen[game])
        # A screen that reconnects can arrive just before its old socket is seen to go.
        for game in _not_seen(here, seen):
            self.changed(game)


def _not_seen(
    here: Mapping[str, set[str]], seen: Mapping[str, Mapping[str, Presence]]
) -> dict[str, set[str]]:
    absent = {game: seen[game].keys() - connected_in(seen[game]) for game in here}
    return {game: missed for game in here if (missed := here[game] & absent[game])}
