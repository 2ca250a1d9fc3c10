"""What is left when a game is over: its summary, profiles and lists."""

from collections.abc import Sequence
from typing import Any, TypedDict

from monopoly_junior.rooms.messages.play import Level, LevelChoice, Player, RulesetName, Skill


class Praise(TypedDict):
    feat: str
    count: int


class Practised(TypedDict):
    """Of all that were `done`, those neither `alone` nor `helped` were done for her."""

    seat: int
    skill: Skill
    done: int
    alone: int
    helped: int


class Peak(TypedDict):
    """The most that a player ever had, if only for a moment, and when they first had it."""

    turn: int
    amount: int


class Profile(TypedDict):
    """A child, as she is remembered. `stickers` are rides, in the order earned, and `met` tips."""

    id: str
    driver: str
    name: str
    level: LevelChoice
    level_now: Level
    stickers: Sequence[str]
    met: Sequence[str]


class Stickers(TypedDict):
    """A seat's. `earned` were new in this game, and `all` is the album as it is today."""

    profile: str | None
    earned: Sequence[str]
    all: Sequence[str]


class TieBreak(TypedDict):
    """The `seats` that had the most cash, and what the properties of each were `worth`."""

    seats: Sequence[int]
    worth: Sequence[int]


class Summary(TypedDict):
    """`ran_out` has each seat that could not pay, which after a birthday may be several."""

    ran_out: Sequence[int]
    tie_break: TieBreak | None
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
    ruleset: RulesetName
    players: Sequence[Player]


class Opened(TypedDict):
    """A file's games, of which `added` were not here yet. `profiles` and `parks` count the new.

    Only a backup has `preferences`.
    """

    games: Sequence[str]
    added: int
    profiles: int
    parks: int
    preferences: dict[str, Any] | None
