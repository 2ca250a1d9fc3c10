"""Faces on the first screen and for guests, stickers at the ending, and the album."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from monopoly_junior.rooms.rides import STICKERS
from tests.scenes.album import CHILDREN
from tests.screens import STUCK_VOICES, VOICES
from tests.servers import BLUE, GUEST, RED, wait_until

pytestmark = pytest.mark.slow

ADA = CHILDREN[0]
RIDES, PLACES = STICKERS["park"], STICKERS["town"]


def ride_once(screen):
    """Ada starts, and lands on the Balloon Stand. Ben gets no turn."""
    screen.start(ADA, CHILDREN[1], faces=[6, 1, 2]).after(3).api.act({"close": True})
    screen(".counted").wait_for()
    return screen


def play(screen):
    screen.tap(screen("button:has(> .art-play)"))
    screen.follow_game()
    screen.ready()
    return screen.api.people()["seats"]


def tap_face(screen, car, name):
    screen(f".place.car-{car} .driver").tap()
    screen(".known", has_text=name).tap()
    expect(screen("dialog")).to_have_count(0)


@pytest.mark.one_screen
def test_plain_play_earns_a_sticker_that_is_in_the_album_on_the_first_screen(screen):
    play(screen.open())
    while not any(screen.api.private("GET", "/summary").json()["stickers"][0]["all"]):
        screen.api.move()
    screen.api.act({"close": True})
    earned = screen.api.private("GET", "/summary").json()["stickers"][0]["earned"]
    expect(screen(".counted .earned")).to_have_count(1)
    expect(screen(".earned b")).to_have_text(f"+{len(earned)}")
    screen.open().button("Red's album").tap()
    expect(screen(".spot.found")).to_have_count(len(earned))
    expect(screen(".spot.missing")).to_have_count(len(RIDES) - len(earned))


def test_the_ending_tells_of_new_stickers_and_enter_still_plays_again(screen):
    first = ride_once(screen).api.game
    screen.expect_told("Ada gets a new sticker!")
    expect(screen.button("Ben's album")).to_be_visible()
    screen.button("Ada's album, Ada gets a new sticker!, Balloon Stand").tap()
    expect(screen(".spot.fresh")).to_have_accessible_name("Balloon Stand")
    screen.button("Close").tap()
    screen.ready()
    screen.press_enter()
    wait_until(lambda: screen.page.evaluate("location.hash") != f"#game={first}")


@pytest.mark.needs_server
@pytest.mark.parametrize(
    ("stickers", "full"),
    [((*RIDES, *PLACES), ["album"]), (RIDES, ["page"]), ((*RIDES[:-1], *PLACES), [])],
)
def test_the_ending_says_that_a_page_or_album_is_full_only_when_it_is(screen, stickers, full):
    def with_the_rest(route):
        summary = screen.api.private("GET", "/summary").json()
        summary["stickers"][0]["all"] = stickers
        route.fulfill(json=summary)

    screen.page.route("**/summary", with_the_rest)
    ride_once(screen).expect_told("Ada gets a new sticker!")
    assert re.findall(r"The (\w+) is full!", screen("[role=log]").inner_text()) == full


def test_a_sticker_plays_its_ride_with_her_driver_by_keyboard_and_says_its_name(screen):
    screen.page.add_init_script(STUCK_VOICES)
    ride_once(screen).page.evaluate("(voices) => { window.voices = voices; }", VOICES)
    screen(".earned").first.tap()
    screen(".album-park").wait_for()
    screen.button("Pony Ride: still to find").tap()
    expect(screen(".album [role=status]")).to_have_text("Pony Ride: still to find")
    expect(screen("dialog")).to_have_count(1)
    screen.button("Balloon Stand").focus()
    screen.page.keyboard.press("Shift")
    screen.press_enter()
    expect(screen("[data-ride=balloon-stand] [data-driver=scarf]")).to_be_visible()
    assert screen.page.evaluate("window.spoken").count(["english", "Balloon Stand"]) == 1
    screen.page.keyboard.press("Escape")
    expect(screen(".spot.found")).to_be_focused()


def test_a_full_album_is_celebrated_and_no_sticker_lies_on_another(screen):
    tap_face(screen.start(ADA, BLUE).open(), "red", "Ada")
    full = {"id": ADA["profile"], "driver": "scarf", "name": "Ada", "stickers": RIDES}
    screen.page.route("**/profiles", lambda route: route.fulfill(json=[full]))
    screen.button("Ada's album").tap()
    expect(screen(".album [role=status]")).to_contain_text("every ride in the park")
    expect(screen(".spot.found")).to_have_count(len(RIDES))
    expect(screen(".parked .art-crown")).to_be_visible()
    for size in (360, 600), (640, 360):
        screen.resize(size)
        for spot in screen(".spot").all():
            spot.tap(trial=True)


def test_the_page_turns_to_the_town_which_has_its_own_stickers_and_tally(screen):
    tap_face(screen.start(ADA, BLUE).open(), "red", "Ada")
    ada = {"id": ADA["profile"], "driver": "scarf", "name": "Ada", "stickers": PLACES}
    screen.page.route("**/profiles", lambda route: route.fulfill(json=[ada]))
    screen.button("Ada's album").tap()
    expect(screen(".tally")).to_have_text(f"0/{len(RIDES)}")
    screen.button("Town").tap()
    expect(screen(".tally")).to_have_text("16/16")
    expect(screen(".album [role=status]")).to_contain_text("every place in town")
    expect(screen(".parked .art-token-red")).to_be_visible()
    for size in (360, 600), (640, 360):
        screen.resize(size)
        for spot in screen(".spot").all():
            spot.tap(trial=True)
    screen.button("Boardwalk").tap()
    expect(screen("[data-ride=boardwalk] [data-driver=scarf]").first).to_be_visible()
    screen.choose("Close", "Park")
    expect(screen(".spot.missing")).to_have_count(len(RIDES))
    expect(screen(".confetti")).to_have_count(0)


def test_an_album_that_did_not_load_says_so_and_opens_at_the_next_tap(screen):
    screen.expects_failed_requests = True
    screen.page.route("**/screens/album/album.js", lambda route: route.abort())
    screen.open().button("Red's album").tap()
    expect(screen("[role=alert]")).to_contain_text("could not be fetched")
    screen.choose("Close", "Red's album")
    expect(screen(".spot.missing")).to_have_count(len(RIDES))


@pytest.mark.one_screen
def test_two_children_share_a_tablet_and_a_new_driver_keeps_the_album(screen):
    tap_face(ride_once(screen).open(), "red", "Ben")
    tap_face(screen, "green", "Ada")
    tap_face(screen, "red", "Ada")
    expect(screen.page.get_by_label("Green: name")).to_have_value("Ben")
    screen.page.get_by_label("Red: name").tap()
    screen(".known").first.wait_for()
    screen.choose("Change my driver", "Panda", "Ada's album")
    expect(screen(".spot.found")).to_have_accessible_name("Balloon Stand")
    screen.button("Close").tap()
    screen(".place.car-yellow .driver").tap()
    screen(".known").first.wait_for()
    screen.choose("Someone new", "Lion")
    ada, _, ben, new = play(screen)
    assert [seat["driver"] for seat in (ada, ben, new)] == ["panda", "fox", "lion"]
    assert [ada["profile"], ben["profile"]] == [ADA["profile"], CHILDREN[1]["profile"]]
    assert new["profile"] not in (None, ada["profile"], ben["profile"])


@pytest.mark.one_screen
def test_a_grown_up_renames_a_profile_and_is_asked_before_deleting_it(screen):
    tap_face(ride_once(screen).open(), "red", "Ada")
    screen.choose("For grown-ups", "Players")
    screen.page.get_by_label("Ada: name").fill("<i>Addie")
    screen.press_enter()
    screen.choose("Close", "Close")
    expect(screen.page.get_by_label("Red: name")).to_have_value("<i>Addie")
    screen.choose("For grown-ups", "Players")
    screen(".profiles").wait_for()
    screen.choose("Delete <i>Addie", "Go back")
    expect(screen(".profiles li")).to_have_count(2)
    screen.choose("Delete <i>Addie", "Delete")
    expect(screen(".profiles li")).to_have_count(1)
    screen.choose("Close", "Close")
    expect(screen.page.get_by_label("Red: name")).to_have_value("")
    assert play(screen)[0]["profile"] not in (None, ADA["profile"])


@pytest.mark.needs_server
def test_play_keeps_a_driver_and_level_that_were_changed_on_another_device(screen):
    profile = play(screen.open())[0]["profile"]
    pick = {"id": profile, "driver": "panda", "level": "pay"}
    assert screen.api.private("POST", "/profile", seat=0, profile=pick).is_success
    screen.open()(".place.car-red [data-driver=panda]").wait_for()
    seat = play(screen)[0]
    assert (seat["profile"], seat["driver"], seat["level"]) == (profile, "panda", "pay")


@pytest.mark.one_screen
def test_settings_from_before_there_were_profiles_start_the_same_game(new_screen):
    saved = Path(__file__).parents[1] / "formats" / "settings-1.json"
    screen = new_screen(preferences=json.loads(saved.read_text(encoding="utf-8")))
    expect(screen.open().button("Short game")).to_have_attribute("aria-pressed", "true")
    zoe, robot, ben = play(screen)
    assert [zoe["level"], robot["bot"], ben["level"]] == ["count", "sharp", "pay"]
    assert len({zoe["profile"], ben["profile"], None}) == 3
    scene = screen.api.private("GET", "/scene").json()
    assert [player.get("name", "") for player in scene["players"]] == ["Zoë", "", "Ben"]
    assert scene["state"]["cash"] == [40, 31, 31]
    assert (scene["rules"]["closing_round"], scene["rules"]["safe_booths"]) == (7, True)
    assert not scene["rules"].get("two_dice")


def join(guest, host):
    guest.open(f"join={host.private('POST', '/invite').json()['code']}").tap()
    guest(".guest-badge").wait_for()
    (knocking,) = host.people()["guests"]
    host.private("POST", "/welcome", guest=knocking["number"], seat=1, welcome=True)
    guest.follow_game()


def test_a_guest_taps_her_face_but_is_not_offered_one_that_is_playing(screen):
    host = screen.server.client()
    host.start(*CHILDREN[:3])
    host.start(ADA, {"car": "blue", "open": True})
    join(screen, host)
    expect(screen(".known > span")).to_have_text(["Ben", "Cy"])
    screen(".known", has_text="Cy").tap()
    expect(screen(".panel").last).to_contain_text("Cy")
    expect(screen(".panel [data-driver=grandpa]")).to_be_visible()
    assert screen.api.people()["seats"][1]["profile"] == CHILDREN[2]["profile"]


def test_a_guest_who_picks_nobody_still_gets_an_album_and_can_pick_later(screen):
    host = screen.server.client()
    host.start(RED, GUEST)
    join(screen, host)
    screen(".faces").wait_for()
    screen.button("Close").tap()
    wait_until(lambda: screen.api.people()["seats"][1]["profile"])
    profile = screen.api.people()["seats"][1]["profile"]
    screen("button:has(> .art-menu)").first.tap()
    screen("dialog button:has(> .art-person)").tap()
    screen.button("Pick a face").tap()
    screen(".known").wait_for()
    screen.choose("Change my driver", "Bunny")
    wait_until(lambda: screen.api.people()["seats"][1]["driver"] == "bunny")
    assert screen.api.people()["seats"][1]["profile"] == profile
