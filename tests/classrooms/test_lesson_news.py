"""Held requests between a teacher and her tablets."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from monopoly_junior.server.live import lessons
from tests.classes import Tablet, Teacher, ok
from tests.servers import Server, refusal, wait_until

_SERIALS = count()


def report(doing="rolling", **more):
    return {"tab": "a", "serial": next(_SERIALS), "doing": doing, **more}


def news(tablet, seen=None, **more):
    return tablet.post("news", seen=seen, report=report(**more))


def doings(grid):
    return [(each["tablet"], each["doing"]) for each in grid["activities"]]


@pytest.fixture
def held(monkeypatch):
    """Sends a request, and returns once it is held. Only news will end it."""
    monkeypatch.setattr(lessons, "TABLET_HOLD_SECONDS", 10**6)
    monkeypatch.setattr(lessons, "GRID_HOLD_SECONDS", 10**6)

    def send(server, request):
        waiting = server.services.lessons
        answer = pool.submit(lambda: ok(request()))
        wait_until(lambda: waiting._tablets or waiting._grids)
        return answer

    with ThreadPoolExecutor() as pool:
        yield send


@pytest.fixture(params=["sqlite", pytest.param("two", marks=pytest.mark.slow)])
def servers(request, tmp_path):
    """The teacher's and the tablets'."""
    if request.param == "sqlite":
        with Server(tmp_path / "one.sqlite3") as server:
            yield server, server
        return
    postgres = request.getfixturevalue("postgres")
    database = postgres.new_database()
    with Server(database) as hers, Server(database) as theirs:
        wait_until(lambda: len(postgres.sessions(database, listeners=True)) == 2)
        yield hers, theirs


def test_each_side_hears_the_other_at_once(servers, held):
    hers, theirs = servers
    teacher = Teacher(hers)
    grid = ok(teacher.post("/news"))
    waiting = held(hers, lambda: teacher.post("/news", seen=grid["seen"]))
    tablet = Tablet(theirs.client(), teacher.code).knock()
    assert [each["admitted"] for each in waiting.result()["view"]["tablets"]] == [False]

    told = ok(news(tablet))
    assert told["view"]["classroom"] is None
    assert doings(ok(teacher.post("/news"))) == []
    waiting = held(theirs, lambda: news(tablet, told["seen"]))
    ok(teacher.post("/welcome", tablets=[1]))
    told = waiting.result()
    assert told["view"]["standing"] == "admitted"

    wait_until(lambda: doings(ok(teacher.post("/news"))))
    grid = ok(teacher.post("/news"))
    waiting = held(hers, lambda: teacher.post("/news", seen=grid["seen"]))
    ok(tablet.post("doing", report=report("exercise", skill="pay", misses=2, round=3)))
    (card,), view = waiting.result()["activities"], waiting.result()["view"]
    assert (card["skill"], card["round"], card["concern"], view) == ("pay", 3, "stuck", None)

    waiting = held(theirs, lambda: news(tablet, told["seen"]))
    ok(teacher.post("/pause", on=True))
    assert waiting.result()["view"]["classroom"]["lesson"]["paused"]


def test_a_level_reaches_the_game_under_way(servers):
    hers, theirs = servers
    teacher = Teacher(hers)
    tablet = teacher.admit(theirs.client())
    tablet.play(teacher.pupils[0])
    ok(teacher.post(f"/pupils/{teacher.pupils[0]}", level="change"))
    assert tablet.client.people()["seats"][0]["level"] == "change"


def test_a_waiting_tablet_has_its_last_round_as_the_time_runs_out(teacher, tablet):
    tablet.play(teacher.pupils[0])
    ends_at = ok(teacher.post("/end", minutes=0.01))["lesson"]["ends_at"]
    told = ok(news(tablet))
    while told["now"] < ends_at:
        told = ok(news(tablet, told["seen"]))
    ok(news(tablet))
    assert tablet.client.people()["last_round"] == 1


@pytest.mark.store
def test_a_restart_keeps_the_lesson_and_the_grid_fills_again(database):
    with Server(database) as first:
        teacher = Teacher(first)
        tablet = teacher.admit()
        ok(teacher.post("/pause", on=True))
        lesson = ok(teacher.post("/end", minutes=20))["lesson"]
        ok(news(tablet))
        seen = ok(teacher.post("/news"))["seen"]
    with Server(database) as second:
        teacher.client.http.base_url = tablet.client.http.base_url = second.url
        assert ok(news(tablet, doing="paused"))["view"]["classroom"]["lesson"] == lesson
        assert doings(ok(teacher.post("/news", seen=seen))) == [(1, "paused")]


def test_a_deleted_class_ends_the_wait(server, teacher, tablet, held):
    seen = ok(news(tablet))["seen"]
    waiting = held(server, lambda: news(tablet, seen))
    ok(teacher.delete())
    with pytest.raises(AssertionError, match="no_class_code"):
        waiting.result()


def test_a_stranger_cannot_write_on_the_grid_or_try_codes_without_limit(server, teacher, tablet):
    stranger = Tablet(server.client(), teacher.code)
    wrong = Tablet(stranger.client, "AAAAAAAA")
    assert ok(stranger.post("doing", report=report())) == ok(wrong.post("doing", report=report()))
    assert doings(ok(teacher.post("/news"))) == []
    server.quotas.guesses.most = 1
    assert [refusal(news(wrong))[1] for _ in range(2)] == ["no_class_code", "too_many_guesses"]
    assert ok(news(tablet))["view"]["standing"] == "admitted"
    assert tablet.post("doing", report=report(skill="two words")).is_client_error
