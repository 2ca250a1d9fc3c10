"""What a tablet has stored, and the files that carry it to another."""

import json
from pathlib import Path

import pytest

from monopoly_junior import Game, Player
from monopoly_junior.offline import stored
from monopoly_junior.offline.site import write
from monopoly_junior.rooms import backup
from monopoly_junior.rooms.store import LISTED_GAMES
from tests.shelves import GRANDMA, PARK, PICTURES, SUN
from tests.site.devices import PLAYERS, Refused, Tablet, lived_in
from tests.storage.samples import FORMATS

EXAMPLES = sorted((Path(__file__).parents[1] / "examples").glob("*.json"))
# Format 1 knew of no profiles, so each car has its usual driver.
_NO_STICKERS = {"profile": None, "earned": [], "all": []}
NO_CHILDREN = {
    "profiles": [],
    "attempts": [],
    "games": [{"drivers": ["puffs", "braids"], "stickers": [_NO_STICKERS] * 2}] * 2,
}


def sample(version):
    return json.loads((FORMATS / f"site-{version}.json").read_bytes())


@pytest.mark.parametrize("version", range(1, stored.FORMAT + 1))
def test_what_a_release_stored_opens_whole_and_plays_on(version):
    tablet = Tablet(sample(version)["texts"])
    seen = tablet.everything()
    assert seen == sample(version)["seen"]
    assert tablet.children() == sample(version).get("children", NO_CHILDREN)
    assert tablet.shelf() == sample(version).get("shelf", [])
    assert (seen[0]["record"]["notes"], seen[0]["banker"], len(seen)) == ({"2": [5]}, 0, 2)
    tablet.play(tablet("games")[0]["id"], 1)
    assert len(tablet.everything()[0]["record"]["actions"]) > len(seen[0]["record"]["actions"])


@pytest.mark.parametrize("version", range(1, backup.FORMAT + 1))
def test_a_releases_backup_opens_whole(version):
    tablet = Tablet()
    opened = tablet.open((FORMATS / f"backup-{version}.json").read_bytes())
    assert opened["preferences"] == {"language": "de", "pace": 1.5}
    assert tablet.everything() == sample(version)["seen"]
    assert tablet.children() == sample(version).get("children", NO_CHILDREN)
    assert tablet.shelf() == sample(version).get("shelf", [])


@pytest.mark.parametrize("text", ['{"format":1,"id":', '{"format":99}', '{"format":1}', "[]"])
def test_a_stored_game_that_cannot_be_read_hides_no_other_and_is_left_alone(text):
    tablet = Tablet(lived_in().texts | {"game/odd": text})
    assert len(tablet.everything()) == 2
    with pytest.raises(Refused):
        tablet("scene", "odd", False)
    tablet.start(1)
    assert tablet.texts["game/odd"] == text


def test_a_stored_game_that_cannot_be_replayed_is_named_and_can_be_deleted():
    tablet = lived_in()
    game = tablet("games")[1]["id"]
    spoilt = tablet.texts[f"game/{game}"].replace('"actions":[', '"actions":[{"booth":1},')
    tablet = Tablet(tablet.texts | {f"game/{game}": spoilt})
    with pytest.raises(Refused, match=r"^game 2: action 1"):
        tablet("backup", {})
    tablet("delete", game)
    assert len(json.loads(tablet("backup", {}))["games"]) == 1


def test_a_tablets_own_backup_adds_nothing_however_long_its_list():
    tablet = Tablet()
    for _ in range(LISTED_GAMES + 2):
        tablet.start(0)
    assert tablet.open(tablet("backup", {}))["added"] == 0


def test_a_backup_opened_twice_or_where_it_was_made_adds_nothing():
    old, new = lived_in(), Tablet()
    file = old("backup", {})
    assert [tablet.open(file)["added"] for tablet in (new, new, old)] == [2, 0, 0]
    assert new.everything() == old.everything()


def test_a_game_played_on_elsewhere_is_brought_up_to_date_and_never_set_back():
    home, car = lived_in(), Tablet()
    earlier = home("backup", {})
    car.play(car.open(earlier)["games"][0], 3)
    assert car.open(earlier)["added"] == 0
    assert home.open(car("backup", {}))["added"] == 1
    assert home.open(earlier)["added"] == 0
    assert home.everything() == car.everything()


def test_a_game_played_on_in_both_places_is_kept_twice():
    home, car = lived_in(), Tablet()
    car.play(car.open(home("backup", {}))["games"][0], 3)
    home("act", home("games")[0]["id"], 0, {"close": True})
    assert home.open(car("backup", {}))["added"] == 1
    assert len(home("games")) == 3


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_a_record_opens_where_it_stopped(example):
    tablet = Tablet()
    (game,) = tablet.open(example.read_bytes())["games"]
    actions = json.loads(example.read_bytes())["actions"]
    assert json.loads(tablet("record", game))["actions"][: len(actions)] == actions


def test_a_game_that_bots_left_unfinished_gives_a_person_the_car_that_is_to_move():
    record = Game([Player("red", bot="sharp"), Player("blue", bot="gentle")]).to_record()
    tablet = Tablet()
    (game,) = tablet.open(json.dumps(record))["games"]
    assert [seat["mine"] for seat in tablet("standing", game)["people"]["seats"]] == [True, False]
    tablet.play(game, 3)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.update(format=99), "format: 99 is from a later version"),
        (lambda file: file.update(preferences={"pace": float("nan")}), "preferences: holds a"),
        (lambda file: file.update(preferences={"pace": "\ud800"}), "preferences: holds a"),
        (lambda file: file.update(preferences={"setup": {"park": {"a": 1}}}), "preferences: park"),
        (lambda file: file.update(profiles={}), "profiles: must be a list"),
        (lambda file: file["profiles"][0].update(id="ada"), "profiles: profile 1: id: must be 16"),
        (lambda file: file["profiles"][0].update(driver="fx"), "profiles: profile 1: driver"),
        (lambda file: file["profiles"][0].update(name=7), "profiles: profile 1: name"),
        (lambda file: file["profiles"][0].update(met=["A b"]), "profiles: profile 1: met: tip"),
        (lambda file: file["profiles"][0]["stickers"].update(x=1), "profiles: profile 1: stickers"),
        (lambda file: file["games"][1].update(seats=[]), "game 2: seats: needs one entry"),
        (lambda file: file["games"][1]["seats"][0].update(driver=1), "game 2: seats: driver"),
        (lambda file: file.update(games={}), "games: must be a list"),
        (lambda file: file["games"][1].pop("record"), 'game 2: "record" is missing'),
        (lambda file: file["games"][1].update(levels=["pay"]), "game 2: levels: needs one level"),
        (lambda file: file["games"][1].update(updated=float("nan")), "game 2: updated: must be"),
        (lambda file: file["games"][1].update(banker=7), "game 2: banker: must be"),
        (lambda file: file["games"][0].update(banker=1), "game 1: That is not a person's seat"),
        (lambda file: file["games"][0]["practice"][0].update(skill=1), "game 1: practice: skill"),
        (
            lambda file: file["games"][1]["record"]["actions"].insert(2, {"booth": 1}),
            "game 2: action 3: a roll is due",
        ),
    ],
)
def test_a_damaged_backup_gets_its_cause_and_changes_nothing(spoil, cause):
    spoil(file := json.loads((FORMATS / f"backup-{backup.FORMAT}.json").read_bytes()))
    tablet = Tablet()
    with pytest.raises(Refused, match=f"^ours.json: {cause}"):
        tablet.open(json.dumps(file))
    assert tablet.texts == {}


def test_building_replaces_an_earlier_site_and_nothing_else(tmp_path):
    write({"service-worker.js": b"", "old/file": b""}, site := tmp_path / "site")
    write({"service-worker.js": b"new"}, site)
    assert [path.name for path in site.iterdir()] == ["service-worker.js"]
    with pytest.raises(SystemExit, match="left as it is"):
        write({"service-worker.js": b""}, tmp_path)


def test_deleting_a_profile_leaves_only_its_id_on_the_tablet():
    tablet = lived_in()
    [zoe] = tablet("profiles")
    hers = json.dumps(zoe["name"]), zoe["driver"], *zoe["met"], '"stickers"', '"skill"'
    assert all(word in "".join(tablet.texts.values()) for word in hers)
    saved = tablet("preferences_without", zoe["id"], {"setup": {"places": PLAYERS}})
    tablet("delete_profile", zoe["id"])
    left = "".join([*tablet.texts.values(), json.dumps(saved)])
    assert ([word for word in hers if word in left], left.count(zoe["id"])) == ([], 1)
    assert len(tablet.everything()) == 2


def test_a_roll_writes_no_picture_and_the_engine_keeps_none():
    tablet = lived_in(shelf=True)
    game, before = tablet("games")[0]["id"], tablet.texts
    tablet.play(game, 3)
    changed = {key.partition("/")[0] for key, _ in tablet.texts.items() - before.items()}
    assert changed - {"household"} == {"game"}
    assert tablet("picture", GRANDMA) == PICTURES[GRANDMA]
    assert PICTURES[GRANDMA]["photo"] not in repr(vars(tablet.session._store))


def test_what_cannot_be_read_hides_no_park_and_costs_no_picture():
    texts = lived_in(shelf=True).texts
    [game] = (key for key in texts if key.startswith("held/game/"))
    [park] = (key for key in texts if key.startswith("park/") and key.endswith(PARK))
    odd = {park[:-1] + "a": "{", park[:-1] + "b": texts[park].replace('"go"', '"moon"')}
    tablet = Tablet(texts | odd | {game: texts[game].replace('"format":3', '"format":99')})
    assert len(tablet("parks")) == 2
    tablet("delete_park", PARK)
    kept = [json.loads(text) for key, text in tablet.texts.items() if key.startswith("picture/")]
    assert kept == [PICTURES[SUN], PICTURES[GRANDMA]]
    tablet("delete", game.rpartition("/")[2])
    assert not any(key.startswith(("picture/", "held/")) for key in tablet.texts)
