"""What happened, as typed facts. Narration, animation and banknotes all derive from these.

A `seat` is a player's place in the line-up, and a `space` a place on the board, both from 0.
In the town, a booth is a sold sign, an amusement is a property, and a fee is rent.
"""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

__all__ = [
    "BoothDeclined",
    "BoothOffered",
    "BoothPlaced",
    "CardKept",
    "CardPlayed",
    "CardSentBack",
    "DiceMatched",
    "DiceOffered",
    "Drew",
    "Event",
    "GameOver",
    "Jailed",
    "LeftJail",
    "Moved",
    "NothingHappened",
    "OpeningRolled",
    "OpeningTied",
    "OpeningWon",
    "Paid",
    "RanOut",
    "RollAgain",
    "Rolled",
    "SpacesOffered",
    "TieBroken",
    "TurnBegan",
]

Party: TypeAlias = int | Literal["bank", "loose-change"]
Travel: TypeAlias = Literal["roll", "card", "sent"]
Debt: TypeAlias = Literal[
    "go",
    "purchase",
    "fee",
    "double-fee",
    "show",
    "rest-rooms",
    "loose-change",
    "card",
    "jail",
    "birthday",
    "sale",
]
Lull: TypeAlias = Literal[
    "own-amusement",
    "no-booth-left",
    "cannot-afford",
    "rest-rooms",
    "no-loose-change",
    "already-drew",
    "no-card-fits",
    "picnic",
    "just-visiting",
    "free-parking",
]
Release: TypeAlias = Literal["card", "fee", "free"]
SpacesAsked: TypeAlias = Literal["colour", "up-to", "step-or-card", "token"]
Ending: TypeAlias = Literal["bankrupt", "closing-round", "closed"]


@dataclass(frozen=True, slots=True)
class OpeningRolled:
    seat: int
    face: int


@dataclass(frozen=True, slots=True)
class OpeningTied:
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class OpeningWon:
    seat: int


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """The die is now with `seat`. Rounds count from 1."""

    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    face: int


@dataclass(frozen=True, slots=True)
class DiceMatched:
    """Both of two dice show `face`, so there is nothing to choose."""

    seat: int
    face: int


@dataclass(frozen=True, slots=True)
class DiceOffered:
    """A choice waits. `spaces` are in rising order, and each of `faces` leads to one of them."""

    seat: int
    spaces: tuple[int, ...]
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Moved:
    """A car went forward, or was `sent` straight to the Rest Rooms or to jail.

    When `origin` is `space`, it went a whole lap.
    """

    seat: int
    origin: int
    space: int
    by: Travel


@dataclass(frozen=True, slots=True)
class Paid:
    """Money moved. `amount` is less than `owed` when the payer had no more.

    In the town it can be 0, and on a birthday the payer is not the seat to move.
    """

    payer: Party
    payee: Party
    amount: int
    owed: int
    reason: Debt
    space: int


@dataclass(frozen=True, slots=True)
class RollAgain:
    seat: int


@dataclass(frozen=True, slots=True)
class Drew:
    """`card` is an id. Where cards with that id differ in words or picture, `copy` says which."""

    seat: int
    card: str
    copy: int = field(default=0, repr=False)


@dataclass(frozen=True, slots=True)
class CardSentBack:
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class CardKept:
    """The card just drawn stays out of the deck, with `seat`, who need not have drawn it."""

    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class CardPlayed:
    """A card that `seat` had kept went under the deck."""

    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class SpacesOffered:
    """A choice of where to go waits. `spaces` are in rising order."""

    seat: int
    asks: SpacesAsked
    spaces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Jailed:
    seat: int


@dataclass(frozen=True, slots=True)
class LeftJail:
    """It follows the card or the payment. A player with neither goes `free`."""

    seat: int
    by: Release


@dataclass(frozen=True, slots=True)
class BoothOffered:
    """A choice waits. `price` is 0 for a free booth."""

    seat: int
    spaces: tuple[int, ...]
    price: int


@dataclass(frozen=True, slots=True)
class BoothPlaced:
    """`replaced` is the seat whose booth went back to them, if any."""

    seat: int
    space: int
    replaced: int | None


@dataclass(frozen=True, slots=True)
class BoothDeclined:
    seat: int


@dataclass(frozen=True, slots=True)
class NothingHappened:
    seat: int
    space: int
    reason: Lull


@dataclass(frozen=True, slots=True)
class RanOut:
    """In the town, `seat` could not pay in full, and so cannot win."""

    seat: int


@dataclass(frozen=True, slots=True)
class TieBroken:
    """`seats` tied for the most cash. `worth` has the prices of each one's properties, added up.

    Those who tie in that too share the win.
    """

    seats: tuple[int, ...]
    worth: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GameOver:
    reason: Ending
    winners: tuple[int, ...]
    bankrupt: int | None


Event: TypeAlias = (
    OpeningRolled
    | OpeningTied
    | OpeningWon
    | TurnBegan
    | Rolled
    | DiceMatched
    | DiceOffered
    | Moved
    | Paid
    | RollAgain
    | Drew
    | CardSentBack
    | CardKept
    | CardPlayed
    | SpacesOffered
    | Jailed
    | LeftJail
    | BoothOffered
    | BoothPlaced
    | BoothDeclined
    | NothingHappened
    | RanOut
    | TieBroken
    | GameOver
)
