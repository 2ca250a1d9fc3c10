"""The workshop's editor."""

from monopoly_junior.engine.editions.reader import find_edition
from tests.own_cards import LONG_WORDS
from tests.scenes.props import in_dialog, press, scene
from tests.shelves import PARK, ZOO, Shelf, own_town

PONY, HELICOPTER, CHANCE = 23, 22, 20


def open_editor(screen, edition=None):
    """Puts a park on the shelf, as a copy of the classic one unless it is given, and opens it."""
    edition = edition or find_edition("classic").to_json() | {"name": "Our street"}
    Shelf(screen.api).keep(edition)
    screen.open(f"workshop={PARK}")(".for-park").wait_for()
    return screen


def tile(screen, number):
    return screen(".editor .tile").nth(number)


@scene
def editor(screen):
    park = find_edition("classic").to_json() | {"name": "Großmutter Wilhelminas Wunderpark"}
    park["spaces"][PONY] |= {"name": "Süßigkeitenladen am Marktplatz", "price": 99}
    open_editor(screen, park)
    yield "editor"
    tile(screen, PONY).click()
    yield "editor-bench"
    screen.page.evaluate("document.querySelector('.colour-tool').click()")
    yield from in_dialog(screen, "editor-colours", ".choose-colour")
    press(screen, "swap")
    screen(".for-swap").wait_for()
    yield "editor-swap"
    press(screen, "close")
    press(screen, "wand")
    screen(".kinds").wait_for()
    yield "editor-kinds"
    screen("[data-kind=picnic]").click()
    tile(screen, HELICOPTER).locator(".art-problem").wait_for()
    press(screen, "check")
    yield "editor-unfinished"
    press(screen, "play")
    screen(".for-bench").wait_for()
    yield "editor-problem"


@scene
def town_editor(screen):
    town = own_town("Großmutter Wilhelminas Wunderstadt")
    town["spaces"][ZOO] |= {"name": "Süßigkeitenladen am Marktplatz", "price": 99}
    four_places = town["deck"].index("colour:pink+dark-blue")
    town["deck"][four_places] = {
        "card": "colour:pink+dark-blue",
        "words": LONG_WORDS,
        "picture": "dog",
    }
    open_editor(screen, town)
    yield "town-editor"
    press(screen, "deck")
    screen(".deck-card").first.wait_for()
    yield "town-deck"
    screen(".deck-card:has(.card-picture)").click()
    yield from in_dialog(screen, "town-card-sheet", ".card-sheet")
    screen(".card-sheet").wait_for(state="detached")
    screen.page.keyboard.press("Escape")
    tile(screen, ZOO).click()
    yield "town-bench"
