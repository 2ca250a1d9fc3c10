"""A family's own cards: at the table, at the stall and in the workshop."""

from tests.own_cards import CHANCE, GRANDMA, family_park
from tests.scenes.lessons import counting
from tests.scenes.props import in_dialog, press, scene
from tests.shelves import PARK, Shelf

WAITING_CARD = ".chance-card[aria-disabled=false]"


def drawing(screen, card, level="watch", **more):
    """Ada is about to roll, and to turn this card over."""
    return counting(screen, level, [CHANCE], [card], edition=family_park(), **more)


def open_deck(screen, park):
    """Puts the park on the shelf, and lays its cards out."""
    Shelf(screen.api).keep(park)
    screen.open(f"workshop={PARK}")(".for-park").wait_for()
    press(screen, "deck")
    screen(".deck-card").first.wait_for()
    return screen


@scene
def own_cards(screen):
    for card in ("pay:3", "pay:99", "collect:12", f"go-to:{GRANDMA}", "free-booth:purple"):
        drawing(screen, card).tap_until(WAITING_CARD)
        yield f"own-card-{card.replace(':', '-')}"
    press(screen, "menu")
    press(screen, "guide")
    yield from in_dialog(screen, "own-guide", ".guide")


@scene
def paying_a_card(screen):
    drawing(screen, "pay:99", "change", rules={"starting_cash": [300, 31]}).tap_until(".counter")
    screen.tap()
    yield "card-pay-99"
    screen.tap_until(".answer")
    yield "card-change-99"
    drawing(screen, "collect:12", "pay", banker=0).tap_until(".tray")
    yield "card-banker"


@scene
def deck(screen):
    park = family_park()
    park["deck"].insert(2, {"card": f"go-to:{CHANCE}", "words": "Oh!"})
    open_deck(screen, park)
    yield "deck"
    screen(".deck-card").nth(1).click()
    yield from in_dialog(screen, "card-sheet", ".card-sheet")
    screen(".card-sheet").wait_for(state="detached")
    screen(".deck-card.faulty").click()
    yield "card-problem"
    screen(".card-where").click()
    yield from in_dialog(screen, "card-spaces", ".card-places")
    screen(".card-sheet [data-kind=free-booth]").click()
    screen(".card-where").click()
    yield from in_dialog(screen, "card-pairs", ".card-places.of-pair")
