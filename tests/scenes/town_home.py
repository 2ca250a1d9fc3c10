"""The first screen, the album and the door, in the town."""

from monopoly_junior.rooms import views
from tests.scenes.album import CHILDREN
from tests.scenes.props import FOUR, LONG_NAMES, in_dialog, press, scene
from tests.screens import STUCK_VOICES
from tests.servers import GUEST, RED


@scene
def town_home(screen):
    screen.page.add_init_script(STUCK_VOICES)
    screen.open()(".home").wait_for()
    press(screen, "houses")
    screen(".youngest").wait_for()
    yield "town-home"
    places = [
        {"car": car, "who": "person", "name": name, "level": "watch", "cash": 31}
        for car, name in LONG_NAMES.items()
    ]
    screen.page.goto("about:blank")
    setup = {"edition": "town", "places": places, "youngest": "green"}
    screen.api.http.put("/api/private/preferences", json={"setup": setup})
    screen.start(*FOUR).start(*FOUR, edition="town").open()(".convoy").wait_for()
    screen(".no-voice:not(.waiting)").wait_for()
    yield "town-continue"
    screen(".youngest").click()
    yield from in_dialog(screen, "who-is-youngest", ".who-starts")
    press(screen, "grown-ups")
    screen(".house-rules input").last.scroll_into_view_if_needed()
    yield "town-house-rules"
    press(screen, "list")
    yield from in_dialog(screen, "park-and-town-games", ".rows")


@scene
def town_album(screen):
    screen.start(*CHILDREN[:2], edition="town", rules={"starting_cash": [99] * 2})
    screen.after(40).api.act({"close": True})
    screen(".counted").wait_for()
    screen(".earned").first.click()
    screen(".album-park .art-album-town-wide").wait_for(state="attached")
    assert screen(".spot .sticker").count() == len(views.box()["rulesets"]["town"]["rides"])
    yield "town-album"


@scene
def town_door(screen):
    host = screen.server.client()
    host.start(RED, GUEST, *FOUR[2:], edition="town")
    screen.open(f"join={host.private('POST', '/invite').json()['code']}")
    screen(".doorstep .art-token-blue").wait_for()
    yield "town-door"
