"""The worker's Python, run in this process. As a module, it writes a new format's samples."""

import base64
import json
import sys
from random import Random

from monopoly_junior.engine.editions import reader
from monopoly_junior.offline.session import Session
from tests.shelves import GRANDMA, MOON, OTHER_PARK, PARK, SUN, contents, park_with
from tests.storage.samples import FORMATS

NEW_GAME = {"edition": "classic", "rules": {}, "own_die": False, "banker": None, "minutes": None}
ZOE = "2" * 16
PLAYERS = [
    {"car": "red", "name": "Zoë 李", "level": "pay", "driver": "scarf", "profile": ZOE},
    {"car": "blue", "bot": "sharp"},
]


class Refused(Exception):
    pass


class Tablet:
    def __init__(self, texts=()):
        self.texts, self.session = dict(texts), Session(Random(1))
        small = {key: text for key, text in self.texts.items() if not key.startswith("picture/")}
        self.session.load(json.dumps(small))

    def __call__(self, name, *given):
        request = {"name": name, "arguments": given, "language": "en"}
        reply = json.loads(self.session.ask(json.dumps(request)))
        if "wanted" in reply:
            request["lent"] = {key: self.texts.get(key) for key in reply["wanted"]}
            reply = json.loads(self.session.ask(json.dumps(request)))
        self.texts = {key: text for key, text in (self.texts | reply["written"]).items() if text}
        if "refused" in reply:
            raise Refused(reply["refused"]["message"])
        return reply["answer"]

    def start(self, moves, **more):
        game = self("start", NEW_GAME | {"players": PLAYERS} | more)
        self.play(game, moves)
        return game

    def play(self, game, moves):
        for _ in range(moves):
            now = self("missed", game, self("standing", game)["version"])
            choices, asks = now["state"]["choices"], now["state"]["asks"]
            answer = "booth" if asks in ("free-booth", "purchase") else "choose"
            self("act", game, now["version"], {answer: choices[0]} if choices else {"roll": None})

    def open(self, content, name="ours.json"):
        content = content.encode() if isinstance(content, str) else content
        return self("open", name, base64.b64encode(content).decode())

    def everything(self):
        """All that can be seen of its games, but for their ids."""
        seen = []
        for listed in self("games"):
            people = self("standing", game := listed.pop("id"))["people"]
            # The record tells it, and older samples do not.
            del listed["ruleset"]
            kept = {key: people[key] for key in ("banker", "own_die", "minutes", "last_round")}
            kept["levels"] = [seat["level"] for seat in people["seats"]]
            # As format 1 could tell it.
            rows, keys = self("summary", game)["practice"], ("seat", "skill", "done", "alone")
            kept["practice"] = [{key: row[key] for key in keys} for row in rows]
            seen.append(listed | kept | {"record": json.loads(self("record", game))})
        return seen

    def children(self):
        """Its profiles and attempts, and each game's drivers, profiles and stickers."""
        games = []
        for game in (listed["id"] for listed in self("games")):
            seats = self("standing", game)["people"]["seats"]
            drivers = [seat["driver"] for seat in seats]
            games.append({"drivers": drivers, "stickers": self("summary", game)["stickers"]})
        attempts = json.loads(self("backup", {}))["attempts"]
        return {"profiles": self("profiles"), "games": games, "attempts": attempts}

    def shelf(self):
        """Each park's id, date and file."""
        return [
            [park["id"], park["updated"], json.loads(self("park_file", park["id"]))]
            for park in self("parks")
        ]


def lived_in(shelf=False):
    """A finished game, and one in a home-made park in which a child has paid.

    With a `shelf`, that park has pictures, one of which only the game still holds.
    """
    tablet = Tablet()
    tablet("act", tablet.start(6, rules={"safe_booths": True}), 0, {"close": True})
    park = reader.find_edition(FORMATS / "edition-1.toml").to_json()
    if shelf:
        park = park_with(SUN, GRANDMA, name="Józefina's street")
        tablet("save_park", PARK, None, park, contents(SUN, GRANDMA))
    game = tablet.start(8, edition=park, banker=0, minutes=20)
    if shelf:
        tablet("save_park", PARK, 1, park_with(GRANDMA, MOON), contents(MOON))
        tablet("save_park", OTHER_PARK, None, park_with(name="No cards yet") | {"deck": []}, {})
    events = tablet("story", game, 99)
    paid = next(e for e in events if e["type"] == "paid" and e["payer"] == 0 and e["amount"] < 5)
    done = {"skill": "pay", "step": paid["screen"]["payment"], "seat": 0, "first": 5, "help": 1}
    tablet("exercise", game, done | {"notes": [5]})
    tablet("meet", game, 0, "first-fee")
    return tablet


if __name__ == "__main__":
    tablet, version = lived_in(shelf=True), sys.argv[1]
    sample = {"texts": tablet.texts, "seen": tablet.everything(), "children": tablet.children()}
    sample["shelf"] = tablet.shelf()
    (FORMATS / f"site-{version}.json").write_text(json.dumps(sample) + "\n")
    backup = tablet("backup", {"language": "de", "pace": 1.5})
    (FORMATS / f"backup-{version}.json").write_text(backup)
