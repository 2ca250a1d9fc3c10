import pytest
from playwright.sync_api import expect

from monopoly_junior.language.catalogue import languages
from tests import layout
from tests.scenes import FOUR, LONG_NAMES, SCENES, with_long_names
from tests.servers import BLUE, GUEST, RED
from tests.towns import start_town

PHONES = [layout.SMALL_PHONE, layout.SMALL_PHONE_SIDEWAYS]
# Those that are shown on the lawn and name two players or more, or a player and a space.
LONG_LINES = ["tied", "paid-double-fee", "paid-short", "replaced"]
_TELL = """async ([key, names]) => {
  const modules = `/static/${document.body.dataset.build}/js`;
  const { listOf, money, say } = await import(`${modules}/model/words.js`);
  const { Caption } = await import(`${modules}/screens/table/caption.js`);
  const [player, other] = names.slice(-2);
  const slots = { player, other, players: listOf(names), space: "Süßigkeitenladen" };
  const caption = new Caption();
  caption.show(say(key, { ...slots, amount: money(198), owed: money(198) }));
  document.querySelector(".caption").replaceWith(caption.element);
}"""
_MENU_IN_REACH = """() => [...document.querySelectorAll(".menu")].some((menu) => {
  const { x, y, width, height } = menu.getBoundingClientRect();
  return menu.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
_UNDER_THE_NOTICE = """() => {
  const { bottom } = document.querySelector(".table > .banners").getBoundingClientRect();
  return [...document.querySelectorAll(".panel, .menu, .sheet")]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .filter((part) => part.getBoundingClientRect().top < bottom - 1)
    .map((part) => `under the notice: ${part.className}`);
}"""


def faults_with_a_notice(screen):
    for size in PHONES:
        screen.resize(size)
        for fault in screen.page.evaluate(_UNDER_THE_NOTICE) + layout.faults(screen):
            yield f"{size} {fault}"


def knock(screen, *seats):
    code = screen.api.private("POST", "/invite").json()["code"]
    for seat in seats:
        screen.server.client().knock(code, seat)


def test_a_choice_to_buy_leaves_everyones_cash_in_sight(screen):
    screen.start(*FOUR, faces=[6, 1, 1, 1, 3], rules={"optional_buying": True}).after(5)
    screen(".choice[aria-disabled=false]").wait_for()
    for size in PHONES:
        screen.resize(size)
        expect(screen(".cash").filter(visible=True)).to_have_text(["$31"] * 4)
        layout.expect_none(layout.faults(screen))


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_the_longest_sentences_leave_room_for_the_panels_and_the_die(new_screen, language):
    screen = with_long_names(new_screen(locale=language))
    screen.start(*FOUR, faces=[6, 1, 1, 1], rules={"closing_round": 10}).after(4).ready()
    faults = []
    for line in LONG_LINES:
        screen.page.evaluate(_TELL, [f"story.{line}", list(LONG_NAMES.values())])
        faults += [f"{line} {fault}" for fault in layout.faults_at(screen)]
    layout.expect_none(faults)


@pytest.mark.slow
@pytest.mark.parametrize("font", [16, 32])
@pytest.mark.parametrize("language", languages())
def test_the_fullest_notices_keep_above_the_panels(new_screen, language, font):
    screen = with_long_names(new_screen(locale=language))
    layout.set_font(screen, font)
    screen.start(*FOUR, faces=[6, 1, 1, 1]).after(4).ready()
    knock(screen, 3, 2, 1)
    expect(screen(".knock .others")).to_contain_text("2")
    layout.expect_none(list(faults_with_a_notice(screen)))


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_a_guest_sees_the_cash_while_a_robot_has_her_car(new_screen, language):
    screen = new_screen(locale=language)
    host = screen.server.client()
    host.start(RED, GUEST | {"name": LONG_NAMES["yellow"]})
    host.admit(screen.api, 1)
    host.private("POST", "/cover", seat=1, cover="bot")
    screen.open_game()(".covered").wait_for()
    screen(".die .art-offline").wait_for()
    layout.expect_none(list(faults_with_a_notice(screen)))


@pytest.mark.slow
def test_a_notice_with_one_picture_has_its_buttons_after_its_words(screen):
    host = screen.server.client()
    host.start(RED, GUEST)
    host.admit(screen.api, 1)
    screen.open_game()(".panel").first.wait_for()
    host.start(RED, BLUE)
    screen(".moved-on").wait_for()
    layout.expect_none(list(faults_with_a_notice(screen)))
    words, replies = (screen(f".banner {part}").bounding_box() for part in (".grow", ".replies"))
    assert words["x"] + words["width"] <= replies["x"]


@pytest.mark.slow
def test_the_counter_makes_room_for_a_knock(screen):
    start_town(screen, RED | {"level": "pay"}, BLUE, faces=[1]).open_game()
    screen.tap_until(".note-pile:visible")
    knock(screen, 1)
    screen(".knock").wait_for()
    layout.expect_none(list(faults_with_a_notice(screen)))


@pytest.mark.slow
@pytest.mark.parametrize("scene", ["ways_round_go", "card", "town_choices", "replay_choices"])
def test_the_menu_is_in_reach_during_every_choice(screen, scene):
    for step in SCENES[scene](screen):
        for size in [] if screen("dialog[open]").count() else layout.TIGHT_SIZES:
            screen.resize(size)
            assert screen.page.evaluate(_MENU_IN_REACH), (step, size)
