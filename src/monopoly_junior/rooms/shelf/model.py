"""A park on a shelf, and who holds which picture.

A picture's id is only what one park calls it, and proves nothing. Its content is stored once,
under its digest, for as long as any park, game or lesson holds it.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias, get_args

from monopoly_junior.engine.editions import reader, validity
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.pictures import Picture, picture_to_json
from monopoly_junior.rooms import codes

# A park's or a picture's. The client makes them, so that a request can be sent twice.
ID = re.compile("[0-9a-f]{32}")
MOST_PARKS = 100
# The pictures of one device's parks and games, each counted once. A backup can hold them all.
MOST_PICTURE_BYTES = 30_000_000

Changeable: TypeAlias = Literal["price", "colour", "kind", "place", "deck"]
# What the workshop changes in each ruleset, besides names, pictures and cards' words.
CHANGEABLE: dict[str, tuple[Changeable, ...]] = {"park": get_args(Changeable), "town": ("price",)}


class Holder(NamedTuple):
    """A lesson's `id` is its class's."""

    kind: Literal["park", "game", "lesson"]
    id: str


@dataclass(frozen=True, slots=True)
class Content:
    """Stands for a picture. It has the picture's JSON as `text` only on its way into the Store."""

    digest: str
    size: int
    text: str | None = field(default=None, compare=False, repr=False)


# By the ids that an edition gives them.
Pictures: TypeAlias = Mapping[str, Content]
NO_PICTURES: Pictures = MappingProxyType({})


class Park(NamedTuple):
    """`edition` is the JSON of a draft that only names its pictures. Ids are a household's own."""

    household: str
    id: str
    edition: str
    revision: int = 1
    updated: float = 0

    @property
    def holder(self) -> Holder:
        return Holder("park", f"{self.household}/{self.id}")

    def draft(self) -> Edition:
        return reader.draft(json.loads(self.edition))


def mendable_draft(data: object, contents: bool = False) -> Edition:
    """It may have problems only if the workshop has every tool, or they would stay for good."""
    edition = reader.draft(data, contents)
    if CHANGEABLE[edition.ruleset.name] != get_args(Changeable):
        validity.check(edition)
    return edition


def content_of(picture: Picture) -> Content:
    text = json.dumps(picture_to_json(picture), separators=(",", ":"))
    return Content(codes.hashed(text), len(text), text)


def contents_of(pictures: Mapping[str, Picture]) -> dict[str, Content]:
    return {id: content_of(picture) for id, picture in pictures.items()}


def size_of(contents: Iterable[Content]) -> int:
    return sum(each.size for each in set(contents))
