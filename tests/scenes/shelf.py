"""The shelf of parks, and a chosen park on the first screen."""

from monopoly_junior.engine.editions.reader import find_edition
from tests.own_cards import family_park
from tests.scenes.props import FOUR, ODD_PARK, in_dialog, press, scene
from tests.shelves import OTHER_PARK, Shelf, own_town, unready

LONGEST_NAME = "Großmutter Wilhelminas Riesenvergnügungspark an der Waldwies"


@scene
def shelf(screen):
    screen.open("workshop")(".mini-board").first.wait_for()
    yield "shelf-empty"
    Shelf(screen.api).keep(own_town(), "4" * 32)
    Shelf(screen.api).keep(find_edition(ODD_PARK).to_json())
    Shelf(screen.api).keep(unready(family_park()) | {"name": "Zoo"}, OTHER_PARK)
    Shelf(screen.api).keep(family_park() | {"name": LONGEST_NAME}, "3" * 32)
    screen.open("workshop")(".mini-lawn .art-own path").first.wait_for(state="attached")
    yield "shelf"
    press(screen, "menu")
    yield "park-sheet"
    press(screen, "bin")
    yield from in_dialog(screen, "park-delete", ".narrow")
    screen(".park-tile:has(.art-problem) button:has(> .art-play)").click()
    yield from in_dialog(screen, "park-unready", ".narrow")


@scene
def chosen_park(screen):
    Shelf(screen.api).keep(family_park())
    screen.open("workshop")(".mini-board").first.wait_for()
    with screen.saving():
        press(screen, "play")
    screen(".park-sign").wait_for()
    yield "park-sign"
    Shelf(screen.api).keep(family_park() | {"name": LONGEST_NAME})
    screen.start(*FOUR).open()(".convoy").wait_for()
    yield "park-sign-long"
