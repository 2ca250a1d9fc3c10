"""The questions that a child can get wrong."""

from tests.scenes.props import in_dialog, press, scene
from tests.servers import BLUE, RED

# Both cars go to the Puppet Show, the Rest Rooms and the Paddle Boats. Ada is first, and buys.
_EARLIER_ROLLS = (6, 4, 2)


def in_round(screen, number, level, faces=(), **more):
    """Ada, at this level, is about to take her turn in this round."""
    earlier = [face for face in _EARLIER_ROLLS[: number - 1] for _ in range(2)]
    screen.start(RED | {"level": level}, BLUE, faces=[6, 1, *earlier, *faces], **more)
    return screen.after(2 + len(earlier))


def _with_help(screen, name):
    screen.ready()
    yield name
    for _ in range(3):
        press(screen, "help")
    yield f"{name}-help"


@scene
def landing(screen):
    in_round(screen, 2, "count", [5]).tap_until(".guessing")
    yield from _with_help(screen, "land")


@scene
def comparing(screen):
    in_round(screen, 4, "pay")
    yield from _with_help(screen, "compare")


@scene
def paying_exactly(screen):
    in_round(screen, 3, "pay", [4]).tap_until(".note-pile:visible")
    for value in 2, 4:
        screen(".note-pile").nth(value - 1).click()
    yield "exact"
    for _ in range(2):
        press(screen, "help")
    yield "exact-help"


@scene
def counting_up(screen):
    rules = {"starting_cash": [84, 31]}
    screen.start(RED | {"level": "pay"}, BLUE | {"level": "pay"}, faces=[6, 1], rules=rules)
    screen.after(2).ready()
    screen.api.act({"close": True})
    screen(".spread").wait_for()
    yield from _with_help(screen, "total-of-many")
    screen.tap()
    screen(".spread.car-blue").wait_for()
    screen.ready()
    yield "total"
    press(screen, "wand")
    screen(".counted").wait_for()
    press(screen, "class")
    yield from in_dialog(screen, "practice-of-two", ".practice")
