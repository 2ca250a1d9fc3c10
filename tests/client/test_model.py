"""The client's model, run by Node with no browser."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random
from typing import get_args

from monopoly_junior import events
from monopoly_junior.engine.editions.model import EVERYDAY
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.rooms.messages import type_name
from monopoly_junior.rooms.rides import CORNERS, GENERAL, RIDES
from monopoly_junior.web.files import WEB
from tests.scenes import FOUR
from tests.servers import RED, ROBOT, require

HERE = Path(__file__).parent
GAMES = [
    ((RED, ROBOT), {"rules": {"optional_buying": True, "closing_round": 25}}),
    (FOUR, {"edition": "classic-24", "rules": {"safe_booths": True, "closing_round": 15}}),
    (FOUR[:3], {"rules": {"fees_to_bank": True, "starting_cash": [9, 31, 20]}}),
    ((RED, ROBOT), {}),
    ((RED, ROBOT), {"rules": {"two_dice": True, "optional_buying": True}}),
    (FOUR[:3], {"edition": "town", "first": 2, "rules": {"starting_cash": [60, 60, 60]}}),
    ((RED, ROBOT), {"edition": "town", "rules": {"starting_cash": [5, 5]}}),
]


def node(*arguments, given=None):
    require(shutil.which("node"), "Node, which runs the tests of the client's model,")
    done = subprocess.run(
        ["node", *arguments], cwd=HERE, input=given, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_unit_tests_pass():
    files = [path.name for path in HERE.glob("*.test.js")]
    assert files
    node("--test", *files)


def test_every_ride_of_the_box_has_a_drawing_and_movements_in_every_language():
    corners = {catalogue(each).say("language.rest-rooms-picture") for each in languages()}
    for files in ("art/rides/*.svg", "js/rides/*.js"):
        assert {path.stem for path in WEB.glob(files)} == {*RIDES, *CORNERS, GENERAL, *corners}


def test_every_everyday_picture_is_drawn():
    assert {path.stem for path in WEB.glob("art/everyday/*.svg")} == {*EVERYDAY}


def recorded(host, players, more, rng, moves=100):
    """A game's first scene, and then each step with the scene after it."""

    def scene():
        return host.private("GET", "/scene").json()

    game = host.start(*players, **more)
    first, steps = scene(), []
    while not game["state"]["over"]:
        choices = game["state"]["choices"]
        action = {"booth": rng.choice([*choices, *choices, None])} if choices else {"roll": None}
        if game["state"]["asks"] not in (None, "free-booth", "purchase"):
            action = {"choose": rng.choice(choices)}
        game = host.act(action if len(steps) < moves else {"close": True}, game["version"]).json()
        steps.append({"played": game, "scene": scene()})
    return {"scene": first, "steps": steps}


def test_folding_the_events_of_whole_games_reaches_the_servers_state_at_every_step(server, host):
    server.luck.faces.extend([3, 3])
    games = [recorded(host, players, more, Random(1)) for players, more in GAMES]
    # Closed at once, it is a tie.
    games.append(recorded(host, FOUR, {"edition": "town"}, Random(1), moves=0))
    seen = json.loads(node("fold-games.js", given=json.dumps(games)))
    assert set(seen) == {type_name(event) for event in get_args(events.Event)}
