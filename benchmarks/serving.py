"""One family's server: its start, its first page, and what an action costs as games pile up."""

import asyncio
import statistics
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import machine
from benchmarks.device import NEVER_ENDING, Device
from tests import chromium
from tests.screens import Screen
from tests.servers import BLUE, RED, Process

USUAL_ACTIONS, USUAL_GAMES = 120, 1000
_TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.transferSize)"""


def seconds_to_first_page(database: Path) -> float:
    began = time.perf_counter()
    with Process("--database", database) as server:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(server.url).read()
        return time.perf_counter() - began


def first_load(folder: Path) -> str:
    with Process("--database", folder / "page") as server, sync_playwright() as playwright:
        screen = Screen(chromium.launch(playwright), server).open()
        screen(".home").wait_for()
        sizes = screen.page.evaluate(_TRANSFERRED)
    return f"{sum(sizes) / 1000:.0f} kB in {len(sizes)} requests"


async def new_game(device: Device, actions: int = 0) -> Any:
    """A game that is still going after so many actions, with money for sixty more."""
    game = await device.post("/api/games", {"players": [RED, BLUE], "rules": NEVER_ENDING})
    while game["version"] < actions:
        game = await device.act(game)
        if min(game["state"]["cash"]) < 400:
            return await new_game(device, actions)
    return game


async def store_games(port: int, count: int) -> None:
    for home in range(count // 100):
        device = Device(port, home + 1)
        for _ in range(100):
            await new_game(device, 5)
        device.hang_up()


async def action_costs(few: Process, many: Process) -> None:
    await store_games(few.port, USUAL_GAMES)
    await store_games(many.port, 10 * USUAL_GAMES)
    cases = {
        f"{USUAL_ACTIONS} actions in, {USUAL_GAMES} games stored": (few, USUAL_ACTIONS),
        "ten times the actions": (few, 10 * USUAL_ACTIONS),
        "ten times the games": (many, USUAL_ACTIONS),
    }
    times: dict[str, list[float]] = {case: [] for case in cases}
    for _ in range(5):
        devices = {case: Device(server.port) for case, (server, _) in cases.items()}
        games = {case: await new_game(devices[case], cases[case][1]) for case in cases}
        # The cases take turns, so that a busy moment slows them all alike.
        for case in [*cases] * 60:
            began = time.perf_counter()
            games[case] = await devices[case].act(games[case])
            times[case].append(time.perf_counter() - began)
    usual = statistics.median(next(iter(times.values())))
    for case, taken in times.items():
        print(f"action, {case}: {machine.spread(taken)}; x{statistics.median(taken) / usual:.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print(machine.describe(folder))
        first = statistics.median(seconds_to_first_page(folder / f"new-{n}") for n in range(5))
        later = statistics.median(seconds_to_first_page(folder / "new-0") for _ in range(5))
        print(f"command to first page: {later:.2f} s, or {first:.2f} s with no database yet")
        print("first load:", first_load(folder))
        flags = ["--trusted-proxy", "127.0.0.1", "--database"]
        with Process(*flags, folder / "few") as few, Process(*flags, folder / "many") as many:
            asyncio.run(action_costs(few, many))


if __name__ == "__main__":
    main()
