"""The town's table: its board, jail, a birthday and its endings."""

from tests.scenes.props import FOUR, in_dialog, press, scene
from tests.scenes.rides import hold_at
from tests.towns import start_town

# Three are a six from Go to Jail, and the fourth a four from Just Visiting.
NEARLY_IN_JAIL = [6, 6, 6, 1, 6, 6, 6, 1]
# All have the same money, and the first has the Skate Park for nothing.
A_TIE = {"cards": ["free:10"], "played": [3, 6, 6, 6, {"close": True}]}
# The two in the middle have spent all, and the last is a three from her birthday.
A_DEAR_BIRTHDAY = {
    "cards": ["birthday:1"],
    "rules": {"starting_cash": [5, 1, 1, 5]},
    "played": [6, 1, 2],
    "faces": [3],
}
# All is sold. The first stands on the other's Movie Theatre, and holds her token's card.
A_SALE = {
    "cards": ["token:red", "collect:2"],
    "rules": {"starting_cash": [99, 99]},
    "played": [1, 6, 1, 6, 2, 1, 1, 1, 2, 2, 1, 1, 2, 2, 1, 1, 1, 2, 1, 1, 1, 4],
}


@scene
def town_jail(screen):
    played = [*NEARLY_IN_JAIL, 6, 6, 6, 4]
    start_town(screen, *FOUR, played=played, rules={"closing_round": 10}).open_game().ready()
    yield "town-jail"
    screen(".tile").nth(18).click()
    yield from in_dialog(screen, "town-space")
    press(screen, "menu")
    press(screen, "guide")
    yield from in_dialog(screen, "town-guide", ".guide")


@scene
def town_way_out(screen):
    start_town(screen, *FOUR, played=NEARLY_IN_JAIL, faces=[6]).open_game()
    hold_at(screen, ".tip-card[data-rule=way-out]")
    yield "town-way-out"


@scene
def town_birthday(screen):
    start_town(screen, *FOUR, **A_DEAR_BIRTHDAY).open_game().tap_until(".chance-card")
    hold_at(screen, ".party")
    yield "town-birthday"


@scene
def town_tie(screen):
    start_town(screen, *FOUR, **A_TIE).open_game()(".counted").wait_for()
    yield "town-tie"
