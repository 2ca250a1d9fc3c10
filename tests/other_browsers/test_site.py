"""The site in Firefox and in WebKit: installed, and then played with its host gone."""

import json

import pytest

from tests.command import run
from tests.scenes import press
from tests.screens import TABLET, TEST_PACE, Screen

pytestmark = pytest.mark.slow

# These drivers cannot wait for a promise, nor take a download, so both are left on the window.
_HURRY = f"""void import(
  `${{location.pathname}}static/${{document.body.dataset.build}}/js/backend/local/keeping.js`
).then((keeping) => keeping.savePreferences({{ pace: {TEST_PACE} }}))
 .then(() => {{ window.hurried = true; }})"""
_CATCH_DOWNLOAD = """() => {
  URL.createObjectURL = (file) => void file.text().then((text) => { window.saved = text; });
  HTMLAnchorElement.prototype.click = () => {};
}"""


class OnSite(Screen):
    def __init__(self, page, site):
        self.page, self.server = page, site
        self.resize(TABLET)


def test_once_installed_it_plays_a_whole_game_with_no_host(page, site, tmp_path):
    screen = OnSite(page, site).open()
    screen(".home").wait_for()
    page.evaluate(_HURRY)
    page.wait_for_function("window.hurried")
    page.wait_for_function("Boolean(navigator.serviceWorker.controller)")
    site.stop()
    screen.open()(".home").wait_for()
    press(screen, "sunset")
    press(screen, "play")
    screen(".die").wait_for()
    screen.play_to_the_end()
    page.evaluate(_CATCH_DOWNLOAD)
    press(screen, "download")
    (record := tmp_path / "record.json").write_text(page.wait_for_function("window.saved"))
    state = json.loads(run("replay", record, "--json").stdout)
    totals = page.evaluate("[...document.querySelectorAll('.total')].map((b) => b.innerText)")
    assert (state["over"], totals) == (True, [f"${cash}" for cash in state["cash"]])
    screen.open()(".home").wait_for()
    press(screen, "grown-ups")
    press(screen, "list")
    screen(".games .standing .art-crown").wait_for()
    page.goto("about:blank")
