"""A device's shelf on a server, and how long it is kept."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from monopoly_junior.storage import shelf_rows
from tests.classes import ok
from tests.servers import BLUE, RED, Server, refusal, sql, wait_until
from tests.shelves import (
    GRANDMA,
    MOON,
    OTHER_PARK,
    PICTURES,
    SUN,
    Shelf,
    contents,
    park_with,
    stored_pictures,
)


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
