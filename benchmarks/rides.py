"""How much longer the rides make a game, against the same game with the tiles' jokes alone.

Every tap comes the moment that it can and there is no voice, which is the worst case.
"""

import tempfile
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tests import chromium
from tests.scenes import FOUR, server_for
from tests.screens import READY, Screen
from tests.servers import BLUE, RED, ROBOT

SEEDS = range(3)
# A few games would never end by themselves.
LONG, SHORT = {"closing_round": 50}, {"closing_round": 10}
GAMES = {
    "a child and a robot": ((RED, ROBOT), LONG),
    "two people": ((RED, BLUE), LONG),
    "four people": ([{"car": each["car"]} for each in FOUR], LONG),
    "two people, 10 rounds": ((RED, BLUE), SHORT),
}
# The game's own waits run on a made-up clock, which jumps to whichever ends first.
_PLAY = """async ([game, ready, rides]) => {
  const base = `/static/${document.body.dataset.build}/js`;
  const { Pace } = await import(`${base}/model/pace.js`);
  const { box } = await import(`${base}/model/box.js`);
  const { loadRide } = await import(`${base}/screens/ride/show.js`);
  const { tapping } = await import(`${base}/model/tapping.js`);
  // Or these taps would count as hammering.
  tapping.meant = () => true;
  if (rides) await Promise.all(box.rulesets.park.rides.map(loadRide));
  let now = 0;
  const waits = [];
  Pace.prototype.wait = Pace.prototype.pause = function (ms = 500) {
    return this.until((resolve) => waits.push({ due: now + ms, resolve }));
  };
  // Painting would take far longer than the game.
  document.body.style.visibility = "hidden";
  location.hash = `game=${game}`;
  while (!document.querySelector(".ending")) {
    const next = waits.sort((a, b) => a.due - b.due).shift();
    if (next) now = next.due;
    if (next) next.resolve();
    else document.querySelector(ready)?.click();
    await scheduler.yield();
    if (!waits.length) await new Promise((resolve) => setTimeout(resolve));
  }
  return now / 1000;
}"""


def seconds(browser: Browser, players: Any, rules: Any, seed: int, rides: bool) -> float:
    with tempfile.TemporaryDirectory() as folder, server_for("home", f"{folder}/db") as server:
        server.luck.seed(seed)
        screen = Screen(browser, server, preferences={"effects": False}, reduced_motion="reduce")
        screen.start(*players, rules=rules)
        if not rides:
            screen.page.route("**/js/rides/*", lambda route: route.abort())
        screen.open()(".home").wait_for()
        taken = screen.page.evaluate(_PLAY, [screen.api.game, READY, rides])
        screen.context.close()
    return float(taken)


def main() -> None:
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name, (players, rules) in GAMES.items():
            plain, ridden = (
                [seconds(browser, players, rules, seed, rides) for seed in SEEDS]
                for rides in (False, True)
            )
            worst = max(after / before for before, after in zip(plain, ridden, strict=True))
            print(
                f"{name}: {sum(plain) / len(SEEDS):.0f} s becomes {sum(ridden) / len(SEEDS):.0f} s,"
                f" {sum(ridden) / sum(plain) - 1:.1%} longer; the worst game, {worst - 1:.1%}"
            )


if __name__ == "__main__":
    main()
