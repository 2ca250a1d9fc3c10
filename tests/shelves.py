"""Parks with pictures of their own, and a device's shelf as a script sees it."""

import base64
import json
from random import Random

from PIL import Image

from monopoly_junior.engine.editions import reader
from tests.classes import ok
from tests.pictures import as_photo, quarters, saved, stroke
from tests.servers import sql

PARK, OTHER_PARK = "1" * 32, "2" * 32
ZOO = 20
SUN, GRANDMA, MOON = "a" * 32, "b" * 32, "c" * 32
PICTURES = {
    SUN: {"strokes": [stroke(731, 137, 317, 713, crayon="yellow")]},
    GRANDMA: as_photo(saved(quarters())),
    MOON: {"strokes": [stroke(5, 5)]},
}


def contents(*ids):
    return {id: PICTURES[id] for id in ids}


def park_with(*ids, name="Our street"):
    """The classic park, with these pictures on its spaces from the third on."""
    edition = reader.built_in("classic").to_json() | {"name": name, "format": 2 if ids else 1}
    for space, id in zip(edition["spaces"][2:], ids, strict=False):
        space["picture"] = f"own:{id}"
    return edition


def own_town(name="Our town"):
    """The town, with Rex's kennel where the zoo was."""
    edition = reader.built_in("town").to_json() | {"name": name}
    edition["spaces"][ZOO] |= {"name": "Rex's kennel", "picture": "dog", "price": 9}
    return edition


def whole_park(*ids, **more):
    return park_with(*ids, **more) | {"pictures": contents(*ids)}


def noisy_photos(count, seed=1, side=512):
    """By id. Noise does not compress, so each is some four times as large as a real photo."""
    luck = Random(seed)
    images = (
        Image.frombytes("RGB", (side, side), luck.randbytes(3 * side**2)) for _ in range(count)
    )
    return {luck.randbytes(16).hex(): as_photo(saved(image)) for image in images}


def in_base64(park):
    return base64.b64encode(json.dumps(park).encode()).decode()


def stored_pictures(database):
    """Every picture in the database, however it came to be left there."""
    return [json.loads(body) for (body,) in sql(database, "SELECT body FROM picture_texts")]


def unready(park):
    """With one purple place, and three green."""
    spaces = list(park["spaces"])
    spaces[2] = spaces[2] | {"colour": "green"}
    return park | {"spaces": spaces}


class Shelf:
    def __init__(self, client):
        self.http = client.http

    def put(self, edition, pictures=None, revision=None, id=PARK):
        body = {"revision": revision, "edition": edition, "pictures": pictures or {}}
        return self.http.put(f"/api/private/parks/{id}", json=body)

    def make(self, *ids, id=PARK):
        """Gives the edition."""
        return ok(self.put(park_with(*ids), contents(*ids), id=id))["park"]["edition"]

    def keep(self, park, id=PARK):
        """Makes or changes it. The park may hold its pictures."""
        edition = dict(park)
        revision = next((each["revision"] for each in self.all() if each["id"] == id), None)
        ok(self.put(edition, edition.pop("pictures", None), revision, id))

    def all(self):
        return ok(self.http.get("/api/private/parks"))

    def delete(self, id=PARK):
        ok(self.http.delete(f"/api/private/parks/{id}"))

    def file(self, id=PARK):
        return self.http.get(f"/api/private/parks/{id}/file")

    def open(self, park):
        upload = {"name": "ours.park.json", "base64": in_base64(park)}
        return self.http.post("/api/private/parks/open", json=upload)

    def picture(self, id):
        return self.http.get(f"/api/private/pictures/{id}")

    def sees(self):
        """The ids of those of PICTURES that it is given, as they are."""
        answers = {id: self.picture(id) for id in PICTURES}
        assert {answer.status_code for answer in answers.values()} <= {200, 404}
        return {id for id, answer in answers.items() if answer.json() == PICTURES[id]}
