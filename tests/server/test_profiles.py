"""Profiles through the routes, and what is left in the database once one is deleted."""

from pathlib import Path

import pytest

from tests.servers import GUEST, ROBOT, Server, hear, refusal
from tests.storage import samples

PROFILES = "/api/private/profiles"
A = "a" * 16
ADA = {"car": "red", "name": "Adalind", "driver": "granny", "profile": A}
HERS = "Adalind", "granny", "her-first-fee"


def traces(database):
    """In every row and, for SQLite, in every byte of its files, with the server still running."""
    found = repr(samples.contents(database))
    if "://" not in database:
        path = Path(database)
        found += "".join(f.read_text("latin-1") for f in path.parent.glob(f"{path.name}*"))
    return [word for word in HERS if word in found]


@pytest.mark.store
def test_a_profile_outlives_a_restart_and_deleting_it_leaves_no_trace(database):
    with Server(database) as server:
        mum = server.client()
        mum.start(ADA, ROBOT)
        mum.http.delete(f"/api/private/games/{mum.game}")
        mum.start(ADA, ROBOT)
        for _ in range(8):
            mum.move()
        mum.private("POST", "/meet", seat=0, tip="her-first-fee")
        mum.act({"close": True})
        mum.http.put("/api/private/preferences", json={"setup": {"places": [ADA]}})
        [before] = mum.http.get(PROFILES).json()
    with Server(database) as server:
        game, mum = mum.game, server.client(cookies=mum.http.cookies)
        mum.game = game
        assert mum.http.get(PROFILES).json() == [before]
        earned = mum.private("GET", "/summary").json()["stickers"][0]["earned"]
        assert earned == before["stickers"] != []
        assert traces(database) == [*HERS]
        assert mum.http.delete(f"{PROFILES}/{A}").status_code == 200
        assert mum.get("/record").json()["players"][0] == {"car": "red"}
        assert traces(database) == []


def test_open_screens_hear_of_a_pick_and_of_a_deletion(database):
    with Server(database) as server:
        mum, ben = server.client(), server.client()
        mum.start(ADA, GUEST)
        mum.admit(ben, 1)
        with mum.socket() as socket:
            hear(socket, "people")
            ben.private("POST", "/profile", seat=1, profile={"id": "b" * 16, "name": "Benji"})
            assert hear(socket, "people")["people"]["seats"][1]["name"] == "Benji"
            mum.http.delete(f"{PROFILES}/{A}")
            assert hear(socket, "people")["people"]["seats"][0]["name"] == ""


def test_a_bad_profile_gets_its_cause_and_stores_nothing(database):
    with Server(database) as server:
        http = server.client().http
        for key, value in ("id", "ada"), ("driver", "fx"), ("name", "x" * 101), ("level", "top"):
            answer = http.post(PROFILES, json={"id": A, key: value})
            assert (answer.status_code, key in answer.json()["message"]) == (422, True)
        answer = http.post("/api/games", json={"players": [ROBOT, ADA | {"driver": "fx"}]})
        assert answer.json()["message"].startswith("player 2: driver")
        twice = http.post("/api/games", json={"players": [ADA, ADA | {"car": "blue"}]})
        assert refusal(twice) == (409, "profile_seated")
        assert http.get(PROFILES).json() == []
