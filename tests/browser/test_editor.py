import pytest
from playwright.sync_api import expect

from tests.own_cards import GRANDMA, family_park
from tests.scenes.editor import CHANCE, HELICOPTER, PONY, open_editor, tile
from tests.screens import PHONE
from tests.servers import wait_until
from tests.shelves import PARK, Shelf

pytestmark = pytest.mark.one_screen

MARKUP = "<img src=x onerror=f()>"
WATER_SLIDE = 14
SAVES = "**/api/private/parks/*"
OVERLAPS = """(parts) => {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.flatMap((a, n) => boxes.slice(n + 1).filter((b) => meet(a, b))).length;
}"""
ON_TOP = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width * 0.8, y + height * 0.2));
}"""


def saved(screen):
    (park,) = Shelf(screen.api).all()
    return park["edition"]


def wait_for_space(screen, number, **parts):
    wait_until(lambda: parts.items() <= saved(screen)["spaces"][number].items())


def rename(screen, number, name):
    screen.tap(tile(screen, number))
    screen(".for-bench .name-sign input").fill(name)


def expect_named(screen, number, name):
    expect(tile(screen, number).locator(".name")).to_have_text(name)


def test_a_space_is_changed_by_touch_saved_and_undone(screen):
    open_editor(screen).tap(tile(screen, PONY))
    screen.choose("Change the picture", "Dog")
    expect_named(screen, PONY, "Dog")
    screen.choose("More expensive", "More expensive", "orange", "Swap")
    screen.tap(tile(screen, 0))
    expect(screen(".caption")).to_contain_text("This one stays here.")
    screen.tap(tile(screen, WATER_SLIDE))
    wait_for_space(screen, WATER_SLIDE, name="Dog", picture="dog", colour="orange", price=6)
    park = saved(screen)
    assert [park["spaces"][n]["colour"] for n in (HELICOPTER, PONY)] == ["orange", "yellow"]
    assert f"go-to:{PONY}" in park["deck"]
    screen.choose(*["Undo"] * 4)
    expect(screen.button("Undo")).to_be_disabled()
    wait_for_space(screen, PONY, name="Pony Ride", picture="pony-ride", colour="yellow", price=4)


@pytest.mark.slow
def test_what_is_left_to_do_is_marked_and_play_leads_there(new_screen):
    screen = open_editor(new_screen(size=PHONE))
    screen.tap(tile(screen, PONY))
    screen.choose("Transform", "A picnic: nothing to pay.", "Done")
    expect(screen(".tile:has(.art-problem)")).to_have_count(1)
    screen.tap(screen.button("Play"))
    expect(tile(screen, HELICOPTER)).to_have_attribute("aria-current", "true")
    expect(screen(".caption")).to_contain_text("It needs a partner.")
    screen.tap(tile(screen, 0))
    screen.tap(screen(".caption"))
    expect(tile(screen, HELICOPTER)).to_have_attribute("aria-current", "true")
    screen.tap(tile(screen, CHANCE))
    screen.choose("Transform", "A ride: put up your booth.", "Colour", "pink", "Done")
    screen(".name-sign input").fill(MARKUP)
    screen.tap(screen.button("Play"))
    expect(screen(".home h1")).to_have_text(MARKUP)
    assert [saved(screen)["spaces"][n]["colour"] for n in (CHANCE, HELICOPTER)] == ["pink"] * 2


@pytest.mark.slow
def test_a_keyboard_does_it_all(screen):
    keys = open_editor(screen).page.keyboard
    tile(screen, 0).focus()
    for key in ("ArrowLeft", "ArrowLeft", "Enter", "Tab"):
        keys.press(key)
    keys.type("  Our   shop ")
    for key in ("Tab", "Tab", "PageUp", "ArrowDown"):
        keys.press(key)
    wait_for_space(screen, 2, name="Our shop", price=10)
    screen.button("Swap").press("Enter")
    for key in ("ArrowUp", "Enter", "Escape"):
        keys.press(key)
    expect(tile(screen, 24)).to_be_focused()
    expect_named(screen, 24, "Our shop")
    for key in ("Control+z", "Control+z", "Control+z", "Control+Shift+z"):
        keys.press(key)
    wait_for_space(screen, 2, name="Our shop", price=1)


@pytest.mark.slow
def test_a_stock_name_stays_in_every_language_unless_it_is_changed(new_screen):
    screen = open_editor(new_screen(locale="de-DE"))
    for typed in ("", "Ponyreiten"):
        rename(screen, PONY, "Oma")
        wait_for_space(screen, PONY, name="Oma")
        screen(".name-sign input").fill(typed)
        wait_for_space(screen, PONY, name="Pony Ride")
    screen.choose("Bild ändern", "Hund")
    expect(screen(".name-sign input")).to_have_value("Hund")
    wait_for_space(screen, PONY, name="Dog")


@pytest.mark.slow
def test_undo_brings_back_a_drawing_that_the_shelf_had_dropped(screen):
    open_editor(screen, family_park() | {"deck": ["go-to:0"]})
    expect(tile(screen, GRANDMA).locator(".line-red")).to_have_count(1)
    screen.tap(tile(screen, GRANDMA))
    screen.choose("Change the picture", "House")
    wait_for_space(screen, GRANDMA, name="Grandma", picture="house")
    screen.choose("Undo")
    wait_for_space(screen, GRANDMA, picture=family_park()["spaces"][GRANDMA]["picture"])
    screen.page.reload()
    expect(tile(screen, GRANDMA).locator(".line-red")).to_have_count(1)


@pytest.mark.slow
@pytest.mark.needs_server
def test_changes_show_with_no_connection_and_outlast_a_reload(screen):
    screen.expects_failed_requests = True
    page = open_editor(screen).page
    page.route(SAVES, lambda r: r.abort() if r.request.method == "PUT" else r.continue_())
    rename(screen, PONY, MARKUP)
    expect_named(screen, PONY, MARKUP)
    page.reload()
    expect_named(screen, PONY, MARKUP)
    assert saved(screen)["spaces"][PONY]["name"] == "Pony Ride"
    page.unroute(SAVES)
    wait_for_space(screen, PONY, name=MARKUP)
    page.wait_for_function("() => localStorage.length === 0")


@pytest.mark.slow
@pytest.mark.needs_server
def test_a_change_that_the_shelf_refuses_is_told_of_and_kept(screen):
    screen.expects_failed_requests = True
    page = open_editor(screen).page
    refusal = {"code": "shelf_full", "message": "No room."}
    page.route(SAVES, lambda route: route.fulfill(status=409, json=refusal), times=1)
    rename(screen, PONY, "Grandma")
    expect(screen("dialog [role=alert]")).to_have_text("The last change is not saved yet. No room.")
    screen.choose("Close", "More expensive")
    wait_for_space(screen, PONY, name="Grandma", price=5)
    expect(screen(".caption")).to_contain_text("Tap the big picture")


@pytest.mark.slow
def test_no_corner_on_the_bench_covers_its_tick(new_screen):
    screen = open_editor(new_screen(size=PHONE))
    for corner in (0, 10, 16, 26):
        screen.tap(tile(screen, corner))
        assert screen.button("Done").evaluate(ON_TOP)


@pytest.mark.slow
@pytest.mark.needs_server
def test_the_tools_keep_apart_between_a_phone_and_a_tablet(screen):
    open_editor(screen).tap(tile(screen, PONY))
    for size in (800, 600), (600, 800), (1280, 620), (740, 740), (740, 900), (960, 740):
        screen.resize(size)
        assert screen(".for-bench :is(button, input):visible").evaluate_all(OVERLAPS) == 0, size


@pytest.mark.slow
def test_two_tabs_keep_each_others_changes(screen):
    screen.expects_failed_requests = True
    first, second = open_editor(screen).page, screen.context.new_page()
    second.goto(first.url)
    second.locator(".for-park").wait_for()
    rename(screen, PONY, "Grandma")
    wait_for_space(screen, PONY, name="Grandma")
    screen.page = second
    rename(screen, HELICOPTER, "Grandpa")
    wait_for_space(screen, HELICOPTER, name="Grandpa")
    expect_named(screen, PONY, "Grandma")
    screen.page = first
    first.evaluate("dispatchEvent(new Event('focus'))")
    expect_named(screen, HELICOPTER, "Grandpa")
    assert saved(screen)["spaces"][PONY]["name"] == "Grandma"


@pytest.mark.slow
def test_a_long_name_shows_whole_on_a_phones_sign(new_screen):
    name = "Großmutter Wilhelminas Wunderpark am See"
    screen = open_editor(new_screen(size=(360, 640)), family_park() | {"name": name})
    sign = screen(".wrapped-name")
    expect(sign).to_have_attribute("data-name", name)
    assert sign.evaluate(
        "(s) => [s.scrollWidth - s.clientWidth, s.scrollHeight - s.clientHeight]"
    ) == [0, 0]
    screen.page.get_by_label("The park's name").tap()
    expect(sign).to_be_hidden()


@pytest.mark.slow
def test_a_deleted_parks_address_says_so_over_the_shelf(screen):
    screen.expects_failed_requests = True
    screen.open(f"workshop={PARK}")
    expect(screen("dialog [role=alert]")).to_have_text("That park is no longer on the shelf.")
    expect(screen("h1")).to_have_text("Our parks and towns")
    screen.choose("Close", "New park")
    screen(".for-park").wait_for()
