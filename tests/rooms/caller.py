"""Runs commands on a Store, with no server. A device is any word."""

from random import Random

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.players import CARS, Player
from monopoly_junior.engine.rules.actions import Booth, Close, Roll
from monopoly_junior.engine.state import state_of
from monopoly_junior.language.errors import Problem
from monopoly_junior.rooms import views
from monopoly_junior.rooms.commands import joining, looking, play
from monopoly_junior.rooms.groups import run_one
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.room import Plans
from monopoly_junior.rooms.seating import Seat, Seating
from tests.site.devices import NEW_GAME


def plan(*persons):
    """Each seat's person is HOST, or None to leave it open. Nobody runs out of money."""
    players = tuple(Player(car) for car in CARS[: len(persons)])
    seating = Seating(tuple(Seat(person=person) for person in persons))
    rules = {"starting_cash": [999] * len(persons)}
    return play.GamePlan(players, reader.built_in("classic"), rules, seating, Plans())


def legal_action(room):
    choices = state_of(room.table).to_json()["choices"]
    return Booth(choices[0]) if choices else Roll()


class Caller:
    def __init__(self, store):
        self.store, self.luck = store, Random(1)

    def __call__(self, command, *arguments):
        return run_one(self.store, self.luck, lambda world: command(world, *arguments))

    def refusal(self, command, *arguments):
        """Its cause, or None if the command was carried out."""
        try:
            self(command, *arguments)
        except Problem as problem:
            return problem.cause
        return None

    def start(self, host, *persons):
        return self(play.start, host, plan(*persons or (HOST, None))).id

    def start_as_asked(self, host, **body):
        """`body` is as for the public route."""
        return self(play.start, host, play.plan_from_json(NEW_GAME | body)).id

    def admit(self, game, host, guest, seat):
        """Gives the guest's number."""
        number = self(joining.knock, self(joining.invite, game, host), guest, seat)["knocking"]
        self(joining.answer_knock, game, host, number, seat, True)
        return number

    def close(self, game, host):
        self(play.act, game, host, None, Close())

    def room(self, game):
        return self(looking.look, game, None).room

    def people(self, game, device, connected=()):
        return views.people(*self(looking.look, game, device), connected)

    def listed(self, device):
        return [game["id"] for game in self(looking.list_games, device)]
