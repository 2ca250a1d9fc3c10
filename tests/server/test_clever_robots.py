"""A robot that searches thinks outside the commands, so that it holds up no other game."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pytest

from monopoly_junior import Game
from monopoly_junior.engine.bots import BOTS
from monopoly_junior.engine.rules.actions import Choose, Roll
from monopoly_junior.rooms import thinking, unattended
from monopoly_junior.rooms.commands import play
from monopoly_junior.rooms.commands.basis import World
from monopoly_junior.rooms.memory import MemoryStore
from tests.rooms.caller import Caller
from tests.servers import RED, Luck, refusal
from tests.site.devices import Tablet

CLEVER = [{"car": car, "bot": "clever"} for car in ("blue", "green", "yellow")]
DICE = {"two_dice": True, "closing_round": 3}


@pytest.mark.store
@pytest.mark.parametrize("terms", [{"rules": DICE}, {"edition": "town", "first": 1}])
def test_every_answer_waits_for_the_person_and_the_record_replays(host, terms):
    game = host.start(RED, *CLEVER, **terms)
    for _ in range(12):
        assert game["state"]["to_move"] in (0, None)
        if not game["state"]["over"]:
            game = host.move().json()
    host.act({"close": True})
    assert (
        Game.from_record(host.get("/record").json()).state.to_json() == host.get().json()["state"]
    )


@pytest.fixture
def brooding(monkeypatch):
    """The clever robots go on thinking, with pauses, from `began` until `enough`."""
    began, enough, think = Event(), Event(), thinking.Patient._think

    def at_length(*given):
        while not enough.is_set():
            began.set()
            yield
        yield from think(*given)

    monkeypatch.setattr(thinking.Patient, "_think", at_length)
    yield began, enough
    enough.set()


def test_another_game_goes_on_while_robots_think_and_nothing_is_half_stored(server, host, brooding):
    began, enough = brooding
    other = server.client()
    other.start()
    host.start(RED, *CLEVER)
    with ThreadPoolExecutor(2) as tabs:
        taps = [tabs.submit(host.act, {"roll": None}, 0) for _ in range(2)]
        assert began.wait(30)
        assert other.move().json()["version"] == 1
        assert host.get().json()["version"] == 0
        enough.set()
    assert sorted(tap.result().status_code for tap in taps) == [200, 409]
    assert host.get().json()["state"]["to_move"] == 0


def test_a_game_that_is_closed_while_robots_think_stays_closed(host, brooding):
    began, enough = brooding
    host.start(RED, *CLEVER)
    with ThreadPoolExecutor(1) as tab:
        tap = tab.submit(host.act, {"roll": None}, 0)
        assert began.wait(30)
        assert host.act({"close": True}).json()["version"] == 1
        enough.set()
    assert refusal(tap.result()) == (409, "stale")


def test_no_choice_is_searched_inside_a_command_and_none_twice(monkeypatch):
    do, searches = Caller(MemoryStore()), []
    # She wins the opening, and then drives to the first amusement.
    do.luck = Luck(1)
    do.luck.faces.extend([6, 1, 1, 1, 2, 1])
    game = do.start_as_asked("mum", players=[RED, *CLEVER], rules=DICE)
    for _ in range(3):
        do(play.act, game, "mum", do.room(game).version, Roll())
    room, clever = do.room(game), BOTS["clever"]

    class Watched:
        def choose(self, state, rng):
            searches.append(state.turns)
            return clever.choose(state, rng)

    def command(world):
        return play.act(world, game, "mum", room.version, Choose(2))

    monkeypatch.setitem(unattended.BOTS, "clever", Watched())
    world = World(do.store, Random(3), 1, thinking.unless_searching)
    patient = thinking.Patient(command)
    with pytest.raises(thinking.PutOff) as first:
        command(world)
    with pytest.raises(thinking.PutOff) as second:
        patient(world)
    assert (first.value.thinking, searches) == (None, [])
    searched_by_each_pause = [len(searches) for _ in second.value.thinking]
    assert {*searched_by_each_pause} == {*range(len(searches) + 1)} != {0}
    assert patient(world).answer.room.table.seat == 0
    assert len(searches) == searched_by_each_pause[-1]


def test_on_the_site_they_think_within_the_command():
    tablet = Tablet()
    game = tablet.start(6, players=[RED, *CLEVER], rules=DICE)
    assert tablet("scene", game, False)["state"]["turns"] > 3
