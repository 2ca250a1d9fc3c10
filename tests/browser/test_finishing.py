"""The end of a game, and the way to it. In `pair`, Ada is the host and Ben the guest."""

import pytest
from playwright.sync_api import expect

from tests.scenes import counting
from tests.servers import RED, ROBOT, wait_until

pytestmark = [pytest.mark.slow, pytest.mark.one_screen]

QUESTION = "End the game now, and count the money?"
# It is lost when the tab is hidden, as a real one is.
WAKE_LOCK = """
  window.locks = [];
  Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    const lock = { released: false, async release() { lock.released = true; } };
    locks.push(lock);
    return lock;
  }}});
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) for (const lock of locks) lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""


def question(screen):
    return screen.page.get_by_role("dialog", name=QUESTION)


def agree(screen):
    question(screen).get_by_role("button", name="Finish and count").tap()


def test_what_is_owed_is_shown_before_the_question_and_is_what_gets_counted(screen):
    screen.start(RED, ROBOT, faces=[6, 1, 1, 2], cards=["go-to:30"]).after(1).tap()
    # The server has played Ada's purchase and the robot's, and her card hides both.
    screen(".chance-card[aria-disabled=false]").wait_for()
    screen.choose("Menu", "Finish and count")
    expect(screen(".finishing")).to_contain_text("First the last moves, then we count.")
    expect(screen("dialog")).to_have_count(0)
    screen.tap()
    question(screen).wait_for()
    assert screen(".cash").all_inner_texts() == ["$26", "$30"]
    screen.button("Go back").tap()
    screen.ready()
    assert not screen.state()["over"]

    screen.choose("Menu", "Finish and count")
    agree(screen)
    screen(".counted").wait_for()
    expect(screen(".total")).to_have_text(["$26", "$30"])
    for line in screen(".praise").all_inner_texts():
        screen.expect_told(line)


def test_the_wish_to_finish_can_be_taken_back_while_it_waits(screen):
    screen.start(faces=[6, 1, 1], cards=["go-to:30"]).after(2).tap()
    screen(".chance-card[aria-disabled=false]").wait_for()
    screen.choose("Menu", "Finish and count", "Play on")
    screen.take_turn()
    screen.ready()
    expect(screen("dialog, .banner")).to_have_count(0)


@pytest.mark.needs_server
def test_a_move_on_another_screen_is_shown_on_both_before_it_is_counted(pair):
    host, guest = pair
    host.server.luck.faces.extend([2, 6])
    host.take_turn()
    guest.ready()
    guest.button("Menu").tap()
    host.choose("Menu", "Finish and count")
    question(host).wait_for()
    guest.api.move()
    host.expect_told("Ben pays the bank $2 for a booth.")
    agree(host)
    host(".counted").wait_for()
    guest.button("Close").tap()
    guest.expect_told("Ben pays the bank $2 for a booth.")
    for screen in pair:
        expect(screen(".total")).to_have_text(["$30", "$29"])


def test_enter_alone_can_end_an_endless_game(screen):
    def reach(round):
        while screen.api.move().json()["state"]["turns"] < 2 * (round - 1):
            pass
        screen.open_game()("dialog [data-main][aria-disabled=false]").wait_for()
        screen.press_enter()

    screen.start(RED, ROBOT, rules={"starting_cash": [999, 999]})
    reach(60)
    screen.take_turn()
    wait_until(lambda: screen.api.http.get("/api/private/preferences").json().get("offered"))
    screen.open_game().take_turn()
    expect(screen("dialog")).to_have_count(0)
    screen.page.goto("about:blank")
    reach(80)
    screen(".counted").wait_for()


def test_a_tab_closed_during_the_last_move_continues_with_that_move_and_the_ending(screen):
    def unended():
        return screen.api.http.get("/api/private/preferences").json().get("unended")

    rules = {"starting_cash": [3, 31]}
    screen.start(faces=[6, 1, 1], cards=["go-to:30"], rules=rules).after(2).tap()
    screen(".chance-card").wait_for()
    assert screen.state()["over"]
    wait_until(unended)
    screen.open().tap(screen.button("Continue"))
    screen.expect_told("Ada rolls 1.")
    screen.expect_told("Ben wins")
    wait_until(lambda: not unended())
    screen.open().button("Play").wait_for()
    expect(screen.button("Continue")).to_have_count(0)


def test_the_screen_stays_awake_during_a_game_and_no_longer(screen):
    def expect_locks(held):
        script = "held => String(locks.map((lock) => !lock.released)) === String(held)"
        screen.page.wait_for_function(script, arg=held)

    screen.context.add_init_script(WAKE_LOCK)
    screen.page.clock.install()
    screen.start().after(4).take_turn()
    expect_locks([True])
    screen.page.evaluate("setHidden(true); setHidden(false)")
    expect_locks([False, True])
    screen.ready()
    screen.page.clock.fast_forward("10:01")
    expect_locks([False, False])
    screen.choose("Menu")
    expect_locks([False, False, True])
    screen.choose("First screen")
    expect_locks([False, False, False])
    screen.open_game().ready()
    expect_locks([True])
    screen.api.act({"close": True})
    screen(".counted").wait_for()
    expect_locks([False])


def test_the_charts_markers_stand_apart_in_a_tie(screen):
    screen.start().api.act({"close": True})
    screen.open_game().choose("Money over the game")
    upper, lower = (marker.bounding_box() for marker in screen(".chart .marker").all())
    assert upper["y"] + upper["height"] <= lower["y"]


def test_a_banker_is_not_waited_for_once_the_end_is_wanted(screen):
    counting(screen, "pay", [1], ["go-to:0"], banker=1).tap_until(".chance-card")
    screen.choose("Menu", "Finish and count")
    screen.tap()
    question(screen).wait_for()
    assert screen(".cash").all_inner_texts() == ["$33", "$31"]
