"""A kit for setting a scene and playing it, so that a test reads like its rule."""

from monopoly_junior import Booth, Choose, Close, Roll
from monopoly_junior.engine.editions.reader import built_in, from_data
from monopoly_junior.engine.rules.house_rules import house_rules_from_json
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import Setup, set_table
from monopoly_junior.engine.state import state_of

ADA, BEN, CY, DI = range(4)
GO, CHANCE, BALLOONS, CANDY, YELLOW_TRAIN, PUPPETS, MAGIC, FIREWORKS = 0, 1, 2, 3, 5, 6, 7, 8
REST_ROOMS, WATER_SLIDE, LOOSE_CHANGE, WATER_SHOW, GO_TO_REST_ROOMS = 10, 14, 16, 24, 26
PICNIC, LOOP, COASTER = 20, 30, 31


class Scene:
    """Ada is to move, unless `opening`. `deck` is the whole deck, top first.

    With `picnic`, one of the Chance spaces is a picnic.
    """

    def __init__(self, players=2, *, deck=None, picnic=False, opening=False, **rules):
        edition = built_in("classic")
        if deck or picnic:
            park = edition.to_json() | {"deck": deck or edition.deck}
            park["spaces"][PICNIC]["kind"] = "picnic" if picnic else "chance"
            edition = from_data(park)
        rules = house_rules_from_json(rules, players)
        self.table = set_table(Setup(edition, rules, players, edition.deck))
        if not opening:
            self.roll(6, *[1] * (players - 1))
        self.events = []

    def __getattr__(self, name):
        return getattr(state_of(self.table), name)

    def _set(self, field, index, value):
        values = list(getattr(self.table, field))
        values[index] = value
        self.table = self.table._replace(**{field: tuple(values)})
        return self

    def at(self, seat, space):
        return self._set("position", seat, space)

    def has(self, seat, cash):
        return self._set("cash", seat, cash)

    def has_booths(self, seat, count):
        return self._set("booths_left", seat, count)

    def owns(self, seat, *spaces):
        for space in spaces:
            self._set("owners", space, seat).has_booths(seat, self.booths_left[seat] - 1)
        return self

    def with_loose_change(self, amount):
        self.table = self.table._replace(loose_change=amount)
        return self

    def play(self, *actions):
        self.events = []
        for action in actions:
            self.table, events = apply(self.table, action)
            self.events += events
        return self

    def roll(self, *faces):
        return self.play(*map(Roll, faces))

    def lands_on(self, space):
        return self.at(self.to_move, (space - 1) % len(self.edition.spaces)).roll(1)

    def picks(self, space):
        return self.play(Booth(space))

    def drives_to(self, space):
        return self.play(Choose(space))

    def closes(self):
        return self.play(Close())

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]
