"""The paying screen shows what the money is for, who gets it, and who pays."""

import pytest
from playwright.sync_api import expect

from tests import layout
from tests.scenes import counting, press
from tests.servers import BLUE, RED

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("card", "more", "ware", "booths", "keeper"),
    [
        ("go-to:14", {}, "Water Slide", 1, "bank"),
        ("go-to:8", {}, "Fireworks", 0, "loose-change"),
        ("go-to:26", {"rules": {"fees_to_bank": True}}, "Go to the Rest Rooms", 0, "bank"),
        ("go-to:0", {"banker": 0}, "GO", 0, "car-red"),
    ],
)
def test_the_stall_has_the_ware_and_its_keeper(screen, card, more, ware, booths, keeper):
    counting(screen, "pay", [1], [card], **more).tap_until(".counter")
    expect(screen(".ware")).to_have_accessible_name(ware)
    expect(screen(".ware .booth")).to_have_count(booths)
    expect(screen(f".keeper > .art-{keeper}")).to_be_visible()


def test_a_double_fee_shows_both_booths_and_both_drivers(screen):
    screen.start(RED, BLUE | {"level": "pay"}, faces=[6, 1, 2, 1, 1, 2], cards=["go-to:0"])
    screen.after(5).tap_until(".counter")
    ada, ben = (seat["driver"] for seat in screen.api.people()["seats"])
    expect(screen(".ware .booth")).to_have_count(2)
    expect(screen(f".owner .driver-{ben}")).to_be_visible()
    expect(screen(f".keeper .driver-{ada} [data-face=calm]")).to_be_attached()
    screen.tap()
    screen(".note-pile").nth(1).tap()
    # Over an exact sum, her face gives nothing away until the dots do.
    for _ in range(2):
        expect(screen(f".keeper .driver-{ada} [data-face=calm]")).to_be_attached()
        press(screen, "help")
    expect(screen(f".keeper .driver-{ada} [data-face=glad]")).to_be_attached()


def expect_inside_the_stall(screen, selector):
    for size in *layout.TIGHT_SIZES, *layout.ROOMY_SIZES:
        screen.resize(size)
        stall, bubble = screen(".stall").bounding_box(), screen(selector).bounding_box()
        for start, length in ("x", "width"), ("y", "height"):
            assert 0 <= bubble[start] - stall[start] <= stall[length] - bubble[length], size


def test_a_full_row_of_dots_stays_inside_the_stall(screen):
    counting(screen, "pay", [1], ["go-to:30"]).tap_until(".counter")
    expect_inside_the_stall(screen, ".debt")


def test_the_dots_that_explain_the_change_stay_inside_the_stall(screen):
    counting(screen, "change", [1], ["go-to:14"]).tap_until(".note-pile:visible")
    for pile in 1, 4:
        screen(".note-pile").nth(pile).tap()
    screen.tap_until(".answer")
    for _ in range(2):
        press(screen, "help")
    screen(".working .dots").wait_for()
    expect_inside_the_stall(screen, ".sum")
