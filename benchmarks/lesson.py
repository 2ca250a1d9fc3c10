"""A lesson: how far the teacher's grid is behind her tablets, and what a school costs the server.

The grid is the real page in Chromium. Tablets are scripts at one address, with no sockets.
"""

import argparse
import asyncio
import copy
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import count, cycle
from pathlib import Path
from random import Random
from threading import Thread
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import machine
from benchmarks.device import Device
from tests import chromium
from tests.postgres import Postgres
from tests.screens import Screen
from tests.servers import Process

TABLETS = 30
# A turn takes about 4 s, in which a tablet does three things. These gaps are class-news.js's.
STEPS, MEAN_STEP_SECONDS, GAP_SECONDS = ("rolling", "watching", "exercise"), 4 / 3, 0.2
# Each step is sent as a round of its own, so that the card says which it has reached.
_WATCH_CARDS = """() => {
  window.drawn = [];
  for (const round of document.querySelectorAll(".live-round")) {
    const tablet = Number(round.closest(".live-card").dataset.tablet);
    const note = () => drawn.push([tablet, Number(round.textContent.split(" ")[1]), Date.now()]);
    new MutationObserver(() => requestAnimationFrame(note)).observe(round, { childList: true });
  }
}"""


class Tablet:
    """It holds one request for its game and one for its class, as the page does."""

    def __init__(self, port: int, code: str) -> None:
        self.moves, self.code = Device(port), {"code": code}
        self.reports, self.class_news, self.game_news = (copy.copy(self.moves) for _ in range(3))
        self.began: dict[int, float] = {}
        self.waits: list[float] = []
        self.paused_at: float | None = None
        self._state: dict[str, object] = {"doing": "choosing"}
        self._serials, self._changed = count(), asyncio.Event()

    async def ask(self, route: str, **more: object) -> Any:
        answer = await self.moves.post(f"/api/private/tablet/{route}", self.code | more)
        self.moves.hang_up()
        return answer

    def _body(self) -> dict[str, object]:
        return self.code | {"report": self._state | {"tab": "a", "serial": next(self._serials)}}

    async def play(self, luck: Random) -> None:
        await asyncio.sleep(luck.uniform(0, 3))
        id = (await self.ask("play"))["id"]
        async with asyncio.TaskGroup() as tasks:
            for work in self._tell(), self._follow_class(), self._follow_game(id):
                tasks.create_task(work)
            game = {"id": id, "version": 0, "state": {"choices": []}}
            for number, step in enumerate(cycle(STEPS), 1):
                self._state, self.began[number] = {"doing": step, "round": number}, time.time()
                self._changed.set()
                if step == "watching":
                    began = time.perf_counter()
                    game = await self.moves.act(game)
                    self.waits.append(time.perf_counter() - began)
                await asyncio.sleep(luck.uniform(0.1, 2 * MEAN_STEP_SECONDS - 0.1))

    async def _tell(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            await self.reports.post("/api/private/tablet/doing", self._body())
            await asyncio.sleep(GAP_SECONDS)

    async def _follow_class(self) -> None:
        seen = None
        while True:
            body = self._body() | {"seen": seen}
            news = await self.class_news.post("/api/private/tablet/news", body)
            seen = news["seen"]
            if news["view"] and news["view"]["classroom"]["lesson"]["paused"]:
                self.paused_at = self.paused_at or time.time()
            await asyncio.sleep(GAP_SECONDS)

    async def _follow_game(self, game: str) -> None:
        known: dict[str, object] = {"tab": "a"}
        while True:
            polled = await self.game_news.post(f"/api/private/games/{game}/news", known)
            known |= {
                "wait": True,
                "seen": polled["seen"],
                "version": polled["news"][-1]["version"],
            }
            await asyncio.sleep(0.1)


async def seat_class(teacher: Device, id: str, ports: list[int]) -> list[Tablet]:
    """With two processes, every second tablet is on the other one."""
    url = f"/api/private/classes/{id}"
    view = await teacher.post(f"{url}/lesson", {"rules": {"starting_cash": [999]}})
    tablets = [Tablet(ports[n % len(ports)], view["code"]) for n in range(TABLETS)]
    numbers = [(await tablet.ask("knock"))["number"] for tablet in tablets]
    await teacher.post(f"{url}/welcome", {"tablets": numbers})
    for tablet, pupil in zip(tablets, view["pupils"], strict=True):
        await tablet.ask("group", pupils=[pupil["id"]])
    teacher.hang_up()
    return tablets


async def watch_grid(teacher: Device, id: str) -> None:
    seen = None
    while True:
        seen = (await teacher.post(f"/api/private/classes/{id}/news", {"seen": seen}))["seen"]
        await asyncio.sleep(GAP_SECONDS)


def lags(tablets: list[Tablet], drawn: list[list[int]], span: tuple[float, float]) -> list[float]:
    """From a tablet's beginning a step until the card shows it, or a later one."""
    shown = defaultdict(list)
    for number, step, at in drawn:
        shown[number].append((step, at / 1000))
    return [
        next((at for seen, at in shown[number] if seen >= step), float("inf")) - began
        for number, tablet in enumerate(tablets, 1)
        for step, began in tablet.began.items()
        if span[0] <= began <= span[1]
    ]


class School:
    """Its scripts run on a thread of their own, since Playwright has this one."""

    def __init__(self, servers: list[Process]) -> None:
        self._ports, self._loop = [server.port for server in servers], asyncio.new_event_loop()
        self.classes: list[list[Tablet]] = []
        self._work: list[Any] = []
        Thread(target=self._loop.run_forever, daemon=True).start()

    def run(self, work: Any) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def add_class(self) -> str:
        """Gives its key."""
        teacher = Device(self._ports[0])
        pupils = [{"name": f"Child {n}"} for n in range(TABLETS)]
        new = {"name": "Class", "pupils": pupils}
        made = self.run(teacher.post("/api/private/classes", new)).result()
        self.classes.append(self.run(seat_class(teacher, made["id"], self._ports)).result())
        if len(self.classes) > 1:
            self._work.append(self.run(watch_grid(teacher, made["id"])))
        return str(made["key"])

    def play(self) -> None:
        tablets = (tablet for each in self.classes for tablet in each)
        self._work += [self.run(tablet.play(Random(n))) for n, tablet in enumerate(tablets)]

    def stop(self) -> None:
        """Any request that was refused or lost fails the run."""
        for work in self._work:
            if not work.cancel():
                work.result()


def measure(servers: list[Process], screen: Screen, classes: int, seconds: float) -> None:
    school, page = School(servers), screen.page
    key, *_ = [school.add_class() for _ in range(classes)]
    id = screen.api.http.post("/api/private/classes/restore", json={"key": key}).json()["id"]
    screen.open(f"teach={id}")(".live-card").nth(TABLETS - 1).wait_for()
    page.evaluate(_WATCH_CARDS)
    school.play()
    page.wait_for_timeout(8000)
    processes = [server.process.pid for server in servers]
    tablets = [tablet for each in school.classes for tablet in each]
    for tablet in tablets:
        tablet.waits.clear()
    began, cpu = time.time(), machine.cpu_seconds(processes)
    page.wait_for_timeout(seconds * 1000)
    ended, cpu = time.time(), machine.cpu_seconds(processes) - cpu
    screen.api.http.post(f"/api/private/classes/{id}/pause", json={"on": True})
    page.wait_for_timeout(3000)
    school.stop()
    behind = lags(school.classes[0], page.evaluate("drawn"), (began, ended))
    last_paused = max(tablet.paused_at or float("inf") for tablet in school.classes[0]) - ended
    memory = sum(map(machine.peak_megabytes, processes))
    print(f"{len(tablets)} tablets: grid behind by {machine.spread(behind)} ({len(behind)} steps)")
    print(f"  a pause reached the whole class in {last_paused * 1000:.0f} ms")
    print(f"  a move: {machine.spread([wait for tablet in tablets for wait in tablet.waits])}")
    print(f"  server: {cpu / (ended - began):.0%} of a core, {memory:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--classes", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--postgres", type=int, metavar="PROCESSES", help="instead of SQLite")
    options = parser.parse_args()
    for classes in options.classes:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            print(machine.describe(folder))
            postgres = stack.enter_context(Postgres(fsync=True)) if options.postgres else None
            database = postgres.new_database() if postgres else folder / "school.sqlite3"
            many = range(options.postgres or 1)
            servers = [stack.enter_context(Process("--database", database)) for _ in many]
            browser = chromium.launch(stack.enter_context(sync_playwright()))
            measure(servers, Screen(browser, servers[0], (1366, 768)), classes, options.seconds)


if __name__ == "__main__":
    main()
