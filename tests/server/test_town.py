"""The town over HTTP: what screens are told, who counts what, and how its games travel."""

import json
from functools import partial

import pytest

from monopoly_junior import Game
from tests.servers import BLUE, GUEST, RED, ROBOT, refusal
from tests.site.devices import Tablet
from tests.storage.samples import FORMATS
from tests.towns import CHOOSING, IN_JAIL, script_town

GREEN = {"car": "green", "name": "Cy"}
ADA = "a" * 16


@pytest.fixture
def town(server, host):
    return partial(script_town, server.luck, host)


def scene(device, query=""):
    return device.private("GET", f"/scene{query}").json()


def told(device, kind):
    return [
        event for event in device.get("/events?since=0").json()["events"] if event["type"] == kind
    ]


def report(device, skill, step, seat, **more):
    return device.private("POST", "/practice", skill=skill, step=step, seat=seat, **more)


def practised(device):
    rows = device.private("GET", "/summary").json()["practice"]
    return {(row["seat"], row["skill"]): row["alone"] for row in rows}


def test_a_whole_game_ends_as_its_record_does(town):
    host = town(RED, ROBOT, GREEN, first=2, rules={"closing_round": 30})
    while not (state := host.get().json()["state"])["over"]:
        assert host.move().status_code == 200
    record = host.get("/record").json()
    assert (record["format"], record["edition"], record["first"]) == (2, "town", 2)
    assert Game.from_record(record).state.to_json() == state


@pytest.mark.parametrize(
    "more",
    [
        {"edition": "town", "first": 2},
        {"edition": "town", "rules": {"two_dice": True}},
        {"first": 1},
        {"rules": {"mixed_notes": True}},
    ],
)
def test_what_a_ruleset_has_no_place_for_is_refused(host, more):
    answer = host.http.post("/api/games", json={"players": [RED, BLUE], **more})
    assert refusal(answer)[0] == 422


@pytest.mark.parametrize("asks", CHOOSING)
def test_a_reloaded_screen_gets_the_offers_that_the_event_had(town, asks):
    host = town(**CHOOSING[asks])
    now, [offered] = scene(host), told(host, "spaces-offered")
    assert (now["state"]["asks"], now["may_draw"]) == (asks, asks == "step-or-card")
    assert (now["offers"], now["may_draw"]) == (
        offered["screen"]["offers"],
        offered["screen"]["may_draw"],
    )
    assert sorted(each["space"] for each in now["offers"]) == now["state"]["choices"]
    assert [[card["car"] for card in cards] for cards in now["held"]] == [
        ["red"] * (asks == "token"),
        [],
    ]


def test_an_offer_says_what_she_cannot_afford(town):
    host = town(cards=["token:red", "pay:2"], played=[3, 6], rules={"starting_cash": [4, 9]})
    offers = {each["space"]: each for each in scene(host)["offers"]}
    # She has 2, and gets 2 more on her way to spaces 1 and 2.
    assert [space for space, each in offers.items() if each["affordable"]] == [
        4,
        5,
        7,
        8,
        10,
        11,
        1,
        2,
    ]
    assert (offers[23]["amount"], offers[23]["payee"], offers[1]["go_money"]) == (5, "bank", 2)


def test_a_card_drives_forward_and_jail_is_reached_without_passing_go(town):
    host = town(cards=["go-to:23", "collect:2"], played=[3, 6])
    assert told(host, "moved")[1]["screen"]["path"] == [*range(4, 24)]
    host = town(**IN_JAIL)
    [sent] = [each for each in told(host, "moved") if each["by"] == "sent"]
    assert (sent["screen"]["path"], scene(host)["jailed"]) == ([*range(17, 5, -1)], [True, False])


def test_the_last_round_closes_a_game_whose_next_turn_begins_with_a_choice(town):
    host = town(cards=["token:red", "collect:2"], played=[3], faces=[6])
    assert host.private("POST", "/last-round").status_code == 200
    state = host.move().json()["state"]
    assert (state["over"], state["turns"], state["held"]) == (True, 2, [["token:red"], []])


def test_a_robot_that_covers_a_seat_answers_the_choice_that_its_turn_began_with(town):
    host = town(**CHOOSING["token"])
    assert host.private("POST", "/cover", seat=0, cover="bot").status_code == 200
    state = host.get().json()["state"]
    assert (state["to_move"], state["held"], [*state["owners"].values()]) == (1, [[], []], [0])


def test_a_guest_counts_her_present_in_anothers_turn_and_a_reload_comes_back_to_it(server, town):
    host, guest = (
        town(RED, GUEST | {"level": "pay"}, cards=["birthday:1"], faces=[3]),
        server.client(),
    )
    host.admit(guest, 1)
    host.move()
    assert [scene(each, "?resume=true")["version"] for each in (host, guest)] == [1, 0]
    assert refusal(report(host, "pay", 0, 1, first=1)) == (403, "not_your_seat")
    assert report(guest, "pay", 0, 1, first=1, notes=[1]).status_code == 200
    assert scene(guest, "?resume=true")["version"] == 1


def test_the_jail_fee_is_counted_and_with_mixed_notes_has_change(town):
    host = town(RED | {"level": "change"}, BLUE, **IN_JAIL, faces=[1])
    host.move()
    [step] = [each["screen"]["payment"] for each in told(host, "paid") if each["reason"] == "jail"]
    assert report(host, "pay", step, 0, first=3, notes=[3]).status_code == 200
    assert report(host, "change", step, 0, first=2).status_code == 200
    assert practised(host)[0, "change"] == 1


def test_steps_that_she_chose_are_hopped_and_a_drive_to_a_place_is_not(town):
    played = [3, {"choose": 7}, 3, {"choose": None}]
    host = town(
        RED | {"level": "count"}, BLUE, cards=["up-to:5", "step-or-card", "go-to:0"], played=played
    )
    assert [each["screen"]["counted"] for each in told(host, "moved")] == [True, True, True, False]
    assert report(host, "hop", 2, 0, first=4).status_code == 200
    assert practised(host) == {(0, "hop"): 1}
    assert refusal(report(host, "land", 2, 0, first=7))[0] == 404
    assert refusal(report(host, "hop", 4, 1, first=1))[0] == 404


def test_the_summary_tells_all_who_ran_out_and_how_a_tie_was_broken(town):
    cash = {"starting_cash": [1, 1, 9]}
    host = town(RED, BLUE, GREEN, cards=["birthday:1"], played=[1, 2, 3], rules=cash)
    summary = host.private("GET", "/summary").json()
    assert (summary["ran_out"], summary["tie_break"]) == ([0, 1], None)
    host = town(played=[1, 6, {"close": True}], rules={"starting_cash": [6, 5]})
    summary = host.private("GET", "/summary").json()
    assert (summary["ran_out"], summary["tie_break"]) == ([], {"seats": [0, 1], "worth": [1, 0]})


def test_a_place_earns_its_sticker_and_a_corner_none(town):
    host = town(RED | {"profile": ADA, "driver": "fox"}, BLUE, played=[1, 6, 5, 6, 6, 6])
    assert host.private("GET", "/summary").json()["stickers"][0]["all"] == ["burger-joint"]


def test_a_tablets_town_game_comes_back_whole_from_a_server(host):
    sample = (FORMATS / "backup-3-town.json").read_bytes()
    assert host.http.post("/api/private/open?name=ours.json", content=sample).json()["added"] == 1
    saved = host.http.post("/api/private/backup", json={}).json()
    assert saved == json.loads(sample)
    assert (saved["format"], saved["games"][0]["record"]["first"]) == (3, 1)
    tablet = Tablet()
    [game] = tablet.open(sample)["games"]
    tablet.play(game, 1)
    assert Tablet(tablet.texts)("scene", game, False)["first"] == 1


def test_the_sites_stored_town_opens_whole_and_is_marked_as_newer_than_the_parks():
    sample = json.loads((FORMATS / "site-3-town.json").read_bytes())
    tablet = Tablet(sample["texts"])
    assert (tablet.everything(), tablet.children()) == (sample["seen"], sample["children"])
    tablet.play(tablet("games")[0]["id"], 2)
    tablet.start(0)
    formats = sorted(json.loads(text)["format"] for text in tablet.texts.values())
    assert (formats, [game["ruleset"] for game in tablet("games")]) == ([2, 3, 3], ["park", "town"])
