"""Reading a park's own drawings and photos."""

import base64
import json
import re
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from monopoly_junior.engine import record
from monopoly_junior.engine.editions import pictures
from monopoly_junior.engine.editions.pictures import (
    picture_from_json,
    picture_size,
    picture_to_json,
    pictures_from_json,
)
from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.web.files import WEB
from tests.pictures import CAMERA, as_photo, from_a_phone, quarters, saved, stroke

PLAIN = saved(quarters())
FRAME = PLAIN.index(b"\xff\xc0")
SCAN = PLAIN.index(b"\xff\xda")


def segment(marker, body):
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body


def kept(jpeg):
    return picture_from_json(as_photo(jpeg)).jpeg


def pixels(jpeg):
    return Image.open(BytesIO(jpeg)).tobytes()


def refusal(data, read=picture_from_json):
    with pytest.raises(MalformedInput) as caught:
        read(data)
    return caught.value


def with_size(width, height):
    return PLAIN[: FRAME + 5] + height.to_bytes(2) + width.to_bytes(2) + PLAIN[FRAME + 9 :]


@pytest.mark.parametrize(
    "data", [{"strokes": [stroke(0, 1000), stroke(1, 2, 3, 4, crayon="ink")]}, as_photo(PLAIN)]
)
def test_a_picture_is_written_as_it_was_read(data):
    picture = picture_from_json(data)
    assert picture_to_json(picture) == data
    assert picture_size(picture) == len(json.dumps(data).replace(" ", ""))


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGB", {}),
        ("RGB", {"progressive": True}),
        ("RGB", {"restart_marker_blocks": 1}),
        ("RGB", {"keep_rgb": True}),
        ("L", {}),
        ("CMYK", {}),
    ],
)
def test_every_usual_kind_of_jpeg_keeps_its_pixels(mode, options):
    jpeg = saved(quarters().convert(mode), **options)
    assert pixels(kept(jpeg)) == pixels(jpeg)
    assert kept(kept(jpeg)) == kept(jpeg)


@pytest.mark.parametrize("progressive", [False, True])
def test_nothing_but_the_picture_is_kept(progressive):
    secret = b"12 Acacia Avenue"
    telling = {"xmp": secret, "comment": secret, "icc_profile": secret}
    jpeg = from_a_phone(progressive=progressive, **telling)
    assert CAMERA.encode() in jpeg
    # Between the last scan and the end, and after the end, where phones put films and thumbnails.
    jpeg = jpeg[:-2] + segment(0xED, secret) + b"\xff\xff\xd9" + secret + from_a_phone()
    assert kept(jpeg) == saved(quarters(), progressive=progressive)


def test_a_thumbnail_in_the_jfif_header_is_dropped():
    header = segment(0xE0, b"JFIF\0\1\1\0\0\1\0\1\1\1" + b"abc")
    assert kept(PLAIN[:2] + header + PLAIN[20:]) == PLAIN


def test_base64_may_be_broken_into_lines():
    assert picture_from_json({"photo": base64.encodebytes(PLAIN).decode()}).jpeg == PLAIN


BAD_PHOTOS = {
    "a PNG": (saved(quarters(), "PNG"), "not_jpeg"),
    "markup": (b"<svg onload='x'/>", "not_jpeg"),
    "nothing": (b"", "not_jpeg"),
    "no scan": (PLAIN[:SCAN] + b"\xff\xd9", "broken_jpeg"),
    "no frame": (PLAIN[:FRAME] + PLAIN[FRAME + 19 :], "broken_jpeg"),
    "two frames": (
        PLAIN[:FRAME] + with_size(9000, 9000)[FRAME:SCAN] + PLAIN[FRAME:],
        "broken_jpeg",
    ),
    "arithmetic coding": (PLAIN.replace(b"\xff\xc0", b"\xff\xc9"), "broken_jpeg"),
    "no height": (with_size(64, 0), "broken_jpeg"),
    "a thousand scans": (PLAIN[:-2] + PLAIN[SCAN:-2] * 1000 + PLAIN[-2:], "broken_jpeg"),
    "all padding": (b"\xff\xd8" + b"\xff" * 299_000, "broken_jpeg"),
    "a scan of padding": (PLAIN[:-2] + b"\xff" * 290_000, "broken_jpeg"),
    "too wide": (with_size(1025, 8), "photo_too_wide"),
    "too high": (with_size(8, 65535), "photo_too_wide"),
    "too heavy": (PLAIN.ljust(pictures.MAX_PHOTO_BYTES + 1), "too_big"),
}


@pytest.mark.parametrize("fault", BAD_PHOTOS)
def test_a_bad_photo_is_refused_with_its_cause(fault):
    content, cause = BAD_PHOTOS[fault]
    assert refusal(as_photo(content)).cause == cause


def test_a_photo_at_the_limits_is_taken():
    assert kept(with_size(1024, 1024).ljust(pictures.MAX_PHOTO_BYTES)) == with_size(1024, 1024)


def test_a_photo_that_is_cut_off_anywhere_is_refused():
    causes = {refusal(as_photo(PLAIN[:length])).cause for length in range(2, len(PLAIN))}
    assert causes == {"broken_jpeg"}


def test_a_spoilt_photo_is_refused_or_reads_again_unchanged():
    rng, outcomes = Random(1), set()
    for _ in range(1000):
        spoilt = bytearray(from_a_phone())
        for _ in range(3):
            spoilt[rng.randrange(len(spoilt))] = rng.choice([0, 0xFF, rng.randrange(256)])
        try:
            once = kept(spoilt)
        except MalformedInput:
            outcomes.add("refused")
        else:
            assert kept(once) == once
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


@pytest.mark.parametrize(
    ("data", "told"),
    [
        ({}, 'must have either "strokes" or "photo"'),
        ({"strokes": [], "photo": ""}, 'must have either "strokes" or "photo"'),
        ({"svg": "<svg/>"}, '"svg" is not one of: strokes, photo'),
        ({"photo": "ünreadable\ud800"}, "is not a JPEG photo written in base64"),
        ({"photo": 5}, "must be text, not 5"),
        ({"strokes": [stroke(1, 2), stroke()]}, "stroke 2: its points must be pairs"),
        ({"strokes": [stroke(1, 2, 3)]}, "stroke 1: its points must be pairs"),
        ({"strokes": [stroke(1, 1001)]}, "from 0 to 1000, not 1001"),
        ({"strokes": [stroke(-1, 1)]}, "from 0 to 1000, not -1"),
        ({"strokes": [stroke(1, True)]}, "from 0 to 1000, not true"),
        ({"strokes": [stroke(1, '"/><g')]}, "must be a whole number"),
        ({"strokes": [stroke(1, 2, crayon="gren")]}, 'did you mean "green"?'),
        ({"strokes": [stroke(1, 2, width=0)]}, "from 1 to 300, not 0"),
    ],
)
def test_a_bad_picture_is_refused_in_plain_words(data, told):
    assert told in str(refusal(data))


def test_a_drawing_may_reach_its_limits_and_not_pass_them():
    longest = [stroke(*[5] * 2 * pictures.MAX_POINTS)]
    most = [stroke(5, 5)] * pictures.MAX_STROKES
    for strokes in (longest, most):
        assert len(picture_from_json({"strokes": strokes}).strokes) == len(strokes)
        assert refusal({"strokes": [*strokes, stroke(5, 5)]}).cause == "drawing_too_full"


def test_a_parks_pictures_are_limited_together_and_fit_a_record():
    # As large as the browser lets a photo be.
    photo = as_photo(PLAIN[:-2].ljust(59_998, b"\0") + PLAIN[-2:])

    def park(count, picture=photo):
        return {f"{n:032x}": picture for n in range(count)}

    assert len(pictures_from_json(park(87))) == 87
    assert refusal(park(88), pictures_from_json).cause == "pictures_too_big"
    assert refusal(park(201, {"strokes": []}), pictures_from_json).cause == "too_many_pictures"
    assert record.MAX_FILE_BYTES - pictures.MAX_PARK_BYTES >= 3_000_000


def test_a_bad_picture_of_a_park_is_named():
    assert refusal({"../a": {"strokes": []}}, pictures_from_json).cause == "not_picture_id"
    told = str(refusal({"a" * 32: as_photo(b"GIF89a")}, pictures_from_json))
    assert told == f"picture {'a' * 32}: is not a JPEG photo written in base64"


def test_the_palette_has_a_line_for_every_crayon():
    palette = (WEB / "css/palette.css").read_text("utf-8")
    assert set(pictures.CRAYONS) <= set(
        re.findall(r"\.line-(\w+) \{\s+stroke: var\(--\1\)", palette)
    )
