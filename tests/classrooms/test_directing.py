"""The teacher's pause, last round and end time."""

import time
from itertools import pairwise
from types import SimpleNamespace

import pytest

from monopoly_junior.rooms import groups
from monopoly_junior.rooms.classrooms.model import LAPSE_SECONDS
from tests.classes import Teacher, ok
from tests.servers import refusal

pytestmark = pytest.mark.store


@pytest.fixture
def clock(monkeypatch):
    """Commands' time runs so many seconds `ahead`."""
    clock = SimpleNamespace(ahead=0, time=lambda: time.time() + clock.ahead)
    monkeypatch.setattr(groups, "time", clock)
    return clock


def turns(client):
    """How many each seat has played."""
    events = client.get("/events").json()["events"]
    pairs = ((one, two["type"]) for one, two in pairwise(events) if one["type"] == "turn-began")
    seats = [began["seat"] for began, then in pairs if then == "rolled"]
    return [seats.count(seat) for seat in range(3)]


def into_round_two(teacher, tablet):
    """Three children, of whom one has had a second turn."""
    ok(teacher.post("/lesson", rules={"starting_cash": [99]}))
    tablet.play(*teacher.pupils[:3])
    while sum(turns(tablet.client)) < 4:
        ok(tablet.client.move())
    return tablet.client


def finish(client):
    while client.get().json()["status"] != "over":
        ok(client.move())


def again(client):
    return client.private("POST", "/again", latest=client.game)


def test_a_last_round_gives_everyone_as_many_turns_and_then_no_new_game(teacher, tablet):
    client = into_round_two(teacher, tablet)
    assert ok(teacher.post("/last-round", on=True))["lesson"]["last_round"]
    assert client.people()["last_round"] == 2
    finish(client)
    assert turns(client) == [2, 2, 2]
    assert refusal(again(client)) == refusal(tablet.post("play")) == (409, "lesson_over")
    ok(teacher.post("/last-round", on=False))
    client.game = ok(again(client))["id"]
    assert client.people()["last_round"] is None


def test_the_end_time_holds_with_no_word_from_any_page_and_again_does_not_move_it(
    teacher, tablet, clock
):
    ends_at = ok(teacher.post("/end", minutes=20))["lesson"]["ends_at"]
    tablet.play(*teacher.pupils[:3])
    ok(tablet.client.act({"close": True}))
    clock.ahead = 19 * 60
    tablet.client.game = ok(again(tablet.client))["id"]
    client = into_round_two(teacher, tablet)
    assert (client.people()["last_round"], teacher.look()["lesson"]["ends_at"]) == (None, ends_at)
    clock.ahead = 21 * 60
    finish(client)
    assert turns(client) == [2, 2, 2]
    assert refusal(again(client)) == (409, "lesson_over")


def test_more_time_takes_the_last_round_back_from_games_under_way(teacher, tablet):
    client = into_round_two(teacher, tablet)
    ok(teacher.post("/last-round", on=True))
    assert not ok(teacher.post("/end", minutes=5))["lesson"]["last_round"]
    while sum(turns(client)) < 8:
        ok(client.move())


def test_what_was_left_on_in_one_lesson_does_not_block_the_next(teacher, tablet, clock):
    ok(teacher.post("/end", minutes=1)), ok(teacher.post("/last-round", on=True))
    ok(teacher.post("/pause", on=True))
    clock.ahead = LAPSE_SECONDS - 60
    assert tablet.look()["classroom"]["lesson"]["paused"]
    clock.ahead = LAPSE_SECONDS + 120
    for lesson in teacher.look()["lesson"], tablet.look()["classroom"]["lesson"]:
        assert (lesson["paused"], lesson["last_round"], lesson["ends_at"]) == (False, False, None)
    assert into_round_two(teacher, tablet).people()["last_round"] is None


def test_only_her_own_teacher_directs_a_class(server, teacher, tablet):
    asked = {"pause": {"on": True}, "last-round": {"on": True}, "end": {"minutes": 5}, "news": {}}
    for stranger in Teacher(server).client, tablet.client:
        for route, body in asked.items():
            answer = stranger.http.post(f"{teacher.url}/{route}", json=body)
            assert refusal(answer) == (404, "no_class")
    for minutes in 0, -1, 601, "5":
        assert teacher.post("/end", minutes=minutes).is_client_error
