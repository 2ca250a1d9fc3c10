"""The teacher's grid and her whiteboard."""

from itertools import count, cycle

from tests.classes import Teacher, ok
from tests.scenes.props import LONG_NAMES, in_dialog, scene

_NAMES = """Ada Ben Cleo Dev Emma Finn Grace Hugo Isla Jamal Kai Leila Mateo Noor Oscar Priya Quinn
Rosa Sami Theo Uma Viktor Willow Xavier Yara Zoë Amelia-Rose Christopher Siobhán Oluwaseun"""
CHILDREN = _NAMES.split()
_STATES = [
    {"doing": "rolling"},
    {"doing": "exercise", "skill": "pay"},
    {"doing": "exercise", "skill": "land", "misses": 2},
    {"doing": "watching"},
    {"doing": "rolling", "seconds": 50},
    {"doing": "hidden"},
    None,
    *[{"doing": "exercise", "skill": skill} for skill in ("hop", "change", "exact")],
    *[{"doing": doing} for doing in ("deciding", "watching", "rolling", "done", "watching")],
]
_SERIALS = count()


def tell(tablet, **state):
    ok(tablet.post("doing", report={"tab": "a", "serial": next(_SERIALS), **state}))


def lesson_under_way(screen, names, sizes):
    """The screen is the teacher's. Gives her, and a tablet for each size of group."""
    teacher = Teacher(screen.server, names)
    ok(screen.api.http.post("/api/private/classes/restore", json={"key": teacher.key}))
    pupils, levels = iter(teacher.pupils), cycle(["count", "pay", "change", "watch", "pay"])
    for pupil in teacher.pupils:
        ok(teacher.post(f"/pupils/{pupil}", level=next(levels)))
    tablets = [teacher.admit() for _ in sizes]
    for number, (tablet, size, state) in enumerate(zip(tablets, sizes, cycle(_STATES))):
        group = [next(pupils) for _ in range(size)]
        ok(tablet.post("group", pupils=group))
        if state:
            tell(tablet, **state, round=number % 11 + 2, pupil=group[-1] if group else None)
    screen.open(f"teach={teacher.id}")(".live-round", has_text="2").first.wait_for()
    return teacher, tablets


@scene
def live_lesson(screen):
    names = [*CHILDREN[:9], *LONG_NAMES.values(), *CHILDREN[9:12]]
    teacher, _ = lesson_under_way(screen, names, [1, 2, 3, 3, 1, 4, 2, 0])
    ok(teacher.post("/end", minutes=25))
    screen(".live-left").wait_for()
    yield "grid"
    screen(".live-end-time").click()
    yield from in_dialog(screen, "end-time")
    screen(".live-level").nth(1).click()
    yield from in_dialog(screen, "card-levels", ".levels")
    screen.open(f"board={teacher.id}")(".whiteboard .qr").wait_for()
    yield "whiteboard"
    ok(teacher.post("/last-round", on=True)), ok(teacher.post("/pause", on=True))
    screen(".whiteboard-eyes").wait_for()
    yield "whiteboard-paused"
