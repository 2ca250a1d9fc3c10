"""What a jump of the replay's slider costs, in a short game and in a very long one.

With `site`, the browser's figure is for the game that needs no server.
"""

import json
import sys
import tempfile
import time
from contextlib import ExitStack
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.device import NEVER_ENDING
from monopoly_junior import Game, Player
from monopoly_junior.engine.record import record_from_json
from monopoly_junior.offline import engine
from monopoly_junior.offline.site import site_files
from monopoly_junior.rooms import documents, watching
from monopoly_junior.rooms.commands.basis import Visit
from monopoly_junior.rooms.household import HOST, Household
from monopoly_junior.rooms.pausing import to_the_end
from tests import chromium
from tests.screens import Screen
from tests.servers import Server
from tests.site.building import NODE_MODULES
from tests.site.hosting import StaticHost
from tests.site.screens import SiteScreen

TURNS = 100, 75_000
JUMPS = 30
_OPEN = """async (text) => {
  const { backend } = await import(
    new URL(`static/${document.body.dataset.build}/js/backend/backend.js`, location));
  const { games } = await backend.openGames(new File([text], "game.json"));
  location.hash = `watch=${games[0]}`;
}"""
# From the slider's change until the new board has been painted.
_JUMP = """async (version) => {
  const [input, holder] = [".remote input", ".replay-table"].map((s) => document.querySelector(s));
  const began = performance.now();
  const laid = new Promise((done) => new MutationObserver(done).observe(holder, {childList: true}));
  input.value = version;
  input.dispatchEvent(new Event("input"));
  await laid;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


def record_of(turns: int) -> Any:
    """Of the first seed whose game lasts that long."""
    players = [Player(car, bot="gentle") for car in ("red", "blue")]
    for seed in range(1000):
        game = Game(players, rules=NEVER_ENDING, seed=seed)
        game.play_bots(turns)
        if game.state.turns >= turns:
            return game.to_record()
    raise SystemExit(f"no game lasted {turns} turns")


def reel_ms(record: Any, versions: list[int]) -> float:
    found = Visit(documents.room_of(record_from_json(record), 0), Household("", ""), HOST)
    began = time.process_time()
    for version in versions:
        to_the_end(watching.reel(found, version, 0))
    return (time.process_time() - began) * 1000 / len(versions)


def jump_ms(screen: Screen, record: Any, versions: list[int]) -> tuple[float, float]:
    """The median wait, and the mean CPU time of the page's main thread."""
    screen.open()(".home").wait_for()
    screen.page.evaluate(_OPEN, json.dumps(record))
    screen(".replay .table").wait_for(timeout=120_000)
    screen(".remote .run").click()
    screen.page.wait_for_load_state("networkidle")
    tools = screen.context.new_cdp_session(screen.page)
    tools.send("Performance.enable")

    def worked() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    began = worked()
    wait = median(screen.page.evaluate(_JUMP, version) for version in versions)
    return wait, (worked() - began) * 1000 / len(versions)


def main() -> None:
    with ExitStack() as stack:
        browser = chromium.launch(stack.enter_context(sync_playwright()))
        if sys.argv[1:] == ["site"]:
            files = site_files(engine.pack(NODE_MODULES, engine.game_files()))
            host = stack.enter_context(StaticHost(files))
            screen: Screen = SiteScreen(browser, host, pace=1)
        else:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            screen = Screen(browser, stack.enter_context(Server(f"{folder}/db")), pace=1)
        first = None
        for turns in TURNS:
            record = record_of(turns)
            actions = len(record["actions"])
            versions = Random(1).sample(range(1, actions - 20), JUMPS)
            reel, (jump, page) = reel_ms(record, versions), jump_ms(screen, record, versions)
            first = first or (reel, jump)
            print(
                f"{actions:>7,} actions: {reel:.1f} ms of CPU for a reel ({reel / first[0]:.2f}x),"
                f" {page:.0f} ms of the page's CPU,"
                f" {jump:.0f} ms to the painted board ({jump / first[1]:.2f}x)"
            )


if __name__ == "__main__":
    main()
