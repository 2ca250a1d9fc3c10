"""Drawing, photos and choosing pictures in the workshop, and showing them afterwards."""

import base64
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from monopoly_junior.engine.editions.reader import find_edition
from tests.classes import ok
from tests.fingers import Fingers
from tests.own_cards import CHANCE, GRANDMA, HOUSE, HOUSE_ID, SUN, family_park
from tests.pictures import (
    CAMERA,
    GREEN,
    RED,
    UPRIGHT,
    WHITE,
    as_photo,
    corners,
    from_a_phone,
    opened,
    quarters,
    saved,
    stroke,
)
from tests.scenes.editor import open_editor
from tests.scenes.pictures import give_photo, nearly_full_park, open_chooser
from tests.servers import wait_until
from tests.shelves import OTHER_PARK, Shelf

SPACE = 6
slow = pytest.mark.slow


def at_the_chooser(screen, park=None, space=SPACE):
    open_editor(screen, park or family_park())
    open_chooser(screen, space)
    return screen


def at_the_pad(screen, way="Draw"):
    screen.choose(way)
    screen(".paper").wait_for()
    return Fingers(screen)


def picture_on(screen, space=SPACE):
    return Shelf(screen.api).all()[0]["edition"]["spaces"][space]["picture"]


def finish(screen, space=SPACE, press=None):
    """Taps the tick, and gives the picture as the shelf then has it."""
    before = picture_on(screen, space)
    press() if press else screen(".easel-done").tap()
    wait_until(lambda: picture_on(screen, space) != before)
    id = picture_on(screen, space).removeprefix("own:")
    return ok(Shelf(screen.api).picture(id))


def as_shown(screen, space):
    return Image.open(BytesIO(screen(".tile").nth(space).locator("image").screenshot()))


def test_a_child_draws_with_crayons_and_undo_and_a_palm_spoils_nothing(screen):
    fingers = at_the_pad(at_the_chooser(screen))
    expect(screen(".easel-done")).to_have_attribute("aria-disabled", "true")
    fingers.down_on(1, screen.button("Clear the page"))
    fingers.down(2, 850, 850)
    fingers.draw((100, 100), (250, 100), (400, 100))
    fingers.move(2, 600, 850)
    fingers.up(2)
    fingers.up(1)
    screen.choose("Blue", "Very thick")
    fingers.draw((500, 500))
    fingers.draw((100, 900), (900, 900))
    screen.choose("Clear the page", "Undo", "Undo")
    drawn = [stroke(100, 100, 400, 100), stroke(500, 500, crayon="blue", width=150)]
    assert finish(screen) == {"strokes": drawn}
    expect(screen(".tile").nth(SPACE).locator(".art-own path")).to_have_count(2)


@slow
def test_hammering_on_draw_leaves_no_dots(new_screen):
    screen = at_the_chooser(new_screen(pace=1))
    # With time standing still, every tap follows the last at once.
    screen.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    fingers = at_the_pad(screen)
    fingers.draw((500, 500))
    fingers.draw((100, 100), (400, 100))
    assert finish(screen) == {"strokes": [stroke(100, 100, 400, 100)]}


@slow
def test_a_reload_goes_back_to_the_drawing(screen):
    at_the_pad(at_the_chooser(screen)).draw((100, 100), (400, 100))
    screen.page.reload()
    expect(screen(".paper path")).to_have_count(1)
    Fingers(screen).draw((100, 300), (400, 300))
    assert finish(screen) == {"strokes": [stroke(100, 100, 400, 100), stroke(100, 300, 400, 300)]}
    screen.page.reload()
    open_chooser(screen, SPACE)
    expect(screen(".unfinished, .easel")).to_have_count(0)


@slow
@pytest.mark.parametrize("storage", ["open", "blocked"])
def test_a_drawing_that_was_closed_waits_in_the_chooser(screen, storage):
    if storage == "blocked":
        screen.context.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, name, { get() { throw new DOMException("no"); } });
        }""")
    at_the_chooser(screen)
    for height in (100, 300):
        at_the_pad(screen).draw((100, height), (400, height))
        screen.choose("Close")
        screen(".easel").wait_for(state="detached")
    at_the_pad(screen, "Finish drawing 2")
    assert finish(screen) == {"strokes": [stroke(100, 100, 400, 100)]}
    screen(".on-bench").tap()
    expect(screen(".unfinished")).to_have_count(1)


@slow
def test_an_unfinished_drawing_goes_with_its_park_and_with_no_other(screen):
    Shelf(screen.api).keep(family_park() | {"name": "Zoo"}, OTHER_PARK)
    at_the_pad(at_the_chooser(screen)).draw((100, 100), (400, 100))
    for name, left in ("Zoo", 1), ("Our street", 0):
        screen.open("workshop").choose(f"More for {name}", "Delete")
        screen(".narrow").get_by_role("button", name="Delete").tap()
        expect(screen(".park-tile", has_text=name)).to_have_count(0)
        screen.choose("New park")
        screen(".for-park").wait_for()
        open_chooser(screen, SPACE)
        expect(screen(".unfinished")).to_have_count(left)


@slow
def test_drawing_on_makes_a_new_picture_and_leaves_the_old_one(screen):
    park = family_park()
    park["spaces"][SPACE]["picture"] = HOUSE
    at_the_pad(at_the_chooser(screen, park), "Draw more").draw((100, 100), (400, 100))
    before = park["pictures"][HOUSE_ID]["strokes"]
    assert finish(screen) == {"strokes": [*before, stroke(100, 100, 400, 100)]}
    assert picture_on(screen, GRANDMA) == HOUSE


@slow
def test_a_full_page_says_so_and_can_still_be_saved(screen):
    fingers = at_the_pad(at_the_chooser(screen, nearly_full_park(), GRANDMA), "Draw more")
    for height in (100, 300):
        fingers.draw((100, height), (400, height))
    expect(screen(".page-full")).to_have_text("What a picture! The page is full.")
    assert finish(screen, GRANDMA)["strokes"][-1] == stroke(100, 100, 400, 100)


@slow
def test_one_of_ours_or_of_the_parks_own_can_be_picked(screen):
    at_the_chooser(screen).choose("Dog")
    wait_until(lambda: picture_on(screen) == "dog")
    expect(screen(".tile .art-dog path").first).to_be_attached()
    screen(".on-bench").tap()
    expect(screen.button("Dog")).to_have_attribute("aria-pressed", "true")
    screen.choose("Your picture 1")
    wait_until(lambda: picture_on(screen) == picture_on(screen, CHANCE) == SUN)
    # Each is on a tile, in the chooser and perhaps on the bench.
    fetched = [url for url in screen.requests if "/private/pictures/" in url]
    assert len(fetched) == len(set(fetched)) == 2


@slow
def test_a_phones_photo_is_sent_small_upright_and_with_no_camera_data(screen):
    give_photo(at_the_chooser(screen), from_a_phone((3648, 5472), orientation=6))
    with screen.page.expect_request(lambda request: request.method == "PUT") as saving:
        photo = opened(finish(screen))
    assert (photo.format, photo.size, corners(photo)) == ("JPEG", (512, 512), UPRIGHT)
    (sent,) = saving.value.post_data_json["pictures"].values()
    assert not opened(sent).getexif()
    assert CAMERA.encode() not in base64.b64decode(sent["photo"])


@slow
def test_every_orientation_comes_out_upright(screen):
    at_the_chooser(screen)
    for orientation in range(1, 9):
        give_photo(screen, from_a_phone(orientation=orientation))
        assert corners(opened(finish(screen))) == UPRIGHT, orientation
        screen(".on-bench").tap()


@slow
def test_a_photo_is_cropped_and_turned_by_keys_alone(screen):
    def press(name, times=1):
        screen.button(name).focus()
        for _ in range(times):
            screen.press_enter()

    give_photo(at_the_chooser(screen), from_a_phone((400, 300)))
    screen(".cropped").wait_for()
    press("Turn")
    press("Closer", 4)
    press("Further right", 9)
    for _ in range(15):
        screen.page.keyboard.press("ArrowUp")
    # What was top left is now top right.
    assert corners(opened(finish(screen, press=lambda: press("Done")))) == [RED] * 4


@slow
def test_a_photo_follows_a_pinch_and_a_drag(screen):
    give_photo(at_the_chooser(screen), from_a_phone((400, 300)))
    screen(".cropped").wait_for()
    fingers = Fingers(screen)
    fingers.down(0, 400, 500)
    fingers.down(1, 600, 500)
    fingers.move(0, 200, 500)
    fingers.move(1, 800, 500)
    fingers.up(0)
    fingers.up(1)
    fingers.draw((900, 100), (100, 900))
    assert corners(opened(finish(screen))) == [GREEN] * 4


@slow
@pytest.mark.one_screen
def test_a_saved_photo_shows_on_its_tile_after_a_reload(screen):
    give_photo(at_the_chooser(screen), from_a_phone())
    finish(screen)
    screen.page.reload()
    wait_until(lambda: corners(as_shown(screen, SPACE)) == UPRIGHT)


@slow
def test_other_kinds_of_picture_work_and_a_busy_one_is_kept_small(screen):
    see_through = quarters().convert("RGBA")
    see_through.paste((0, 0, 0, 0), (0, 24, 64, 48))
    give_photo(at_the_chooser(screen), saved(see_through, "PNG"), "misnamed.jpg")
    assert corners(opened(finish(screen))) == [RED, GREEN, WHITE, WHITE]
    screen(".on-bench").tap()
    give_photo(screen, saved(quarters((20_000, 40)), "PNG"), "panorama.png")
    assert corners(opened(finish(screen)), inset=0.05) == UPRIGHT
    screen(".on-bench").tap()
    noise = Image.frombytes("RGB", (512, 512), Random(1).randbytes(3 * 512 * 512))
    give_photo(screen, saved(noise, "WEBP", quality=95), "gravel.webp")
    assert len(base64.b64decode(finish(screen)["photo"])) <= 60_000


@slow
def test_what_cannot_be_read_gets_a_plain_message_and_changes_nothing(screen):
    jpeg = saved(quarters())
    frame = jpeg.index(b"\xff\xc0")
    vast = jpeg[: frame + 5] + (16_000).to_bytes(2) * 2 + jpeg[frame + 9 :]
    heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200)
    unreadable = "This browser cannot read that file as a photo."
    at_the_chooser(screen)
    for content, told in [(heic, unreadable), (b"", unreadable), (vast, "250 megapixels")]:
        give_photo(screen, content)
        expect(screen("[role=alert]")).to_contain_text(told)
        screen.choose("Close")
        screen(".notice").wait_for(state="detached")
    assert picture_on(screen) == family_park()["spaces"][SPACE]["picture"]
    give_photo(screen, jpeg)
    assert corners(opened(finish(screen))) == UPRIGHT


@slow
def test_a_park_with_no_room_says_so_and_keeps_the_drawing(screen):
    park = find_edition("classic").to_json() | {"format": 2, "pictures": {}}
    jpeg = saved(quarters())
    # 24 of these leave less room than a stroke takes.
    heavy = as_photo(jpeg[:-2].ljust(218_739 - 2, b"\0") + jpeg[-2:])
    for number in range(24):
        park["pictures"][f"{number:032x}"] = heavy
        park["spaces"][number + 4]["picture"] = f"own:{number:032x}"
    at_the_pad(at_the_chooser(screen, park)).draw((100, 100), (400, 100), (400, 400))
    screen.choose("Done")
    expect(screen("[role=alert]")).to_contain_text("no room for another picture")
    screen.choose("Close")
    expect(screen(".unfinished")).to_have_count(1)


@slow
def test_a_picture_that_was_refused_at_first_fills_itself_in_later(screen):
    screen.expects_failed_requests = True
    refusal = {"code": "no_picture", "message": "Not yet."}
    screen.page.route(
        f"**/pictures/{HOUSE_ID}", lambda route: route.fulfill(status=404, json=refusal), times=1
    )
    open_editor(screen, family_park())
    expect(screen(".tile").nth(GRANDMA).locator(".art-own path")).to_have_count(2)
