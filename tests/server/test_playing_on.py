"""Playing on over HTTP, and stored games that began from a position."""

import json
import re

import pytest

from monopoly_junior import Game
from tests import command
from tests.servers import refusal
from tests.shelves import SUN, Shelf, whole_park
from tests.site.devices import Tablet
from tests.storage.samples import FORMATS


def play_on(device, version, key="key"):
    return device.private("POST", "/play-on", version=version, key=key)


@pytest.mark.store
def test_the_new_game_keeps_its_pictures_when_the_old_one_is_deleted(host):
    host.start(edition=whole_park(SUN))
    states = [host.move().json()["state"] for _ in range(12)]
    host.act({"close": True})
    new = play_on(host, 10).json()["id"]
    assert play_on(host, 10).json()["id"] == new
    assert refusal(play_on(host, 14)) == (422, "no_such_moment")
    host.private("DELETE", "")
    host.game = new
    assert host.get().json()["state"] == states[9]
    assert Shelf(host).picture(SUN).status_code == 200
    assert refusal(host.get("/record")) == (409, "not_over")
    host.move()
    last = host.act({"close": True}).json()["state"]
    assert Game.from_record(host.get("/record").json()).state.to_json() == last


def test_the_samples_open_whole_on_a_server_and_on_the_site(host):
    saved = (FORMATS / "backup-3-start.json").read_bytes()
    assert host.http.post("/api/private/open?name=ours.json", content=saved).json()["added"] == 2
    assert host.http.post("/api/private/backup", json={}).json() == json.loads(saved)
    sample = json.loads((FORMATS / "site-3-start.json").read_bytes())
    tablet = Tablet(sample["texts"])
    assert (tablet.everything(), tablet.children()) == (sample["seen"], sample["children"])
    assert [game["record"]["format"] for game in sample["seen"]] == [3, 3]
    for game in tablet("games"):
        tablet.play(game["id"], 1)


@pytest.mark.slow
def test_its_record_goes_through_games_import_and_export(tmp_path, database):
    record = json.loads((FORMATS / "backup-3-start.json").read_bytes())["games"][0]["record"]
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    assert command.run("games", "import", file, "--database", database).returncode == 0
    listed = command.run("games", "list", "--database", database).stdout
    [game] = re.findall("[0-9a-f]{16}", listed)
    assert json.loads(command.run("games", "export", game, "--database", database).stdout) == record
