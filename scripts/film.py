"""Films one turn for the README, as docs/turn.webp."""

import io
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import chromium
from tests.scenes import server_for
from tests.scenes.rides import load_rides
from tests.screens import Screen

FILM = Path(__file__).parents[1] / "docs" / "turn.webp"
SIZE = 960, 680
# A screenshot takes longer than a frame lasts, so the game is filmed in slow motion.
SLOWER = 8
FRAME_SECONDS = 1 / 14
PLAYERS = [
    {"car": "red", "name": "Ada", "driver": "puffs"},
    {"car": "blue", "name": "Ben", "driver": "cap"},
    {"car": "green", "name": "Gran", "driver": "granny"},
]
# Each row is a round, after the one that decides who starts.
FACES = [*(6, 1, 1), *(6, 3, 2), *(6, 4, 6), *(6, 4, 6)]
PONY_RIDE_FACE = 5
LONGEST_SECONDS = 15
_SLOW_TIMERS = f"""() => {{
  const real = setTimeout;
  window.setTimeout = (call, ms = 0, ...given) => real(call, ms * {SLOWER}, ...given);
}}"""


def film(screen: Screen) -> list[tuple[float, bytes]]:
    """Pictures with their times in the game's seconds, from one waiting die to the next."""
    page, frames = screen.page, []
    load_rides(screen)
    page.evaluate(_SLOW_TIMERS)
    page.context.new_cdp_session(page).send(
        "Animation.setPlaybackRate", {"playbackRate": 1 / SLOWER}
    )
    began = time.monotonic()

    def shoot() -> float:
        now = (time.monotonic() - began) / SLOWER
        frames.append((now, page.screenshot()))
        time.sleep(max(0, began + (now + FRAME_SECONDS) * SLOWER - time.monotonic()))
        return now

    while shoot() < 1:
        pass
    screen.tap()
    shoot()
    while not screen(".die[aria-disabled=false]").count():
        assert shoot() < LONGEST_SECONDS, "the turn is waiting for something other than the die"
    return frames


def main() -> None:
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        server_for("home", f"{folder}/games.db") as server,
    ):
        screen = Screen(chromium.launch(playwright), server, SIZE, pace=1)
        screen.start(*PLAYERS, faces=[*FACES, PONY_RIDE_FACE]).after(len(FACES))
        times, shots = zip(*film(screen), strict=True)
    first, *rest = (Image.open(io.BytesIO(shot)) for shot in shots)
    lengths = [round(1000 * (after - before)) for before, after in pairwise(times)]
    packing = {"quality": 50, "minimize_size": True}
    first.save(FILM, save_all=True, append_images=rest, duration=[*lengths, 600], **packing)
    print(f"{len(shots)} frames, {times[-1]:.1f} s, {FILM.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
