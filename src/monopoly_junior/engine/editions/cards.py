"""The Chance cards. A family's own words and picture never alter what a card does."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

CardKind: TypeAlias = Literal[
    "go-to",
    "free-booth",
    "pay",
    "collect",
    "free",
    "colour",
    "up-to",
    "step-or-card",
    "birthday",
    "jail-free",
    "token",
]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Card:
    kind: ClassVar[CardKind]
    words: str | None = None
    picture: str | None = None

    @property
    def id(self) -> str:
        """What the card does, as files and events write it: `go-to:14`."""
        return self.kind

    def to_json(self) -> str | dict[str, str]:
        own = {"words": self.words, "picture": self.picture}
        given = {key: value for key, value in own.items() if value}
        return {"card": self.id, **given} if given else self.id


@dataclass(frozen=True, slots=True)
class _SpaceCard(_Card):
    space: int

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.space}"


@dataclass(frozen=True, slots=True)
class GoTo(_SpaceCard):
    kind: ClassVar[Literal["go-to"]] = "go-to"


@dataclass(frozen=True, slots=True)
class FreeBooth(_Card):
    kind: ClassVar[Literal["free-booth"]] = "free-booth"
    colour: str

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.colour}"


@dataclass(frozen=True, slots=True)
class _AmountCard(_Card):
    amount: int

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.amount}"


@dataclass(frozen=True, slots=True)
class Pay(_AmountCard):
    kind: ClassVar[Literal["pay"]] = "pay"


@dataclass(frozen=True, slots=True)
class Collect(_AmountCard):
    kind: ClassVar[Literal["collect"]] = "collect"


@dataclass(frozen=True, slots=True)
class Free(_SpaceCard):
    """Go to this property, which is free if it is unsold."""

    kind: ClassVar[Literal["free"]] = "free"


@dataclass(frozen=True, slots=True)
class Colour(_Card):
    """Choose a property of these colours, which is free if it is unsold."""

    kind: ClassVar[Literal["colour"]] = "colour"
    colours: tuple[str, ...]

    @property
    def id(self) -> str:
        return f"{self.kind}:{'+'.join(self.colours)}"


@dataclass(frozen=True, slots=True)
class UpTo(_AmountCard):
    """Go forward by any number of spaces from 1 to `amount`."""

    kind: ClassVar[Literal["up-to"]] = "up-to"


@dataclass(frozen=True, slots=True)
class StepOrCard(_Card):
    kind: ClassVar[Literal["step-or-card"]] = "step-or-card"


@dataclass(frozen=True, slots=True)
class Birthday(_AmountCard):
    kind: ClassVar[Literal["birthday"]] = "birthday"


@dataclass(frozen=True, slots=True)
class JailFree(_Card):
    kind: ClassVar[Literal["jail-free"]] = "jail-free"


@dataclass(frozen=True, slots=True)
class Token(_Card):
    """Kept by whoever plays this car's token, to go to any property and buy it."""

    kind: ClassVar[Literal["token"]] = "token"
    car: str

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.car}"


JAIL_FREE = JailFree().id

ParkCard: TypeAlias = GoTo | FreeBooth | Pay | Collect
TownCard: TypeAlias = (
    GoTo | Free | Colour | UpTo | StepOrCard | Pay | Collect | Birthday | JailFree | Token
)
Card: TypeAlias = ParkCard | TownCard
