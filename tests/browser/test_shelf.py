import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from monopoly_junior.engine.editions.reader import find_edition
from monopoly_junior.language.catalogue import catalogue
from tests.own_cards import GRANDMA, family_park
from tests.servers import wait_until
from tests.shelves import PARK, Shelf, unready

pytestmark = [pytest.mark.slow, pytest.mark.one_screen]

FORMATS = Path(__file__).parents[1] / "formats"
BUILT_IN = ["Classic, 25 cards", "Classic, 24 cards", catalogue().say("grown-ups.town")]


def expect_parks(screen, *names):
    expect(screen(".park-tile h2")).to_have_text([*names, *BUILT_IN])


def choose_street(screen):
    Shelf(screen.api).keep(family_park())
    screen.open("workshop")
    with screen.saving():
        screen.choose("Play Our street")
    expect(screen("h1")).to_have_text("Our street")


def play(screen, button="Play"):
    """Gives the board of the game that begins."""
    screen.tap(screen.button(button))
    screen.follow_game()
    screen.ready()
    return screen.api.private("GET", "/scene").json()["board"]


def test_a_park_is_copied_and_deleted_and_never_by_one_tap(screen):
    Shelf(screen.api).keep(family_park())
    screen.open().choose("Workshop", "More for Our street", "Make a copy")
    expect_parks(screen, "Our street 2", "Our street")
    screen.choose("More for Our street", "Delete")
    expect(screen(".narrow [data-main]")).to_have_text("Go back")
    screen.page.keyboard.press("Escape")
    assert len(Shelf(screen.api).all()) == 2
    screen.choose("More for Our street", "Delete")
    screen(".narrow").get_by_role("button", name="Delete").tap()
    expect_parks(screen, "Our street 2")
    screen.page.reload()
    expect(screen(".mini-lawn .art-own .line-blue")).to_have_count(1)


@pytest.mark.needs_server
def test_a_new_park_that_was_left_alone_is_opened_again(screen):
    for _ in range(2):
        screen.open("workshop").choose("New park")
        screen.page.wait_for_url("**/#workshop=*")
    (park,) = Shelf(screen.api).all()
    assert screen.page.url.endswith(park["id"])
    assert park["edition"] == find_edition("classic").to_json() | {"name": "My park"}


def test_play_starts_the_chosen_park_as_it_now_is_and_a_begun_game_keeps_its_own(screen):
    choose_street(screen)
    expect(screen(".starts .art-own")).to_have_count(1)
    changed = family_park()
    changed["spaces"][GRANDMA]["name"] = "Granny"
    Shelf(screen.api).keep(changed)
    assert play(screen)["spaces"][GRANDMA]["name"] == "Granny"

    screen.expects_failed_requests = True
    Shelf(screen.api).delete()
    screen.open()
    expect(screen("h1")).to_have_text("Monopoly Junior")
    screen.choose("Continue")
    expect(screen(".tile").nth(GRANDMA).locator(".art-own .line-blue")).to_have_count(1)


@pytest.mark.needs_server
def test_a_chosen_park_that_was_spoilt_or_deleted_in_another_tab_says_so(screen):
    choose_street(screen)
    Shelf(screen.api).keep(unready(family_park()))
    screen.choose("Play")
    expect(screen("dialog h2")).to_have_text("This park is not ready yet.")
    screen.choose("Finish it")
    screen.page.wait_for_url(f"**/#workshop={PARK}")

    screen.expects_failed_requests = True
    screen.open()(".park-sign").wait_for()
    Shelf(screen.api).delete()
    screen.choose("Play")
    expect(screen("dialog")).to_contain_text("That park has been deleted")
    screen.choose("Close")
    expect(screen("h1")).to_have_text("Monopoly Junior")
    assert play(screen)["spaces"][GRANDMA]["name"] == "Cotton Candy"


def test_the_park_of_a_release_with_no_shelf_plays_and_moves_onto_the_shelf(new_screen):
    park = find_edition(FORMATS / "edition-1.toml").to_json()
    saved = json.loads((FORMATS / "settings-1.json").read_bytes())
    saved["setup"] |= {"edition": "park", "park": park}
    screen = new_screen(preferences=saved).open()
    expect(screen("h1")).to_have_text(park["name"])
    names = [space["name"] for space in park["spaces"]]
    assert [space["name"] for space in play(screen)["spaces"]] == names

    # The second time, it is as if another tab had not heard of the move.
    for _ in range(2):
        screen.api.http.put("/api/private/preferences", json=saved)
        screen.open("workshop")
        expect_parks(screen, park["name"])
        expect(screen("[aria-current] h2")).to_have_text(park["name"])
    assert [each["edition"] for each in Shelf(screen.api).all()] == [park]
    wait_until(lambda: not screen.api.http.get("/api/private/preferences").json()["setup"]["park"])
    screen.choose("First screen")
    assert [space["name"] for space in play(screen, "New game")["spaces"]] == names


@pytest.mark.needs_server
def test_an_unready_park_goes_by_its_file_too_whatever_its_name(screen, new_screen):
    Shelf(screen.api).keep(unready(family_park()) | {"name": "../Zoë: <b>1/2"})
    screen.open("workshop").choose("More for ../Zoë: <b>1/2")
    with screen.page.expect_download() as download:
        screen.choose("Save as a file")
    assert download.value.suggested_filename == "Zoë b 1 2.park.json"
    other = new_screen().open("workshop")
    for _ in range(2):
        other("input[type=file]").set_input_files(download.value.path())
        expect(other("dialog")).to_contain_text("This park is not ready yet.")
        other.choose("Close")
    expect_parks(other, "../Zoë: <b>1/2")


@pytest.mark.needs_server
def test_a_built_in_park_and_a_home_made_one_are_printed_from_the_shelf(screen):
    Shelf(screen.api).keep(family_park())
    screen.open("workshop")
    for name, drawings in ("Classic, 24 cards", 0), ("Our street", 1):
        screen.choose(f"More for {name}", "Print")
        screen(".print-preview .art").first.wait_for(state="attached")
        assert min(screen(".print-preview .art-own").count(), 1) == drawings
        screen.choose("Close")


@pytest.mark.needs_server
def test_tapping_on_while_the_editor_loads_makes_one_park_and_one_step_back(screen):
    held = []
    screen.page.route("**/screens/workshop/editor.js", lambda route: held.append(route))
    screen.open("workshop").choose("New park")
    screen.page.wait_for_url("**/#workshop=*")
    screen.choose("New park", "New park")
    held[0].continue_()
    screen(".for-park").wait_for()
    assert len(Shelf(screen.api).all()) == 1

    screen.open("workshop").choose("Change My park", "Change My park")
    held[1].continue_()
    screen(".for-park").wait_for()
    screen.page.go_back()
    expect_parks(screen, "My park")
    expect(screen(".deck-size")).to_have_text(["25", "24", "20"])


def test_the_cog_prints_the_edition_that_is_chosen(screen):
    Shelf(screen.api).keep(family_park())
    screen.open().choose("For grown-ups")
    for name, drawings in ("Classic, 24 cards", 0), ("Our street", 1):
        screen.page.get_by_label(name).check()
        screen.choose("Print the game")
        screen(".print-preview .art").first.wait_for(state="attached")
        assert min(screen(".print-preview .art-own").count(), 1) == drawings
        screen.choose("Close")
        screen(".print-preview").wait_for(state="detached")
