"""The files that carry a server's parks and pictures: park files, records and backups."""

import json
from pathlib import Path

import httpx
import pytest

from monopoly_junior import Game, Player, Roll
from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.record import record_from_json, record_to_text
from tests.classes import ok
from tests.command import run
from tests.server.test_moving import backup_of, listed, offer
from tests.servers import refusal
from tests.shelves import (
    GRANDMA,
    MOON,
    OTHER_PARK,
    PARK,
    PICTURES,
    SUN,
    Shelf,
    contents,
    park_with,
    whole_park,
)
from tests.site.devices import Tablet

BACKUP_2 = Path(__file__).parents[1] / "formats" / "backup-2.json"


def test_a_parks_file_is_the_engines_and_opens_only_once(server, shelf):
    lookalike = f'"{SUN}": {{"strokes":[]}}'
    park = whole_park(SUN, GRANDMA, name=lookalike)
    opened = [ok(shelf.open(park)) for _ in range(2)]
    assert opened == shelf.all() * 2
    id = opened[0]["id"]
    assert shelf.file(id).text == reader.to_file_text(reader.from_data(park))
    # Once it has been changed, the file brings back what it was.
    ok(shelf.put(park_with(SUN), revision=1, id=id))
    assert ok(shelf.open(park))["id"] != id
    assert refusal(Shelf(server.client()).file(id)) == (404, "no_park")
    assert refusal(shelf.open(park_with(MOON))) == (422, "no_such_picture")


@pytest.mark.slow
def test_two_files_that_give_one_id_to_two_pictures_each_show_their_own(shelf):
    shelf.make(SUN)
    other = park_with(SUN) | {"pictures": {SUN: PICTURES[MOON]}}
    opened = [ok(shelf.open(other)) for _ in range(2)]
    id = opened[0]["edition"]["spaces"][2]["picture"].removeprefix("own:")
    assert (opened[0], len(shelf.all())) == (opened[1], 2)
    assert (shelf.picture(id).json(), shelf.sees()) == (PICTURES[MOON], {SUN})


@pytest.mark.store
@pytest.mark.slow
def test_a_script_gets_its_pictures_back_in_the_record(host, database):
    park = whole_park(SUN, GRANDMA)
    game = host.start(edition=park)["id"]
    ok(host.move())
    ok(host.act({"close": True}))
    record = host.get("/record")
    assert record.json()["edition"] == park
    assert record.text == record_to_text(record_from_json(record.json()))
    assert run("games", "export", game, "--database", database).stdout == record.text
    assert Game.from_record(record.json()).to_record()["edition"] == park


@pytest.mark.store
def test_a_backup_carries_parks_and_each_picture_once_to_a_tablet_and_back(server, host, shelf):
    edition = shelf.make(SUN, GRANDMA)
    shelf.make(SUN, GRANDMA, id=OTHER_PARK)
    for _ in range(2):
        host.start(edition=edition)
    host.start(edition=whole_park(MOON))
    ours = backup_of(host)
    assert ours.json()["pictures"] == [*PICTURES.values()]
    tablet, other = Tablet(), server.client()
    assert [tablet.open(ours.content)["parks"] for _ in range(2)] == [2, 0]
    theirs = tablet("backup", ours.json()["preferences"])
    assert json.loads(theirs) == ours.json()
    opened = [offer(other, theirs.encode()).json() for _ in range(2)]
    assert [(each["added"], each["parks"]) for each in opened] == [(3, 2), (0, 0)]
    assert (Shelf(other).all(), Shelf(other).sees()) == (shelf.all(), {*PICTURES})


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: json.dumps(json.loads(text), indent=2).encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace('\n{"photo"', '\n {"photo"').encode(),
    ],
)
@pytest.mark.slow
def test_a_backup_opens_however_an_editor_has_saved_it(server, host, shelf, resaved):
    shelf.make(SUN, GRANDMA, MOON)
    other = server.client()
    ok(offer(other, resaved(backup_of(host).text)))
    assert Shelf(other).sees() == {*PICTURES}


@pytest.mark.parametrize(
    ("was", "now", "cause"),
    [
        (f'"{MOON}":1', f'"{MOON}":2', "number_between"),
        (f'"{MOON}":1', f'"{GRANDMA}":1', "no_such_picture"),
        ('"yellow"', '"url(#x)"', "unknown"),
        (f'"{PARK}"', "null", "not_text"),
    ],
)
@pytest.mark.slow
def test_a_damaged_backup_adds_nothing(server, host, shelf, was, now, cause):
    host.start(edition=shelf.make(SUN, MOON))
    other, damaged = server.client(), backup_of(host).text.replace(was, now)
    assert refusal(offer(other, damaged.encode())) == (422, cause)
    assert (Shelf(other).all(), listed(other)) == ([], [])


@pytest.mark.slow
def test_an_old_backup_never_undoes_a_change(host, shelf):
    shelf.make(SUN)
    old = backup_of(host).content
    ok(shelf.put(park_with(MOON), contents(MOON), 1))
    assert [offer(host, old).json()["parks"] for _ in range(2)] == [1, 0]
    assert [park["edition"] for park in shelf.all()] == [park_with(MOON), park_with(SUN)]
    assert shelf.all()[0]["id"] == PARK


@pytest.mark.slow
def test_import_brings_a_shelf_or_profiles_with_or_without_games(
    server, host, shelf, database, tmp_path
):
    def imported(backup):
        (file := tmp_path / "backup.json").write_text(json.dumps(backup))
        other = server.client()
        return other, *restored(other, database, file)

    shelf.make(SUN)
    other, game = imported(backup_of(host).json())
    assert (game, Shelf(other).all(), Shelf(other).sees()) == ("", shelf.all(), {SUN})
    host.start(edition=whole_park(GRANDMA))
    other, game = imported(backup_of(host).json())
    assert (listed(other), Shelf(other).all()) == ([game], shelf.all())
    assert Shelf(other).sees() == {SUN, GRANDMA}
    profiles = json.loads(BACKUP_2.read_text(encoding="utf-8"))["profiles"]
    other, game = imported({"format": 2, "profiles": profiles, "games": []})
    assert (game, len(backup_of(other).json()["profiles"])) == ("", len(profiles))


def restored(client, database, *files):
    """Imports the files and follows each link. Gives the games that they lead to."""
    links = run("games", "import", *files, "--database", database).stdout.split()
    codes = ({"code": link.partition("#host=")[2]} for link in links)
    return [ok(client.http.post("/api/private/restore", json=code)) for code in codes]


@pytest.mark.parametrize("way", ["started", "opened", "imported together", "imported in turn"])
@pytest.mark.slow
def test_two_games_that_give_one_id_to_two_pictures_each_show_their_own(
    host, shelf, database, tmp_path, way
):
    games, files = [], []
    for picture in SUN, MOON:
        park = park_with(SUN) | {"pictures": {SUN: PICTURES[picture]}}
        park["deck"][0] = {"card": "pay:1", "picture": f"own:{SUN}"}
        files.append(file := tmp_path / f"{picture}.json")
        file.write_text(json.dumps(park))
        game = Game([Player("red"), Player("blue")], edition=file, seed=1)
        game.play(Roll())
        game.save(file)
        if way == "started":
            games.append(host.start(edition=park)["id"])
        elif way == "opened":
            first, again = (ok(offer(host, file.read_bytes()))["games"] for _ in range(2))
            assert first == again
            games += first
        elif way == "imported in turn":
            games += restored(host, database, file)
    games = games or restored(host, database, *files)
    for game, picture in zip(games, (SUN, MOON), strict=True):
        edition = json.loads(run("games", "export", game, "--database", database).stdout)["edition"]
        [name] = {edition["spaces"][2]["picture"], edition["deck"][0]["picture"]}
        id = name.removeprefix("own:")
        assert shelf.picture(id).json() == edition["pictures"][id] == PICTURES[picture]


@pytest.mark.slow
def test_a_file_whose_picture_goes_while_it_is_sent_is_cut_off(host, shelf, monkeypatch):
    shelf.make(SUN, GRANDMA)
    monkeypatch.setattr("monopoly_junior.storage.shelf_rows.texts", lambda db, digests: {})
    with pytest.raises(httpx.TransportError):
        shelf.file()
