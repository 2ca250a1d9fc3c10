"""Draws drivers on one sheet: large in each mood, in each car and token, and at a phone's size.

python -m scripts.driver_sheet sheet.png puffs fox --width 200
"""

import argparse
import tempfile

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.scenes import server_for
from tests.screens import Screen

_SHEET = """async ([names, width]) => {
  const base = `/static/${document.body.dataset.build}/js`;
  const { carArt, driverArt, setMood } = await import(`${base}/ui/driver.js`);
  const { box } = await import(`${base}/model/box.js`);
  await (await import(`${base}/ui/ruleset.js`)).loadTown();
  const moods = ["calm", "glad", "surprised", "brave"];
  const all = [...box.drivers, ...box.bots.map((bot) => `bot-${bot}`)];
  const sheet = document.querySelector("main");
  sheet.replaceChildren();
  sheet.style.cssText = "display:flex;flex-wrap:wrap;align-content:start;background:#d9f1fc";
  for (const driver of names.length ? names : all) {
    const row = sheet.appendChild(document.createElement("div"));
    row.style.cssText = "display:flex;align-items:end";
    const add = (picture, n, size) => {
      picture.classList.add(`car-${box.cars[n]}`);
      picture.style.cssText = `width:${size}px;margin:3px`;
      setMood(picture, moods[n], { hands: true });
      row.append(picture);
    };
    for (const n of moods.keys()) add(driverArt(driver), n, width);
    for (const ruleset of ["park", "town"]) {
      for (const [n, car] of box.cars.entries()) add(carArt(car, driver, ruleset), n, width * 0.6);
      add(carArt(box.cars[2], driver, ruleset), 2, 32);
    }
  }
  return sheet.lastChild.getBoundingClientRect().bottom;
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture")
    parser.add_argument("drivers", nargs="*", help="all of them, if none is named")
    parser.add_argument("--width", type=int, default=130, help="of a bust")
    asked = parser.parse_args()
    across = 2 * (round(asked.width * 8.8) + 160)
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        server_for("home", f"{folder}/games.db") as server,
    ):
        screen = Screen(chromium.launch(playwright), server, (across, 100)).open()
        screen(".home").wait_for()
        bottom = screen.page.evaluate(_SHEET, [asked.drivers, asked.width])
        screen.resize((across, round(bottom)))
        screen.page.screenshot(path=asked.picture)
        print(*screen.errors, sep="\n")


if __name__ == "__main__":
    main()
