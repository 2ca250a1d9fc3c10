"""Making a class, its pupils, and its key."""

from collections import Counter

import pytest

from monopoly_junior.rooms.classrooms.model import MOST_PUPILS
from monopoly_junior.rooms.drivers import DRIVERS
from tests.classes import CLASSES, Teacher, ok
from tests.command import run
from tests.servers import refusal


def restore(client, key):
    return client.http.post(f"{CLASSES}/restore", json={"key": key})


def test_no_two_faces_are_alike_in_the_largest_class(server):
    teacher = Teacher(server, [f"Child {number % 16}" for number in range(MOST_PUPILS)])
    pupils = teacher.look()["pupils"]
    assert len({(each["driver"], int(each["id"][0], 16) % 8) for each in pupils}) == MOST_PUPILS
    assert len({(each["driver"], each["name"]) for each in pupils}) == MOST_PUPILS
    assert {each["driver"] for each in pupils[:36]} == {*DRIVERS} - {
        "mum",
        "dad",
        "granny",
        "grandpa",
    }
    assert max(Counter(each["driver"] for each in pupils[:36]).values()) == 3
    assert refusal(teacher.post("/pupils", pupils=[{"name": "Zed"}])) == (429, "too_many_pupils")


def test_a_list_that_is_sent_twice_counts_once(host):
    def twice(url, body):
        send = {"json": body, "headers": {"idempotency-key": url}}
        return [ok(host.http.post(url, **send)) for _ in range(2)]

    sams = [{"name": "Sam"}, {"name": "Sam"}]
    lost, made = twice(CLASSES, {"name": "Owls", "pupils": sams})
    assert (lost["id"], restore(host, made["key"]).status_code) == (made["id"], 200)
    _, view = twice(f"{CLASSES}/{made['id']}/pupils", {"pupils": sams})
    assert [pupil["name"] for pupil in view["pupils"]] == ["Sam"] * 4


@pytest.mark.parametrize("wrong", [{"name": " \t"}, {"name": "x" * 999}, {"driver": "yeti"}])
def test_one_bad_line_is_named_and_adds_nobody(teacher, wrong):
    answer = teacher.post("/pupils", pupils=[{"name": "Finn"}, {"name": "Gus"} | wrong])
    assert answer.status_code == 422
    assert "pupil 2" in answer.json()["message"].lower()
    assert len(teacher.look()["pupils"]) == len(teacher.pupils)


@pytest.mark.store
def test_the_key_opens_the_class_until_it_is_replaced(server, teacher):
    laptop = server.client()
    assert ok(laptop.http.get(CLASSES))["teaching"] == []
    as_typed = f" {teacher.key.lower().replace('-', ' – ', 1).replace('-', '')} "
    assert ok(restore(laptop, as_typed)) == {"id": teacher.id}
    assert ok(laptop.http.get(CLASSES))["teaching"] == [
        {"id": teacher.id, "name": "Owls", "pupils": 5}
    ]
    key = ok(teacher.post("/key"))["key"]
    assert refusal(laptop.http.get(teacher.url)) == (404, "no_class")
    assert refusal(restore(laptop, teacher.key)) == (404, "no_class_key")
    ok(teacher.post("/sign-out"))
    assert refusal(teacher.get()) == (404, "no_class")
    ok(restore(teacher.client, key))
    assert teacher.look()["name"] == "Owls"


def test_guessing_keys_is_stopped_even_for_the_right_one(server, teacher, host):
    server.quotas.keys.most = 3
    for wrong in "C2C2-" * 5, teacher.code, "":
        assert refusal(restore(host, wrong)) == (404, "no_class_key")
    assert refusal(restore(host, teacher.key)) == (429, "too_many_guesses")


def test_a_browser_keeps_only_so_many_classes(server, teacher, monkeypatch):
    monkeypatch.setattr("monopoly_junior.rooms.classrooms.keeping.MOST_CLASSES", 1)
    another = teacher.client.http.post(CLASSES, json={"name": "Bats", "pupils": []})
    for answer in another, restore(teacher.client, Teacher(server).key):
        assert refusal(answer) == (429, "too_many_classes")
    ok(restore(teacher.client, teacher.key))


@pytest.mark.slow
@pytest.mark.store
def test_the_servers_owner_lists_classes_and_restores_one(server, teacher, host):
    where = "--database", server.database
    [line] = run("classes", "list", *where).stdout.splitlines()
    assert line.startswith(teacher.id)
    assert line.split()[-4:] == [teacher.code, "5", "pupils", "Owls"]
    key = run("classes", "restore", teacher.id, *where).stdout
    assert refusal(teacher.get()) == (404, "no_class")
    assert ok(restore(host, key)) == {"id": teacher.id}
    assert "no such class" in run("classes", "restore", "owls", *where).stderr
