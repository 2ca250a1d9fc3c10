"""A teacher's own park in a lesson: who sees its pictures, and for how long."""

from pathlib import Path

import pytest

from monopoly_junior.storage.database import Database
from tests.classes import CLASSES, Tablet, Teacher, ok
from tests.servers import refusal
from tests.shelves import GRANDMA, MOON, PICTURES, SUN, Shelf, park_with, stored_pictures

BOTH = {SUN, GRANDMA}


def sees(*devices):
    return [Shelf(each.client).sees() for each in devices]


@pytest.mark.store
def test_a_class_sees_its_lessons_pictures_and_its_games(server, database):
    teacher, colleague = Teacher(server), Teacher(server)
    playing, waiting = teacher.admit(), teacher.admit()
    knocking = Tablet(server.client(), teacher.code).knock()
    edition = Shelf(teacher.client).make(SUN, GRANDMA)
    assert sees(playing) == [set()]
    assert refusal(colleague.post("/lesson", edition=edition)) == (422, "no_picture")
    ok(teacher.post("/lesson", edition=edition))
    Shelf(teacher.client).delete()
    assert sees(teacher, playing, waiting, knocking, colleague) == [BOTH] * 3 + [set()] * 2

    ok(colleague.client.http.post(f"{CLASSES}/restore", json={"key": teacher.key}))
    ok(colleague.client.http.post(f"{teacher.url}/lesson", json={"edition": edition}))
    assert Shelf(playing.client).put(edition).json()["missing"] == [SUN, GRANDMA]
    playing.play(teacher.pupils[0])
    ok(teacher.post("/lesson", edition=Shelf(teacher.client).make(MOON)))
    assert sees(colleague, playing, waiting) == [{*PICTURES}, {*PICTURES}, {MOON}]

    ok(teacher.delete(f"/tablets/{playing.number}"))
    assert (sees(playing), stored_pictures(database)) == ([set()], [PICTURES[MOON]])
    waiting.play(teacher.pupils[1])
    ok(teacher.post("/lesson", edition="classic"))
    Shelf(teacher.client).delete()
    assert sees(teacher, waiting) == [{MOON}] * 2
    ok(teacher.post("/lesson", edition=park_with(SUN) | {"pictures": {SUN: PICTURES[SUN]}}))
    ok(teacher.delete())
    assert stored_pictures(database) == []


def test_a_deleted_photo_is_not_left_in_the_databases_files(host, database):
    def is_in_the_files():
        files = Path(database).parent.glob(f"{Path(database).name}*")
        return any(PICTURES[GRANDMA]["photo"][-80:].encode() in f.read_bytes() for f in files)

    host.start(edition=Shelf(host).make(GRANDMA))
    Shelf(host).delete()
    assert is_in_the_files()
    assert Shelf(host).picture(GRANDMA).headers["cache-control"] == "no-store"
    ok(host.private("DELETE", ""))
    assert not is_in_the_files()


def test_no_move_or_scene_touches_a_picture(server, monkeypatch):
    teacher = Teacher(server)
    ok(teacher.post("/lesson", edition=Shelf(teacher.client).make(SUN, GRANDMA)))
    (tablet := teacher.admit()).play(*teacher.pupils[:2])
    statements = []
    for method in "read", "run_each":

        def spy(self, sql, *values, real=getattr(Database, method)):  # noqa: B008
            statements.append(sql)
            return real(self, sql, *values)

        monkeypatch.setattr(Database, method, spy)
    server.store.forget()
    told = [tablet.client.move().text for _ in range(6)]
    told.append(tablet.client.private("GET", "/scene").text)
    assert f"own:{GRANDMA}" in told[-1]
    assert not any("strokes" in text or "photo" in text for text in told)
    assert any("INSERT INTO actions" in sql for sql in statements)
    assert not any("picture" in sql for sql in statements)
