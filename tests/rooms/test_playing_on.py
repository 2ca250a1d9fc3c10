"""A new game from a moment of an earlier one, and games that begin from a position."""

import json
from dataclasses import replace
from random import Random

import pytest

from monopoly_junior import Game, Player
from monopoly_junior.engine.banknotes import notes_in
from monopoly_junior.engine.bots import BOTS, bot_action
from monopoly_junior.engine.rules.actions import Roll
from monopoly_junior.engine.state import state_of
from monopoly_junior.rooms import backup, summary, views
from monopoly_junior.rooms.commands import counting, looking, moving, play, seats
from monopoly_junior.rooms.commands.playing_on import play_on
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.memory import MemoryStore
from monopoly_junior.rooms.pausing import to_the_end
from monopoly_junior.rooms.profiles import Roster
from monopoly_junior.rooms.questions import Report
from tests.rooms.caller import Caller

DICE = {"two_dice": True, "optional_buying": True, "closing_round": 8}
KINDS = {"park": {}, "two dice": {"rules": DICE}, "town": {"edition": "town", "first": 1}}
ADA = {"car": "red", "name": "Ada", "level": "count", "driver": "fox", "profile": "a" * 16}


@pytest.fixture
def do():
    return Caller(MemoryStore())


def start(do, *players, **more):
    return do.start_as_asked("mum", players=players or [ADA, {"car": "blue"}], **more)


def move(do, game, most=1):
    luck = Random(2)
    for _ in range(most):
        if (room := do.room(game)).status == "over":
            break
        action = bot_action(BOTS["random"], room.table, luck) if room.table.choice else Roll()
        do(play.act, game, "mum", room.version, action)
    return do.room(game)


def finished(do, *players, **more):
    return move(do, start(do, *players, **more), 2000)


def on_from(do, old, version, key="key"):
    return do.room(do(play_on, old.id, "mum", version, key))


def first_moment(room, wanted):
    return next(s.moment for s in room.history.steps_since(0) if wanted(s.moment.table))


def scene(do, room, **how):
    return views.scene(room, do.people(room.id, "mum"), room.created, **how)


@pytest.mark.parametrize("kind", KINDS)
def test_every_moment_in_play_is_carried_over_and_the_old_game_stays(do, kind):
    old = finished(do, **KINDS[kind])
    moments = [step.moment for step in old.history.steps_since(0)][:-1]
    decks = set()
    for version, table, *_ in (each for each in moments if each.table.due != "opening-roll"):
        new = on_from(do, old, version)
        drawn = scene(do, new)
        assert (new.version, state_of(new.table)) == (0, state_of(table))
        assert (new.table.due, new.table.setup.first) == (table.due, table.setup.first)
        assert (drawn["started"], drawn["from_round"]) == (True, drawn["round"])
        wallets = new.history.now.wallets
        held = [sum(notes_in(each)) for each in (*wallets.seats, wallets.loose_change)]
        assert held == [*table.cash, table.loose_change]
        decks.add(new.table.setup.deck)
    assert len(decks) > len(moments) - 8
    assert do.room(old.id) == old
    assert (new.players, new.seating) == (old.players, old.seating)


@pytest.mark.parametrize(("kind", "version"), [("park", 0), ("park", 1), ("town", 0)])
def test_before_play_began_it_is_a_whole_new_game(do, kind, version):
    old = finished(do, **KINDS[kind])
    new = on_from(do, old, version)
    assert replace(new.table.setup, deck=()) == replace(old.table.setup, deck=())
    assert scene(do, new)["from_round"] is None


@pytest.mark.parametrize("kind", KINDS)
def test_the_very_end_goes_back_to_before_the_last_turn(do, kind):
    old = finished(do, **KINDS[kind])
    new = on_from(do, old, old.version)
    assert new.status == "playing"
    assert state_of(new.table) == state_of(summary.before_last_turn(old.history).table)


def test_a_game_that_was_closed_goes_on_from_where_it_stood(do):
    game = start(do, rules=DICE)
    while (before := move(do, game)).table.due != "answer":
        pass
    do.close(game, "mum")
    assert state_of(on_from(do, before, before.version + 1).table) == state_of(before.table)


def test_sent_twice_it_makes_one_game_and_a_moment_past_the_end_makes_none(do):
    old = finished(do)
    assert on_from(do, old, 9).id == on_from(do, old, 9).id != on_from(do, old, 9, "other").id
    assert do.refusal(play_on, old.id, "mum", old.version + 1, "key") == "no_such_moment"
    assert do.refusal(play_on, old.id, "stranger", 9, "key") == "no_game"
    assert len(do.listed("mum")) == 3


def test_a_guest_comes_along_but_cannot_lead_everyone_out_of_a_game(do):
    game = do.start("mum")
    number = do.admit(game, "mum", "gran", 1)
    do.admit(game, "mum", "watcher", None)
    do.close(game, "mum")
    assert do.refusal(play_on, game, "watcher", 0, "key") == "host_only"
    new = do(play_on, game, "gran", 0, "key")
    assert [seat.person for seat in do.room(new).seating.seats] == [HOST, number]
    assert do(looking.look, new, "mum").household.latest == new
    assert do(play_on, game, "gran", 0, "other") == new


def test_a_record_of_bots_alone_gives_the_first_car_to_a_person(do):
    bots = Game([Player("red", bot="sharp"), Player("blue", bot="gentle")], seed=1)
    bots.play_bots()
    file = backup.read("bots.json", json.dumps(bots.to_record()).encode(), 1)
    old = do.room(do(moving.take_in, "mum", file)["games"][0])
    new = on_from(do, old, 20)
    assert [player.bot for player in new.players] == [None, "gentle"]
    assert (new.status, new.table.seat) == ("playing", 0)
    assert do.room(do(play.again, old.id, "mum", new.id)).players == new.players


@pytest.mark.parametrize("moves", [0, 7, 8, 9])
def test_an_unfinished_record_of_bots_alone_gains_no_moves_by_being_opened(do, moves):
    bots = Game([Player("red", bot="sharp"), Player("blue", bot="gentle")], seed=1)
    bots.play_bots()
    record = bots.to_record()
    record = {key: record[key] for key in record if key != "result"}
    record["actions"] = record["actions"][:moves]
    file = backup.read("bots.json", json.dumps(record).encode(), 1)
    room = do.room(do(moving.take_in, "mum", file)["games"][0])
    assert room.version == moves
    assert [seat for seat, each in enumerate(room.players) if not each.bot] == [room.table.seat]


def test_a_robot_that_is_to_move_does_so_and_the_screen_shows_it(do):
    old = finished(do, ADA, {"car": "blue", "bot": "sharp"})
    moment = first_moment(old, lambda table: table.turns > 6 and table.seat == 1)
    new = on_from(do, old, moment.version)
    assert (new.table.seat, scene(do, new)["version"]) == (0, 0)
    assert new.version > 0
    moved = move(do, new.id)
    assert scene(do, moved)["version"] == moved.version


def test_again_is_a_whole_game_even_while_one_played_on_is_untouched(do):
    old = finished(do, **KINDS["town"])
    new = on_from(do, old, 10)
    assert not do.room(do(play.again, old.id, "mum", new.id)).table.setup.start
    last = on_from(do, old, 11)
    do.close(last.id, "mum")
    again = do.room(do(play.again, last.id, "mum", last.id))
    assert replace(again.table.setup, deck=()) == replace(old.table.setup, deck=())


def test_the_closing_round_and_the_chart_count_on(do):
    old = finished(do, rules=DICE | {"starting_cash": [99, 99]})
    moment = first_moment(old, lambda table: table.turns == 11 and table.due == "second-die")
    new = move(do, on_from(do, old, moment.version).id, 200)
    told = to_the_end(summary.summing_up(new, Roster()))
    assert (told["turns"], told["cash"][0]) == ([*range(10, 17)], moment.table.cash)
    assert min(peak["turn"] for peak in told["peaks"]) >= 10


def test_a_last_round_ends_with_everyone_having_had_as_many_turns(do):
    old = finished(do)
    new = on_from(do, old, first_moment(old, lambda table: table.turns == 7).version)
    do(play.call_last_round, new.id, "mum")
    assert move(do, new.id, 50).table.turns == 8


def test_where_she_will_land_is_asked_of_dice_that_were_thrown_in_the_old_game(do):
    old = finished(do, rules=DICE)
    version, table, *_ = first_moment(old, lambda table: len(table.dice) == 2)
    new, answer = on_from(do, old, version), (table.position[table.seat] + table.dice[0]) % 32
    do(counting.report_exercise, new.id, "mum", Report("land", 0, table.seat, answer))
    assert [each.outcome for each in do.room(new.id).practice] == ["unaided"]


@pytest.mark.parametrize("kind", KINDS)
def test_it_is_stored_and_travels_in_a_backup_and_as_a_record(store, read, kind):
    do = Caller(store)
    old = move(do, start(do, **KINDS[kind]), 14)
    game = on_from(do, old, 13).id
    move(do, game, 3)
    do(seats.set_level, game, "mum", 0, "change")
    new = read("room", game)
    assert new.table.setup.start
    assert new.table.setup.rules.mixed_notes == (kind == "town")
    saved = "".join(backup.to_parts(backup.of([(new, {})], {}, ())))
    for text in saved, do(moving.record_text, game, "mum"):
        [room] = backup.read("file.json", text.encode(), 1).rooms
        assert room.history == new.history
