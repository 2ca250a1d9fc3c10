"""The main screens and a whole game, in German with long names, in Firefox and in WebKit."""

import pytest

from tests import layout
from tests.scenes import FOUR, SCENES, press
from tests.screens import TABLET
from tests.servers import wait_until

pytestmark = pytest.mark.slow

MAIN_SCENES = ["home", "midgame", "card", "high_prices", "lobby", "joining", "hopping", "paying"]
MAIN_SCENES += ["two_dice", "stickers", "town_jail", "town_choices", "editor"]
SIZES = [layout.SMALL_PHONE, layout.SMALL_PHONE_SIDEWAYS, TABLET]


@pytest.mark.parametrize("scene", MAIN_SCENES)
def test_a_main_screen_fits_and_has_no_script_errors(screen, scene):
    layout.expect_none(layout.sweep(screen, SCENES[scene], SIZES))
    assert screen.unexpected_errors() == []


def test_a_game_is_watched_again(screen):
    """At one size: WebKit lays a replay out twice after a resize, and reports that as an error."""
    layout.expect_none(layout.sweep(screen, SCENES["replay"], [TABLET]))
    assert screen.unexpected_errors() == []


def test_a_whole_game_from_the_first_screen_to_the_ending(screen):
    screen.resize(layout.SMALL_PHONE)
    screen.open()(".home").wait_for()
    press(screen, "sunset")
    press(screen, "play")
    screen(".die").wait_for()
    screen.api.game = screen.page.evaluate("location.hash").removeprefix("#game=")
    faults = []

    def look_and_tap():
        faults.extend(layout.faults(screen))
        screen.tap()

    screen.play_to_the_end(look_and_tap)
    state = screen.state()
    totals = screen.page.evaluate(
        "[...document.querySelectorAll('.total')].map((b) => b.innerText)"
    )
    assert state["over"]
    assert [total.split() for total in totals] == [[str(cash), "€"] for cash in state["cash"]]
    layout.expect_none(faults + layout.faults(screen))
    assert screen.unexpected_errors() == []


def test_a_script_error_and_cut_text_are_noticed(screen):
    screen.start(*FOUR).after(0).ready()
    screen.page.evaluate("""() => {
      document.querySelector(".caption").style.cssText = "width: 80px; overflow: hidden";
      document.querySelector(".sentence").style.whiteSpace = "nowrap";
      Element.prototype.animate = null;
    }""")
    assert any(fault.startswith("cut by .caption") for fault in layout.faults(screen))
    screen.tap()
    assert "animate" in wait_until(screen.unexpected_errors)[0]


_FAULTY_RIDES = """async () => {
  const base = `/static/${document.body.dataset.build}/js`;
  // Firefox's driver gets its own copy of each module, with nothing loaded.
  const box = await (await fetch(`${base}/../box.json`)).json();
  await (await import(`${base}/ui/art.js`)).loadArt();
  await (await import(`${base}/ui/language.js`)).loadWords("en");
  const { rideView } = await import(`${base}/screens/ride/show.js`);
  const faulty = [];
  for (const ride of [...Object.values(box.rulesets).flatMap(({ rides }) => rides), "general"]) {
    const view = await rideView(ride, { driver: "fox", car: "red", picture: "go" });
    view.element.style.height = "300px";
    document.querySelector("main").replaceChildren(view.element);
    const boxes = (css) =>
      [...view.element.querySelectorAll(css)].map((each) => each.getBoundingClientRect());
    const [frame, { x, y, width, height }] = boxes(".ride-frame, [data-driver]");
    const [across, down] = [x + width / 2 - frame.x, y + height / 2 - frame.y];
    if (!(width > 20 && across > 0 && across < frame.width && down > 0 && down < frame.height)) {
      faulty.push(`${ride} loses its driver`);
    }
    const still = JSON.stringify(boxes("[data-part]"));
    view.still(0.1);
    if (JSON.stringify(boxes("[data-part]")) === still) faulty.push(`${ride} does not move`);
  }
  return faulty;
}"""


def test_every_ride_moves_and_has_its_driver_in_sight(screen):
    screen.open()(".home").wait_for()
    assert screen.page.evaluate(_FAULTY_RIDES) == []
    assert screen.unexpected_errors() == []
