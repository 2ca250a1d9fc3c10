"""A tablet's games in a class."""

import tomllib
from pathlib import Path

import pytest

from tests.classes import ok
from tests.servers import RED, ROBOT, close_code, hear, refusal

ODD_PARK = Path(__file__).parents[1] / "odd-park.toml"


def earn_a_sticker(teacher, tablet, pupil=0):
    for _ in range(40):
        if stickers := teacher.look()["pupils"][pupil]["stickers"]:
            return stickers
        ok(tablet.client.move())
    raise AssertionError("no ride was reached")


def test_one_child_gets_a_robot_and_more_play_each_other(teacher, tablet):
    first = tablet.play(teacher.pupils[0])
    assert [seat["bot"] for seat in tablet.client.people()["seats"]] == [None, "gentle"]
    assert tablet.play() == first
    assert tablet.play(*teacher.pupils[:4]) != first
    assert tablet.names() == ["Ada", "Ben", "Cleo", "Dev"]


@pytest.mark.store
def test_stickers_and_tips_go_to_the_class_and_the_tablets_family_stays_apart(teacher, tablet):
    http, own = tablet.client.http, {"id": "a" * 16, "name": "Ada"}
    ok(http.post("/api/private/profiles", json=own))
    at_home = tablet.client.start(RED | {"profile": own["id"]}, ROBOT)["id"]
    tablet.play(teacher.pupils[0])
    stickers = earn_a_sticker(teacher, tablet)
    ok(tablet.client.private("POST", "/meet", seat=0, tip="chance"))
    [ada] = tablet.look()["classroom"]["group"]
    assert (ada["stickers"], ada["met"]) == (stickers, ["chance"])
    assert ok(tablet.client.private("GET", "/profiles")) == [ada]
    [family] = ok(http.get("/api/private/profiles"))
    assert (family["id"], family["stickers"], family["met"]) == (own["id"], [], [])
    assert [game["id"] for game in ok(http.get("/api/private/games"))] == [at_home]
    assert teacher.pupils[0] not in http.post("/api/private/backup", json={}).text
    ok(http.delete(f"/api/private/profiles/{own['id']}"))
    assert tablet.names()[0] == "Ada"


def test_a_class_does_not_play_on_from_an_old_game(teacher, tablet):
    tablet.play(teacher.pupils[0])
    ok(tablet.client.act({"close": True}))
    asked = tablet.client.private("POST", "/play-on", version=0, key="key")
    assert refusal(asked) == (403, "not_in_class")


def test_a_child_alone_can_be_given_the_clever_robot(teacher, tablet):
    ok(teacher.post("/lesson", robot="clever", rules={"two_dice": True}))
    tablet.play(teacher.pupils[0])
    for _ in range(8):
        assert ok(tablet.client.move())["state"]["to_move"] == 0
    assert tablet.client.people()["seats"][1]["bot"] == "clever"


@pytest.mark.store
def test_again_follows_the_lesson_as_it_now_is(teacher, tablet):
    ada, ben = teacher.pupils[:2]
    tablet.play(ada, ben)
    assert refusal(tablet.client.private("POST", "/again")) == (409, "not_over")
    ok(tablet.client.act({"close": True}))
    park = tomllib.loads(ODD_PARK.read_text("utf-8"))
    rules = {"starting_cash": [20, 9], "safe_booths": True}
    lesson = ok(teacher.post("/lesson", edition=park, rules=rules))["lesson"]
    assert (lesson["edition"], lesson["park"]) == ("park", park["name"])
    ok(teacher.post(f"/pupils/{ben}", level="change"))
    again = ok(tablet.client.private("POST", "/again"))["id"]
    assert ok(tablet.client.private("POST", "/again"))["id"] == again
    assert teacher.look()["tablets"][0]["game"] == again
    tablet.client.game = again
    scene = ok(tablet.client.private("GET", "/scene"))
    assert scene["rules"] == {"starting_cash": [20, 20], "safe_booths": True}
    assert len(scene["board"]["spaces"]) == len(park["spaces"])
    assert scene["people"]["seats"][1]["level"] == "change"


@pytest.mark.parametrize(
    "wrong",
    [
        {"edition": "moon"},
        {"edition": {"name": "Half a park"}},
        {"rules": {"free_parking": True}},
        {"rules": {"starting_cash": []}},
        {"robot": "hal"},
        {"language": "xx"},
    ],
)
def test_a_lesson_that_no_tablet_could_play_is_refused_to_the_teacher(teacher, wrong):
    before = teacher.look()["lesson"]
    answer = teacher.post("/lesson", **wrong)
    assert answer.status_code == 422
    assert next(iter(wrong)) in answer.json()["message"]
    assert teacher.look()["lesson"] == before


def test_a_new_name_and_level_reach_the_game_under_way(teacher, tablet):
    tablet.play(*teacher.pupils[:2])
    with tablet.client.socket() as socket:
        hear(socket, "people")
        ok(teacher.post(f"/pupils/{teacher.pupils[1]}", name=" Ben  B ", level="pay"))
        seat = hear(socket, "people")["people"]["seats"][1]
    assert (seat["name"], seat["level"], seat["profile"]) == ("Ben B", "pay", teacher.pupils[1])
    ok(teacher.post("/level", level="count"))
    assert [seat["level"] for seat in tablet.client.people()["seats"]] == ["count", "count"]


def test_a_tablet_cannot_let_others_in_or_change_who_sits_or_a_level(teacher, tablet):
    tablet.play(teacher.pupils[0])
    other = {"id": teacher.pupils[1], "name": "Mine"}
    bodies = {
        "/invite": {},
        "/profile": {"seat": 0, "profile": other},
        "/level": {"seat": 0, "level": "watch"},
    }
    for route, body in bodies.items():
        assert refusal(tablet.client.private("POST", route, **body)) == (403, "teacher_only")


@pytest.mark.store
def test_removing_a_tablet_ends_all_its_access(teacher, tablet):
    tablet.play(teacher.pupils[0])
    stickers = earn_a_sticker(teacher, tablet)
    with tablet.client.socket() as socket:
        hear(socket, "people")
        ok(teacher.delete(f"/tablets/{tablet.number}"))
        assert close_code(socket) == 4404
    view = tablet.look()
    assert (view["standing"], view["classroom"]) == ("refused", None)
    assert refusal(tablet.client.get()) == (404, "no_game")
    assert refusal(tablet.post("play")) == (403, "not_let_in")
    ada = teacher.look()["pupils"][0]
    assert (ada["stickers"], ada["tablet"]) == (stickers, None)


def test_a_tablet_keeps_only_its_last_two_games(server, teacher, tablet):
    games = [tablet.play(pupil) for pupil in teacher.pupils[:4]]
    found = [tablet.client.http.get(f"/api/games/{game}").status_code for game in games]
    assert found == [404, 404, 200, 200]
