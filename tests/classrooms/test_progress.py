"""What children did: whose it is, how long it lasts, and that deleting leaves none of it."""

from pathlib import Path

import httpx
import pytest

from monopoly_junior.rooms.classrooms import exporting
from monopoly_junior.rooms.refusal import Refusal
from tests.classes import Teacher, ok
from tests.servers import Server, refusal, sql, wait_until
from tests.storage import samples

YEAR = 365 * 86400


def everything_in(database):
    return {name: each["rows"] for name, each in samples.contents(database).items() if each["rows"]}


def progress(teacher):
    """Each pupil's attempts, by the seat that they were made in."""
    pupils = ok(teacher.get("/export"))["pupils"]
    return {
        each["name"]: {a["seat"] for a in each["attempts"]} for each in pupils if each["attempts"]
    }


def test_an_export_is_sent_pupil_by_pupil_and_half_of_one_does_not_pass(teacher, monkeypatch):
    read = exporting.attempts_of

    def until_the_third(world, id, device, pupil):
        if pupil == teacher.pupils[2]:
            raise Refusal("no_class")
        return read(world, id, device, pupil)

    monkeypatch.setattr(exporting, "attempts_of", until_the_third)
    sent = []
    with teacher.client.http.stream("GET", f"{teacher.url}/export") as answer:
        assert answer.status_code == 200
        with pytest.raises(httpx.TransportError):
            sent.extend(answer.iter_bytes())
    assert [name in b"".join(sent) for name in (b"Ben", b"Cleo")] == [True, False]


def stickers(teacher):
    return [each["stickers"] for each in teacher.look()["pupils"]]


@pytest.mark.store
def test_mending_a_tap_moves_that_games_progress_and_no_other(teacher, tablet):
    ada, ben, cleo, *_ = teacher.pupils
    tablet.play(ben, ada)
    tablet.count_hops()
    earlier = stickers(teacher)[0]
    game = tablet.play(ada)
    tablet.count_hops()
    for _ in range(2):
        ok(teacher.post(f"/tablets/{tablet.number}/mend", place=0, wrong=ada, right=cleo))
        assert progress(teacher) == {"Ada": {1}, "Ben": {0}, "Cleo": {0}}
    assert (tablet.play(), tablet.names()[0], stickers(teacher)[0]) == (game, "Cleo", earlier)
    assert stickers(teacher)[2]
    stale = teacher.post(f"/tablets/{tablet.number}/mend", place=0, wrong=ada, right=ben)
    assert refusal(stale) == (409, "stale")


@pytest.mark.parametrize("together", [True, False])
def test_two_children_who_tapped_each_other_swap(teacher, tablet, together):
    ada, ben, cleo, *_ = teacher.pupils
    groups = {tablet: (ada, ben)} if together else {tablet: (ada,), teacher.admit(): (cleo, ben)}
    for each, group in groups.items():
        each.play(*group)
        each.count_hops()
    before = stickers(teacher)
    for _ in range(2):
        ok(teacher.post(f"/tablets/{tablet.number}/mend", place=0, wrong=ada, right=ben))
    assert (progress(teacher)["Ada"], progress(teacher)["Ben"]) == ({1}, {0})
    assert stickers(teacher)[:2] == [before[1], before[0]]
    assert teacher.groups() == ([[ben, ada]] if together else [[ben], [cleo, ada]])


@pytest.mark.parametrize("moved", [True, False])
def test_an_answer_in_a_game_that_she_has_left_is_not_hers(teacher, tablet, moved):
    ada = teacher.pupils[0]
    tablet.play(ada)
    if moved:
        ok(teacher.post(f"/tablets/{teacher.admit().number}/group", pupils=[ada]))
    asked = {"skill": "compare", "step": 0, "notes": [5, 1], "other_notes": [4, 3]}
    ok(tablet.client.private("POST", "/practice", seat=0, first=7, **asked))
    assert progress(teacher) == ({} if moved else {"Ada": {0}})


def test_a_pupils_export_has_her_and_nobody_else(teacher, tablet):
    ada, ben = teacher.pupils[:2]
    ok(teacher.post(f"/pupils/{ada}", name='Zoë "李"'))
    tablet.play(ada, ben)
    counted = tablet.count_hops()
    answer = teacher.get(f"/pupils/{ada}/export")
    [pupil] = ok(answer)["pupils"]
    assert (pupil["name"], ben in answer.text) == ('Zoë "李"', False)
    assert sorted(each["first"] for each in pupil["attempts"]) == sorted(counted[0])


@pytest.mark.store
def test_deleting_leaves_nothing(database):
    with Server(database) as server:
        teacher = Teacher(server, ["Xanthippe", "Quirinus"], "Kingfishers")
        (hers, his), first, second = teacher.pupils, teacher.admit(), teacher.admit()
        first.play(hers)
        first.count_hops()
        ok(teacher.post(f"/tablets/{second.number}/group", pupils=[hers, his]))
        second.play()
        second.count_hops()

        def stored():
            files = Path(database).parent.glob("games.sqlite3*") if "://" not in database else ()
            return repr(everything_in(database)) + repr([path.read_bytes() for path in files])

        assert "Xanthippe" in stored()
        ok(teacher.delete(f"/pupils/{hers}"))
        assert "Xanthippe" not in stored()
        tables = [name for name, rows in everything_in(database).items() if hers in repr(rows)]
        assert tables == ["deleted_profiles"]
        assert progress(teacher) == {"Quirinus": {1}}
        ok(second.client.move())
        ok(teacher.delete())
        assert everything_in(database).keys() == {"alembic_version"}
        assert not any(name in stored() for name in ("Quirinus", "Kingfishers"))
        assert refusal(second.post("look")) == (404, "no_class_code")


@pytest.mark.store
def test_progress_outlives_games_and_a_class_a_year_more(database):
    def age(seconds):
        for table in "games", "households", "classrooms":
            older = f"updated = updated - {seconds}, revision = revision + 1"
            sql(database, f"UPDATE {table} SET {older}")

    with Server(database) as server:
        teacher = Teacher(server)
        tablet = teacher.admit()
        tablet.play(teacher.pupils[0])
        tablet.count_hops()
    age(YEAR)
    with Server(database, keep_days=1) as server:
        wait_until(lambda: not sql(database, "SELECT id FROM households"))
        teacher.client.http.base_url = tablet.client.http.base_url = server.url
        assert progress(teacher) == {"Ada": {0}}
        tablet.play()
        ok(tablet.client.move())
    age(YEAR + 2 * 86400)
    with Server(database, keep_days=1):
        wait_until(lambda: not sql(database, "SELECT id FROM classrooms"))
    assert everything_in(database).keys() == {"alembic_version"}
