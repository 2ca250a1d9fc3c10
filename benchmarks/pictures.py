"""How long the largest parks and backups take, and how long a roll takes meanwhile."""

import asyncio
import json
import time
from collections.abc import Callable
from random import Random

import httpx

from benchmarks import machine
from benchmarks.reports import databases, rolls
from tests.pictures import stroke
from tests.servers import Process
from tests.shelves import PARK, Shelf, noisy_photos, park_with

# So many of each nearly fill a park, and so many such parks a device.
PHOTOS, DRAWINGS, PARKS = 30, 21, 4
JSON = {"content-type": "application/json"}


def full_drawings() -> dict[str, object]:
    luck = Random(1)

    def drawing() -> object:
        return {"strokes": [stroke(*luck.choices(range(1001), k=200)) for _ in range(400)]}

    return {luck.randbytes(16).hex(): drawing() for _ in range(DRAWINGS)}


def tasks(server: Process) -> dict[str, Callable[[], httpx.Response]]:
    """Each takes away what it stored, so that the next round stores it all again."""
    family, other = Shelf(server.client()), Shelf(server.client())
    for number in range(PARKS):
        photos = noisy_photos(PHOTOS, seed=number)
        family.put(park_with(*photos), photos, id=f"{number:032}").raise_for_status()
    saved = family.http.post("/api/private/backup", json={}).content

    def tidied(answer: httpx.Response) -> httpx.Response:
        for park in other.all():
            other.delete(park["id"])
        return answer

    def saving(pictures: dict[str, object]) -> Callable[[], httpx.Response]:
        body = json.dumps({"revision": None, "edition": park_with(*pictures), "pictures": pictures})
        url = f"/api/private/parks/{PARK}"
        return lambda: tidied(other.http.put(url, content=body, headers=JSON))

    def opening() -> httpx.Response:
        for park in family.all():
            family.delete(park["id"])
        return tidied(other.http.post("/api/private/open?name=ours.json", content=saved))

    size = f"{len(saved) / 1e6:.0f} MB"
    return {
        f"saving a backup of {size}": lambda: family.http.post("/api/private/backup", json={}),
        "saving a park full of photos": saving({**noisy_photos(PHOTOS, seed=PARKS)}),
        "saving a park full of drawings": saving(full_drawings()),
        f"opening a backup of {size}": opening,
    }


def measure(kind: str, database: str) -> None:
    with Process("--database", database) as server:
        print(f"{kind}, roll alone: {machine.spread(asyncio.run(rolls(server.port, None)))}")
        for name, task in tasks(server).items():
            times: list[float] = []
            during = asyncio.run(rolls(server.port, timed(task, times)))
            print(f"{kind}, {name}: {machine.spread(times)}")
            print(f"  a roll meanwhile: {machine.spread(during)}")
            print(f"  peak memory so far: {machine.peak_megabytes(server.process.pid):.0f} MB")


def timed(task: Callable[[], httpx.Response], times: list[float]) -> Callable[[], object]:
    def run() -> object:
        began = time.perf_counter()
        answer = task().raise_for_status()
        times.append(time.perf_counter() - began)
        return answer

    return run


def main() -> None:
    for kind, database, _ in databases():
        measure(kind, database)


if __name__ == "__main__":
    main()
