"""A family's own cards: at the table, at the stall and in the workshop."""

from tests.own_cards import CHANCE, GRANDMA, family_park
from tests.scenes.lessons import counting
from tests.scenes.props import in_dialog, press, scene

WAITING_CARD = ".chance-card[aria-disabled=false]"


def drawing(screen, card, level="watch", **more):
    """Ada is about to roll, and to turn this card over."""
    return counting(screen, level, [CHANCE], [card], edition=family_park(), **more)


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
