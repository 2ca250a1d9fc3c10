"""The board, the state of a game, and its events."""

import re
from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from monopoly_junior import events
from monopoly_junior.engine.editions import rulesets
from monopoly_junior.engine.editions.cards import CardKind
from monopoly_junior.engine.editions.model import Kind
from monopoly_junior.engine.prospects import Brings
from monopoly_junior.engine.rules.choice import Asks

MOST_MINUTES = 600
# A backup with all the games that a record's limit allows, and all of a device's pictures.
MOST_UPLOAD_BYTES = 40_000_000
# The rules take any closing round. These are what the first screen offers.
SHORT_ROUNDS, DICE_ROUNDS, MOST_ROUNDS = 10, 20, 999

Status: TypeAlias = Literal["lobby", "playing", "over"]
RulesetName: TypeAlias = rulesets.RulesetName
Cover: TypeAlias = Literal["host", "bot"]
Level: TypeAlias = Literal["watch", "count", "pay", "change"]
LevelChoice: TypeAlias = Literal["watch", "count", "pay", "change", "auto"]
Skill: TypeAlias = Literal["hop", "land", "compare", "pay", "exact", "change", "bank", "total"]
# "done" is done for her. "forced" is right, where she could not have been wrong.
Outcome: TypeAlias = Literal["unaided", "helped", "done", "forced"]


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


class Card(TypedDict):
    """`spaces` are where it leads, or where its booth may go. `words` are a family's own.

    `car` is the one whose token is on it.
    """

    id: str
    kind: CardKind
    spaces: Sequence[int]
    colour: str | None
    amount: int
    car: str | None
    words: str | None
    picture: str | None


class Board(TypedDict):
    """An edition as it is drawn. `cells` gives each space's column and row on the wide board.

    `deck` is in the edition's order, and never in a game's.
    """

    ruleset: RulesetName
    spaces: Sequence[Space]
    columns: int
    rows: int
    cells: Sequence[tuple[int, int]]
    deck: Sequence[Card]


class Deal(TypedDict):
    """What each player starts with. `pieces` are booths, or sold signs."""

    cash: int
    notes: Sequence[int]
    pieces: int


class Ruleset(TypedDict):
    """`switches` are its house rules that are simply on or off. Each of `rides` has a sticker.

    `deals` are by the number of players.
    Where the `youngest_starts` there is no opening roll, and a new game may say who is `first`.
    """

    switches: Sequence[str]
    deals: dict[str, Deal]
    rides: Sequence[str]
    youngest_starts: bool
    jail_fee: int


class Box(TypedDict):
    """What every game shares. `stand_in` covers a seat, and is the first game's opponent."""

    cars: Sequence[str]
    drivers: Sequence[str]
    bots: Sequence[str]
    stand_in: str
    levels: Sequence[Level]
    notes: Sequence[int]
    die_faces: int
    least_players: int
    most_starting_cash: int
    short_rounds: int
    dice_rounds: int
    most_rounds: int
    most_minutes: int
    most_park_bytes: int
    most_record_bytes: int
    most_upload_bytes: int
    rulesets: dict[str, Ruleset]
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
    jailed: NotRequired[Sequence[bool]]
    held: NotRequired[Sequence[Sequence[str]]]


class Line(TypedDict):
    """A sentence of the catalogue. A slot's name says whether it is a seat, a space or money."""

    key: str
    slots: dict[str, int | tuple[int, ...]]


class Handover(TypedDict):
    """A payment in notes. With too much `given`, the bank keeps it and pays both sides."""

    given: Sequence[int]
    change: Sequence[int]
    received: Sequence[int]


class Prospect(TypedDict):
    """What one of two dice would bring. `amount` is owed to `payee` there, or else found."""

    space: int
    steps: int
    go_money: int
    brings: Brings
    amount: int
    payee: events.Party | None


class Offer(Prospect):
    """A space that a card offers. Whoever picks one that is not `affordable` runs out of money.

    She is then `short` by so much. A `jail_fee` is paid before she sets out.
    """

    affordable: bool
    short: int
    jail_fee: int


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


class SpacesOfferedExtras(Extras):
    """With `may_draw`, choosing no space draws another card."""

    offers: Sequence[Offer]
    may_draw: bool


class MovedExtras(Extras):
    """A child hops along a `counted` path herself: a roll, or steps that she chose by a card."""

    path: Sequence[int]
    counted: bool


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
    events.CardKept: DrewExtras,
    events.CardPlayed: DrewExtras,
    events.CardSentBack: DrewExtras,
    events.SpacesOffered: SpacesOfferedExtras,
    events.BoothPlaced: BoothPlacedExtras,
}
AnyExtras: TypeAlias = (
    Extras
    | RolledExtras
    | DiceOfferedExtras
    | BoothOfferedExtras
    | SpacesOfferedExtras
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


def type_name(event: type) -> str:
    """An event's `type`: BoothPlaced is booth-placed."""
    return re.sub("(?<=.)(?=[A-Z])", "-", event.__name__).lower()
