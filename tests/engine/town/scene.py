"""The kit of tests/scenario.py, for the town."""

from monopoly_junior import Choose
from monopoly_junior.engine.editions.reader import built_in
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.rules.house_rules import house_rules_from_json
from monopoly_junior.engine.rules.table import Setup, set_table
from tests.scenario import Scene

TOWN = built_in("town")
GO, BURGERS, PIZZA, CHANCE, CANDY, ICE_CREAM, JAIL, MUSEUM, LIBRARY = range(9)
SKATE_PARK, POOL, PARKING, ARCADE, MOVIES, THIRD_CHANCE, TOYS, PETS = range(10, 18)
GO_TO_JAIL, BOWLING, ZOO, LAST_CHANCE, PARK_PLACE, BOARDWALK = range(18, 24)
PROPERTIES = (1, 2, 4, 5, 7, 8, 10, 11, 13, 14, 16, 17, 19, 20, 22, 23)


class Town(Scene):
    """Ada is to move, with the toy car. `top` has the cards that lie on top of the deck."""

    def __init__(self, players=2, *, top=(), first=0, cars=CARS, edition=TOWN, **rules):
        deck = (*top, *(card for card in edition.deck if card not in top))
        rules = house_rules_from_json(rules, players, edition.ruleset)
        self.table = set_table(Setup(edition, rules, players, deck, first, cars))
        self.events = []

    def holds(self, seat, *cards):
        pile = tuple(card for card in self.table.pile if card not in cards)
        self.table = self.table._replace(pile=pile)
        return self._set("held", seat, tuple(sorted(cards)))

    def in_jail(self, seat):
        return self.at(seat, JAIL)._set("jailed", seat, True)

    def draws(self, at=CHANCE):
        return self.lands_on(at)

    def passes(self):
        """The seat to move has a turn in which nothing happens."""
        return self.lands_on(PARKING)

    def takes_another_card(self):
        return self.play(Choose(None))

    @property
    def kinds(self):
        return [type(event).__name__ for event in self.events]
