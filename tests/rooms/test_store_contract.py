"""What every Store must do."""

from dataclasses import replace
from random import Random

import pytest

from monopoly_junior.engine.bots import BOTS, bot_action
from monopoly_junior.engine.players import Player
from monopoly_junior.engine.rules.actions import Close
from monopoly_junior.rooms.attempts import Span
from monopoly_junior.rooms.history import CHAPTER_LENGTH
from monopoly_junior.rooms.household import Guest, HostLink, Household, Knock
from monopoly_junior.rooms.profiles import OUTLIVE_GAMES_SECONDS, Profile, Roster, Sticker
from monopoly_junior.rooms.room import Exercise, Plans, Room
from monopoly_junior.rooms.seating import Seat, Seating
from monopoly_junior.rooms.shelf.model import Holder
from monopoly_junior.rooms.store import (
    LISTED_GAMES,
    Conflict,
    ForgetIdle,
    NewPreferences,
    Store,
)
from tests.rooms.stored import DAD, MUM, PLAYERS, SEATS, A, B, C, D, change, new_room, write

STICKERS = Sticker("train", 1_700_000_000.654321), Sticker("rest-rooms", 2.5)
ZOE = Profile(D, "scarf", "Zoë 李 '?%s\0", "pay", STICKERS, ("go", "first-fee"), guest=1)
FULL = Household(
    MUM.id,
    "gran",
    guests=(
        Guest("ben", 1, admitted=True, trusted=True),
        Guest("old friend", 2, admitted=True, knock=Knock(A, 0)),
        Guest("stranger", 5, knock=Knock(B, None, refused=True)),
    ),
    codes=("X2X2X2X2", "C2C2C2C2"),
    latest=A,
    next_number=7,
    link=HostLink("token", B, 1_800_000_000.123456),
    revision=1,
    updated=1_700_000_000.654321,
    roster=Roster((ZOE, Profile(A, "fox")), deleted=(C, B)),
)


def moved(room, moves=1):
    history, luck = room.history, Random(room.version)
    for _ in range(moves):
        history, _ = history.then(bot_action(BOTS["sharp"], history.now.table, luck))
    return room._replace(history=history, updated=room.updated + 0.123456)


def revised(kept, **changes):
    changes["revision"] = kept.revision + 1
    return kept._replace(**changes) if isinstance(kept, Room) else replace(kept, **changes)


def full_room():
    room = moved(new_room(A, DAD), CHAPTER_LENGTH + 5)
    first = next(
        p
        for step in room.history.steps_since(0)
        for p in step.payments.values()
        if p.paid.payer == 0 and p.paid.amount < 5
    )
    return revised(
        room,
        players=(Player("red", "Renamed"), *PLAYERS[1:]),
        history=room.history.with_notes({first.number: (5,)}),
        seating=Seating(
            (Seat(None, 2, "bot", "change", "scarf", D), Seat(cover="host"), SEATS[2]),
            frozenset({1, 2}),
            0,
        ),
        plans=Plans(own_die=True, minutes=20, last_round=90),
        practice=frozenset({Exercise("hop", 3, 1, "unaided"), Exercise("pay", 3, 0, "helped")}),
    )


def ids(listed):
    return [game["id"] for game in listed]


def test_an_empty_store_has_nothing(store):
    nothing = dict.fromkeys(("room", "household", "preferences", "household_hosted_by"))
    nothing |= {"household_with_code": None, "household_with_link": None}
    nothing |= dict.fromkeys(("classroom", "classroom_with_code", "classroom_with_key"))
    nothing |= {"games_of": [], "list_games": [], "classrooms_of": []}
    nothing |= {"parks": [], "pictures_owned_by": []}
    with store.transaction([A, "no id"]):
        for key in A, "no id' OR ''='":
            assert {method: getattr(store, method)(key) for method in nothing} == nothing
        assert store.idle_games(9e9, 5) == store.games_about(A, ZOE) == []
        assert store.idle_classrooms(9e9) == store.latest_attempts(A, D, 5) == []
        assert store.attempts(Span(A)) == store.tallies(Span(A)) == store.misses(Span(A)) == []
        assert (store.park(A, B), store.picture_seen_by(A, B)) == (None, None)
        assert store.pictures_of(Holder("game", A)) == store.picture_texts([A]) == {}
        assert store.idle_shelves(9e9) == []
    methods = {name for name in vars(Store) if not name.startswith("_")}
    methods -= {"park", "picture_seen_by", "pictures_of", "picture_texts", "idle_shelves"}
    methods -= {"idle_classrooms", "latest_attempts", "attempts", "tallies", "misses"}
    assert methods == {*nothing, "games_about", "idle_games", "is_waiting", "transaction", "write"}
    assert store.is_waiting is False


@pytest.mark.parametrize("before", [None, MUM], ids=["new", "changed"])
def test_every_field_of_a_household_comes_back(store, read, before):
    write(store, DAD, *filter(None, [before]))
    write(store, change(before, FULL))
    assert read("household", FULL.id) == read("household_hosted_by", "gran") == FULL
    assert [read("household_with_code", code) for code in FULL.codes] == [FULL, FULL]
    assert read("household_with_link", "token") == FULL
    assert read("household_hosted_by", "mum") is None
    roster = (
        FULL.roster.without(D)
        .with_profile(Profile(A, "lion"))
        .with_profile(replace(ZOE, id="e" * 16))
    )
    less = revised(FULL.without("ben").moved_on_to(None), link=None, roster=roster)
    write(store, change(FULL, less))
    assert read("household", FULL.id) == less
    assert read("household_with_link", "token") is None


@pytest.mark.parametrize("before", [None, new_room(A)], ids=["new", "changed"])
def test_every_field_of_a_room_comes_back(store, read, before):
    write(store, MUM, DAD, *filter(None, [before]))
    write(store, change(before, full := full_room()))
    assert read("room", A) == full
    less = revised(full, seating=Seating(SEATS), plans=Plans(), practice=frozenset())
    write(store, change(full, less), change(less, further := moved(less, 2)))
    assert read("room", A) == further


def test_a_store_sees_what_another_has_changed_since_it_looked(store, reopen):
    write(store, MUM, DAD, room := new_room(A))
    other, full = reopen(), full_room()
    for before, after in (room, full), (full, further := moved(full)), (further, None):
        write(other, change(before, after))
        with store.transaction([A]):
            assert store.room(A) == after
    write(other, change(MUM, FULL))
    with store.transaction():
        assert store.household(MUM.id) == FULL


def test_a_transaction_reads_its_own_writes(store):
    write(store, MUM, room := new_room(A, guests=[1]), other := new_room(B))
    closed = room._replace(history=room.history.then(Close())[0], updated=9.0)
    with store.transaction([A, B]):
        store.write(change(MUM, FULL))
        store.write(change(other, None))
        store.write(NewPreferences("ben", "{}", 1))
        store.write(change(room, closed))
        assert (store.room(A), store.room(B), store.games_of(MUM.id)) == (closed, None, [A])
        assert [(game["over"], game["updated"]) for game in store.list_games("ben")] == [(True, 9)]
        assert store.household(MUM.id) == store.household_with_code(FULL.codes[0]) == FULL
        assert (store.preferences("ben"), store.idle_games(5, 5)) == ("{}", [])


def test_nothing_is_kept_of_a_transaction_that_fails(store, read):
    write(store, MUM, room := new_room(A), other := new_room(B))
    changes = change(MUM, FULL), change(other, None), NewPreferences("ben", "{}", 1)

    def fail():
        with store.transaction([A]):
            for each in *changes, change(None, new_room(C)), change(room, moved(room)):
                store.write(each)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail()
    assert [read("room", game) for game in (A, B, C)] == [room, other, None]
    assert (read("household", MUM.id), read("preferences", "ben")) == (MUM, None)


@pytest.mark.parametrize(
    "first", [moved, revised, lambda room: None], ids=["moved", "revised", "gone"]
)
def test_a_change_to_a_stale_room_is_a_conflict(store, reopen, read, first):
    write(store, MUM, room := new_room(A))
    write(reopen(), change(room, won := first(room)))
    for after in moved(room, 2), revised(room, plans=Plans(minutes=5)), None:
        with pytest.raises(Conflict):
            write(store, NewPreferences("ben", "{}", 1), change(room, after))
    assert (read("room", A), read("preferences", "ben")) == (won, None)


@pytest.mark.parametrize("won", [FULL, None], ids=["changed", "gone"])
def test_a_change_to_a_stale_household_is_a_conflict(store, reopen, read, won):
    write(store, MUM)
    write(reopen(), change(MUM, won))
    for after in revised(MUM, latest=B), None:
        with pytest.raises(Conflict):
            write(store, change(MUM, after))
    assert read("household", MUM.id) == won


def test_ids_hosts_and_codes_are_unique(store, read):
    write(store, FULL, DAD, new_room(A))
    for clash in (
        new_room(A),
        MUM,
        Household(C, "gran"),
        Household(C, "uncle", codes=FULL.codes[1:]),
        change(DAD, revised(DAD, host="gran")),
        change(DAD, revised(DAD, codes=FULL.codes[:1])),
    ):
        with pytest.raises(Conflict):
            write(store, clash)
    assert [read("household", each) for each in (FULL.id, DAD.id, C)] == [FULL, DAD, None]


def test_deleting_a_household_frees_its_host_and_codes_at_once(store, read):
    write(store, FULL, DAD)
    heir = revised(DAD, host=FULL.host, codes=FULL.codes)
    write(store, change(FULL, None), change(DAD, heir))
    assert (read("household", FULL.id), read("household_with_code", FULL.codes[0])) == (None, heir)


def test_a_deleted_room_leaves_nothing_behind(store, read):
    write(store, DAD, full := full_room())
    write(store, change(full, None))
    assert (read("room", A), read("games_of", DAD.id), read("list_games", None)) == (None, [], [])
    write(store, plain := new_room(A, DAD))
    assert read("room", A) == plain


def test_games_are_listed_in_order_and_only_for_those_in_them(store, read):
    bens = Household(DAD.id, "ben", (Guest("pupil", 1, admitted=True),))
    write(store, FULL, bens, new_room(D, bens, [1], updated=2.5))
    write(store, new_room(A, FULL, [1], 2, 1), new_room(B, FULL, [2], 3, 2))
    write(store, new_room(C, FULL, [1, 3], 1, 3))
    assert read("games_of", FULL.id) == [B, A, C]
    lists = {None: [C, D, B, A], "gran": [C, B, A], "ben": [C, D, A], "pupil": [D], "stranger": []}
    assert {device: ids(read("list_games", device)) for device in lists} == lists
    players = [{"car": "red", "name": PLAYERS[0].name}, {"car": "blue"}]
    players.append({"car": "green", "bot": "sharp"})
    kept = {"ruleset": "park", "players": players}
    assert read("list_games", "ben")[:2] == [
        {"id": C, "over": False, "updated": 3, "host": False, **kept},
        {"id": D, "over": False, "updated": 2.5, "host": True, **kept},
    ]
    write(store, change(FULL, revised(FULL.without("ben"))))
    assert ids(read("list_games", "ben")) == [D]


def test_only_a_devices_list_is_cut_short(store, read):
    rooms = [new_room(f"{n:016x}", created=n, updated=n) for n in range(LISTED_GAMES + 1)]
    write(store, MUM, *rooms)
    newest_first = [room.id for room in reversed(rooms)]
    assert ids(read("list_games", "mum")) == newest_first[:-1]
    assert ids(read("list_games", None)) == read("games_of", MUM.id) == newest_first


def test_idle_games_are_those_not_played_since_the_cutoff(store, read):
    write(store, MUM, *(new_room(game, updated=n) for n, game in enumerate((A, B, C, D))))
    with store.transaction():
        assert sorted(store.idle_games(2, 10)) == [A, B]
        assert store.idle_games(2, 1) in ([A], [B])


def test_only_what_is_idle_and_has_no_game_is_forgotten(store, read):
    recent = Household(C, "uncle", updated=5)
    write(store, replace(FULL, updated=1), DAD, recent, new_room(A, guests=[1]))
    dates = {"gran": 1, "ben": 1, "old friend": 1, "stranger": 1, "dad": 1, "uncle": 5}
    write(store, *(NewPreferences(device, "{}", date) for device, date in dates.items()))
    with store.transaction():
        assert store.household(DAD.id)
        store.write(ForgetIdle(5))
        assert store.household(DAD.id) is None
    assert [bool(read("household", each)) for each in (FULL.id, DAD.id, C)] == [True, False, True]
    assert [device for device in dates if read("preferences", device)] == ["gran", "ben", "uncle"]


def test_profiles_and_their_hosts_settings_outlast_the_games_by_a_year(store, read):
    write(store, kept := replace(FULL, updated=1), NewPreferences("gran", "{}", 1))
    write(store, ForgetIdle(1 + OUTLIVE_GAMES_SECONDS))
    assert (read("household", kept.id), read("preferences", "gran")) == (kept, "{}")
    write(store, ForgetIdle(2 + OUTLIVE_GAMES_SECONDS))
    assert (read("household", kept.id), read("preferences", "gran")) == (None, None)
    write(store, MUM)
    assert read("household", kept.id) == MUM


def test_a_game_is_about_a_profile_by_its_seat_or_else_by_name(store, read):
    def seated(game, profile, household=MUM):
        seats = replace(SEATS[0], profile=profile), *SEATS[1:]
        return new_room(game, household)._replace(seating=Seating(seats))

    write(store, MUM, DAD, seated(A, D), seated(B, None), seated(C, A), seated(D, D, DAD))
    for name, games in (PLAYERS[0].name, [A, B]), ("Other", [A]), ("", [A]):
        assert sorted(read("games_about", MUM.id, Profile(D, "fox", name))) == games


def test_new_preferences_replace_a_devices_own(store, read):
    write(store, NewPreferences("mum", "{}", 1), NewPreferences("dad", "[]", 1))
    write(store, NewPreferences("mum", text := '{"name":"Zo\\u00eb \'?%s"}', 9), ForgetIdle(5))
    assert (read("preferences", "mum"), read("preferences", "dad")) == (text, None)
