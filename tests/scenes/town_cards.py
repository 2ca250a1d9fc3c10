"""The town's cards, and the choices that they bring."""

from monopoly_junior.engine.editions.reader import find_edition
from tests.own_cards import LONG_WORDS, SUN, SUN_ID, family_park
from tests.scenes.cards import WAITING_CARD
from tests.scenes.props import FOUR, in_dialog, scene
from tests.towns import CHOOSING, start_town

OFFERS = ".offer-card[aria-disabled=false]"
WARNING = ".dear .anyway[aria-disabled=false]"


def sixteen_on_offer(screen, cash=3, mixed_notes=False, **more):
    """Ada stands on the first Chance with both cards that she can keep, and no place is sold."""
    rules = {"starting_cash": [cash, 16, 16, 16], "mixed_notes": mixed_notes}
    cards = ["token:red", "jail-free"]
    start_town(screen, *FOUR, cards=cards, played=[3, 6, 6, 6], rules=rules, **more).open_game()
    screen(OFFERS).first.wait_for()
    return screen


def family_town():
    """The highest prices, the longest names, and a family's own picture and words on every card."""
    town = find_edition("town").to_json() | {"name": "Unsere Stadt"}
    for number, space in enumerate(town["spaces"]):
        if space["kind"] == "property":
            space |= {"name": f"Omas Süßigkeitenladen {number}", "price": 99}
    town["spaces"][7]["picture"] = SUN
    deck = [{"card": card, "words": LONG_WORDS, "picture": SUN} for card in town["deck"]]
    return town | {"deck": deck, "pictures": {SUN_ID: family_park()["pictures"][SUN_ID]}}


@scene
def town_cards(screen):
    for name, edition in ("", "town"), ("own-", family_town()):
        for card in ("colour:pink+dark-blue", "birthday:1"):
            start_town(screen, *FOUR, cards=[card], faces=[3], edition=edition)
            screen.open_game().tap_until(WAITING_CARD)
            yield f"town-{name}card-{card.partition(':')[0]}"


@scene
def town_choices(screen):
    sixteen_on_offer(screen)
    yield "town-sixteen"
    screen.tap(screen(".too-dear").last)
    screen(WARNING).wait_for()
    yield "town-too-dear"
    sixteen_on_offer(screen, 97, mixed_notes=True, edition=family_town())
    yield "town-own-sixteen"
    screen.tap(screen(".panel").first)
    yield from in_dialog(screen, "town-kept-cards", ".kept-cards")
    for asks in "up-to", "step-or-card":
        start_town(screen, **CHOOSING[asks]).open_game()(OFFERS).first.wait_for()
        yield f"town-{asks}"
