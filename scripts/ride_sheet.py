"""Draws frames of rides on one sheet: six moments, the still, and the answer to a tap.

python -m scripts.ride_sheet sheet.png roller-coaster train --width 240
"""

import argparse
import tempfile

from playwright.sync_api import sync_playwright

from monopoly_junior.web.files import WEB
from tests import chromium
from tests.scenes import server_for
from tests.screens import Screen

_SHEET = """async ([names, times, width, picture]) => {
  const base = `/static/${document.body.dataset.build}/js`;
  const { RideView } = await import(`${base}/screens/ride/show.js`);
  const { box } = await import(`${base}/model/box.js`);
  const { loadLaterArt } = await import(`${base}/ui/art.js`);
  await Promise.all(["rides", "everyday"].map(loadLaterArt));
  const sheet = document.querySelector("main");
  sheet.replaceChildren();
  sheet.style.cssText = "display:flex;flex-wrap:wrap;align-content:start;background:white";
  for (const [n, name] of names.entries()) {
    const ride = (await import(`${base}/rides/${name}.js`)).default;
    for (const [k, time] of [...times, "still", "tap"].entries()) {
      // The last two frames try other drivers.
      const seed = n * 5 + Math.max(0, k + 1 - times.length) * 7;
      const [driver, car] = [box.drivers, box.cars].map((all) => all[seed % all.length]);
      const view = new RideView(name, ride, { driver, car, picture, empty: time === "tap" });
      const size = `width:${width}px;height:${width * 0.75}px`;
      view.element.style.cssText = `${size};margin:4px`;
      sheet.append(view.element);
      if (typeof time === "number") view.still(time);
      if (time !== "tap") continue;
      view.answer();
      for (const each of view.element.getAnimations({ subtree: true })) {
        if (each.playState !== "running") continue;
        each.pause();
        each.currentTime = 250;
      }
    }
  }
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture")
    parser.add_argument("rides", nargs="*", help="all of them, if none is named")
    parser.add_argument("--times", type=float, nargs="*", default=[0, 0.2, 0.4, 0.6, 0.8, 1])
    parser.add_argument("--width", type=int, default=400, help="of a frame")
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--visiting", default="dog", help="the picture in the general ride")
    asked = parser.parse_args()
    names = asked.rides or sorted(path.stem for path in WEB.glob("art/rides/*.svg"))
    rows = -(-len(names) * (len(asked.times) + 2) // asked.columns)
    size = asked.columns * (asked.width + 8), rows * (asked.width * 3 // 4 + 8)
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        server_for("home", f"{folder}/games.db") as server,
    ):
        screen = Screen(chromium.launch(playwright), server, size).open()
        screen(".home").wait_for()
        screen.page.evaluate(_SHEET, [names, asked.times, asked.width, asked.visiting])
        screen.page.screenshot(path=asked.picture)
        print(*screen.errors, sep="\n")


if __name__ == "__main__":
    main()
