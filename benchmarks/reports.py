"""How long a class's report takes, and how long a roll takes while reports are being made."""

import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks import machine
from benchmarks.device import Device
from benchmarks.serving import new_game
from tests.postgres import Postgres, programs
from tests.school_year import WEEK, taught_class
from tests.servers import Process

SIZES = [(35, 40), (70, 200)]
REPORTS, ROLLS, ROLL_PAUSE = 7, 200, 0.01


class School:
    def __init__(self, server: Process, database: str, pupils: int, weeks: int) -> None:
        self.teacher, names = server.client(), [f"Child {n}" for n in range(pupils)]
        self.id, attempts = taught_class(self.teacher, database, weeks, names)
        self.attempts, end = sum(map(len, attempts)), (int(time.time()) // 900 + 1) * 900
        self.edges = [end - WEEK * n for n in range(weeks, -1, -1)]
        self.about = f"{pupils} pupils, {weeks} weeks, {self.attempts:,} attempts"
        self.times: list[float] = []
        self.work: list[float] = []

    def report(self) -> bytes:
        route, began = f"/api/private/classes/{self.id}/report", time.perf_counter()
        answer = self.teacher.http.post(route, json={"edges": self.edges}).raise_for_status()
        self.times.append(time.perf_counter() - began)
        return bytes(answer.content)

    def check(self) -> None:
        children = json.loads(self.report())["children"]
        rows = (row for child in children for rows in child["weeks"].values() for row in rows)
        assert sum(sum(row[1:]) for row in rows) == self.attempts


async def rolls(port: int, meanwhile: Callable[[], object] | None) -> list[float]:
    """Each action's time, with something else being done over and over all the while."""
    device, times = Device(port), []
    game = await new_game(device)
    with ThreadPoolExecutor(1) as teacher:
        asking = None
        for _ in range(ROLLS):
            if meanwhile and (not asking or (asking.done() and asking.result())):
                asking = teacher.submit(meanwhile)
            await asyncio.sleep(ROLL_PAUSE)
            began = time.perf_counter()
            game = await device.act(game)
            times.append(time.perf_counter() - began)
    device.hang_up()
    return times


def measure(kind: str, database: str, helper: int | None) -> None:
    """`helper` is the database's process, if it has one."""
    with Process("--database", database) as server:
        schools = [School(server, database, *size) for size in SIZES]
        for school in schools:
            school.check()
        working = [server.process.pid, *(machine.family_of(helper) if helper else ())]
        # The sizes take turns, so that a busy moment slows them alike.
        for school in schools * (REPORTS - 1):
            before = machine.cpu_seconds(working)
            school.report()
            school.work.append(machine.cpu_seconds(working) - before)
        usual = statistics.median(schools[0].times)
        for school in schools:
            growth = statistics.median(school.times) / usual
            print(
                f"{kind}, report on {school.about}: {machine.spread(school.times)}; x{growth:.1f}"
            )
            print(f"  CPU for each: {statistics.median(school.work) * 1000:.0f} ms")
        for each in None, *schools:
            during = f"during reports on {each.attempts:,}" if each else "with no report"
            times = asyncio.run(rolls(server.port, each.report if each else None))
            print(f"{kind}, roll {during}: {machine.spread(times)}")


def databases() -> Iterator[tuple[str, str, int | None]]:
    """A new one of each kind, with the id of its process if it has one of its own."""
    with tempfile.TemporaryDirectory() as name:
        print(machine.describe(Path(name)))
        yield "SQLite", f"{name}/games.sqlite3", None
    if not programs():
        print("PostgreSQL is not installed, so it is left out")
        return
    with Postgres(fsync=True) as postgres:
        yield "PostgreSQL", postgres.new_database(), postgres.process.pid


def main() -> None:
    for database in databases():
        measure(*database)


if __name__ == "__main__":
    main()
