"""Has a real server write a sample database, and notes what it answered.

`python -m tests.storage.write_sample NAME` is for a new revision, and `--released` runs the first
release instead of today's code. A sample that is committed never changes.
"""

import json
import os
import signal
import sqlite3
import sys
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from tests import release
from tests.classes import Tablet, Teacher, ok
from tests.command import run
from tests.servers import GUEST, RED, Process
from tests.shelves import GRANDMA, MOON, SUN, Shelf, contents, park_with
from tests.storage.samples import COOKIE, FORMATS, children_of, private_answers, public_answers

DEVICES = "mum", "teacher", "ben", "removed", "watcher", "old friend", "knocker", "pupil"
GREEN = {"car": "green", "name": "Zoë 李"}
ADA = {"profile": "a" * 16, "driver": "braids"}
RICH = {"starting_cash": [99, 99, 99]}


class Story:
    def __init__(self, server, released):
        self.released, self.games, self.codes = released, {}, {}
        self.devices = {name: server.client() for name in DEVICES}

    def post(self, who, route, **body):
        answer = self.devices[who].private("POST", route, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def go_to(self, name, game):
        self.games[name] = game
        for client in self.devices.values():
            client.game = game

    def start(self, name, host, *players, **more):
        self.go_to(name, self.devices[host].start(*players, **more)["id"])

    def knock(self, host, guest, seat):
        code = self.post(host, "/invite")["code"]
        self.codes[code] = host
        return self.devices[guest].knock(code, seat).json()["knocking"]

    def admit(self, host, guest, seat):
        if number := self.knock(host, guest, seat):
            wish = {} if self.released else {"seat": seat}
            self.post(host, "/welcome", guest=number, welcome=True, **wish)
        return number

    def play(self, moves, *persons):
        for _ in range(moves):
            seat = self.devices[persons[0]].get().json()["state"]["to_move"]
            assert self.devices[persons[seat]].move().status_code == 200

    def close(self, host):
        assert self.devices[host].act({"close": True}).status_code == 200

    def tell(self):
        mum = self.devices["mum"]
        self.start("abandoned", "mum", RED, GUEST)
        self.admit("mum", "old friend", 1)
        self.play(3, "mum", "old friend")

        self.start("first", "mum", RED, GUEST, GREEN | {"open": True})
        self.admit("mum", "ben", 1)
        number = self.admit("mum", "removed", 2)
        self.play(5, "mum", "ben", "removed")
        self.close("mum")
        self.go_to("second", self.post("mum", "/again")["id"])
        assert mum.private("DELETE", f"/guests/{number}").status_code == 200
        self.play(4, "mum", "ben", "mum")
        self.close("mum")
        self.go_to("third", self.post("ben", "/again")["id"])
        self.close("mum")

        robot = GREEN | {"bot": "sharp"}
        more = {"rules": RICH | {"safe_booths": True}, "banker": 0, "minutes": 20}
        ada = RED | {"level": "pay"} | ({} if self.released else ADA)
        self.start("unfinished", "mum", ada, GUEST, robot, **more)
        self.admit("mum", "ben", 1)
        if not self.released:
            self.post("ben", "/profile", seat=1, profile={"id": "b" * 16, "driver": "fox"})
            self.post("ben", "/meet", seat=1, tip="first-fee")
            mum.http.post("/api/private/profiles", json={"id": "d" * 16}).raise_for_status()
            mum.http.delete(f"/api/private/profiles/{'d' * 16}").raise_for_status()
        self.admit("mum", "watcher", None)
        self.play(12, "mum", "ben")
        events = mum.get("/events").json()["events"]
        paid = next(e for e in events if e["type"] == "paid" and e["payer"] == 0)["screen"]
        exercise = {"skill": "pay", "step": paid["payment"], "seat": 0, "helped": True}
        self.post("mum", "/practice", **exercise, notes=[5])
        self.post("ben", "/practice", skill="hop", step=2, seat=1, helped=False)
        self.knock("mum", "knocker", 1)

        park = tomllib.loads((FORMATS / "edition-1.toml").read_text("utf-8"))
        park["name"], park["spaces"][2]["name"] = "Our park", "Józefina's swings"
        self.start("own park", "teacher", RED, GUEST, edition=park)
        self.admit("teacher", "pupil", 1)
        self.play(3, "teacher", "pupil")
        self.post("teacher", "/cover", seat=1, cover="bot")
        self.post("teacher", "/last-round")
        self.start("lobby", "teacher", RED, GUEST, GREEN | {"open": True}, own_die=True)
        self.admit("teacher", "ben", 1)
        self.start("alone", "ben", RED, robot)

        for name, language in ("mum", "de"), ("ben", "fr"), ("knocker", "es"):
            chosen = {"language": language, "speech": False, "names": ["Zoë 李"]}
            self.devices[name].http.put("/api/private/preferences", json=chosen).raise_for_status()


def teach(server):
    """A class in the midst of a lesson. Gives what its teacher had, and was told."""
    teacher = Teacher(server, ["Zoë 李", "Sam", "Sam", "Gone"])
    (zoe, sam, _, gone), tablet = teacher.pupils, teacher.admit()
    park = tomllib.loads((FORMATS / "edition-1.toml").read_text("utf-8"))
    ok(teacher.post("/lesson", edition=park, rules={"starting_cash": [99]}, language="fr"))
    ok(teacher.post(f"/pupils/{zoe}", level="auto"))
    ok(teacher.delete(f"/pupils/{gone}"))
    ok(teacher.post(f"/tablets/{tablet.number}/group", pupils=[zoe, sam]))
    tablet.play()
    tablet.count_hops()
    Tablet(server.client(), teacher.code).knock()
    return {
        "key": teacher.key,
        "tablet": tablet.client.http.cookies[COOKIE],
        "view": teacher.look(),
        "pupils": ok(teacher.get("/export"))["pupils"],
    }


def build_parks(server):
    """A teacher whose game, lesson and park each hold a picture that the others do not."""
    teacher = Teacher(server, ["Sam"])
    shelf = Shelf(teacher.client)
    game = teacher.client.start(edition=shelf.make(SUN))["id"]
    ok(shelf.put(park_with(MOON), contents(MOON), 1))
    ok(teacher.post("/lesson", edition=park_with(MOON)))
    ok(shelf.put(park_with(GRANDMA, name="Józefina's street"), contents(GRANDMA), 2))
    cookie = teacher.client.http.cookies[COOKIE]
    return {"cookie": cookie, "game": game, "class": teacher.id, "file": ok(shelf.file())}


def write(name, released, folder):
    os.environ |= release.unpack(folder) if released else {}
    database = folder / "games.sqlite3"
    with Process("--database", database) as server:
        story = Story(server, released)
        story.tell()
        link = run("games", "host", story.games["first"], "--database", database).stdout
        cookies = {name: client.http.cookies[COOKIE] for name, client in story.devices.items()}
        answers = {}
        for title, game in story.games.items():
            seen = {who: public_answers(client, game) for who, client in story.devices.items()}
            readers = [who for who in seen if seen[who]]
            assert all(seen[who] == seen[readers[0]] for who in readers)
            answers[title] = {"id": game, "readers": readers, "public": seen[readers[0]]}
            answers[title]["private"] = private_answers(story.devices[readers[0]], game)
        children = (
            {}
            if released
            else {"children": children_of(story.devices["mum"], story.games["unfinished"])}
        )
        taught = {} if released else {"class": teach(server), "shelf": build_parks(server)}
        server.stop(signal.SIGTERM)
    token = link.partition("#host=")[2].split()[0]
    facts = {
        "cookies": cookies,
        "codes": story.codes,
        "host_link": token,
        "games": answers,
        **children,
        **taught,
    }
    with (FORMATS / f"database-{name}.json").open("x", encoding="utf-8") as file:
        print(json.dumps(facts), file=file)
    with closing(sqlite3.connect(database)) as written:
        (FORMATS / f"database-{name}.sql").write_text("\n".join([*written.iterdump(), ""]), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        write(sys.argv[1], "--released" in sys.argv, Path(scratch))
