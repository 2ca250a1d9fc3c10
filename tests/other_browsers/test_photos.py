"""Photos in Firefox and in WebKit, which have decoders and canvases of their own."""

import pytest

from monopoly_junior.engine.editions.pictures import picture_from_json
from tests.pictures import UPRIGHT, as_photo, corners, from_a_phone, opened

pytestmark = pytest.mark.slow

# These drivers cannot choose a file, so this does what the chooser does with one.
_CROPPED = """async ({ photo }) => {
  const base = `/static/${document.body.dataset.build}/js`;
  const { readPhoto, encodeCrop } = await import(`${base}/screens/workshop/pictures/photo.js`);
  const { Crop } = await import(`${base}/model/pictures/crop.js`);
  const bytes = Uint8Array.from(atob(photo), (letter) => letter.charCodeAt(0));
  const upright = await readPhoto(new Blob([bytes], { type: "image/jpeg" }));
  const cropped = encodeCrop(upright, new Crop(upright.width, upright.height));
  return { photo: cropped, size: [upright.width, upright.height] };
}"""


def test_photos_come_out_upright_and_the_engine_takes_them(screen):
    screen.open()(".home").wait_for()
    photos = [(from_a_phone(orientation=n), [64, 48]) for n in range(1, 9)]
    for jpeg, size in [*photos, (from_a_phone((3648, 5472), orientation=6), [2000, 3000])]:
        made = screen.page.evaluate(_CROPPED, as_photo(jpeg))
        assert made.pop("size") == pytest.approx(size, abs=1)
        assert corners(opened(made)) == UPRIGHT
        assert picture_from_json(made)
    assert screen.unexpected_errors() == []
