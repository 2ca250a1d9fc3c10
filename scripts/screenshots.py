"""Photographs every screen at five sizes into screenshots/.

make screenshots ARGS="crowd card"    # only these
"""

import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests import chromium
from tests.scenes import SCENES, server_for
from tests.screens import SIZES, TABLET, Screen

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "screenshots"

_ART_SHEET = """async () => {
  const base = `/static/${document.body.dataset.build}`;
  const { art } = await import(`${base}/js/ui/art.js`);
  const sheet = document.querySelector("main");
  sheet.replaceChildren();
  sheet.className = "car-red";
  sheet.style.cssText = "display:flex;flex-wrap:wrap;gap:8px;padding:8px;background:var(--cream)";
  for (const name of Object.keys(await (await fetch(`${base}/art.json`)).json())) {
    for (const size of name === "park" ? [] : [110, 36]) {
      sheet.append(art(name));
      sheet.lastChild.style.cssText = `width:${size}px;height:${size}px`;
    }
  }
}"""


def photograph(browser: Browser, name: str, scene: Callable[[Screen], Iterator[str]]) -> None:
    locale = os.environ.get("LOCALE", "en-US")
    with tempfile.TemporaryDirectory() as folder, server_for(name, f"{folder}/games.db") as server:
        screen = Screen(browser, server, pace=0.02, locale=locale, reduced_motion="reduce")
        for step in scene(screen):
            for width, height in SIZES:
                screen.page.set_viewport_size({"width": width, "height": height})
                screen.page.wait_for_timeout(250)
                screen.page.screenshot(path=FOLDER / f"{step}-{width}x{height}.png")
            screen.page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
        if name == "home":
            screen.open().page.set_viewport_size({"width": 1920, "height": 1080})
            screen(".home").wait_for()
            screen.page.evaluate(_ART_SHEET)
            screen.page.screenshot(path=FOLDER / "art.png")
        print(name, json.dumps(screen.errors) if screen.errors else "")
        screen.context.close()


def main() -> None:
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name in sys.argv[1:] or SCENES:
            photograph(browser, name, SCENES[name])


if __name__ == "__main__":
    main()
