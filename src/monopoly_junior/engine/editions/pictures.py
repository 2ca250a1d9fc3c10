"""A park's own pictures: drawings, kept as strokes, and photos, kept as small JPEGs."""

import binascii
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias, cast

from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.reading.jpeg import bare_jpeg

# A space or a card names an own picture as `own:ID`.
OWN = "own:"
# A drawing is square, and its points go from 0 to this.
PAGE = 1000
# Names in the palette, in the order of the box.
CRAYONS = (
    *("red", "orange", "yellow", "lime", "green", "sky", "blue", "purple"),
    *("pink", "skin", "tan", "brown", "chestnut", "grey", "ink", "white"),
)
MAX_WIDTH = 300
MAX_STROKES = 4000
MAX_POINTS = 40_000
MAX_PHOTO_BYTES = 300_000
MAX_PHOTO_SIDE = 1024
# A park's pictures together, by `picture_size`. That leaves a record 3 of its 10 MB for the game.
MAX_PARK_BYTES = 7_000_000
MAX_PICTURES = 200

_ID = re.compile("[0-9a-f]{32}")


@dataclass(frozen=True, slots=True)
class Stroke:
    """`points` is x, y, x, y and so on. One point alone is a dot."""

    crayon: str
    width: int
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Drawing:
    strokes: tuple[Stroke, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Photo:
    jpeg: bytes = field(repr=False)


Picture: TypeAlias = Drawing | Photo


def picture_id(value: object) -> str:
    if not (isinstance(value, str) and _ID.fullmatch(value)):
        raise MalformedInput("not_picture_id", value=checks.shown(value))
    return value


def own_id(picture: str | None) -> str | None:
    """The id in `own:ID`, or None for one of our pictures."""
    return picture.removeprefix(OWN) if picture and picture.startswith(OWN) else None


def picture_from_json(data: object) -> Picture:
    given = checks.keys(data, (), ("strokes", "photo"))
    if len(given) != 1:
        raise MalformedInput("not_picture")
    return _photo(given["photo"]) if "photo" in given else _drawing(given["strokes"])


def picture_to_json(picture: Picture) -> dict[str, object]:
    if isinstance(picture, Photo):
        return {"photo": binascii.b2a_base64(picture.jpeg, newline=False).decode()}
    return {
        "strokes": [
            {"crayon": stroke.crayon, "width": stroke.width, "points": list(stroke.points)}
            for stroke in picture.strokes
        ]
    }


def picture_size(picture: Picture) -> int:
    """Its bytes as JSON without spaces, which is what the limits of a park and a device count."""
    return len(json.dumps(picture_to_json(picture), separators=(",", ":")))


def check_park_size(size: int) -> None:
    if size > MAX_PARK_BYTES:
        raise MalformedInput("pictures_too_big", most=MAX_PARK_BYTES // 1_000_000)


def pictures_from_json(data: object) -> dict[str, Picture]:
    """A park's `pictures`, by id. Reading stops at the first that goes past the park's limit."""
    given = checks.mapping(data)
    if len(given) > MAX_PICTURES:
        raise MalformedInput("too_many_pictures", most=MAX_PICTURES)
    pictures: dict[str, Picture] = {}
    size = 0
    for key, content in given.items():
        with at("picture", id=picture_id(key)):
            pictures[key] = picture_from_json(content)
        size += picture_size(pictures[key])
        check_park_size(size)
    return pictures


def pictures_to_json(pictures: Mapping[str, Picture]) -> dict[str, object]:
    return {key: picture_to_json(picture) for key, picture in pictures.items()}


def _photo(value: object) -> Photo:
    too_big = MalformedInput("too_big", most=MAX_PHOTO_BYTES // 1000)
    if len(written := checks.text(value)) > 2 * MAX_PHOTO_BYTES:
        raise too_big
    try:
        # Many tools break base64 into lines.
        content = binascii.a2b_base64(b"".join(written.encode().split()), strict_mode=True)
    except ValueError:
        raise MalformedInput("not_jpeg") from None
    if len(content) > MAX_PHOTO_BYTES:
        raise too_big
    jpeg, width, height = bare_jpeg(content)
    if max(width, height) > MAX_PHOTO_SIDE:
        raise MalformedInput("photo_too_wide", width=width, height=height, most=MAX_PHOTO_SIDE)
    return Photo(jpeg)


def _drawing(value: object) -> Drawing:
    too_full = MalformedInput("drawing_too_full", strokes=MAX_STROKES, points=MAX_POINTS)
    if len(given := checks.listing(value)) > MAX_STROKES:
        raise too_full
    strokes: list[Stroke] = []
    numbers = 0
    for number, data in enumerate(given, 1):
        with at("stroke", number=number):
            stroke = checks.keys(data, ("crayon", "width", "points"))
            numbers += len(checks.listing(stroke["points"]))
            if numbers > 2 * MAX_POINTS:
                break
            strokes.append(_stroke(stroke))
    if len(strokes) < len(given):
        raise too_full
    return Drawing(tuple(strokes))


def _stroke(given: Mapping[str, object]) -> Stroke:
    crayon = checks.one_of(given["crayon"], CRAYONS)
    width = checks.whole_number(given["width"], 1, MAX_WIDTH)
    points = cast("tuple[int, ...]", tuple(checks.listing(given["points"])))
    if not points or len(points) % 2:
        raise MalformedInput("not_points")
    # Checking them all at once is far quicker. Only a bad list is gone through, to name the fault.
    if set(map(type, points)) != {int} or min(points) < 0 or max(points) > PAGE:
        points = tuple(checks.whole_number(number, 0, PAGE) for number in points)
    return Stroke(crayon, width, points)
