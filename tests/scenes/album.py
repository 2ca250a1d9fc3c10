"""Faces, stickers and the album."""

from tests.scenes.props import FOUR, in_dialog, press, scene
from tests.servers import GUEST, RED

DRIVERS = ("scarf", "fox", "grandpa", "curls")
CHILDREN = [
    player | {"profile": f"{n + 1:016x}", "driver": driver}
    for n, (player, driver) in enumerate(zip(FOUR, DRIVERS, strict=True))
]


@scene
def stickers(screen):
    screen.start(*CHILDREN, rules={"starting_cash": [99] * 4}).after(50).api.act({"close": True})
    screen(".counted").wait_for()
    yield "stickers"
    screen(".earned").first.click()
    screen(".album-park").wait_for()
    yield "album"
    screen(".spot.found").first.click()
    yield from in_dialog(screen, "album-ride", ".album-scene .ride")
    screen.start(*CHILDREN[:2]).after(30).api.act({"close": True})
    screen(".counted").wait_for()
    yield "stickers-for-two"


@scene
def faces(screen):
    screen.start(*CHILDREN).open()(".driver").first.click()
    screen(".known").first.click()
    screen("dialog").wait_for(state="detached")
    yield "returning"
    screen(".driver").first.click()
    yield from in_dialog(screen, "known-faces", ".known")
    press(screen, "grown-ups")
    press(screen, "album")
    screen(".profiles").wait_for()
    yield "profiles"
    press(screen, "bin")
    yield from in_dialog(screen, "delete-profile", ".narrow")


@scene
def guest_face(screen):
    host = screen.server.client()
    host.start(RED, GUEST)
    screen.open(f"join={host.private('POST', '/invite').json()['code']}").tap()
    screen(".guest-badge").wait_for()
    (knocking,) = host.people()["guests"]
    host.private("POST", "/welcome", guest=knocking["number"], seat=1, welcome=True)
    yield from in_dialog(screen, "guest-face", ".faces")
