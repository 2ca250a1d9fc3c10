"""The drawing pad in Firefox and in WebKit, whose pointer events are their own."""

import pytest

from tests.scenes import press
from tests.scenes.editor import PONY, open_editor
from tests.scenes.pictures import open_chooser
from tests.servers import wait_until
from tests.shelves import Shelf

pytestmark = pytest.mark.slow

ROOF = [(200, 700), (350, 500), (500, 300), (650, 500), (800, 700)]
_ON_SCREEN = """(page, places) => {
  const { x, y, width, height } = page.getBoundingClientRect();
  return places.map(([across, down]) => [x + across * width / 1000, y + down * height / 1000]);
}"""


def test_a_line_is_kept_where_it_was_drawn_and_shown_on_its_space(screen):
    open_chooser(open_editor(screen), PONY)
    press(screen, "crayon")

    def draw():
        """Again if need be: the pad takes no stroke while it may be the tap that opened it."""
        screen.page.drag(*screen(".paper > :last-child").evaluate(_ON_SCREEN, ROOF))
        return screen(".paper path").count()

    wait_until(draw)
    press(screen, "check")
    pictures = wait_until(lambda: Shelf(screen.api).file().json().get("pictures"))
    [points] = [stroke["points"] for each in pictures.values() for stroke in each["strokes"]]
    assert [*points[:2], *points[-2:]] == pytest.approx([*ROOF[0], *ROOF[-1]], abs=10)
    assert min(points[1::2]) == pytest.approx(300, abs=10)
    screen(".editor .tile").nth(PONY).locator(".art-own path").wait_for()
    assert screen.unexpected_errors() == []
