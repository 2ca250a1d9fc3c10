"""A class's tablet, from its knock to its removal."""

from tests.classes import Teacher, ok
from tests.scenes.props import LONG_NAMES, in_dialog, press, scene

_FIRST_NAMES = """Ada Ben Ben Chloé Dev Emma Finn Grace Hugo Isla Jamal Kai Lena Mohammed Noor
Olivia Priya Quinn Rosa Sam Theo Uma Victor Wei Ximena Yusuf Zoë Amara Bruno Charlotte Diego"""
BIG_CLASS = [*LONG_NAMES.values(), *_FIRST_NAMES.split()]


def tap_face(screen, pupil, *, gets_in=True):
    face = f'.classmate[data-pupil="{pupil}"]'
    screen(face).tap()
    screen(f'{face}[aria-pressed="{str(gets_in).lower()}"]').wait_for()


def class_for(screen):
    """A class whose lesson is in the language that the screen is being checked in."""
    teacher = Teacher(screen.server, BIG_CLASS)
    ok(teacher.post("/lesson", language=screen.page.evaluate("navigator.language")[:2]))
    return teacher


@scene
def tablet_joining(screen):
    teacher = class_for(screen)
    screen.open(f"tablet={teacher.code}")(".knocking").wait_for()
    yield "tablet-waiting"
    press(screen, "grown-ups")
    yield from in_dialog(screen, "tablet-gate")
    ok(teacher.admit().post("group", pupils=teacher.pupils[5:8]))
    ok(teacher.post("/welcome", tablets=[1]))
    screen(".classmate.taken").first.wait_for()
    yield "tablet-faces"
    ok(teacher.post("/end", minutes=25))
    tap_face(screen, teacher.pupils[0])
    screen(".time-left .art").wait_for()
    yield "tablet-picked"
    ok(teacher.post("/tablets/1/group", pupils=teacher.pupils[:4]))
    screen(".tablet-page:not(.choosing)").wait_for()
    yield "tablet-group"
    ok(teacher.post("/last-round", on=True))
    screen(".goodbye").wait_for()
    yield "tablet-goodbye"
    ok(teacher.delete("/tablets/1"))
    screen(".outside").wait_for()
    yield "tablet-removed"


@scene
def tablet_playing(screen):
    teacher = class_for(screen)
    tablet = teacher.admit(screen.api)
    tablet.play(*teacher.pupils[:2])
    ok(teacher.post("/end", minutes=25))
    screen.open(f"tablet={teacher.code}").ready()
    yield "tablet-continue"
    screen.tap()
    screen(".die").wait_for()
    screen.ready()
    yield "tablet-table"
    press(screen, "menu")
    yield from in_dialog(screen, "tablet-menu")
    ok(teacher.post("/pause", on=True))
    screen(".curtain").wait_for()
    yield "tablet-eyes-on-me"
