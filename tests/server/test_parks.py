"""A device's shelf on a server, and the files that carry its parks and pictures."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from monopoly_junior import Game
from monopoly_junior.engine.editions import pictures, reader
from monopoly_junior.engine.record import record_from_json, record_to_text
from monopoly_junior.rooms.commands import moving
from monopoly_junior.rooms.shelf import holding, parks
from monopoly_junior.server.http import large_bodies
from monopoly_junior.storage import shelf_rows
from tests.classes import ok
from tests.command import run
from tests.server.test_moving import backup_of, listed, offer
from tests.servers import BLUE, GUEST, RED, Server, refusal, sql, wait_until
from tests.shelves import (
    GRANDMA,
    MOON,
    OTHER_PARK,
    PARK,
    PICTURES,
    SUN,
    Shelf,
    contents,
    noisy_photos,
    park_with,
    stored_pictures,
    whole_park,
)
from tests.site.devices import Tablet


@pytest.fixture
def shelf(host):
    return Shelf(host)


@pytest.mark.store
def test_each_change_is_saved_once_however_often_it_is_sent(shelf):
    first, again = (ok(shelf.put(park_with(SUN), contents(SUN))) for _ in range(2))
    assert first == again == {"park": shelf.all()[0], "missing": []}
    renamed = park_with(SUN, name='Józefina\'s 李 "street"')
    second, again = (ok(shelf.put(renamed, revision=1))["park"] for _ in range(2))
    assert second == again
    assert (second["revision"], second["edition"], second["problems"]) == (2, renamed, [])
    assert second["board"]["spaces"][2]["picture"] == f"own:{SUN}"
    for revision in None, 1, 3:
        assert refusal(shelf.put(park_with(), revision=revision)) == (409, "stale_park")
    for _ in range(2):
        shelf.delete()
    assert refusal(shelf.put(renamed, revision=2)) == (404, "no_park")
    assert shelf.all() == []


def test_undoing_must_send_a_picture_again_but_a_copy_need_not(shelf):
    shelf.make(SUN, GRANDMA)
    ok(shelf.put(park_with(SUN), revision=1))
    assert ok(shelf.put(park_with(SUN, GRANDMA), revision=2)) == {
        "park": None,
        "missing": [GRANDMA],
    }
    assert ok(shelf.put(park_with(SUN, GRANDMA), contents(GRANDMA, MOON), 2))["missing"] == []
    assert ok(shelf.put(park_with(GRANDMA), id=OTHER_PARK))["missing"] == []
    shelf.delete()
    assert shelf.sees() == {GRANDMA}


@pytest.mark.slow
def test_a_park_with_problems_is_kept_and_travels_but_starts_no_game(server, host, shelf):
    broken = park_with()
    broken["spaces"][2]["colour"] = "lime"
    host.http.headers["accept-language"] = "de"
    problems = ok(shelf.put(broken))["park"]["problems"]
    assert [(each["key"], each["spaces"]) for each in problems] == [
        ("not_a_pair", [2]),
        ("not_a_pair", [3]),
    ]
    started = host.http.post("/api/games", json={"players": [RED, BLUE], "edition": broken})
    assert started.json()["message"].endswith(problems[0]["text"])
    assert ok(Shelf(server.client()).open(shelf.file().json()))["edition"] == broken


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"id": "my-park"}, "not_park_id"),
        ({"pictures": {SUN: {"photo": "PHN2Zy8+"}}}, "not_jpeg"),
        ({"pictures": {"../sun": PICTURES[SUN]}}, "not_picture_id"),
        ({"edition": {"name": "Ours"}}, "missing_key"),
    ],
)
@pytest.mark.slow
def test_what_is_malformed_is_refused_with_its_cause(shelf, sent, cause):
    assert refusal(shelf.put(**{"edition": park_with(SUN)} | sent)) == (422, cause)
    assert shelf.all() == []


def test_a_parks_file_is_the_engines_and_opens_only_once(server, shelf):
    lookalike = f'"{SUN}": {{"strokes":[]}}'
    park = whole_park(SUN, GRANDMA, name=lookalike)
    opened = [ok(shelf.open(park)) for _ in range(2)]
    assert opened == shelf.all() * 2
    id = opened[0]["id"]
    assert shelf.file(id).text == reader.to_file_text(reader.from_data(park))
    # Once it has been changed, the file brings back what it was.
    ok(shelf.put(park_with(SUN), revision=1, id=id))
    assert ok(shelf.open(park))["id"] != id
    assert refusal(Shelf(server.client()).file(id)) == (404, "no_park")
    assert refusal(shelf.open(park_with(MOON))) == (422, "no_such_picture")


@pytest.mark.slow
def test_two_files_that_give_one_id_to_two_pictures_each_show_their_own(shelf):
    shelf.make(SUN)
    other = park_with(SUN) | {"pictures": {SUN: PICTURES[MOON]}}
    opened = [ok(shelf.open(other)) for _ in range(2)]
    id = opened[0]["edition"]["spaces"][2]["picture"].removeprefix("own:")
    assert (opened[0], len(shelf.all())) == (opened[1], 2)
    assert (shelf.picture(id).json(), shelf.sees()) == (PICTURES[MOON], {SUN})


@pytest.mark.store
@pytest.mark.slow
def test_a_script_gets_its_pictures_back_in_the_record(host, database):
    park = whole_park(SUN, GRANDMA)
    game = host.start(edition=park)["id"]
    ok(host.move())
    ok(host.act({"close": True}))
    record = host.get("/record")
    assert record.json()["edition"] == park
    assert record.text == record_to_text(record_from_json(record.json()))
    assert run("games", "export", game, "--database", database).stdout == record.text
    assert Game.from_record(record.json()).to_record()["edition"] == park


@pytest.mark.store
def test_a_backup_carries_parks_and_each_picture_once_to_a_tablet_and_back(server, host, shelf):
    edition = shelf.make(SUN, GRANDMA)
    shelf.make(SUN, GRANDMA, id=OTHER_PARK)
    for _ in range(2):
        host.start(edition=edition)
    host.start(edition=whole_park(MOON))
    ours = backup_of(host)
    assert ours.json()["pictures"] == [*PICTURES.values()]
    tablet, other = Tablet(), server.client()
    assert [tablet.open(ours.content)["parks"] for _ in range(2)] == [2, 0]
    theirs = tablet("backup", ours.json()["preferences"])
    assert json.loads(theirs) == ours.json()
    opened = [offer(other, theirs.encode()).json() for _ in range(2)]
    assert [(each["added"], each["parks"]) for each in opened] == [(3, 2), (0, 0)]
    assert (Shelf(other).all(), Shelf(other).sees()) == (shelf.all(), {*PICTURES})


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: json.dumps(json.loads(text), indent=2).encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace('\n{"photo"', '\n {"photo"').encode(),
    ],
)
@pytest.mark.slow
def test_a_backup_opens_however_an_editor_has_saved_it(server, host, shelf, resaved):
    shelf.make(SUN, GRANDMA, MOON)
    other = server.client()
    ok(offer(other, resaved(backup_of(host).text)))
    assert Shelf(other).sees() == {*PICTURES}


@pytest.mark.parametrize(
    ("was", "now", "cause"),
    [
        (f'"{MOON}":1', f'"{MOON}":2', "number_between"),
        (f'"{MOON}":1', f'"{GRANDMA}":1', "no_such_picture"),
        ('"yellow"', '"url(#x)"', "unknown"),
        (f'"{PARK}"', "null", "not_text"),
    ],
)
@pytest.mark.slow
def test_a_damaged_backup_adds_nothing(server, host, shelf, was, now, cause):
    host.start(edition=shelf.make(SUN, MOON))
    other, damaged = server.client(), backup_of(host).text.replace(was, now)
    assert refusal(offer(other, damaged.encode())) == (422, cause)
    assert (Shelf(other).all(), listed(other)) == ([], [])


@pytest.mark.slow
def test_an_old_backup_never_undoes_a_change(host, shelf):
    shelf.make(SUN)
    old = backup_of(host).content
    ok(shelf.put(park_with(MOON), contents(MOON), 1))
    assert [offer(host, old).json()["parks"] for _ in range(2)] == [1, 0]
    assert [park["edition"] for park in shelf.all()] == [park_with(MOON), park_with(SUN)]
    assert shelf.all()[0]["id"] == PARK


@pytest.mark.slow
def test_import_brings_a_backups_shelf_with_its_games(server, host, shelf, database, tmp_path):
    shelf.make(SUN)
    (parks_only := tmp_path / "parks.json").write_bytes(backup_of(host).content)
    host.start(edition=whole_park(GRANDMA))
    (both := tmp_path / "both.json").write_bytes(backup_of(host).content)
    done = run("games", "import", parks_only, both, "--database", database)
    assert "parks.json has parks but no game" in done.stderr
    other = server.client()
    ok(other.http.post("/api/private/restore", json={"code": done.stdout.split("=")[1].strip()}))
    assert (Shelf(other).all(), Shelf(other).sees()) == (shelf.all(), {SUN, GRANDMA})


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


@pytest.mark.slow
def test_a_file_whose_picture_goes_while_it_is_sent_is_cut_off(host, shelf, monkeypatch):
    shelf.make(SUN, GRANDMA)
    monkeypatch.setattr("monopoly_junior.storage.shelf_rows.texts", lambda db, digests: {})
    with pytest.raises(httpx.TransportError):
        shelf.file()


@pytest.mark.slow
def test_a_hosted_server_sweeps_only_the_shelf_that_nobody_has_come_back_to(database):
    def ago(days):
        sql(database, "UPDATE households SET updated = updated - ?", days * 86400)

    with Server(database) as server:
        clients = server.client(), server.client()
        for client, picture in zip(clients, (SUN, GRANDMA), strict=True):
            Shelf(client).make(picture)
    ago(450)
    with Server(database, keep_days=90) as server:
        ok(server.client(cookies=clients[0].http.cookies).http.get("/api/private/preferences"))
    assert len(stored_pictures(database)) == 2
    ago(10)
    with Server(database, keep_days=90):
        wait_until(lambda: sql(database, "SELECT COUNT(*) FROM households") == [(1,)])
    assert stored_pictures(database) == [PICTURES[SUN]]


@pytest.mark.on_postgres
def test_two_processes_that_take_and_drop_one_picture_neither_lose_nor_leave_it(server, database):
    def churn(client):
        shelf = Shelf(client)
        for _ in range(15):
            client.start(edition=shelf.make(SUN, GRANDMA))
            shelf.delete()
            assert shelf.sees() == {SUN, GRANDMA}
            ok(client.private("DELETE", ""))

    with Server(database) as second, ThreadPoolExecutor() as pool:
        [*pool.map(churn, (server.client(), second.client()))]
    assert stored_pictures(database) == []


def test_finding_a_picture_reads_only_that_devices_rows(server, database):
    for way in shelf_rows._SEEN:
        with closing(sqlite3.connect(database)) as db:
            query = f"EXPLAIN QUERY PLAN SELECT u.digest FROM {way} AND u.id = ?"
            first, *others = (row[3] for row in db.execute(query, ("mum", SUN)))
        assert re.search(r"\((host|device)=\?", first), first
        assert all(step.startswith("SEARCH") for step in others), others
