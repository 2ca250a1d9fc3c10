"""A second tap, or a fiftieth, must not do something else."""

import pytest
from playwright.sync_api import expect

from tests.scenes import FOUR
from tests.screens import SIZES
from tests.servers import GUEST, RED

pytestmark = pytest.mark.one_screen

# The least pace at which a control sleeps for as long as it does in real play.
FAST = 0.5


def frozen(new_screen):
    """A screen whose time passes only when the test says so, once `freeze` has been called."""
    screen = new_screen(pace=FAST)
    screen.page.clock.install(time=0)
    return screen


def freeze(screen):
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 2)


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hammer(screen, press, until):
    """Five times a second."""
    while not screen(until).count():
        press()
        screen.page.clock.run_for(200)


def knock(screen, seat):
    guest = screen.server.client()
    guest.knock(screen.api.private("POST", "/invite").json()["code"], seat)
    return guest


@pytest.mark.slow
@pytest.mark.needs_server
def test_a_double_tap_on_let_in_admits_one_and_the_next_is_said_to_want_a_taken_car(new_screen):
    screen = frozen(new_screen).start(RED, GUEST, FOUR[2] | {"open": True}).open_game()
    child, _ = knock(screen, 1), knock(screen, 1)
    expect(screen(".knock")).to_contain_text("1 more is waiting")
    expect(screen(".knock")).to_contain_text("they can join your later games too")
    expect(screen(".warning")).to_have_count(0)
    child.game = screen.api.game
    freeze(screen)
    screen.tap(screen.button("Let in"))
    expect(screen(".warning")).to_have_text("That car is taken.")
    screen.tap(screen.button("Let in"))
    with child.socket():
        expect(screen(".seats li", has_text="plays Ben")).to_contain_text("Connected")
        screen.page.clock.resume()
        screen.button("Let in").tap()
        expect(screen("dialog")).to_contain_text("Ben already has a driver.")
        screen.button("Go back").tap()
    assert [guest["admitted"] for guest in screen.api.people()["guests"]] == [True, False]
    assert child.people()["seats"][1]["mine"]


@pytest.mark.slow
@pytest.mark.parametrize("where", ["lobby", "dialog"])
@pytest.mark.needs_server
def test_a_knock_leaves_the_qr_code_in_sight(new_screen, where):
    screen = new_screen(locale="de-DE")
    guest = GUEST | {"name": "Maximiliane-Charlotte Ü.", "open": where == "lobby"}
    screen.start(RED, guest).open_game()
    if where == "dialog":
        screen.choose("Menü", "Einladen")
    screen(".qr").wait_for()
    knock(screen, 0)
    knock(screen, 1)
    screen(".others .art").last.wait_for()
    in_sight = """(element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const corners = [left + 9, right - 9].flatMap((x) => [[x, top + 9], [x, bottom - 9]]);
      return corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
    }"""
    for size in [*SIZES, (360, 640)]:
        screen.resize(size)
        assert screen(".qr").evaluate(in_sight), size
        assert screen(".knock .replies").last.evaluate(in_sight), size


@pytest.mark.slow
@pytest.mark.needs_server
def test_hammering_the_die_never_plays_the_next_childs_turn(new_screen):
    screen = frozen(new_screen).start(*FOUR, faces=[6, 1, 1, 1, 2]).after(4)
    die = screen.ready()
    freeze(screen)
    hammer(screen, lambda: screen.page.touchscreen.tap(*die), until=".die.car-blue")
    for _ in range(10):
        screen.page.touchscreen.tap(*die)
        screen.page.clock.run_for(200)
    assert screen.actions == ["socket"]
    screen.page.clock.run_for(250)
    expect(screen(".die")).to_have_attribute("aria-disabled", "false")


@pytest.mark.slow
@pytest.mark.needs_server
def test_steady_enters_leave_the_winner_on_the_screen(new_screen):
    screen = frozen(new_screen).start().after(4)
    screen.ready()
    freeze(screen)
    screen.api.act({"close": True})
    hammer(screen, screen.press_enter, until=".counted")
    for pause in [900] * 3 + [200] * 10:
        screen.press_enter()
        screen.page.clock.run_for(pause)
    assert not any(url.endswith("/again") for url in screen.requests)
    screen.page.clock.run_for(250)
    with screen.page.expect_request("**/again"):
        screen.press_enter()


@pytest.mark.slow
@pytest.mark.needs_server
def test_a_double_tap_does_not_reach_what_the_first_uncovered(new_screen):
    screen = frozen(new_screen).start().after(4)
    screen.ready()
    knock(screen, None)
    let_in = middle(screen(".knock .go[aria-disabled=false]"))
    freeze(screen)
    for pause, dialogs in (0, 0), (200, 0), (450, 1):
        screen.page.clock.run_for(pause)
        screen.page.touchscreen.tap(*let_in)
        expect(screen(".knock")).to_have_count(0)
        assert screen(".close-up").count() == dialogs


@pytest.mark.slow
@pytest.mark.needs_server
def test_a_second_tap_while_the_answer_is_on_its_way_asks_nothing(screen):
    held = []
    screen.page.route("**/invite", lambda route: held.append(route))
    screen.start().after(4).choose("Menu", "Invite", "Invite")
    (request,) = held
    request.continue_()
    expect(screen(".link-card")).to_have_count(1)


def test_enter_starts_the_game_after_a_click_on_short_game(screen):
    screen.open().button("Short game").click()
    screen.press_enter()
    expect(screen(".rounds")).to_have_text("Round 1 of 10")


@pytest.mark.slow
def test_enter_still_presses_a_control_that_the_keyboard_went_to(screen):
    screen.open().button("Short game").click()
    screen.page.keyboard.press("Shift+Tab")
    screen.press_enter()
    expect(screen.button("Short game")).to_have_attribute("aria-pressed", "false")


@pytest.mark.slow
@pytest.mark.needs_server
def test_a_slow_double_tap_on_free_the_car_does_not_give_it_to_a_robot(new_screen):
    screen = frozen(new_screen).start(RED, GUEST, FOUR[2] | {"open": True})
    screen.api.admit(screen.server.client(), 1)
    row = screen.open_game()(".seats li").nth(1)
    free = middle(row.get_by_role("button", name="Free the car"))
    freeze(screen)
    screen.page.touchscreen.tap(*free)
    expect(row).to_contain_text("Free car")
    screen.page.clock.run_for(450)
    screen.page.touchscreen.tap(*free)
    assert not any(url.endswith("/cover") for url in screen.requests)
    screen.page.clock.run_for(450)
    screen.page.touchscreen.tap(*free)
    expect(row).to_contain_text("Gentle robot")
