"""Tablets coming in, and who sits at which."""

import pytest

from monopoly_junior.rooms.classrooms.model import LAST_NUMBER, Classroom
from monopoly_junior.rooms.refusal import Refusal
from tests.classes import CLASSES, NAMES, Tablet, Teacher, ok
from tests.servers import Server, refusal, sql


def a_week_passes(database):
    sql(database, "UPDATE tablets SET since = since - 7 * 86400")
    sql(database, "UPDATE classrooms SET revision = revision + 1")


def test_a_device_sees_no_name_until_it_is_let_in(server, teacher):
    assert ok(teacher.post("/invite"))["link"].endswith(f"/#tablet={teacher.code}")
    seen, late = (Tablet(server.client(), teacher.code.lower()) for _ in range(2))
    told = [seen.post(route).text for route in ("look", "knock", "knock", "play")]
    told += [seen.post("group", pupils=teacher.pupils[:1]).text, seen.client.http.get(CLASSES).text]
    for secret in "Owls", teacher.id, *NAMES, *teacher.pupils:
        assert secret not in "".join(told)
    late.knock()
    ok(teacher.post("/welcome", tablets=[1]))
    assert [face["name"] for face in seen.look()["classroom"]["faces"]] == [*NAMES]
    assert late.look()["standing"] == "knocking"
    ok(teacher.delete("/tablets/2"))
    assert late.look()["standing"] == "refused"
    assert (late.knock().number, ok(late.post("leave"))["standing"]) == (3, "outside")


@pytest.mark.store
def test_next_week_tablets_and_set_groups_are_remembered_and_picks_are_not(database):
    with Server(database) as server:
        teacher = Teacher(server)
        picked, arranged, (ada, ben, cleo, *_) = teacher.admit(), teacher.admit(), teacher.pupils
        picked.play(ada)
        ok(teacher.post(f"/tablets/{arranged.number}/group", pupils=[ben, cleo]))
        last_week = arranged.play()
        Tablet(server.client(), teacher.code).knock()
    a_week_passes(database)
    with Server(database) as server:
        for each in teacher, picked, arranged:
            each.client.http.base_url = server.url
        assert teacher.groups() == [[], [ben, cleo]]
        attending = ok(picked.client.http.get(CLASSES))["attending"]
        assert attending == [{"code": teacher.code, "name": "Owls", "number": 1}]
        assert arranged.play() != last_week
        assert teacher.groups() == [[], [ben, cleo]]


def test_a_pupil_cannot_sit_at_two_tablets(teacher, tablet):
    other, (ada, ben, *_) = teacher.admit(), teacher.pupils
    assert refusal(tablet.post("play")) == (409, "no_group")
    assert refusal(tablet.post("group", pupils=teacher.pupils)) == (422, "group_too_big")
    assert refusal(tablet.post("group", pupils=["f" * 16])) == (404, "no_pupil")
    ok(tablet.post("group", pupils=[ada, ada]))
    assert refusal(other.post("group", pupils=[ben, ada])) == (409, "pupil_seated")
    ok(tablet.post("group", pupils=[]))
    ok(other.post("group", pupils=[ben, ada]))
    assert teacher.groups() == [[], [ben, ada]]


def test_the_teacher_moves_a_child_and_a_robot_drives_on(teacher, tablet):
    other, (ada, ben, cleo, *_) = teacher.admit(), teacher.pupils
    game = tablet.play(ada, ben)
    ok(teacher.post(f"/tablets/{other.number}/group", pupils=[ada, cleo]))
    assert (teacher.groups(), tablet.play()) == ([[ben], [ada, cleo]], game)
    seats = [(seat["name"], seat["bot"]) for seat in tablet.client.people()["seats"]]
    assert seats == [("", "gentle"), ("Ben", None)]
    ok(tablet.client.move())
    assert refusal(other.post("group", pupils=[ada])) == (403, "group_fixed")
    ok(teacher.post("/ungroup"))
    assert teacher.groups() == [[], []]


def test_a_game_that_was_left_behind_cannot_be_played_on(teacher, tablet):
    tablet.play(teacher.pupils[0])
    ok(teacher.post("/ungroup"))
    teacher.admit().play(teacher.pupils[0])
    assert refusal(tablet.client.move()) == (409, "group_changed")


def test_wrong_codes_do_not_shut_out_a_tablet_that_is_in(server, teacher, tablet):
    server.quotas.guesses.most = 1
    assert refusal(Tablet(server.client(), "C2C2C2C2").post("look")) == (404, "no_class_code")
    assert refusal(Tablet(server.client(), teacher.code).post("look")) == (429, "too_many_guesses")
    assert tablet.play(teacher.pupils[0])


def test_too_many_tablets_are_refused_together(server, teacher, tablet, monkeypatch):
    monkeypatch.setattr("monopoly_junior.rooms.classrooms.tablets.MOST_TABLETS", 2)
    numbers = [Tablet(server.client(), teacher.code).knock().number for _ in range(2)]
    assert refusal(teacher.post("/welcome", tablets=numbers)) == (429, "too_many_tablets")
    assert [each["admitted"] for each in teacher.look()["tablets"]] == [True, False, False]


def test_numbers_go_round_and_run_out():
    classroom = Classroom("id", "Owls", "code", "key")
    for device in range(LAST_NUMBER):
        classroom = classroom.knocked(str(device), 0)
    with pytest.raises(Refusal):
        classroom.knocked("late", 0)
    assert classroom.turning_away("6").knocked("late", 0).tablet("late").number == 7
