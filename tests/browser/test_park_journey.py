"""A home-made park from end to end, by touch: made, played together, moved, and taught with."""

import io
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from monopoly_junior.offline.site import site_files
from tests.browser.test_joining import let_in
from tests.classes import Teacher, ok
from tests.fingers import Fingers
from tests.own_cards import GRANDMA, HOUSE_ID, SUN_ID, family_park
from tests.scenes.tablets import tap_face
from tests.servers import wait_until
from tests.shelves import OTHER_PARK, PARK, Shelf, unready
from tests.site.building import with_scripted_luck
from tests.site.hosting import StaticHost

pytestmark = pytest.mark.slow

DRAWN, PHOTOGRAPHED = 3, 6
WORDS = "Ice cream for all!"


@pytest.fixture
def site(packed_engine):
    with StaticHost(site_files(with_scripted_luck(packed_engine))) as host:
        yield host


def choose_a_photo(screen):
    photo = io.BytesIO()
    Image.radial_gradient("L").resize((1600, 1200)).convert("RGB").save(photo, "JPEG")
    with screen.page.expect_file_chooser() as chooser:
        screen.choose("Photo")
    file = {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    chooser.value.set_files(file)
    screen(".cropped").wait_for()


def finish(screen):
    """Taps the tick, and waits for the dialogs to go."""
    screen.choose("Done")
    expect(screen("dialog")).to_have_count(0)


def make_a_park(screen):
    screen.open().choose("Workshop", "New park")
    screen.page.get_by_label("The park's name").fill("Our street")
    screen(".tile").nth(DRAWN).tap()
    screen.choose("Change the picture", "Draw")
    Fingers(screen).draw((200, 700), (350, 500), (500, 300), (800, 700))
    finish(screen)
    screen.page.get_by_label("Its name").fill("Grandma")
    screen(".tile").nth(PHOTOGRAPHED).tap()
    screen.choose("Change the picture")
    choose_a_photo(screen)
    finish(screen)
    screen.choose("Done", "Cards", "Pay")
    screen.page.get_by_label("Your own words").fill(WORDS)
    screen.choose("Done", "Close")


def expect_the_pictures(screen):
    """Gives what was drawn, and the photo's width as this browser decodes it."""
    tiles = screen(".tile")
    expect(tiles.nth(DRAWN)).to_contain_text("Grandma")
    stroke = tiles.nth(DRAWN).locator(".art-own path[class^=line-]").get_attribute("d")
    width = (
        tiles.nth(PHOTOGRAPHED)
        .locator(".art-own image")
        .evaluate(
            """async (shown) => {
          const image = Object.assign(new Image(), { src: shown.getAttribute("href") });
          await image.decode();
          return image.naturalWidth;
        }"""
        )
    )
    return stroke, width


def fetched_pictures(screen):
    return Counter(url.rpartition("/")[2] for url in screen.requests if "/private/pictures/" in url)


def deal_own_card_first(luck, edition):
    (card,) = (each["card"] for each in edition["deck"] if isinstance(each, dict))
    luck.top_cards = [card]
    # Red starts, and lands on Chance.
    luck.faces.extend([6, 1, 1])


def test_a_park_is_made_played_on_two_devices_and_moved_to_the_site(screen, new_screen, site):
    make_a_park(screen)
    made = expect_the_pictures(screen)
    assert made[1] == 512
    screen.choose("Play")
    expect(screen("h1")).to_have_text("Our street")
    (park,) = Shelf(screen.api).all()
    deal_own_card_first(screen.server.luck, park["edition"])
    screen(".driver").nth(1).tap()
    screen.choose("Another device")
    screen.tap(screen.button("Play"))
    screen.follow_game()

    guest, heard = new_screen(), []
    guest.page.on("websocket", lambda socket: socket.on("framereceived", heard.append))
    guest.page.goto(screen.api.private("POST", "/invite").json()["link"])
    let_in(screen, guest, "Blue")
    screen.tap()
    guest.tap()
    screen.tap()
    expect(screen(".chance-card")).to_contain_text(WORDS)
    screen.take_turn()
    guest.expect_told(WORDS)
    guest.take_turn()
    assert expect_the_pictures(guest) == expect_the_pictures(screen) == made
    assert list(fetched_pictures(guest).values()) == [1, 1]
    assert not fetched_pictures(screen)
    assert heard
    assert not any('"photo"' in frame or '"strokes"' in frame for frame in heard)
    assert Shelf(guest.api).all() == []

    screen.open().choose("Workshop", "More for Our street")
    with screen.page.expect_download() as download:
        screen.choose("Save as a file")
    name, content = download.value.suggested_filename, Path(download.value.path()).read_bytes()
    assert name == "Our street.park.json"

    tablet = new_screen(site).open()
    tablet.choose("Workshop")
    with tablet.page.expect_file_chooser() as chooser:
        tablet.choose("Open a park or town")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})
    expect(tablet("dialog")).to_contain_text("This park is now on your shelf.")
    with tablet.saving():
        tablet.choose("Play")
    tablet.open()
    expect(tablet("h1")).to_have_text("Our street")
    deal_own_card_first(site.luck, park["edition"])
    tablet.tap(tablet.button("Play"))
    tablet.follow_game()
    tablet.tap_until(".chance-card")
    expect(tablet(".chance-card")).to_contain_text(WORDS)
    tablet.take_turn()
    assert expect_the_pictures(tablet) == made


def test_a_class_plays_the_teachers_park_even_after_she_has_deleted_it(screen, new_screen):
    teacher = Teacher(screen.server)
    ok(screen.api.http.post("/api/private/classes/restore", json={"key": teacher.key}))
    Shelf(screen.api).keep(family_park())
    Shelf(screen.api).keep(unready(family_park()) | {"name": "Zoo"}, OTHER_PARK)

    screen.open(f"teach={teacher.id}").choose("Game set-up", "Short game")
    screen.page.get_by_label("Zoo").check()
    screen.choose("Done")
    expect(screen("[role=alert]:visible")).to_contain_text("Zoo cannot be played yet.")
    wait_until(lambda: teacher.look()["lesson"]["rules"])
    assert teacher.look()["lesson"]["edition"] == "classic"
    screen.choose("Close", "Game set-up")
    screen.page.get_by_label("Our street").check()
    screen.choose("Done")
    wait_until(lambda: teacher.look()["lesson"]["park"] == "Our street")
    for id in PARK, OTHER_PARK:
        Shelf(screen.api).delete(id)

    tablet = new_screen()
    teacher.admit(tablet.api)
    tap_face(tablet.open(f"tablet={teacher.code}"), teacher.pupils[0])
    tablet.tap()
    tablet.follow_game()
    expect(tablet(".tile").nth(GRANDMA).locator(".art-own .line-blue")).to_have_count(1)
    tablet.take_turn()
    assert fetched_pictures(tablet) == {HOUSE_ID: 1, SUN_ID: 1}
    stranger = screen.server.client()
    assert stranger.http.get(f"/api/private/pictures/{HOUSE_ID}").status_code == 404
    screen.page.reload()
    screen.choose("Game set-up")
    expect(screen.page.get_by_label("Our street (the class's copy)")).to_be_checked()
