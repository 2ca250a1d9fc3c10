"""The Chance cards. A family's own words and picture never alter what a card does."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias, get_args

CardKind: TypeAlias = Literal["go-to", "free-booth", "pay", "collect"]
CARD_KINDS: tuple[CardKind, ...] = get_args(CardKind)


@dataclass(frozen=True, slots=True, kw_only=True)
class _Card:
    kind: ClassVar[CardKind]
    words: str | None = None
    picture: str | None = None

    @property
    def id(self) -> str:
        """What the card does, as files and events write it: `go-to:14`."""
        raise NotImplementedError

    def to_json(self) -> str | dict[str, str]:
        own = {"words": self.words, "picture": self.picture}
        given = {key: value for key, value in own.items() if value}
        return {"card": self.id, **given} if given else self.id


@dataclass(frozen=True, slots=True)
class GoTo(_Card):
    kind: ClassVar[Literal["go-to"]] = "go-to"
    space: int

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.space}"


@dataclass(frozen=True, slots=True)
class FreeBooth(_Card):
    kind: ClassVar[Literal["free-booth"]] = "free-booth"
    colour: str

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.colour}"


@dataclass(frozen=True, slots=True)
class _MoneyCard(_Card):
    amount: int

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.amount}"


@dataclass(frozen=True, slots=True)
class Pay(_MoneyCard):
    kind: ClassVar[Literal["pay"]] = "pay"


@dataclass(frozen=True, slots=True)
class Collect(_MoneyCard):
    kind: ClassVar[Literal["collect"]] = "collect"


Card: TypeAlias = GoTo | FreeBooth | Pay | Collect
