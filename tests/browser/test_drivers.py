"""The drivers at the table."""

import pytest
from playwright.sync_api import expect

from tests.scenes import press
from tests.servers import GUEST, RED

pytestmark = pytest.mark.slow

BLUE = {"car": "blue"}
PLACES = ".panel .vehicle", ".cars"
# Red buys a booth, and it is Blue's roll, which will land on it.
BEFORE_A_FEE = {"faces": [6, 1, 2, 2]}
_RECORD = """
  window.seen = { faces: [], movements: 0 };
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    if (this.matches(".bust")) window.seen.movements++;
    return animate.apply(this, how);
  };
  new MutationObserver(() => {
    const faces = [...document.querySelectorAll(".cars [data-face]")];
    const now = faces.map((face) => face.dataset.face).join(" ");
    if (now && now !== window.seen.faces.at(-1)) window.seen.faces.push(now);
  }).observe(document, { subtree: true, childList: true });
"""


def expect_in(screen, places, what, *values):
    for place in places:
        found = screen(f"{place} [data-{what}]")
        expect(found).to_have_count(len(values))
        for n, value in enumerate(values):
            expect(found.nth(n)).to_have_attribute(f"data-{what}", value)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_drivers_react_to_a_fee_and_then_calm_down(new_screen, motion):
    screen = new_screen(reduced_motion=motion)
    screen.context.add_init_script(_RECORD)
    screen.start(RED, BLUE, **BEFORE_A_FEE).after(3).take_turn()
    expect_in(screen, PLACES, "driver", "puffs", "braids")
    expect_in(screen, PLACES, "face", "calm", "calm")
    seen = screen.page.evaluate("window.seen")
    assert seen["faces"] == ["calm calm", "glad brave", "calm calm"]
    assert seen["movements"] == (0 if motion == "reduce" else 4)


def test_everyone_on_the_podium_is_cheerful_also_after_a_reload(new_screen):
    screen = new_screen()
    screen.start(RED, BLUE, **BEFORE_A_FEE).after(4).api.act({"close": True})
    for _ in range(2):
        screen(".counted").wait_for()
        expect_in(screen, [".podium"], "face", "glad", "brave")
        screen.page.reload()


def test_continue_and_our_games_show_who_drives(new_screen):
    screen = new_screen().start(RED, {"car": "blue", "bot": "sharp"}).open()
    expect_in(screen, [".convoy"], "driver", "puffs", "bot-sharp")
    press(screen, "grown-ups")
    press(screen, "list")
    expect_in(screen, [".standings"], "driver", "puffs", "bot-sharp")


@pytest.mark.needs_server
def test_a_covering_robot_drives_until_the_car_is_given_back(new_screen):
    screen = new_screen().start(RED, GUEST, faces=[6, 1]).open_game()
    expect_in(screen, [".seats"], "driver", "puffs", "")
    screen.api.admit(screen.server.client(), 1)
    screen.ready()
    screen.api.private("POST", "/cover", seat=1, cover="bot")
    expect_in(screen, PLACES, "driver", "puffs", "bot-gentle")
    expect(screen(".panel .badge .driver-braids")).to_be_visible()
    screen.api.private("POST", "/cover", seat=1, cover=None)
    expect_in(screen, PLACES, "driver", "puffs", "braids")
    expect(screen(".panel .badge .driver-braids")).to_have_count(0)
