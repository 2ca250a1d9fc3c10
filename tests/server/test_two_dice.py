"""Two dice over HTTP. In `thrown`, Ada has rolled a 6 and a 2 from GO."""

import pytest

from monopoly_junior import Game
from tests.servers import RED, ROBOT, Server

RULES = {"two_dice": True, "closing_round": 6}


@pytest.fixture
def thrown(server, host):
    server.luck.faces.extend([6, 1, 6, 2])
    host.start(RED, ROBOT, rules=RULES)
    for _ in range(3):
        host.move()
    return host


def test_each_die_is_an_action_and_a_choice_of_spaces_follows(thrown):
    game = thrown.get().json()
    state = game["state"]
    assert (game["version"], state["asks"], state["choices"]) == (4, "die", [2, 6])
    assert thrown.act({"choose": 6}).json()["state"]["owners"]["6"] == 0


@pytest.mark.parametrize(
    "action", [{"choose": None}, {"choose": 3}, {"choose": "2"}, {"booth": 2}, {"roll": None}]
)
def test_any_other_answer_is_refused_and_changes_nothing(thrown, action):
    before = thrown.get().json()
    assert thrown.act(action).status_code == 422
    assert thrown.get().json() == before


@pytest.mark.store
def test_a_waiting_choice_and_its_answer_outlive_a_restart(database, thrown):
    def scene_after_restart():
        with Server(database) as restarted:
            again = restarted.client(cookies=thrown.http.cookies)
            again.game = thrown.game
            return again.private("GET", "/scene").json()

    scene = scene_after_restart()
    assert scene["dice"] == [6, 2]
    assert [(each["steps"], each["brings"], each["amount"]) for each in scene["prospects"]] == [
        (2, "purchase", 1),
        (6, "purchase", 2),
    ]
    state = thrown.act({"choose": 2}).json()["state"]
    assert scene_after_restart()["state"] == state


@pytest.mark.parametrize(("to_bank", "payee"), [(False, "loose-change"), (True, "bank")])
def test_a_prospect_names_who_would_be_paid(server, host, to_bank, payee):
    server.luck.faces.extend([6, 1, 6, 6, 2, 2, 2, 4])
    host.start(RED, ROBOT, rules=RULES | {"fees_to_bank": to_bank})
    *_, offered = [host.move() for _ in range(5)][-1].json()["events"]
    show, rest = offered["screen"]["prospects"]
    assert (show["brings"], show["amount"], show["payee"]) == ("show", 2, payee)
    assert (rest["brings"], rest["payee"]) == ("rest-rooms", None)


def test_a_robot_chooses_its_own_dice_and_again_keeps_the_rule(thrown):
    while not (game := thrown.move().json())["state"]["over"]:
        assert game["state"]["to_move"] == 0
    events = thrown.get("/events?since=0").json()["events"]
    assert {each["seat"] for each in events if each["type"] == "dice-offered"} == {0, 1}
    assert Game.from_record(thrown.get("/record").json()).state.to_json() == game["state"]
    thrown.game = thrown.private("POST", "/again", latest=thrown.game).json()["id"]
    assert thrown.private("GET", "/scene").json()["rules"] == RULES
