"""The shape of all that a screen is told. `make types` writes web/messages.js from this."""

import re
from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from monopoly_junior import events
from monopoly_junior.engine.editions.model import Kind
from monopoly_junior.engine.prospects import Brings
from monopoly_junior.engine.rules.choice import Asks

MOST_MINUTES = 600
MOST_UPLOAD_BYTES = 2_000_000
# The rules take any closing round. These are what the first screen offers.
SHORT_ROUNDS, DICE_ROUNDS, MOST_ROUNDS = 10, 20, 999

Status: TypeAlias = Literal["lobby", "playing", "over"]
Cover: TypeAlias = Literal["host", "bot"]
Level: TypeAlias = Literal["watch", "count", "pay", "change"]
Skill: TypeAlias = Literal["hop", "pay", "change", "bank"]


class Player(TypedDict):
    car: str
    name: NotRequired[str]
    bot: NotRequired[str]


class Space(TypedDict):
    """`key` is the catalogue's, unless a family made the name up. GO's `price` is what it pays."""

    kind: Kind
    name: str
    key: str | None
    picture: str
    ride: str | None
    colour: NotRequired[str]
    price: int


class Board(TypedDict):
    """An edition as it is drawn. `cells` gives each space's column and row on the wide board."""

    spaces: Sequence[Space]
    columns: int
    rows: int
    cells: Sequence[tuple[int, int]]


class Box(TypedDict):
    """What every game shares. `switches` are the house rules that are simply on or off.

    `stand_in` is the bot that covers a seat, and the first game's opponent.
    """

    cars: Sequence[str]
    drivers: Sequence[str]
    rides: Sequence[str]
    bots: Sequence[str]
    stand_in: str
    levels: Sequence[Level]
    notes: Sequence[int]
    die_faces: int
    least_players: int
    starting_cash: int
    most_starting_cash: int
    switches: Sequence[str]
    short_rounds: int
    dice_rounds: int
    most_rounds: int
    most_minutes: int
    most_park_bytes: int
    most_record_bytes: int
    most_upload_bytes: int
    editions: dict[str, Board]


class State(TypedDict):
    over: bool
    to_move: int | None
    asks: Asks | None
    choices: Sequence[int]
    turns: int
    cash: Sequence[int]
    position: Sequence[int]
    booths_left: Sequence[int]
    owners: dict[str, int]
    loose_change: int
    bankrupt: int | None
    winners: Sequence[int]


class Line(TypedDict):
    """A sentence of the catalogue. A slot's name says whether it is a seat, a space or money."""

    key: str
    slots: dict[str, int | tuple[int, ...]]


class Handover(TypedDict):
    """A payment in notes. With too much `given`, the bank keeps it and pays both sides."""

    given: Sequence[int]
    change: Sequence[int]
    received: Sequence[int]


class Card(TypedDict):
    free: bool
    spaces: Sequence[int]


class Prospect(TypedDict):
    """What one of two dice would bring. `amount` is owed to `payee` there, or else found."""

    space: int
    steps: int
    go_money: int
    brings: Brings
    amount: int
    payee: events.Party | None


class Extras(TypedDict):
    """An event's `screen`, which spares a client from knowing any rule."""

    line: Line


class RolledExtras(Extras):
    """Under `two_dice`, `dice` has the faces of this throw so far."""

    dice: NotRequired[Sequence[int]]


class DiceOfferedExtras(Extras):
    prospects: Sequence[Prospect]


class BoothOfferedExtras(Extras):
    asks: Asks


class MovedExtras(Extras):
    path: Sequence[int]


class PaidExtras(Extras, Handover):
    payment: int


class DrewExtras(Extras):
    card: Card


class BoothPlacedExtras(Extras):
    fees: Sequence[int]
    booths_left: Sequence[int]


EXTRAS: dict[type, type] = {
    events.Rolled: RolledExtras,
    events.DiceOffered: DiceOfferedExtras,
    events.BoothOffered: BoothOfferedExtras,
    events.Moved: MovedExtras,
    events.Paid: PaidExtras,
    events.Drew: DrewExtras,
    events.BoothPlaced: BoothPlacedExtras,
}
AnyExtras: TypeAlias = (
    Extras
    | RolledExtras
    | DiceOfferedExtras
    | BoothOfferedExtras
    | MovedExtras
    | PaidExtras
    | DrewExtras
    | BoothPlacedExtras
)
# An event's own fields, with its `type`, its `version` and its `screen`.
GameEvent: TypeAlias = dict[str, Any]


class Game(TypedDict):
    id: str
    status: Status
    version: int
    state: State


class GameWithEvents(Game):
    events: Sequence[GameEvent]


class Seat(TypedDict):
    """`mine`: this device moves for it now. `own`: it belongs to this device, even under a cover.

    `back`: it is covered, and its guest is connected. `profile` and `met`, the tips that were
    given, are told only where it is `mine` or `own`. `name` is newer than the scene's.
    """

    mine: bool
    own: bool
    bot: str | None
    open: bool
    cover: Cover | None
    guest: int | None
    connected: bool
    back: bool
    level: Level
    name: str
    driver: str
    profile: str | None
    met: Sequence[str]


class Guest(TypedDict):
    """One of the household's devices, as its host sees it. `wish` is the seat it knocks for."""

    number: int
    admitted: bool
    in_game: bool
    knocking: bool
    wish: int | None
    connected: bool


class Asked(TypedDict):
    seat: int | None
    refused: bool


class People(TypedDict):
    """All about a game but its play, as one device may see it. It names no device."""

    revision: int
    status: Status
    host: bool
    seats: Sequence[Seat]
    guests: Sequence[Guest]
    asked: Asked | None
    banker: int | None
    own_die: bool
    minutes: int | None
    last_round: int | None
    latest: str | None
    chosen_notes: int


class Rules(TypedDict, total=False):
    closing_round: int
    starting_cash: Sequence[int]
    optional_buying: bool
    safe_booths: bool
    fees_to_bank: bool
    chance_after_railroad: bool
    two_dice: bool


class Scene(Game):
    """All that a screen needs to draw a game. `started`: the opening roll has been won.

    `dice` are the faces that no car has driven by yet.
    """

    players: Sequence[Player]
    board: Board
    rules: Rules
    fees: Sequence[int]
    price: int
    dice: Sequence[int]
    prospects: Sequence[Prospect]
    payments: int
    visited: Sequence[Sequence[int]]
    round: int
    started: bool
    age: float
    people: People


class Wallets(TypedDict):
    seats: Sequence[Sequence[int]]
    loose_change: Sequence[int]


class Payment(Handover):
    """With the payer's notes as they were before it."""

    wallet: Sequence[int]


class Praise(TypedDict):
    feat: str
    count: int


class Practised(TypedDict):
    seat: int
    skill: Skill
    done: int
    alone: int


class Peak(TypedDict):
    """The most that a player ever had, if only for a moment, and when they first had it."""

    turn: int
    amount: int


class Profile(TypedDict):
    """A child, as she is remembered. `stickers` are rides, in the order earned, and `met` tips."""

    id: str
    driver: str
    name: str
    level: Level
    stickers: Sequence[str]
    met: Sequence[str]


class Stickers(TypedDict):
    """A seat's. `earned` were new in this game, and `all` is the album as it is today."""

    profile: str | None
    earned: Sequence[str]
    all: Sequence[str]


class Summary(TypedDict):
    turns: Sequence[int]
    cash: Sequence[Sequence[int]]
    peaks: Sequence[Peak]
    praise: Sequence[Praise]
    practice: Sequence[Practised]
    stickers: Sequence[Stickers]


class Listed(TypedDict):
    id: str
    over: bool
    updated: float
    host: bool
    players: Sequence[Player]


class Opened(TypedDict):
    """A file's games, of which `added` were not here yet, and how many `profiles` were new.

    Only a backup has `preferences`.
    """

    games: Sequence[str]
    added: int
    profiles: int
    preferences: dict[str, Any] | None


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


class PlayedNews(GameWithEvents):
    type: Literal["played"]
    since: int


class PeopleNews(TypedDict):
    type: Literal["people"]
    people: People


class HonkNews(TypedDict):
    type: Literal["honk"]
    seat: int


class BeatNews(TypedDict):
    type: Literal["beat"]
    version: int
    build: str


class Refused(TypedDict):
    code: str
    message: str


class RefusedNews(Refused):
    """The answer to an action that was sent on the socket, and not taken."""

    type: Literal["refused"]
    version: int | None


News: TypeAlias = PlayedNews | PeopleNews | HonkNews | BeatNews | RefusedNews


class Polled(TypedDict):
    """The answer to a poll. It ends with a beat, and the next poll gives `seen` back."""

    news: Sequence[News]
    seen: str


def type_name(event: type) -> str:
    """An event's `type`: BoothPlaced is booth-placed."""
    return re.sub("(?<=.)(?=[A-Z])", "-", event.__name__).lower()
