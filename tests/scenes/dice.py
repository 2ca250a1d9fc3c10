"""Two dice."""

from tests.scenes.props import FOUR, dear_park, in_dialog, press, scene
from tests.servers import BLUE, RED

TWO_DICE = {"two_dice": True, "closing_round": 10}
WAYS = ".way[aria-disabled=false]"


@scene
def two_dice(screen):
    screen.start(*FOUR, faces=[6, 1, 1, 1, 4, 4, 4, 6], rules=TWO_DICE).after(6).ready()
    yield "two-dice"
    screen.tap()
    screen(WAYS).first.wait_for()
    yield "ways"
    press(screen, "menu")
    press(screen, "guide")
    yield from in_dialog(screen, "two-dice-guide", ".guide")


@scene
def ways_round_go(screen):
    """The fullest cards: GO's money and a price on one, and on both the highest sums."""
    rules = TWO_DICE | {"starting_cash": [999, 999]}
    faces = [6, 1, 1, 1, 2, 2, 4, 2]
    screen.start(RED, BLUE, faces=faces, cards=["go-to:30"], edition=dear_park(), rules=rules)
    screen.after(8)(WAYS).first.wait_for()
    yield "ways-round-go"


@scene
def own_dice(screen):
    screen.start(own_die=True, rules=TWO_DICE)
    for face in 6, 1, 3:
        screen.api.act({"roll": face}, screen.version())
    screen.open_game().ready()
    yield "own-dice"
