"""Each kind of space and card, as it is shown. Ada starts, and `before` is played unseen."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.one_screen

# The rolls before, the rolls of the turn, the top cards, and a line that must be told.
TURNS = {
    "purchase": ([], [2], [], "Ada pays the bank $1 for a booth."),
    "fee": ([2], [2], [], "Ben pays Ada $1."),
    "double fee": ([2, 1, 1], [2], ["go-to:0"], "Ada has both, so Ben pays double: $2."),
    "railroad": ([], [5, 1], [], "All aboard! Ada rolls again."),
    "show": ([6, 2], [2], [], "Ada puts $2 on Loose Change."),
    "rest rooms": ([6, 2], [4], [], "Ada takes a little rest."),
    "loose change": ([1, 1], [2], ["go-to:14", "go-to:8"], "Lucky Ada finds $2 of Loose Change!"),
    "no loose change": ([1, 2], [2], ["go-to:14"], "No Loose Change this time."),
    "card to GO": ([], [1], ["go-to:0"], "Ada gets $2 from GO."),
    "card to the rest rooms": ([], [1], ["go-to:26"], "Off goes Ada to the Rest Rooms!"),
    "no second card": ([], [1, 4], ["go-to:5"], "Only one card each turn."),
    "free booth": ([], [1], ["free-booth:red"], "Ada puts a booth on Video Arcade."),
    "takeover": ([2, 3], [2], ["free-booth:purple"], "Ada takes over Cotton Candy, and Ben gets"),
    "card sent back": (
        [2, 1, 1],
        [1],
        ["go-to:0", "free-booth:purple", "go-to:14"],
        "Both are taken, so the card goes back.",
    ),
}
# Between them, these two play every animation of a turn.
QUICK = "takeover", "loose change"


@pytest.mark.parametrize(
    "turn", [pytest.param(turn, marks=[] if turn in QUICK else pytest.mark.slow) for turn in TURNS]
)
def test_a_turn_is_told_and_leaves_the_table_as_the_server_has_it(screen, turn):
    before, faces, cards, line = TURNS[turn]
    screen.start(faces=[6, 1, *before, *faces], cards=cards).after(2 + len(before)).take_turn()
    screen.expect_told(line)
    screen.expect_in_step()
    state = screen.state()
    owners = screen(".board .face").evaluate_all("all => all.map((face) => face.dataset.owner)")
    cars = {space: ("red", "blue")[seat] for space, seat in state["owners"].items()}
    assert {str(space): car for space, car in enumerate(owners) if car} == cars
    for name, space in zip(("Ada", "Ben"), state["position"], strict=True):
        expect(screen(".tile").nth(space)).to_have_accessible_name(re.compile(f"Here: .*{name}"))


def test_a_doubled_fee_shows_as_the_doubled_number(screen):
    screen.start(faces=[6, 1, 2, 1, 1], cards=["go-to:0"]).after(5)
    expect(screen(".price.doubled")).to_have_text(["2", "2"])


@pytest.mark.slow
def test_a_reload_during_a_choice_offers_it_again_and_a_glowing_space_answers(screen):
    screen.start(faces=[6, 1, 1], cards=["free-booth:red"]).after(3).ready()
    screen.page.reload()
    screen.ready()
    expect(screen(".choice")).to_have_count(2)
    screen.tap(screen(".tile.glowing").last)
    screen.expect_told("Ada puts a booth on Haunted House.")


def test_buying_can_be_declined(screen):
    screen.start(faces=[6, 1, 6], rules={"optional_buying": True}).after(2).tap()
    expect(screen(".offer")).to_have_text("$2")
    screen.ready()
    screen.button("No, thanks").tap()
    screen.expect_told("Ada says no, thanks.")
    assert screen.state()["owners"] == {}


def test_no_number_changes_before_its_event_is_shown(screen):
    screen.start(faces=[6, 1, 1], cards=["go-to:30"]).after(2).tap()
    screen(".chance-card[aria-disabled=false]").wait_for()
    assert screen.state()["cash"] == [26, 31]
    expect(screen(".cash")).to_have_text(["$31", "$31"])
    expect(screen(".board .booth")).to_have_count(0)
    screen.tap()
    screen.expect_in_step()


@pytest.mark.slow
def test_a_long_press_that_drifts_is_a_tap(screen):
    x, y = screen.start(faces=[6, 1, 2]).after(2).ready()
    touch = screen.context.new_cdp_session(screen.page)
    for kind, drift in ("touchStart", 0), ("touchMove", 25), ("touchEnd", None):
        points = [] if drift is None else [{"x": x + drift, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.expect_told("Ada rolls 2.")
