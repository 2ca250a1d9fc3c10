"""What screens and albums make of a home-made park's cards and pictures."""

from monopoly_junior import Roll
from monopoly_junior.rooms import views
from monopoly_junior.rooms.commands import play
from monopoly_junior.rooms.memory import MemoryStore
from tests.engine.test_editions import CHANCE, park
from tests.rooms.test_profiles import ADA, Family


def rolled(edition, *faces):
    """Ada starts against Blue, and the faces follow."""
    family = Family(MemoryStore())
    new = {"edition": edition, "own_die": True, "banker": None, "minutes": None, "rules": {}}
    plan = play.plan_from_json(new | {"players": [ADA, {"car": "blue"}]})
    game = family(play.start, "mum", plan).id
    for version, face in enumerate((6, 1, *faces)):
        family(play.act, game, "mum", version, Roll(face))
    return family, game


def test_each_copy_of_a_card_reaches_the_screen_with_its_own_words_and_picture():
    deck = [{"card": "pay:2", "words": "Woof", "picture": "dog"}, {"card": "pay:2", "words": "Hi"}]
    family, game = rolled(park(deck=deck), 1, 1)
    events = list(views.events_since(family.room(game), 0))
    cards = [event["screen"]["card"] for event in events if event["type"] == "drew"]
    assert [(card["words"], card["picture"]) for card in cards] == [("Woof", "dog"), ("Hi", None)]
    paid = [event["screen"] for event in events if event["type"] == "paid"]
    assert [(each["line"]["key"], each["given"]) for each in paid] == [
        ("story.paid-to-bank", (2,))
    ] * 2


def test_the_general_ride_earns_no_sticker():
    edition = park({2: {"picture": "dog"}, 4: CHANCE | {"kind": "picnic"}})
    family, game = rolled(edition, 2, 2, 2, 2, 2)
    assert family.room(game).table.position == (6, 4)
    assert family.stickers(game)[0]["all"] == ["puppet-show"]
