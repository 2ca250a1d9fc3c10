"""What a replay is given."""

import json

import pytest

from monopoly_junior.rooms import history, watching
from tests.long_games import WORDY, lengthen
from tests.servers import BLUE, GUEST, RED, ROBOT, refusal

RICH_TOWN = {"edition": "town", "rules": {"starting_cash": [60, 60]}}


def reel(device, version):
    return device.private("GET", f"/reel?version={version}").json()


@pytest.mark.parametrize(
    "more", [{"rules": {"two_dice": True}}, RICH_TOWN], ids=["two dice", "town"]
)
def test_reels_have_the_scenes_that_were_seen_and_join_up_to_the_whole_game(
    monkeypatch, host, more
):
    monkeypatch.setattr(watching, "REEL_EVENTS", 30)
    host.start(RED, BLUE, **more)
    seen = {}
    while host.move().json()["version"] < 40:
        scene = host.private("GET", "/scene").json()
        seen[scene["version"]] = scene | {"age": 0}
    for version in 9, 31, 32, 33:
        assert reel(host, version)["scene"] | {"age": 0} == seen[version]
    events, stops = [], [0]
    while (next := reel(host, stops[-1]))["stops"]:
        assert next["length"] == 40
        events, stops = events + next["events"], stops + next["stops"]
    assert events == host.get("/events").json()["events"]
    halves = {v for v, scene in seen.items() if len(scene["dice"]) == 1}
    assert bool(halves) == (more is not RICH_TOWN)
    assert stops == [version for version in range(41) if version not in halves]


@pytest.mark.parametrize("edition", ["classic", "town"])
def test_games_that_differ_only_in_undrawn_cards_give_the_same_reels(server, host, edition):
    def told(cards):
        server.luck.top_cards = cards
        server.luck.faces.extend([2, 4] if edition == "town" else [6, 1, 2, 3])
        game = host.start(edition=edition)["id"]
        while server.luck.faces:
            host.move()
        reels = [reel(host, version) for version in (0, 1, 999)]
        for each in reels:
            each["scene"]["age"] = each["scene"]["people"]["revision"] = 0
        return json.dumps(reels).replace(game, "")

    other = "go-to:23" if edition == "town" else "go-to:14"
    assert told(["go-to:0", other]) == told([other, "go-to:0"])


def test_a_jump_plays_one_chapter_and_one_move_of_a_long_and_wordy_game(
    monkeypatch, database, host
):
    host.start(**WORDY)
    lengthen(database, host.game, 4 * history.CHAPTER_LENGTH)
    assert reel(host, 10**30)["scene"]["version"] == 128
    applied, apply = [], history.apply
    monkeypatch.setattr(history, "apply", lambda *given: applied.append(1) or apply(*given))
    assert reel(host, 95)["stops"] == [96]
    assert len(applied) == history.CHAPTER_LENGTH


def test_only_those_in_a_game_may_watch_and_it_changes_nothing(server, host):
    guest, stranger = server.client(), server.client()
    stranger.game = host.start(RED, GUEST, ROBOT | {"car": "green"})["id"]
    number = host.admit(guest, 1)
    host.move()
    before = host.people(), host.http.get("/api/private/games").json()
    assert reel(guest, 0)["stops"] == [1]
    assert (host.people(), host.http.get("/api/private/games").json()) == before
    assert host.private("GET", "/reel?version=-1").status_code == 422
    host.private("DELETE", f"/guests/{number}")
    for device in guest, stranger:
        assert refusal(device.private("GET", "/reel?version=0")) == (404, "no_game")
