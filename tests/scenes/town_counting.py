"""Counting in the town, where the notes are all alike, and a class that plays there."""

from tests.classes import ok
from tests.scenes.props import in_dialog, press, scene
from tests.scenes.tablets import class_for
from tests.servers import BLUE, RED
from tests.towns import A_SIX_FROM_JAIL, IN_JAIL, start_town

PAYING = {"level": "pay"}


@scene
def town_counting(screen):
    start_town(screen, RED | {"level": "count"}, BLUE, **A_SIX_FROM_JAIL).open_game().ready()
    yield "town-compare"
    start_town(screen, RED, BLUE | PAYING, cards=["birthday:1"], faces=[3]).open_game()
    screen.tap_until(".note-pile:visible")
    yield "town-present"
    start_town(screen, RED | PAYING, BLUE, **IN_JAIL, rules={"starting_cash": [38, 20]})
    screen.open_game().tap_until(".note-pile:visible")
    yield "town-jail-fee"
    press(screen, "wand")
    screen.api.act({"close": True})
    screen.tap_until(".spread")
    yield "town-total"


@scene
def town_class(screen):
    teacher = class_for(screen)
    ok(teacher.post("/lesson", edition="town"))
    ok(teacher.admit(screen.api).post("group", pupils=teacher.pupils[:4]))
    screen.open(f"tablet={teacher.code}").ready()
    yield "town-tablet"
    press(screen, "play")
    yield from in_dialog(screen, "town-tablet-youngest", ".who-starts")
