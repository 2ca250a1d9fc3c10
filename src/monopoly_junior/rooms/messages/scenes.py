"""A game with its people, as one screen sees it."""

from collections.abc import Sequence
from typing import TypedDict

from monopoly_junior.rooms.messages.play import (
    Board,
    Card,
    Cover,
    Game,
    GameEvent,
    Handover,
    Level,
    Offer,
    Player,
    Prospect,
    Skill,
    Status,
)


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
    automatic: bool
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
    """All about a game but its play, as one device may see it. It names no device.

    `notes` are the values that its notes have, which a child's level can change.
    """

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
    notes: Sequence[int]
    chosen_notes: int


class Rules(TypedDict, total=False):
    closing_round: int
    starting_cash: Sequence[int]
    optional_buying: bool
    safe_booths: bool
    fees_to_bank: bool
    chance_after_railroad: bool
    two_dice: bool
    mixed_notes: bool


class Begun(TypedDict):
    """An exercise that was reported. One that is still `open` has its `first` answer and `help`."""

    skill: Skill
    step: int
    seat: int
    open: bool
    first: int | None
    help: int


class Scene(Game):
    """All that a screen needs to draw a game. `started`: it is settled who begins.

    `dice` are the faces that no car has driven by yet. `own` are the later versions that this
    device made, if the scene is from before an unfinished exercise. `first` is the seat that
    begins, where no roll decides that. `held` has the cards that each seat keeps. A game that
    began from a position, with no deal, has that position's round as `from_round`.
    `rolls_again`: a railroad has given the roll that is due, so the turn is not at its start.
    """

    players: Sequence[Player]
    board: Board
    rules: Rules
    fees: Sequence[int]
    price: int
    dice: Sequence[int]
    prospects: Sequence[Prospect]
    offers: Sequence[Offer]
    may_draw: bool
    held: Sequence[Sequence[Card]]
    jailed: Sequence[bool]
    first: int
    payments: int
    visited: Sequence[Sequence[int]]
    round: int
    from_round: int | None
    started: bool
    rolls_again: bool
    age: float
    people: People
    own: Sequence[int]
    exercises: Sequence[Begun]


class Reel(TypedDict):
    """A stretch of a game to watch: the `events` that follow its `scene`.

    `stops` are the versions at which its moves end, and `length` is the whole game's version.
    """

    scene: Scene
    length: int
    events: Sequence[GameEvent]
    stops: Sequence[int]


class Wallets(TypedDict):
    seats: Sequence[Sequence[int]]
    loose_change: Sequence[int]


class Purse(TypedDict):
    """Those `notes` of a wallet that cannot make the very sum, and some that could be `given`."""

    notes: Sequence[int]
    given: Sequence[int]


class Payment(Handover):
    """With the payer's notes as they were before it, and those that make the `exact` sum."""

    wallet: Sequence[int]
    exact: Sequence[int] | None
    purse: Purse | None
