"""A device's shelf of parks, and what the workshop needs from the engine."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from monopoly_junior.engine.editions.cards import CardKind
from monopoly_junior.engine.editions.model import Kind
from monopoly_junior.rooms.messages.play import Board
from monopoly_junior.rooms.shelf.model import Changeable


class DraftSpace(TypedDict):
    """`picture` is one of ours, or `own:ID`."""

    kind: Kind
    name: str
    picture: str
    colour: NotRequired[str]
    price: NotRequired[int]


class DraftCard(TypedDict):
    """A card with words or a picture of its own. Any other is just its id."""

    card: str
    words: NotRequired[str]
    picture: NotRequired[str]


class DraftEdition(TypedDict):
    """An edition that may not be playable yet. It only names its pictures."""

    format: NotRequired[int]
    ruleset: NotRequired[str]
    name: str
    spaces: list[DraftSpace]
    deck: list[str | DraftCard]


class Stroke(TypedDict):
    crayon: str
    width: int
    points: Sequence[int]


class Picture(TypedDict):
    """It has one of the two. `photo` is a JPEG in base 64."""

    strokes: NotRequired[Sequence[Stroke]]
    photo: NotRequired[str]


class ParkProblem(TypedDict):
    """`cards` count from 0. `text` tells it in the device's language."""

    key: str
    slots: dict[str, str | int]
    text: str
    spaces: Sequence[int]
    cards: Sequence[int]


class ShelfPark(TypedDict):
    """With no `problems`, its `edition` can start a game."""

    id: str
    revision: int
    updated: float
    edition: DraftEdition
    board: Board
    problems: Sequence[ParkProblem]


class Saved(TypedDict):
    """With no `park`, nothing was saved, for want of the contents of the `missing` pictures."""

    park: ShelfPark | None
    missing: Sequence[str]


class Starter(TypedDict):
    """A built-in edition, to begin a park from."""

    edition: DraftEdition
    board: Board


class KindOfSpace(TypedDict):
    """A board has at most one that is `single`. A Go To card may lead to a `target`."""

    kind: Kind
    priced: bool
    coloured: bool
    single: bool
    target: bool


class ParkLimits(TypedDict):
    """`name` and `words` count characters, and `strokes` and `points` those of one drawing."""

    parks: int
    cards: int
    price: int
    amount: int
    name: int
    words: int
    strokes: int
    points: int
    picture_bytes: int


class RulesetKit(TypedDict):
    """`pictures` are those of its own board. Names, pictures and words can always be changed."""

    pictures: Sequence[str]
    changeable: Sequence[Changeable]


class ParkKit(TypedDict):
    """`names` has the English name of each of our pictures, of which some are `everyday`.

    `kinds`, `cards` and `colours` are the park's, since only a park can change those.
    """

    starters: dict[str, Starter]
    kinds: Sequence[KindOfSpace]
    cards: Sequence[CardKind]
    colours: Sequence[str]
    rulesets: dict[str, RulesetKit]
    everyday: Sequence[str]
    names: dict[str, str]
    crayons: Sequence[str]
    most: ParkLimits
