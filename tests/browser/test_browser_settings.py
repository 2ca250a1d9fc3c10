"""What people set in their browsers: dark mode, High Contrast and a larger font."""

import pytest

from tests import layout
from tests.scenes import press
from tests.servers import GUEST, RED

_COMMONEST_COLOURS = """async (bytes) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  const counts = {};
  for (let at = 0; at < data.length; at += 4) {
    const colour = data.slice(at, at + 3).join();
    counts[colour] = (counts[colour] ?? 0) + 1;
  }
  return Object.keys(counts).sort((a, b) => counts[b] - counts[a]).slice(0, 2);
}"""
WHITE, BLACK = "255,255,255", "0,0,0"
HIGH_CONTRAST = {"forced_colors": "active", "color_scheme": "dark"}


def painted(screen, part):
    """The two commonest colours, as they reach the eye."""
    return screen.page.evaluate(_COMMONEST_COLOURS, list(part.screenshot()))


def test_the_qr_code_stays_black_on_white_in_a_forced_dark_mode(new_screen):
    screen = new_screen(color_scheme="dark")
    tools = screen.context.new_cdp_session(screen.page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    screen.start(RED, GUEST).open_game()
    assert painted(screen, screen(".qr")) == [WHITE, BLACK]


@pytest.mark.slow
def test_high_contrast_keeps_the_pairs_the_pips_and_the_qr_code(new_screen):
    screen = new_screen(**HIGH_CONTRAST)
    screen.start(faces=[6, 1]).after(2).ready()
    bands = screen(".band").evaluate_all(
        "all => all.map((band) => getComputedStyle(band).backgroundColor)"
    )
    assert len(bands) == 16
    assert len(set(bands)) == 8
    assert painted(screen, screen(".die .pip").first)[0] == WHITE
    assert painted(screen, screen(".caption"))[0] == BLACK
    screen.start(RED, GUEST).open_game()
    assert painted(screen, screen(".qr")) == [WHITE, BLACK]


@pytest.mark.slow
@pytest.mark.parametrize("size", [layout.SMALL_PHONE, layout.TABLET])
def test_a_larger_browser_font_makes_the_text_larger(new_screen, size):
    screen = new_screen(size=size)
    screen.start(faces=[6, 1]).after(2).ready()
    press(screen, "menu")
    press(screen, "story")
    screen(".story").wait_for()

    def sizes():
        script = "text => parseFloat(getComputedStyle(text).fontSize)"
        return [screen(text).first.evaluate(script) for text in (".sentence", ".story li")]

    on_the_table, in_a_dialog = sizes()
    layout.set_font(screen, 32)
    assert sizes()[0] >= on_the_table * 1.19
    assert sizes()[1] >= in_a_dialog * 1.19
