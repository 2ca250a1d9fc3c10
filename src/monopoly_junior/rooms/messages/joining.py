"""What brings another screen into a game."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from monopoly_junior.rooms.messages.play import RulesetName


class Vacancy(TypedDict):
    seat: int
    car: str
    open: bool


class Doorstep(TypedDict):
    """What a code shows: the cars, and no names. `knocking` is the number of the knock."""

    game: str | None
    knocking: int | None
    wish: int | None
    refused: bool
    ruleset: RulesetName
    seats: Sequence[Vacancy]


class Network(TypedDict):
    """One of the server's addresses, with its adapter's name."""

    address: str
    name: str


class Link(TypedDict):
    """`qr` is the QR code, as rows of 0 and 1. Whoever may switch sharing gets `networks`."""

    link: str
    qr: Sequence[str]
    fragment: str
    reach: Literal["none", "no-network", "home", "internet", "site"]
    networks: NotRequired[Sequence[Network]]
    code: NotRequired[str]
