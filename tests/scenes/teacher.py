"""A teacher's screens, with a class of thirty."""

from tests.scenes.props import LONG_NAMES, in_dialog, press, scene

CLASSES = "/api/private/classes"
_SHORT_NAMES = """Ada Amir Ben Chloé Dev Elif Emma Emma Finn Grace Hugo Iñaki Isla Jörg Kofi Léa Leo
Maya Mei Noah Olu Priya Quinn Rosa Sam Tariq Wim Zoë"""
THIRTY = [*_SHORT_NAMES.split(), LONG_NAMES["blue"], LONG_NAMES["yellow"]]


def make_class(screen, names=THIRTY):
    """Gives the class's address, for a script."""
    body = {"name": "Hedgehogs 1b", "pupils": [{"name": name} for name in names]}
    return f"{CLASSES}/{screen.api.http.post(CLASSES, json=body).json()['id']}"


def knock(screen, url, count):
    code = screen.api.http.get(url).json()["code"]
    tablets = [screen.server.client() for _ in range(count)]
    for tablet in tablets:
        tablet.http.get("/")
        assert tablet.http.post("/api/private/tablet/knock", json={"code": code}).is_success
    return tablets


def open_class(screen, url, tab=""):
    screen.open(f"teach={url.rpartition('/')[2]}{tab}")(".teacher").wait_for()
    return screen


@scene
def making_a_class(screen):
    screen.open()(".home").wait_for()
    press(screen, "grown-ups")
    press(screen, "class")
    screen(".my-classes").wait_for()
    yield "no-classes"
    press(screen, "key")
    yield from in_dialog(screen, "class-restore", ".class-restore")
    press(screen, "plus")
    screen(".names input[type=text]").fill("Hedgehogs 1b")
    yield "names-typing"
    rows = [f"{n};{name};Lee" for n, name in enumerate([*THIRTY[1:], "Wilhelmina" * 3], 1)]
    screen(".names textarea").fill("\n".join(["Class 1b", "No.;First name;House", *rows]))
    press(screen, "list")
    screen(".name-rows").wait_for()
    yield "names-checking"
    screen(".name-rows input").last.fill("Ada")
    press(screen, "check")
    screen(".key-page").wait_for()
    yield "class-key"
    press(screen, "check")
    screen(".teacher .link-card").wait_for()
    yield "class-new"


@scene
def keeping_a_class(screen):
    open_class(screen, make_class(screen), "/pupils")
    yield "pupils"
    screen(".peg").nth(1).click()
    yield from in_dialog(screen, "one-pupil", ".one-pupil")
    press(screen, "hop")
    yield from in_dialog(screen, "level-for-all", ".levels")
    press(screen, "class")
    yield from in_dialog(screen, "my-classes", ".class-door")
    press(screen, "home")
    screen(".corner .art-class").wait_for()
    yield "teachers-home"


@scene
def seating_a_class(screen):
    url = make_class(screen)
    knock(screen, url, 12)
    open_class(screen, url)(".link-card").wait_for()
    yield "knocks"
    screen.api.http.post(f"{url}/welcome", json={"tablets": list(range(1, 11))})
    pupils = [pupil["id"] for pupil in screen.api.http.get(url).json()["pupils"]][::-1]
    for number in range(1, 9):
        group = pupils[3 * number - 3 : 3 * number]
        screen.api.http.post(f"{url}/tablets/{number}/group", json={"pupils": group})
    open_class(screen, url)
    press(screen, "invite")
    yield from in_dialog(screen, "add-tablets", "dialog .link-card")
    press(screen, "grown-ups")
    yield from in_dialog(screen, "lesson-setup", ".lesson-setup")
    screen(".teacher-tools button:has(> .art-person)").click()
    screen(".groups").wait_for()
    yield "groups"
    press(screen, "device")
    yield from in_dialog(screen, "choose-group", ".pupil-faces")
    press(screen, "menu")
    screen(".seated").wait_for()
    yield "one-tablet"
    press(screen, "wand")
    yield from in_dialog(screen, "mend-tap", ".pupil-faces")
