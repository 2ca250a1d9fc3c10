"""What the table itself says in the town: its guide, tips, spaces and the way out of jail."""

import json
import re

from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.rooms import views
from monopoly_junior.web.files import WEB
from tests.catalogue_keys import tips_in
from tests.client.test_model import node
from tests.scenes.town_table import A_SALE
from tests.towns import script_town

PARK_WORDS = {
    "en": r"booth|amusement|\bfee\b|the park|\bcar\b|\bride\b|ticket",
    "de": r"\bbuden?\b|\b(der|den|im) park\b|eintritt|\bauto\b",
    "es": r"caseta|\b[ae]l parque|entrada|coche",
    "fr": r"\bstands?\b|\b(?<!place )(le|du|au) parc\b|entrée|voiture",
}
GAMES = [
    {"played": [6, 6, 6, 6, 6, 1, 6]},
    {"cards": ["jail-free"], "played": [3, 6, 3, 6, 6, 1, 6, 1, 6]},
    {
        "rules": {"starting_cash": [1, 9], "closing_round": 9},
        "played": [1, 6, 5, 6, *[6, 1] * 2, 6],
    },
    {"cards": ["birthday:1"], "played": [3]},
    A_SALE | {"played": [*A_SALE["played"], {"choose": 14}]},
]


def test_the_town_has_its_own_words_and_pictures_and_promises_the_true_way_out(server, host):
    games = []
    for script in GAMES:
        script_town(server.luck, host, **script | {"played": []})
        scene, events = host.private("GET", "/scene").json(), []
        for each in script["played"]:
            if isinstance(each, int):
                server.luck.faces.append(each)
            events += host.act({"roll": None} if isinstance(each, int) else each).json()["events"]
        games.append({"scene": scene, "events": events})
    given = {
        "box": views.box(),
        "catalogues": {language: catalogue(language).lines for language in languages()},
        "games": games,
    }
    told = json.loads(node("tell-town.js", given=json.dumps(given)))
    for language, strips in told.items():
        wrong = re.compile(f"{PARK_WORDS[language]}|undefined", re.IGNORECASE)
        assert {each["line"] for each in strips if wrong.search(each["line"])} == set()
    strips = told["en"]
    assert {each.get("way") for each in strips} == {None, "card", "fee", "free"}
    assert {each.get("rule") for each in strips} >= tips_in("town/tips.js")
    drawn = {path.stem for path in WEB.glob("art/*/*.svg")} | {"booth:red", "booth:blue"}
    assert {
        name for each in strips for name in each.get("cause", []) + each.get("effect", [])
    } <= drawn
