"""Games that begin from a position."""

from tests.scenes.dice import TWO_DICE, WAYS
from tests.scenes.props import FOUR, in_dialog, press, scene
from tests.towns import IN_JAIL, start_town


def play_on(screen, back=0):
    """Closes the script's game, and opens one from so many actions before that."""
    version = screen.version() - back
    screen.api.act({"close": True}, version + back)
    answer = screen.api.private("POST", "/play-on", version=version, key="key")
    screen.api.game = answer.json()["id"]
    return screen.open_game()


def until_two_dice_wait(screen, *players, turns):
    screen.start(*players, rules=TWO_DICE)
    while (state := screen.state())["turns"] < turns or state["asks"] != "die":
        screen.api.move()
    return screen


@scene
def played_on(screen):
    play_on(until_two_dice_wait(screen, *FOUR, turns=20))(WAYS).first.wait_for()
    yield "played-on"
    for _ in range(9):
        screen.api.move()
    screen.api.act({"close": True})
    screen.open_game()(".ending .counted, .ending.counted").wait_for()
    press(screen, "chart")
    yield from in_dialog(screen, "played-on-chart", ".chart")
    play_on(start_town(screen, **IN_JAIL)).ready()
    yield "played-on-in-jail"
