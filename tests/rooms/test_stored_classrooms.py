"""What every Store of a server must do with a classroom."""

import time
from dataclasses import replace

import pytest

from monopoly_junior.rooms import codes
from monopoly_junior.rooms.classrooms import lessons
from monopoly_junior.rooms.classrooms.model import Classroom, Lesson, Tablet
from monopoly_junior.rooms.household import Household
from monopoly_junior.rooms.profiles import Profile, Roster
from monopoly_junior.rooms.store import ClassroomChange, Conflict, HouseholdChange
from tests.rooms.caller import Caller

BARE = Classroom("a" * 16, "Owls", codes.new_code(), "old hash", ("sir",))
FULL = Classroom(
    BARE.id,
    "Zoë's '?%s\0",
    BARE.code,
    "hash",
    ("miss", "head"),
    Roster((Profile("b" * 16, "fox", "Ada"),), ("c" * 16,)),
    (Tablet("one", 1, 1.5, True, ("b" * 16,), True, "d" * 16), Tablet("two", 7, 1.8e9 + 0.123)),
    ("stranger",),
    Lesson({"name": "Ours"}, {"safe_booths": True}, True, "sharp", "fr", False, True, 1.5, 2, 3),
    last_number=7,
    revision=1,
    updated=1.8e9 + 0.456,
)

pytestmark = pytest.mark.parametrize(
    "reopen", ["in_memory", "in_sqlite", "in_postgres"], indirect=True
)


def write(store, *changes):
    with store.transaction():
        for change in changes:
            store.write(change)


def test_every_field_comes_back_and_a_stale_change_is_refused(store, reopen):
    write(store, ClassroomChange(None, BARE), ClassroomChange(BARE, FULL))
    for stale in replace(BARE, revision=1), None:
        with pytest.raises(Conflict):
            write(store, ClassroomChange(BARE, stale))
    with (fresh := reopen()).transaction():
        assert fresh.classroom(FULL.id) == fresh.classroom_with_code(FULL.code) == FULL
        assert [fresh.classroom_with_key(key) for key in ("hash", "old hash")] == [FULL, None]
        found = [fresh.classrooms_of(who) for who in ("miss", "two", None, "sir", "stranger")]
        assert found == [[FULL], [FULL], [FULL], [], []]
        assert [fresh.idle_classrooms(cutoff) for cutoff in (1.8e9, 1.9e9)] == [[], [FULL.id]]


def test_a_tablets_games_in_a_class_are_not_in_its_own_list(store, reopen):
    tablets = (Tablet("one", 1, time.time(), True, ("b" * 16,)),)
    write(store, ClassroomChange(None, replace(BARE, roster=FULL.roster, tablets=tablets)))
    game = Caller(store)(lessons.begin, BARE.code, "one")
    with store.transaction():
        assert [each["id"] for each in store.list_games(None)] == [game]
        assert store.list_games("one") == []


def test_a_tablets_household_has_the_classs_roster_as_it_now_is(store, reopen):
    household = Household("e" * 16, "one", classroom=BARE.id)
    write(store, ClassroomChange(None, BARE), HouseholdChange(None, household))
    write(reopen(), ClassroomChange(BARE, FULL))
    with store.transaction():
        assert store.household(household.id) == replace(household, roster=FULL.roster)
        assert store.household_hosted_by("one") is store.household(household.id)
