"""A person against three robots: her move, and a roll in another game meanwhile."""

import asyncio
import statistics
import time
from collections.abc import Callable
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import machine
from benchmarks.reports import databases, rolls
from monopoly_junior.engine.players import CARS
from monopoly_junior.offline import engine
from monopoly_junior.offline.site import site_files
from tests import chromium
from tests.odd_parks import maze
from tests.servers import RED, Process
from tests.site.building import NODE_MODULES
from tests.site.hosting import StaticHost
from tests.site.screens import SiteScreen

ENDLESS_DICE = {"two_dice": True, "starting_cash": [999] * 4}
GAMES: dict[str, dict[str, Any]] = {
    "two dice": {"rules": ENDLESS_DICE},
    "maze": {"rules": ENDLESS_DICE | {"chance_after_railroad": True}, "edition": maze()},
}
SITE_ROUNDS = 40
# Gives the time and the robots' choices of each action that robots' turns follow.
_ON_THE_SITE = """async ([id, rounds]) => {
  const { backend } = await import(`./static/${document.body.dataset.build}/js/backend/backend.js`);
  const stop = new AbortController();
  const room = backend.room(id, stop.signal);
  let [game, heard, found] = [await room.scene(), () => {}, []];
  game = (await room.playedSince(game.version)) ?? game;
  const listener = new Proxy({}, { get: (_, name) => (news) => name === "played" && heard(news) });
  const connection = room.follow(listener, stop.signal);
  while (found.length < rounds) {
    const { asks, choices } = game.state;
    const answer = { [asks === "die" ? "choose" : "booth"]: choices[0] };
    const began = performance.now();
    connection.act(game.version, asks ? answer : { roll: null });
    game = await new Promise((resolve) => { heard = resolve; });
    const asked = game.events.filter(({ type, seat }) => seat && type.endsWith("-offered"));
    if (asked.length) found.push([(performance.now() - began) / 1000, asked.length]);
  }
  stop.abort();
  return found;
}"""


def against(bot: str) -> list[dict[str, str]]:
    return [RED, *({"car": car, "bot": bot} for car in CARS[1:])]


def player(server: Process, bot: str, kind: str, times: list[float]) -> Callable[[], object]:
    """Each call is one round, with no pause. `times` gets that of her last action in it."""
    client = server.client()
    game = client.start(*against(bot), **GAMES[kind])

    def play_a_round() -> object:
        nonlocal game
        while True:
            turns = game["state"]["turns"]
            asks, choices = game["state"]["asks"], game["state"]["choices"]
            action = (
                {"choose" if asks == "die" else "booth": choices[0]} if asks else {"roll": None}
            )
            began = time.perf_counter()
            game = client.act(action, game["version"]).raise_for_status().json()
            if game["state"]["turns"] >= turns + len(CARS) - 1:
                times.append(time.perf_counter() - began)
                return game

    return play_a_round


def served(kind: str, database: str) -> None:
    with Process("--database", database) as server:
        alone = asyncio.run(rolls(server.port, None))
        print(f"{kind}, roll alone: {machine.spread(alone)}")
        for game in GAMES:
            for bot in "sharp", "clever":
                times: list[float] = []
                during = asyncio.run(rolls(server.port, player(server, bot, game, times)))
                ratio = statistics.median(during) / statistics.median(alone)
                print(f"{kind}, {game}, three {bot} turns: {machine.spread(times)}")
                print(f"  a roll meanwhile: {machine.spread(during)}; x{ratio:.1f}")


def on_the_site() -> None:
    files = site_files(engine.pack(NODE_MODULES, engine.game_files()))
    with StaticHost(files) as host, sync_playwright() as playwright:
        screen = SiteScreen(chromium.launch(playwright), host).open()
        for game, terms in GAMES.items():
            for bot in "sharp", "clever":
                screen.api.start(*against(bot), **terms)
                found = screen.page.evaluate(_ON_THE_SITE, [screen.api.game, SITE_ROUNDS])
                print(f"site, {game}, three {bot} turns: {machine.spread([s for s, _ in found])}")
                print(f"  shared among their choices: {machine.spread([s / n for s, n in found])}")


def main() -> None:
    for kind, database, _ in databases():
        served(kind, database)
    on_the_site()


if __name__ == "__main__":
    main()
