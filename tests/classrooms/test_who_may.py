"""Every route about a class, tried by everyone who is not meant to use it."""

import re

from tests.classes import CLASSES, NAMES, Tablet, Teacher, ok
from tests.servers import refusal


def example(schema, schemas):
    """The plainest body that fits, so that the request gets as far as the door."""
    schema = schemas.get(schema.get("$ref", "").rpartition("/")[2], schema)
    if options := schema.get("anyOf"):
        return example(options[0], schemas)
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        fields = schema.get("properties", {})
        return {key: example(fields[key], schemas) for key in schema.get("required", ())}
    return {"string": "x", "integer": 1, "number": 1, "boolean": True, "array": []}[schema["type"]]


def requests_under(prefix, client):
    described = ok(client.http.get("/openapi.json"))
    schemas = described["components"]["schemas"]
    for path, methods in described["paths"].items():
        for method, route in methods.items() if path.startswith(prefix) else ():
            body = route.get("requestBody", {}).get("content", {}).get("application/json")
            yield method, path, body and example(body["schema"], schemas)


def outsiders(server, teacher):
    removed = teacher.admit()
    ok(teacher.delete(f"/tablets/{removed.number}"))
    colleague = Teacher(server)
    return {
        "stranger": server.client(),
        "knocker": Tablet(server.client(), teacher.code).knock().client,
        "removed tablet": removed.client,
        "colleague": colleague.client,
        "colleague's tablet": colleague.admit().client,
    }


def test_only_its_teacher_may_use_any_route_of_a_class(server, teacher, tablet):
    others = outsiders(server, teacher) | {"tablet": tablet.client}
    before, routes = teacher.look(), [*requests_under(f"{CLASSES}/{{", teacher.client)]
    assert len(routes) >= 16
    parts = {"pupil": teacher.pupils[0], "number": tablet.number}
    for method, path, body in routes:
        url = re.sub(r"\{(\w+)\}", lambda part: str(parts.get(part[1], teacher.id)), path)
        body = {"edges": [0, 7 * 86400]} if path.endswith("/report") else body
        for who, client in others.items():
            answer = client.http.request(method, url, json=body)
            assert refusal(answer) == (404, "no_class"), (who, method, path)
    assert teacher.look() | {"now": 0} == before | {"now": 0}


def test_the_code_alone_tells_and_changes_nothing(server, teacher, tablet):
    game = tablet.play(teacher.pupils[0])
    routes = [*requests_under("/api/private/tablet/", teacher.client)]
    assert len(routes) >= 5
    for who, client in outsiders(server, teacher).items():
        for method, path, body in routes:
            answer = client.http.request(method, path, json=body | {"code": teacher.code})
            assert answer.status_code in (200, 403), (who, path, answer.text)
            assert not re.search("|".join(("Owls", game, *NAMES)), answer.text), (who, path)
        assert refusal(client.http.get(f"/api/games/{game}")) == (404, "no_game")
    assert refusal(teacher.admit().client.http.get(f"/api/games/{game}")) == (404, "no_game")
    assert [each["game"] for each in teacher.look()["tablets"] if each["admitted"]] == [game, None]
