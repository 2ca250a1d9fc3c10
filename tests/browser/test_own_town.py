"""A home-made town, from the shelf to the table."""

import pytest
from playwright.sync_api import expect

from monopoly_junior.engine.editions.reader import find_edition
from monopoly_junior.language.catalogue import catalogue
from tests.browser.test_editor import expect_named, saved, wait_for_space
from tests.browser.test_shelf import play
from tests.scenes.editor import PONY, open_editor, tile
from tests.scenes.props import press
from tests.screens import TABLET
from tests.shelves import ZOO

pytestmark = [pytest.mark.one_screen, pytest.mark.slow]


def test_a_new_town_changes_its_names_pictures_and_prices_and_is_tried_and_played(screen):
    screen.open("workshop").choose("New town")
    expect(screen.page.get_by_label("The town's name")).to_have_value("My town")
    expect(screen(".park-tools button")).to_have_text(["Cards", "Try it", "Print", "Play"])
    screen.tap(tile(screen, 0))
    picture = screen.button("Change the picture").bounding_box()
    assert picture["x"] + picture["width"] / 2 == pytest.approx(TABLET[0] / 2, abs=2)
    screen.tap(tile(screen, ZOO))
    expect(screen(".bench-tools button:visible, .pot:visible")).to_have_count(0)
    screen.choose("Change the picture")
    expect(screen(".picture-chooser h3")).to_have_text(["Near home", "In the town", "At the fair"])
    screen.choose("Pony Ride", "More expensive")
    wait_for_space(screen, ZOO, price=5)
    town = find_edition("town").to_json() | {"name": "My town"}
    town["spaces"][ZOO] |= {"name": "Pony Ride", "picture": "pony-ride", "price": 5}
    assert saved(screen) == town

    screen.choose("Done", "Try it")
    expect(screen(".finding")).to_have_count(3, timeout=30_000)
    screen.page.keyboard.press("Escape")
    screen.choose("Play")
    expect(screen("h1")).to_have_text("My town")
    board = play(screen)
    place = board["spaces"][ZOO]
    assert (board["ruleset"], place["picture"], place["price"]) == ("town", "pony-ride", 5)


def test_a_park_takes_a_picture_of_the_town_with_its_name(screen):
    open_editor(screen).tap(tile(screen, PONY))
    screen.choose("Change the picture", "Swimming Pool")
    wait_for_space(screen, PONY, name="Swimming Pool", picture="swimming-pool")
    screen.page.reload()
    expect_named(screen, PONY, "Swimming Pool")
    expect(tile(screen, PONY).locator(".art-swimming-pool .j-bob")).to_be_attached()


def test_the_file_to_start_from_is_a_town_while_the_town_is_chosen(screen, tmp_path):
    screen.open("workshop").choose(f"Play {catalogue().say('grown-ups.town')}")
    press(screen, "grown-ups")
    with screen.page.expect_download() as coming:
        screen.choose("Get a file to start from")
    coming.value.save_as(file := tmp_path / coming.value.suggested_filename)
    assert (file.name, find_edition(file).deck) == ("my-town.toml", find_edition("town").deck)
