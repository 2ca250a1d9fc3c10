"""Many games at once on loopback: how soon is an action on the other player's screen? Linux only.

make bench-load ARGS="--games 200 --seconds 10"
make bench-load ARGS="--postgres 2"
"""

import argparse
import asyncio
import gc
import json
import resource
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

from websockets.asyncio.client import ClientConnection

from benchmarks import machine
from benchmarks.device import NEVER_ENDING, Device
from tests.postgres import Postgres
from tests.servers import GUEST, RED, Process

PAUSE_SECONDS = 5
TARGET_SECONDS = 0.1


class Family:
    """A game on two devices. With two server processes, each device has its own."""

    def __init__(self, ports: list[int], home: int) -> None:
        self.devices = [Device(ports[(home + seat) % len(ports)], home) for seat in (0, 1)]
        self.sent: dict[tuple[int, int], float] = {}
        self.delays: list[float] = []

    async def gather(self) -> None:
        host, guest = self.devices
        self.game = await host.post("/api/games", {"players": [RED, GUEST], "rules": NEVER_ENDING})
        private = f"/api/private/games/{self.game['id']}"
        code = (await host.post(f"{private}/invite"))["code"]
        number = (await guest.post("/api/private/knock", {"code": code, "seat": 1}))["knocking"]
        await host.post(f"{private}/welcome", {"guest": number, "welcome": True})
        self.screens = [
            asyncio.create_task(self.watch(seat, await device.follow(self.game["id"])))
            for seat, device in enumerate(self.devices)
        ]
        for device in self.devices:
            device.hang_up()

    async def watch(self, seat: int, socket: ClientConnection) -> None:
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "beat":
                await socket.send("beat")
            elif message["type"] == "played":
                # A process that has fallen behind tells of several actions at once.
                for key in [k for k in self.sent if k[0] == seat and k[1] <= message["version"]]:
                    self.delays.append(time.perf_counter() - self.sent.pop(key))

    async def play(self, first: float, actions: int) -> None:
        for number in range(actions):
            # The clock runs from when the action was due, so a stalled sender hides nothing.
            due = first + number * PAUSE_SECONDS
            await asyncio.sleep(due - time.perf_counter())
            seat = self.game["state"]["to_move"]
            self.sent[1 - seat, self.game["version"] + 1] = due
            self.game = await self.devices[seat].act(self.game)


async def measure(
    servers: list[Process], postgres: Postgres | None, games: int, seconds: int
) -> None:
    families = [Family([server.port for server in servers], home) for home in range(games)]
    for family in families:
        await family.gather()
    gc.disable()
    processes = [server.process.pid for server in servers]
    workers = {"server": processes}
    if postgres:
        workers["PostgreSQL"] = machine.family_of(postgres.process.pid)
    before = {name: machine.cpu_seconds(ids) for name, ids in workers.items()}
    rng, began, each = Random(1), time.perf_counter(), seconds // PAUSE_SECONDS
    async with asyncio.timeout(seconds + 60):
        await asyncio.gather(
            *(f.play(began + rng.random() * PAUSE_SECONDS, each) for f in families)
        )
    await asyncio.sleep(1)
    delays, actions = [delay for family in families for delay in family.delays], games * each
    in_time = sum(delay <= TARGET_SECONDS for delay in delays) / actions
    print(f"{games} games, {2 * games} sockets, {actions} actions in {seconds} s")
    print(f"on the other screen: {machine.spread(delays)}; {actions - len(delays)} never came")
    print(f"within {TARGET_SECONDS * 1000:.0f} ms: {in_time:.2%}")
    for name, ids in workers.items():
        cpu = machine.cpu_seconds(ids) - before[name]
        print(f"{name} CPU: {cpu / actions * 1000:.2f} ms an action, {cpu / seconds:.0%} of a core")
    print("peak memory:", ", ".join(f"{machine.peak_megabytes(p):.0f} MB" for p in processes))
    for family in families:
        for screen in family.screens:
            screen.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--postgres", type=int, metavar="PROCESSES", help="instead of SQLite")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        print(machine.describe(folder))
        postgres = stack.enter_context(Postgres(fsync=True)) if options.postgres else None
        database = postgres.new_database() if postgres else folder / "games.sqlite3"
        flags = ["--database", database, "--trusted-proxy", "127.0.0.1"]
        servers = [stack.enter_context(Process(*flags)) for _ in range(options.postgres or 1)]
        asyncio.run(measure(servers, postgres, options.games, options.seconds))
        print(machine.describe(folder))


if __name__ == "__main__":
    main()
