"""How many parks and pictures a server takes, and how large a body."""

import json

import pytest

from monopoly_junior.engine.editions import pictures
from monopoly_junior.rooms.commands import moving
from monopoly_junior.rooms.shelf import holding, parks
from monopoly_junior.server.http import large_bodies
from tests.classes import ok
from tests.server.test_moving import backup_of, listed, offer
from tests.servers import BLUE, GUEST, RED, refusal
from tests.shelves import (
    GRANDMA,
    MOON,
    OTHER_PARK,
    PICTURES,
    SUN,
    Shelf,
    contents,
    noisy_photos,
    park_with,
    whole_park,
)


@pytest.mark.slow
def test_a_full_shelf_takes_no_more_but_its_parks_can_be_changed(server, host, shelf, monkeypatch):
    monkeypatch.setattr(parks, "MOST_PARKS", 1)
    shelf.make()
    assert refusal(shelf.put(park_with(), id=OTHER_PARK)) == (429, "too_many_parks")
    assert refusal(shelf.open(whole_park(SUN))) == (429, "too_many_parks")
    other = server.client()
    other.start(edition=Shelf(other).make(SUN))
    assert refusal(offer(host, backup_of(other).content)) == (429, "too_many_parks")
    assert listed(host) == []
    ok(shelf.put(park_with(SUN), contents(SUN), 1))
    assert offer(host, backup_of(host).content).json()["parks"] == 0


def size_of(*ids):
    return sum(len(json.dumps(PICTURES[id], separators=(",", ":"))) for id in ids)


def test_a_devices_pictures_count_once_each_in_parks_and_games(server, host, shelf, monkeypatch):
    monkeypatch.setattr(holding, "MOST_PICTURE_BYTES", size_of(SUN, GRANDMA))
    host.start(edition=shelf.make(SUN, GRANDMA))
    shelf.make(SUN, id=OTHER_PARK)
    shelf.delete()
    other, new_game = server.client(), {"players": [RED, BLUE], "edition": whole_park(MOON)}
    other.start(edition=whole_park(MOON))
    for too_much in (
        shelf.put(park_with(MOON), contents(MOON)),
        shelf.open(whole_park(MOON)),
        host.http.post("/api/games", json=new_game),
        offer(host, backup_of(other).content),
    ):
        assert refusal(too_much) == (429, "shelf_full")
    ok(host.private("DELETE", ""))
    shelf.make(MOON)


@pytest.mark.slow
def test_a_park_cannot_outgrow_its_file_a_picture_at_a_time(shelf, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PARK_BYTES", size_of(SUN, GRANDMA))
    shelf.make(SUN, GRANDMA)
    one_more = shelf.put(park_with(SUN, GRANDMA, MOON), contents(MOON), 1)
    assert refusal(one_more) == (422, "pictures_too_big")


@pytest.mark.slow
def test_others_games_never_make_a_backup_too_large_to_open(server, host, monkeypatch):
    guest = server.client()
    host.start(RED, GUEST, edition=whole_park(GRANDMA))
    host.admit(guest, 1)
    host.act({"close": True})
    guest.start(edition=whole_park(SUN))
    assert len(backup_of(guest).json()["games"]) == 2
    monkeypatch.setattr(moving, "MOST_PICTURE_BYTES", size_of(GRANDMA))
    assert backup_of(guest).json()["pictures"] == [PICTURES[SUN]]


@pytest.mark.slow
def test_only_routes_that_take_pictures_take_a_large_body(host, shelf):
    photos = noisy_photos(2)
    park = park_with(*photos) | {"pictures": photos}
    ok(shelf.put(park_with(*photos), photos))
    ok(shelf.open(park | {"name": "Another"}))
    host.start(edition=park)
    assert refusal(host.http.put("/api/private/preferences", json=park)) == (413, "too_big")
    cut = json.dumps({"players": [RED, BLUE], "edition": park})[:-9]
    answer = host.http.post("/api/games", content=cut, headers={"content-type": "application/json"})
    assert refusal(answer) == (422, "malformed")


def test_large_bodies_share_a_bounded_room_and_give_it_back(monkeypatch):
    monkeypatch.setattr(large_bodies, "HELD_FOR_ADDRESS", 500_000)
    monkeypatch.setattr(large_bodies, "HELD_IN_ALL", 800_000)
    monkeypatch.setattr(large_bodies, "MOST_SENT", 1_000_000)
    bodies = large_bodies.LargeBodies()

    def sending(address, size):
        try:
            with bodies.room_for(address) as grow_to:
                grow_to(size // 2)
                return grow_to(size)
        except large_bodies.Refusal as refused:
            return refused.cause

    with bodies.room_for("school") as grow_to:
        grow_to(400_000)
        assert [sending("school", size) for size in (100_000, 200_000)] == [None, "server_busy"]
        assert [sending("home", size) for size in (400_000, 400_001)] == [None, "server_busy"]
    assert [sending("school", 500_000) for _ in range(2)] == [None, "too_many_requests"]
