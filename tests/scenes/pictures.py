"""The picture chooser, the drawing pad and cropping a photo."""

from monopoly_junior.engine.editions.pictures import MAX_POINTS
from tests.fingers import Fingers
from tests.own_cards import GRANDMA, HOUSE_ID, family_park
from tests.pictures import from_a_phone, stroke
from tests.scenes.editor import open_editor
from tests.scenes.props import in_dialog, press, scene


def open_chooser(screen, space):
    screen(".editor .tile").nth(space).click()
    screen(".on-bench").click()
    screen(".picture-chooser").wait_for()


def give_photo(screen, content, name="photo.jpg"):
    file = {"name": name, "mimeType": "image/jpeg", "buffer": content}
    screen(".picture-chooser [type=file]").set_input_files(file)


def nearly_full_park():
    """Grandma's drawing has room for two more points."""
    park = family_park()
    strokes = park["pictures"][HOUSE_ID]["strokes"]
    room = MAX_POINTS - sum(len(each["points"]) for each in strokes) // 2
    strokes.append(stroke(*[500, 350] * (room - 2)))
    return park


@scene
def pictures(screen):
    open_editor(screen, nearly_full_park())
    open_chooser(screen, GRANDMA)
    press(screen, "own")
    screen(".paper").wait_for()
    yield "pad"
    Fingers(screen).draw((500, 850), (500, 650))
    yield from in_dialog(screen, "pad-full", ".page-full .art")
    screen(".unfinished").wait_for()
    yield "picture-chooser"
    give_photo(screen, from_a_phone())
    yield from in_dialog(screen, "cropping", ".cropped")
    screen(".easel").wait_for(state="detached")
    give_photo(screen, b"no photo")
    yield from in_dialog(screen, "unreadable-photo", ".notice")
