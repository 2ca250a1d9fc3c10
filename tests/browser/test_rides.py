"""Rides on the table, tips and the music's switch."""

import pytest
from playwright.sync_api import expect

from tests.odd_parks import DOG, GRANDMA, our_street
from tests.scenes.album import CHILDREN
from tests.scenes.rides import hold_at, load_rides
from tests.servers import BLUE, RED, ROBOT, wait_until

pytestmark = pytest.mark.slow

_WATCH = """() => {
  window.seen = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      const [ride, tip] = [".ride-frame", ".tip-card"].map((each) => node.querySelector?.(each));
      if (ride) seen.push(`${ride.dataset.ride} ${"brief" in node.dataset ? "brief" : "full"}`);
      if (tip) seen.push(`${tip.dataset.rule}?`);
    }
  }).observe(document.querySelector(".lawn"), { childList: true });
}"""

_OPEN_THE_MENU_AT = """(selector) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    watcher.disconnect();
    [...document.querySelectorAll(".lawn .menu")].pop().click();
  });
  watcher.observe(document.querySelector(".lawn"), { childList: true });
}"""


def seen_in_turns(screen, turns):
    """Only the die is tapped, so that no tap races a tip that is going by itself."""
    load_rides(screen)
    screen.page.evaluate(_WATCH)
    die = screen(".die[aria-disabled=false]")
    for _ in range(turns):
        version = screen.version()
        screen.tap(die)
        wait_until(lambda version=version: screen.version() > version)
        die.wait_for()
    return screen.page.evaluate("seen")


@pytest.mark.one_screen
def test_a_ride_is_full_on_a_persons_first_visit_and_brief_after_a_reload_and_for_robots(screen):
    screen.start(RED, ROBOT, faces=[6, 1, 5, 2, 3, 6, 5, 2]).after(1)
    assert seen_in_turns(screen, 1) == ["train full"]
    assert seen_in_turns(screen.open_game(), 2) == [
        *("magic-show full", "cotton-candy brief"),
        "train brief",
    ]


def test_her_own_driver_rides_and_answers_a_tap(screen):
    screen.start(RED | {"driver": "panda"}, BLUE, faces=[6, 1, 6]).after(2)
    hold_at(screen, ".ride-stand")
    rider = screen(".ride-frame[data-ride=puppet-show] [data-driver=panda]")
    expect(rider).to_have_count(1)
    moving = """(ride) =>
      ride.getAnimations({ subtree: true }).some((each) => each.playState === "running")"""
    assert not screen(".ride-frame").evaluate(moving)
    answered = """(ride) => {
      const mood = () => ride.querySelector("[data-face]").dataset.face;
      const before = mood();
      ride.click();
      return [before, mood()];
    }"""
    before, after = screen(".ride-frame").evaluate(answered)
    assert before != after


def test_a_game_goes_on_while_its_rides_cannot_be_fetched_and_gets_them_later(screen):
    screen.expects_failed_requests = True
    screen.page.route("**/js/rides/*", lambda route: route.abort())
    screen.start(RED, BLUE, faces=[6, 1, 6, 6]).after(2).take_turn()
    screen.expect_in_step()
    screen.page.unroute("**/js/rides/*")
    assert seen_in_turns(screen, 1) == ["puppet-show full"]


@pytest.mark.one_screen
def test_each_child_gets_a_tip_once_and_not_again_in_her_next_game(screen):
    def tips(turns):
        screen.start(*CHILDREN[:2], faces=[6, 1, 2, 2]).after(2)
        return [each for each in seen_in_turns(screen, turns) if each.endswith("?")]

    assert tips(2) == ["roll?", "buy?", "goal?", "roll?", "fee?"]
    wait_until(lambda: "fee" in screen.api.people()["seats"][1]["met"])
    assert tips(2) == ["earn?"]


@pytest.mark.parametrize(("rule", "faces"), [("roll", [3]), ("two-dice", [2, 6])])
def test_a_tip_about_dice_shows_the_faces_that_she_rolled(screen, rule, faces):
    rules = {"two_dice": rule == "two-dice"}
    screen.start(*CHILDREN[:2], faces=[6, 1, *faces], rules=rules).after(2)
    hold_at(screen, f".tip-card[data-rule={rule}]")
    assert [die.locator(".pip").count() for die in screen(".tip-die").all()] == faces


def test_music_has_its_own_switch_which_is_remembered(new_screen):
    screen = new_screen(preferences={"music": True}).start().after(0)
    screen.choose("Menu")
    with screen.saving():
        screen.choose("Music")
    screen.open_game().choose("Menu")
    expect(screen.button("Music")).to_have_attribute("aria-pressed", "false")
    expect(screen.button("Sounds")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("showing", [".tip-card[data-rule=roll]", ".ride-stand"])
def test_the_menu_opens_over_a_tip_or_a_ride_and_the_game_can_be_finished(screen, showing):
    screen.start(*CHILDREN[:2], faces=[6, 1, 6]).after(2)
    load_rides(screen)
    screen.page.evaluate(_OPEN_THE_MENU_AT, showing)
    screen.tap(screen(".die[aria-disabled=false]"))
    screen("dialog[open]").wait_for()
    screen.choose("Finish and count")
    screen("dialog.narrow .button").last.tap()
    screen(".counted").wait_for()
    expect(screen(".tip-card, .ride-stand")).to_have_count(0)
    expect(screen(".earned b")).to_have_text("+1")


@pytest.mark.parametrize(("space", "shown"), [(DOG, ".art-dog .j-sway"), (GRANDMA, "image")])
def test_the_general_ride_shows_the_spaces_own_picture_large(screen, space, shown):
    screen.start(RED, BLUE, faces=[6, 1, space], edition=our_street()).after(2)
    hold_at(screen, ".ride-stand")
    frame = screen(".ride-frame[data-ride=general]")
    expect(frame.locator(f"[data-picture] {shown}")).to_have_count(1)
    picture = frame.locator("[data-picture] > .art")
    assert picture.bounding_box()["height"] > frame.bounding_box()["height"] / 2
    tapped = "(ride) => { ride.click(); return ride.querySelector('.art.joking') !== null; }"
    assert frame.evaluate(tapped)
