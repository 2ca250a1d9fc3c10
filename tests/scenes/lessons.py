"""Counting, and a class."""

from tests.scenes.props import dear_park, in_dialog, press, scene
from tests.servers import BLUE, RED


@scene
def paying_198(screen):
    rich = {"edition": dear_park(), "rules": {"starting_cash": [999, 999]}, "cards": ["go-to:0"]}
    screen.start(RED, BLUE | {"level": "change"}, faces=[6, 1, 2, 1, 1, 2], **rich)
    screen.after(5).tap_until(".counter")
    screen.tap()
    for _ in range(12):
        screen(".note-pile").nth(4).click()
    yield "pay-198"


def counting(screen, level, faces, cards=(), **more):
    """Ada, at this level, is about to take the first turn."""
    screen.start(RED | {"level": level}, BLUE, faces=[6, 1, *faces], cards=cards, **more)
    return screen.after(2)


@scene
def hopping(screen):
    counting(screen, "count", [6]).tap()
    screen(".hopping").wait_for()
    screen.tap()
    yield "hop"
    for _ in range(3):
        press(screen, "help")
    yield "hop-help"
    press(screen, "menu")
    press(screen, "hop")
    yield from in_dialog(screen, "levels", ".levels")


@scene
def paying(screen):
    counting(screen, "change", [1], ["go-to:14"]).tap_until(".counter")
    yield "wallet-shut"
    screen.tap()
    screen(".note-pile").nth(1).click()
    yield "pay"
    for _ in range(3):
        press(screen, "help")
    yield "pay-help"
    screen(".note-pile").nth(1).click()
    screen(".note-pile").nth(4).click()
    screen.tap_until(".answer")
    yield "change"
    for _ in range(3):
        press(screen, "help")
    yield "change-help"
    screen.tap_until(".die.car-blue")
    screen.api.act({"close": True})
    screen(".spread").wait_for()
    screen.tap_until(".counted")
    press(screen, "class")
    yield from in_dialog(screen, "practice")


@scene
def banking(screen):
    counting(screen, "pay", [1], ["go-to:0"], banker=0).tap_until(".tray")
    screen.tap()
    yield "banker"
    counting(screen, "pay", [1], ["go-to:30"], rules={"starting_cash": [3, 31]})
    screen.tap_until(".note-pile:not([hidden])")
    screen.tap()
    yield "short"


@scene
def classroom(screen):
    screen.start(own_die=True).after(0).ready()
    yield "own-die"
    screen.open()(".home").wait_for()
    press(screen, "watch")
    yield from in_dialog(screen, "level")
    press(screen, "grown-ups")
    press(screen, "class")
    screen(".my-classes, .class-link").wait_for()
    if screen(".my-classes").count():
        press(screen, "invite")
    yield from in_dialog(screen, "class-link", ".qr")
