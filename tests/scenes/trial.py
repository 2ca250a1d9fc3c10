"""Try it, on a park that is fine and on one whose games never end."""

from tests.odd_parks import classic
from tests.scenes.editor import open_editor
from tests.scenes.props import in_dialog, press, scene


def try_park(screen, park):
    press(open_editor(screen, park), "try-it")


@scene
def trial(screen):
    park = classic()
    park["spaces"][22] |= {"name": "Großmutter Wilhelminas Hund", "picture": "dog", "price": 9}
    try_park(screen, park)
    yield from in_dialog(screen, "trial", ".findings")
    try_park(screen, classic(lambda _: 1, ["collect:9"] * 3))
    yield from in_dialog(screen, "trial-endless", ".findings")
    with screen.open().saving():
        press(screen, "dice")
    try_park(screen, park)
    yield from in_dialog(screen, "trial-house-rules", ".trial-rules")
