"""Backups and records on a server: by the browser's routes, and by `games import`."""

import base64
import json

import pytest

from monopoly_junior import Game, Player
from monopoly_junior.rooms import backup
from monopoly_junior.rooms.attempts import MOST_ATTEMPTS
from monopoly_junior.rooms.backup import Limits
from monopoly_junior.rooms.profiles import Profile
from tests.command import run
from tests.school_year import attempts_of
from tests.servers import BLUE, GUEST, RED, refusal
from tests.site.devices import Tablet
from tests.storage.samples import FORMATS

BACKUP, RECORD = FORMATS / "backup-2.json", FORMATS / "record-1.json"


def offer(device, content):
    return device.http.post("/api/private/open?name=ours.json", content=content)


def backup_of(device):
    return device.http.post("/api/private/backup", json={"language": "de", "pace": 1.5})


def listed(device):
    return [game["id"] for game in device.http.get("/api/private/games").json()]


@pytest.mark.store
def test_a_tablets_backup_comes_back_whole_from_a_server(server, host):
    assert [offer(host, BACKUP.read_bytes()).json()["added"] for _ in range(2)] == [2, 0]
    assert backup_of(host).json() == json.loads(BACKUP.read_bytes())
    host.game = listed(host)[0]
    assert host.move().status_code == 200
    assert Tablet().open(backup_of(host).content)["added"] == 2


@pytest.mark.slow
@pytest.mark.store
def test_a_backup_of_four_children_at_the_limit_of_attempts_opens(host):
    children = [Profile(letter * 16, "fox") for letter in "abcd"]
    theirs = ([*attempts_of(each.id, 7 * n, weeks=230)] for n, each in enumerate(children))
    attempts = [each for hers in theirs for each in hers[-MOST_ATTEMPTS:]]
    answer = offer(host, "".join(backup.to_parts(backup.of([], {}, children, attempts))).encode())
    assert answer.json()["profiles"] == 4
    saved = backup_of(host).json()["attempts"]
    assert sum(len(game["rows"]) for game in saved) == 4 * MOST_ATTEMPTS


def test_a_backup_in_many_parts_keeps_its_order_and_adds_nothing_twice(host, monkeypatch):
    monkeypatch.setattr(backup, "_ROWS_AT_ONCE", 1)
    first, second = (offer(host, BACKUP.read_bytes()).json() for _ in range(2))
    assert (first["added"], second["added"]) == (2, 0)
    assert first["games"] == second["games"] == listed(host)
    assert backup_of(host).json() == json.loads(BACKUP.read_bytes())


def test_the_same_file_gives_each_device_games_of_its_own(server, host):
    other = server.client()
    games = [offer(device, RECORD.read_bytes()).json()["games"] for device in (host, other)]
    assert games == [listed(host), listed(other)]
    assert games[0] != games[1]


def test_a_guests_backup_shows_no_deck_that_is_still_in_play(server, host):
    guest = server.client()
    host.start(RED, GUEST)
    host.admit(guest, 1)
    assert backup_of(guest).json()["games"] == []
    host.act({"close": True})
    assert len(backup_of(guest).json()["games"]) == 1


@pytest.mark.parametrize(
    "too_many",
    [
        {"actions": [{"roll": 1}] * (Limits().actions + 1)},
        {"padding": " " * Limits().size},
    ],
    ids=["actions", "bytes"],
)
def test_a_file_past_a_servers_limits_is_refused_before_it_is_replayed(host, too_many):
    answer = offer(host, json.dumps(json.loads(RECORD.read_bytes()) | too_many).encode())
    assert (refusal(answer), listed(host)) == ((422, "too_much"), [])


@pytest.mark.store
def test_import_prints_a_host_link_for_each_file(server, host, database):
    own = host.start(RED, BLUE)["id"]
    links = run("games", "import", RECORD, BACKUP, "--database", database).stdout.splitlines()
    games = [
        host.http.post("/api/private/restore", json={"code": link.partition("#host=")[2]}).json()
        for link in links
    ]
    assert (len(games), len(listed(host))) == (2, 4)
    assert {own, *games} < {*listed(host)}
    exported = json.loads(run("games", "export", games[0], "--database", database).stdout)
    actions = Game.load(RECORD).to_record()["actions"]
    assert exported["actions"][: len(actions)] == actions


@pytest.mark.slow
def test_imported_games_are_listed_by_the_names_that_they_have_in_play(tmp_path):
    park, town = tmp_path / "park.json", tmp_path / "town.json"
    Game([Player("red", "Ada"), Player("blue")]).save(park)
    Game([Player("red"), Player("green")], edition="town").save(town)
    assert run("games", "import", park, town).stderr.startswith("Open each link")
    lines = run("games", "list").stdout.splitlines()
    assert sorted(line.split("  ")[-1].strip() for line in lines) == ["Ada, Blue", "Toy car, Cat"]


def test_import_stores_nothing_if_any_file_is_damaged(tmp_path):
    (cut := tmp_path / "cut.json").write_bytes(RECORD.read_bytes()[:200])
    done = run("games", "import", RECORD, cut)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert "cut.json" in done.stderr
    assert "the file is cut off" in done.stderr
    assert run("games", "list").stdout == ""


def test_a_page_of_the_last_release_can_still_open_a_file(host):
    upload = {"base64": base64.b64encode(BACKUP.read_bytes()).decode(), "name": "ours, all.json"}
    games = host.http.post("/api/private/open", json=upload).json()["games"]
    assert sorted(games) == sorted(listed(host)) != []
    for other in {"name": "ours.json"}, [0] * 1000:
        assert host.http.post("/api/private/open", json=other).json()["code"] == "bad_request"
