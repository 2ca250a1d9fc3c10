"""More than one class, and more than one process."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from monopoly_junior.rooms.store import RoomChange
from monopoly_junior.server import worker
from tests.classes import Tablet, Teacher, ok
from tests.servers import Server, close_code, hear, refusal


@pytest.mark.slow
def test_300_tablets_behind_one_address_meet_no_limit(server):
    teachers = [Teacher(server, [f"Child {n}" for n in range(30)]) for _ in range(10)]

    def arrive(teacher):
        client = server.client()
        assert refusal(Tablet(client, "oops").post("look")) == (404, "no_class_code")
        return Tablet(client, teacher.code).knock()

    def play(teacher, tablet):
        tablet.play(teacher.pupils[tablet.number - 1])
        ok(tablet.client.act({"close": True}, 0))
        tablet.client.game = ok(tablet.client.private("POST", "/again"))["id"]
        return tablet.client.socket()

    each_tablets = [teacher for teacher in teachers for _ in range(30)]
    with ThreadPoolExecutor(30) as pool, ExitStack() as sockets:
        tablets = [*pool.map(arrive, each_tablets)]
        for teacher in teachers:
            ok(teacher.post("/welcome", tablets=[*range(1, 31)]))
        for socket in pool.map(play, each_tablets, tablets):
            assert hear(sockets.enter_context(socket), "beat")


@pytest.mark.on_postgres
def test_two_processes_keep_one_class(database):
    with Server(database) as one, Server(database, seed=2) as two:
        teacher = Teacher(one)
        tablets = [teacher.admit(server.client()) for server in (one, two, one, two)]
        with ThreadPoolExecutor(4) as pool:
            taps = [*pool.map(lambda t: t.post("group", pupils=teacher.pupils[:1]), tablets)]
        assert sorted(tap.status_code for tap in taps) == [200, 409, 409, 409]
        far, ben = tablets[1], teacher.pupils[1]
        far.play(ben)
        with far.client.socket() as socket:
            hear(socket, "people")
            ok(teacher.post(f"/pupils/{ben}", name="Benno"))
            while hear(socket, "people")["people"]["seats"][0]["name"] != "Benno":
                pass
            ok(teacher.delete(f"/tablets/{far.number}"))
            assert close_code(socket) == 4404


@pytest.mark.parametrize(
    ("route", "body"), [("/level", {"level": "pay"}), ("/last-round", {"on": True})]
)
def test_a_change_for_all_writes_one_game_to_a_command(teacher, monkeypatch, route, body):
    """So a move on another process makes only that one be tried again."""
    for pupil in teacher.pupils[:3]:
        teacher.admit().play(pupil)
    written, run_group = [], worker.run_group

    def watched(*group):
        outcomes = run_group(*group)
        for outcome in outcomes:
            written.append(sum(isinstance(each, RoomChange) for each in outcome.changes))
        return outcomes

    monkeypatch.setattr(worker, "run_group", watched)
    ok(teacher.post(route, **body))
    assert [*filter(None, written)] == [1, 1, 1]
