"""A teacher's grid and a real tablet."""

import pytest
from playwright.sync_api import expect

from tests.classes import Tablet, ok
from tests.scenes.live import CHILDREN, lesson_under_way, tell

pytestmark = pytest.mark.slow
_WRONG_CLOCK = "{ const now = Date.now; Date.now = () => now() + 864e5; }"


def test_she_sees_a_tablet_play_pauses_it_and_ends_its_lesson(new_screen):
    desk, child = new_screen(), new_screen()
    teacher, _ = lesson_under_way(desk, ["Ada", "Ben"], [1])
    tablet = Tablet(child.api, teacher.code).knock()
    ok(teacher.post("/welcome", tablets=[2]))
    ok(teacher.post("/end", minutes=30))
    ok(tablet.post("group", pupils=teacher.pupils[1:]))
    child.context.add_init_script(_WRONG_CLOCK)
    child.open(f"tablet={teacher.code}").tap(child.button("Play"))
    card = desk('.live-card[data-tablet="2"]')
    expect(card).to_contain_text("BenTo rollRound 1")

    card.locator(".live-level").click()
    desk(".levels").get_by_role("button", name="Watch", exact=True).click()
    desk.page.keyboard.press("Escape")
    expect(card.locator(".live-level .art-watch")).to_be_visible()
    expect(card.locator(".live-level")).to_be_focused()

    desk.button("Eyes on me").click()
    expect(child(".curtain")).to_be_visible()
    expect(card).to_contain_text("Paused")
    desk.button("Carry on").click()
    expect(card).to_contain_text("To roll")

    desk.button("Last round").click()
    desk("dialog").get_by_role("button", name="Last round").click()
    expect(desk.button("Allow new games")).to_be_visible()
    while not child(".ending").count():
        child.tap_if_asked()
    expect(card).to_contain_text("Finished")
    expect(card.locator(".live-round")).to_be_empty()


def test_thirty_cards_fit_a_laptop_and_keep_their_places_and_the_focus(new_screen):
    desk = new_screen(size=(1366, 700))
    _, tablets = lesson_under_way(desk, CHILDREN, [1] * 30)
    last = desk(".live-card").last
    expect(last).to_be_in_viewport(ratio=1)
    place = last.bounding_box()
    desk(".live-level").first.focus()
    tell(tablets[0], doing="exercise", skill="change", misses=2, round=4)
    expect(desk(".live-card").first).to_contain_text("Stuck · Change")
    expect(desk(".live-level").first).to_be_focused()
    assert last.bounding_box() == place


def test_sixteen_cards_are_larger_and_still_fit_a_laptop_and_a_tablet(new_screen):
    desk = new_screen(size=(1366, 700))
    lesson_under_way(desk, CHILDREN, [2] * 14 + [1] * 2)
    for size in (1366, 700), (1024, 768), (768, 1024):
        desk.resize(size)
        expect(desk(".live-card").last).to_be_in_viewport(ratio=1)
        assert desk(".live-card").last.bounding_box()["width"] > 230
