"""Parks and pictures in a backup, which lists each picture once and refers to it by its place."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from monopoly_junior.engine.editions import pictures as formats
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks, files
from monopoly_junior.rooms.fields import date, field
from monopoly_junior.rooms.shelf.model import (
    Content,
    Pictures,
    content_of,
    contents_of,
    mendable_draft,
)
from monopoly_junior.rooms.shelf.parks import Parcel, checked_id

_OPENING = re.compile(rb'(\xef\xbb\xbf)?\{"format":\d+,\r?\n"pictures":\[\r?\n')
_LINE = re.compile(rb'(\{"(?:photo|strokes)":[^\n]{,%d}\}),?\r?\n' % (2 * formats.MAX_PHOTO_BYTES))
_MOST_PICTURES = 50_000


def parted(content: bytes) -> tuple[list[memoryview], bytes]:
    """A backup's pictures, if they are still one to a line, and the rest with those lines empty.

    Read one by one, they take little memory, and leave the other limits as they are.
    """
    if not (opening := _OPENING.match(content)):
        return [], content
    lines, end, whole = list[memoryview](), opening.end(), memoryview(content)
    while len(lines) < _MOST_PICTURES and (line := _LINE.match(content, end)):
        lines.append(whole[line.start() : line.end(1)])
        end = line.end()
    return lines, opening[0] + b"\n" * len(lines) + content[end:]


def contents_from_json(lines: Iterable[memoryview], others: object) -> list[Content]:
    contents: list[Content] = []
    for data in (*lines, *checks.listing(others)):
        with at("picture", id=len(contents)):
            if isinstance(data, memoryview):
                data = files.parse_json(str(data, "utf-8", "replace"))
            contents.append(content_of(formats.picture_from_json(data)))
    return contents


def held_to_json(pictures: Pictures, places: Mapping[Content, int]) -> dict[str, object]:
    return {"pictures": {id: places[pictures[id]] for id in sorted(pictures)}} if pictures else {}


def held_from_json(data: object, edition: Edition, contents: Sequence[Content]) -> Pictures:
    """Every picture that the edition names. One that it holds itself needs no place."""
    held = contents_of(edition.pictures)
    with at("key", key="pictures"):
        places = checks.mapping(checks.mapping(data).get("pictures", {}))
        for id in edition.own_pictures:
            if id not in held and not (id in places and contents):
                raise MalformedInput("no_such_picture", picture=formats.OWN + id)
            if id not in held:
                place = partial(checks.whole_number, least=0, most=len(contents) - 1)
                held[id] = contents[field(places, id, place)]
        formats.check_park_size(sum(content.size for content in held.values()))
    return held


def park_to_json(parcel: Parcel, places: Mapping[Content, int]) -> dict[str, object]:
    park = {"id": parcel.id, "updated": parcel.updated, "edition": parcel.edition.to_json()}
    return park | held_to_json(parcel.pictures, places)


def park_from_json(data: object, contents: Sequence[Content]) -> Parcel:
    given = checks.mapping(data)
    edition = field(given, "edition", mendable_draft)
    pictures = held_from_json(given, edition, contents)
    id, updated = field(given, "id", checked_id), field(given, "updated", date)
    return Parcel(edition.without_pictures(), pictures, id, updated)
