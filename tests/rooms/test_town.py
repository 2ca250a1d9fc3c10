"""Town games in every Store: who starts, and the notes that they are played with."""

import pytest

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.players import Player
from monopoly_junior.engine.rules.actions import Choose, Roll
from monopoly_junior.rooms import choices, views
from monopoly_junior.rooms.commands import counting, looking, play, seats
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.room import Plans
from monopoly_junior.rooms.seating import Seat, Seating
from tests.rooms.caller import Caller, plan

ONES, MIXED = [1], [1, 2, 3, 4, 5]


def town(**more):
    chosen = {"edition": reader.built_in("town"), "rules": {}, "plans": Plans(own_die=True)}
    return plan(HOST, HOST)._replace(**chosen | more)


def notes_of(call, game):
    """The values in the first wallet, which people must be told too."""
    wallet = call(counting.look_at_wallets, game, "host", 99)["seats"][0]
    assert sorted({*wallet}) == [*call.people(game, "host")["notes"]][: len({*wallet})]
    return [*call.people(game, "host")["notes"]]


def test_who_starts_is_stored_and_starts_again(reopen):
    call = Caller(reopen())
    game = call(play.start, "host", town(first=1)).id
    call(play.act, game, "host", 0, Roll(1))
    call = Caller(reopen())
    assert call.room(game).table.position == (0, 1)
    assert [each["ruleset"] for each in call(looking.list_games, "host")] == ["town"]
    call.close(game, "host")
    next_game = call(play.again, game, "host", game)
    assert Caller(reopen()).room(next_game).table.seat == 1


def test_a_robot_that_starts_is_shown_from_the_deal_and_is_not_dealt_twice(store):
    call, players = Caller(store), (Player("red"), Player("blue", bot="gentle"))
    seating = Seating((Seat(person=HOST), Seat("gentle")))
    game = call(play.start, "host", town(players=players, seating=seating, first=1)).id

    def drawn_from():
        return views.scene(call.room(game), call.people(game, "host"), 0)["version"]

    assert (call.room(game).table.turns, call.room(game).table.seat, drawn_from()) == (1, 0, 0)
    call(play.act, game, "host", call.room(game).version, Roll(6))
    assert drawn_from() == call.room(game).version
    call.close(game, "host")
    next_game = call(play.again, game, "host", game)
    assert call(play.again, game, "host", next_game) == next_game


def test_each_offer_is_as_far_away_as_its_drive_even_if_that_is_a_whole_lap(in_memory):
    call, laps = Caller(in_memory()), 0
    room = call(play.start, "host", town(rules={"starting_cash": [999, 999]}, plans=Plans()))
    while not laps:
        assert room.version < 2000
        offers = choices.offers(room.table)
        action = Choose(offers[-1]["space"]) if offers else Roll()
        room, events = call(play.act, room.id, "host", room.version, action)
        if offers:
            path = next(event for event in events if event["type"] == "moved")["screen"]["path"]
            assert (len(path), path[-1]) == (offers[-1]["steps"], offers[-1]["space"])
            laps += len(path) == 24


@pytest.mark.parametrize(("level", "notes"), [("pay", ONES), ("change", MIXED)])
def test_a_child_at_change_gets_everyone_mixed_notes(level, notes, in_memory):
    call, seating = Caller(in_memory()), Seating((Seat(person=HOST), Seat(level=level)))
    assert notes_of(call, call(play.start, "host", town(seating=seating)).id) == notes


def test_a_child_who_comes_to_change_in_mid_game_gets_them_on_every_process(reopen):
    call, elsewhere = Caller(reopen()), Caller(reopen())
    game = call(play.start, "host", town()).id
    before = call(play.act, game, "host", 0, Roll(1)).room
    assert notes_of(elsewhere, game) == ONES
    call(seats.set_level, game, "host", 0, "change")
    for each in call, elsewhere, Caller(reopen()):
        room = each.room(game)
        assert (room.version, room.table.cash) == (1, before.table.cash)
        assert room.table.setup.rules.mixed_notes
        assert room.history.now.wallets == call.room(game).history.now.wallets
        assert notes_of(each, game) == MIXED
    assert room.history.now.wallets != before.history.now.wallets
