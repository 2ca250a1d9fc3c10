"""What is remembered of a child, who may see it, and that deleting her leaves nothing."""

import json
from dataclasses import replace

import pytest

from monopoly_junior.events import Moved
from monopoly_junior.rooms import backup, stickers
from monopoly_junior.rooms.commands import (
    counting,
    forgetting,
    hosting,
    joining,
    looking,
    moving,
    play,
    profiles,
    seats,
    tidying,
)
from monopoly_junior.rooms.commands.basis import Result, World, household_changes
from monopoly_junior.rooms.memory import MemoryStore
from monopoly_junior.rooms.profiles import MOST_FOR_A_GUEST, MOST_PROFILES, MOST_TIPS, Pick
from monopoly_junior.rooms.questions import Report
from monopoly_junior.rooms.rides import ride_at
from monopoly_junior.rooms.room import Exercise
from monopoly_junior.rooms.store import RoomChange
from tests.rooms.caller import Caller, legal_action

A, B, C = "a" * 16, "b" * 16, "c" * 16
ADA = {"car": "red", "name": "Adalind", "driver": "scarf", "profile": A}
ROBOT, OPEN = {"car": "blue", "bot": "gentle"}, {"car": "blue", "open": True}


class Family(Caller):
    def begin(self, *players, host="mum"):
        new = {"edition": "classic", "own_die": False, "banker": None, "minutes": None}
        new |= {"players": players, "rules": {"starting_cash": [999] * len(players)}}
        return self(play.start, host, play.plan_from_json(new)).id

    def play(self, game, moves, *devices):
        for _ in range(moves):
            room = self.room(game)
            device = devices[room.table.seat] if devices else "mum"
            self(play.act, game, device, room.version, legal_action(room))

    def profiles(self, host="mum"):
        return {each["id"]: each for each in self(profiles.list_own, host)}

    def stickers(self, game):
        room, household, _ = self(looking.look, game, None)
        return stickers.by_seat(room, household.roster)

    def seat(self, game, seat, device="mum"):
        shown = self.people(game, device)["seats"][seat]
        return shown["name"], shown["driver"], shown["level"], shown["profile"]

    def rides(self, game, seat):
        room = self.room(game)
        events = (event for step in room.history.steps_since(0) for event in step.events)
        spaces = (e.space for e in events if isinstance(e, Moved) and e.seat == seat)
        rides = (ride_at(room.table.setup.edition.spaces[space]) for space in spaces)
        return [*dict.fromkeys(filter(None, rides))]

    def with_ben(self):
        game = self.begin(ADA, OPEN)
        self.admit(game, "mum", "tablet", 1)
        self(profiles.set_profile, game, "tablet", 1, Pick(B, "fox", "Ben"))
        return game


@pytest.fixture
def family():
    return Family(MemoryStore())


def test_each_ride_earns_one_sticker_in_the_first_game_that_has_it(store, reopen):
    family = Family(store)
    first = family.begin(ADA, ROBOT)
    family.play(first, 8)
    second = family.begin(ADA, ROBOT)
    family.play(second, 12)
    family.close(second, "mum")
    old, rides = family.rides(first, 0), family.rides(second, 0)
    new = [ride for ride in rides if ride not in old]
    assert 0 < len(new) < len(rides)
    family = Family(reopen())
    assert family.stickers(first)[0] == {"profile": A, "earned": old, "all": old + new}
    family(tidying.delete, first, "mum")
    nobody = {"profile": None, "earned": [], "all": []}
    assert family.stickers(second) == [{"profile": A, "earned": new, "all": old + new}, nobody]


def test_a_move_with_no_new_ride_writes_only_the_move(family):
    game, extra = family.begin(ADA, ROBOT), 0
    for _ in range(80):
        room, had = family.room(game), family.profiles()[A]["stickers"]
        world = World(family.store, family.luck, 1)
        move, *more = play.act(world, game, "mum", room.version, legal_action(room)).changes
        for change in move, *more:
            family.store.write(change)
        assert isinstance(move, RoomChange)
        assert bool(more) == (family.profiles()[A]["stickers"] != had)
        extra += len(more)
    assert 0 < extra <= len(family.rides(game, 0))


def test_a_robots_cover_keeps_her_seat_and_earns_her_nothing(family):
    game = family.with_ben()
    family(seats.cover, game, "mum", 1, "bot")
    family.play(game, 10)
    assert family.rides(game, 1)
    assert family.profiles()[B]["stickers"] == []
    family.close(game, "mum")
    following = family(play.again, game, "mum", None)
    assert family.seat(following, 1, "tablet") == ("Ben", "fox", "watch", B)


def test_a_child_who_picks_her_face_late_gets_the_rides_so_far(family):
    game = family.begin({"car": "red"}, ROBOT)
    family.play(game, 8)
    for profile in A, B:
        family(profiles.set_profile, game, "mum", 0, Pick(profile))
    assert family.profiles()[A]["stickers"] == family.rides(game, 0) != []
    assert family.profiles()[B]["stickers"] == []


def test_a_level_a_name_and_tips_are_remembered_for_the_next_game(family):
    game = family.begin(ADA, ROBOT)
    family(seats.set_level, game, "mum", 0, "pay")
    for tip in "fee", "train", "fee":
        family(profiles.meet, game, "mum", 0, tip)
    family(profiles.save, "mum", Pick(A, name="Ada"))
    family.close(game, "mum")
    again = family(play.again, game, "mum", None)
    for following in again, family.begin({"car": "red", "profile": A}, ROBOT):
        assert family.seat(following, 0) == ("Ada", "scarf", "pay", A)
        assert family.people(following, "mum")["seats"][0]["met"] == ("fee", "train")
    family.begin(ADA | {"level": "count", "driver": "lion"}, ROBOT)
    assert [family.profiles()[A][key] for key in ("level", "driver")] == ["count", "lion"]


def test_a_guest_gets_her_own_profile_back_unless_the_car_is_anothers(family):
    family.with_ben()
    for name, profile in ("", B), ("Ben", B), ("Gran", None):
        game = family.begin(ADA, OPEN | {"name": name})
        family(joining.knock, family(joining.invite, game, "mum"), "tablet", 1)
        assert family.seat(game, 1, "tablet")[::3] == (name or "Ben", profile)
    game = family.begin({"car": "red"}, OPEN)
    family(joining.knock, family(joining.invite, game, "mum"), "tablet", 1)
    assert [each["id"] for each in family(profiles.list_for_game, game, "tablet")] == [B, A]


def test_a_guest_who_changes_cars_takes_her_profile_along(family):
    family.with_ben()
    game = family.begin(ADA, OPEN, OPEN | {"car": "green"})
    family(joining.knock, family(joining.invite, game, "mum"), "tablet", 1)
    family(seats.free, game, "tablet", 1)
    family(joining.wish, game, "tablet", 2)
    assert [family.seat(game, seat, "tablet")[::3] for seat in (1, 2)] == [("", None), ("Ben", B)]


def test_a_device_that_is_not_let_in_sees_no_profile(family):
    game = family.with_ben()
    door = family(joining.knock, family(joining.invite, game, "mum"), "stranger", None)
    assert "Adalind" not in json.dumps(door)
    family(joining.remove, game, "mum", 1)
    for device in "stranger", "tablet":
        assert family.profiles(device) == {}
        assert family.refusal(profiles.list_for_game, game, device) == "no_game"
        assert family.refusal(profiles.set_profile, game, device, 1, Pick(A)) == "no_game"


def test_a_guest_who_must_knock_again_is_offered_only_her_own(family):
    def distrust(world):
        household = world.store.household_hosted_by("mum")
        doubted = household.with_guest(replace(household.guests[0], trusted=False))
        return Result(None, household_changes(world, household, doubted))

    game = family.with_ben()
    family(profiles.save, "mum", Pick(C))
    family(distrust)
    assert [each["id"] for each in family(profiles.list_for_game, game, "tablet")] == [B]
    assert family.refusal(profiles.set_profile, game, "tablet", 1, Pick(C)) == "no_profile"


def test_a_guest_can_touch_only_her_own_seat(family):
    game = family.with_ben()
    assert family.seat(game, 0, "tablet") == ("Adalind", "scarf", "watch", None)
    assert family.refusal(profiles.set_profile, game, "tablet", 0, None) == "not_your_seat"
    assert family.refusal(profiles.meet, game, "tablet", 0, "fee") == "not_your_seat"
    assert family.refusal(profiles.set_profile, game, "tablet", 1, Pick(A)) == "profile_seated"
    family(forgetting.delete_profile, "tablet", A)
    assert [*family.profiles()] == [A, B]


def test_limits_are_refused_past(family):
    game = family.with_ben()
    ids = (f"{number:016x}" for number in range(999))
    for _ in range(MOST_FOR_A_GUEST - 1):
        family(profiles.set_profile, game, "tablet", 1, Pick(next(ids)))
    assert family.refusal(profiles.set_profile, game, "tablet", 1, Pick(C)) == "too_many_profiles"
    while len(family.profiles()) < MOST_PROFILES:
        family(profiles.save, "mum", Pick(next(ids)))
    assert family.refusal(profiles.save, "mum", Pick(C)) == "too_many_profiles"
    assert family.refusal(profiles.save, "mum", Pick(A, "lion")) is None
    for number in range(MOST_TIPS):
        family(profiles.meet, game, "mum", 0, f"tip-{number}")
    assert family.refusal(profiles.meet, game, "mum", 0, "one-more") == "too_many_tips"
    assert family.refusal(profiles.meet, game, "mum", 0, "Not a slug") == "not_tip"


def test_deleting_a_profile_clears_her_seats_and_leaves_the_others(store, reopen):
    family = Family(store)
    unlinked = family.begin({"car": "red", "name": "Adalind"}, ROBOT)
    game = family.with_ben()
    family.play(game, 6, "mum", "tablet")
    for seat, device in enumerate(("mum", "tablet")):
        family(counting.report_exercise, game, device, Report("hop", seat, seat, helped=False))
    places = [ADA | {"cash": 31}, {"car": "blue", "name": "Ben"}]
    family(looking.save_preferences, "mum", json.dumps({"setup": {"places": places}}))
    before, other_process = family.room(game), Family(reopen())
    other_process.room(game)
    for _ in range(2):
        family(forgetting.delete_profile, "mum", A)
    for each in family, other_process:
        assert [*each.profiles()] == [B]
        assert each.seat(game, 0) == each.seat(unlinked, 0) == ("", "puffs", "watch", None)
        assert each.seat(game, 1, "tablet") == ("Ben", "fox", "watch", B)
        after = each.room(game)
        assert (after.history, after.updated) == (before.history, before.updated)
        assert after.practice == {Exercise("hop", 1, 1, "unaided")}
    places[0] |= {"name": "", "driver": "", "profile": "", "level": "watch"}
    assert json.loads(family(looking.load_preferences, "mum"))["setup"]["places"] == places


def test_a_stale_screen_cannot_bring_a_deleted_profile_back(family):
    family.begin(ADA, ROBOT)
    family(forgetting.delete_profile, "mum", A)
    game = family.begin(ADA, ROBOT)
    assert family.seat(game, 0) == ("", "puffs", "watch", None)
    assert family.refusal(profiles.save, "mum", Pick(A)) == "no_profile"
    assert family.refusal(profiles.set_profile, game, "mum", 0, Pick(A)) == "no_profile"
    assert family.profiles() == {}


def test_a_restored_host_has_the_profiles_of_both_households(family):
    game = family.begin(ADA, ROBOT)
    meanwhile = family.begin(ADA | {"profile": B}, ROBOT, host="new browser")
    family(hosting.restore_host, family(hosting.new_host_link, game), "new browser")
    assert [*family.profiles("new browser")] == [A, B]
    assert family.seat(meanwhile, 0, "new browser")[3] == B


def carry(family, source, target):
    rooms = [*map(family.room, family(moving.games_to_save, source))]
    text = "".join(
        backup.to_parts(backup.Contents(rooms, {}, family(moving.profiles_to_save, source)))
    )
    return family(moving.take_in, target, backup.read("ours.json", text.encode(), 1))


def test_a_backup_carries_albums_and_joins_them_with_none_lost_or_doubled(family):
    game = family.begin(ADA, ROBOT)
    family.play(game, 6)
    opened = carry(family, "mum", "dad")
    assert (opened["profiles"], family.stickers(*opened["games"])) == (1, family.stickers(game))
    family.play(game, 4)
    family.play(dads := family.begin(ADA, ROBOT, host="dad"), 6, "dad")
    assert carry(family, "dad", "mum")["profiles"] == 0
    both = {*family.rides(game, 0), *family.rides(dads, 0)}
    assert len(family.rides(game, 0)) < len(both)
    assert sorted(family.profiles()[A]["stickers"]) == sorted(both)


def test_a_guests_backup_has_drivers_but_none_of_the_hosts_profiles(family):
    family.close(family.with_ben(), "mum")
    [game] = carry(family, "tablet", "phone")["games"]
    assert family.profiles("phone") == {}
    assert [(s.driver, s.profile) for s in family.room(game).seating.seats] == [
        ("scarf", None),
        ("fox", None),
    ]
