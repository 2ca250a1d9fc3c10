"""What every Store must do with parks and their pictures."""

import json
from dataclasses import replace

import pytest

from monopoly_junior.rooms.shelf.model import Content, Holder, Park
from monopoly_junior.rooms.store import (
    Conflict,
    Hold,
    ParkChange,
    RoomChange,
)
from tests.rooms.stored import (
    DAD,
    MUM,
    A,
    new_room,
    write,
)
from tests.shelves import GRANDMA, SUN, park_with

SHELVED = Park(
    MUM.id, "1" * 32, json.dumps(park_with(name="Zoë 李 '?%s\0")), 1, 1_700_000_000.654321
)
GAME = Holder("game", A)
D1, D2 = "1" * 64, "2" * 64
ONE, TWO = Content(D1, 3, '"1"'), Content(D2, 4, '"22"')


def test_parks_come_back_whole_and_only_to_their_household(store, read):
    later, dads = SHELVED._replace(id="2" * 32, updated=2e9), SHELVED._replace(household=DAD.id)
    write(store, MUM, DAD, *(ParkChange(None, park) for park in (SHELVED, later, dads)))
    write(store, ParkChange(dads, changed := dads._replace(edition="{}", revision=2, updated=5.0)))
    assert (read("parks", MUM.id), read("parks", DAD.id)) == ([later, SHELVED], [changed])
    assert (read("park", MUM.id, SHELVED.id), read("park", DAD.id, later.id)) == (SHELVED, None)


def test_a_change_to_a_stale_park_is_a_conflict(store, read):
    write(
        store,
        MUM,
        ParkChange(None, SHELVED),
        ParkChange(SHELVED, now := SHELVED._replace(revision=2)),
    )
    for stale in ParkChange(None, SHELVED), ParkChange(SHELVED, now), ParkChange(SHELVED, None):
        with pytest.raises(Conflict):
            write(store, Hold(SHELVED.holder, {SUN: ONE}), stale)
    assert (read("parks", MUM.id), read("picture_texts", [D1])) == ([now], {})


def test_a_picture_lasts_until_the_last_name_for_it_goes(store, read):
    room, bare = new_room(A), replace(ONE, text=None)
    write(store, MUM, ParkChange(None, SHELVED), Hold(SHELVED.holder, {SUN: ONE, GRANDMA: ONE}))
    write(store, room, Hold(GAME, {SUN: TWO, GRANDMA: bare}))
    assert read("pictures_of", GAME) == {SUN: TWO, GRANDMA: ONE}
    assert [read("picture_seen_by", who, SUN) for who in ("mum", "dad")] == [D1, None]
    with store.transaction():
        owned = store.pictures_owned_by(MUM.id)
    assert {*owned[:2]} == {(SUN, ONE), (GRANDMA, ONE)}
    assert {*owned} - {*owned[:2]} == {(SUN, TWO)}
    write(store, Hold(GAME, {SUN: bare, GRANDMA: TWO}), Hold(SHELVED.holder, {SUN: bare}))
    write(store, ParkChange(SHELVED, None))
    assert read("picture_texts", [D1, D2]) == {D1: '"1"', D2: '"22"'}
    write(store, RoomChange(room, None))
    assert (read("picture_texts", [D1, D2]), read("pictures_of", GAME)) == ({}, {})
    with pytest.raises(Conflict):
        write(store, Hold(SHELVED.holder, {SUN: bare}))
