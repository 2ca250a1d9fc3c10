"""What comes in each box, and so what an edition of it may have. How it plays is in `rules/`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from monopoly_junior.engine.editions.cards import CardKind
from monopoly_junior.engine.editions.ring import Ring

RulesetName: TypeAlias = Literal["park", "town"]
Kind: TypeAlias = Literal[
    "go",
    "amusement",
    "chance",
    "railroad",
    "show",
    "loose-change",
    "rest-rooms",
    "go-to-rest-rooms",
    "picnic",
    "property",
    "jail",
    "free-parking",
    "go-to-jail",
]

# A seat is known by its car. In the town they are the toy car, the boat, the cat and the dog.
CARS = ("red", "blue", "green", "yellow")
NOTES = (1, 2, 3, 4, 5)
GO_MONEY = 2
JAIL_FEE = 1


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    name: RulesetName
    # Its built-in editions, the usual one first.
    editions: tuple[str, ...]
    ring: Ring
    kinds: tuple[Kind, ...]
    # The kind that has a colour and can be owned.
    place_kind: Kind
    priced_kinds: tuple[Kind, ...]
    card_kinds: tuple[CardKind, ...]
    # The pictures on its own board. Any edition may use any of ours.
    pictures: tuple[str, ...]
    # Its house rules that are simply on or off.
    switches: tuple[str, ...]
    # Each player's cash, and booths or sold signs, by the number of seats.
    starting_cash: Mapping[int, int]
    pieces: Mapping[int, int]
    notes: tuple[int, ...]
    # The least that a player can be left with, and play on.
    least_cash: int
    # If not, the game is told who is first.
    rolls_to_start: bool
    # The keys that its states have, beyond those that all have.
    state_keys: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return self.ring.size

    def __repr__(self) -> str:
        return self.name.upper()

    def __reduce__(self) -> str:
        """There is one of each, also in a copy or another process."""
        return repr(self)


PARK = Ruleset(
    name="park",
    editions=("classic", "classic-24"),
    ring=Ring(columns=11, rows=7),
    kinds=(
        *("go", "amusement", "chance", "railroad", "show"),
        *("loose-change", "rest-rooms", "go-to-rest-rooms", "picnic"),
    ),
    place_kind="amusement",
    priced_kinds=("amusement", "show", "go-to-rest-rooms"),
    card_kinds=("go-to", "free-booth", "pay", "collect"),
    pictures=(
        *("balloon-stand", "cotton-candy", "puppet-show", "magic-show"),
        *("merry-go-round", "paddle-boats", "water-slide", "miniature-golf"),
        *("video-arcade", "haunted-house", "helicopter-ride", "pony-ride"),
        *("bumper-cars", "ferris-wheel", "loop-the-loop", "roller-coaster"),
        *("yellow-train", "green-train", "blue-train", "red-train", "fireworks", "water-show"),
        *("go", "chance", "loose-change", "rest-rooms", "go-to-rest-rooms"),
    ),
    switches=(
        *("optional_buying", "safe_booths", "fees_to_bank"),
        *("chance_after_railroad", "two_dice"),
    ),
    starting_cash={2: 31, 3: 31, 4: 31},
    pieces={2: 12, 3: 10, 4: 10},
    notes=NOTES,
    least_cash=1,
    rolls_to_start=True,
)

TOWN = Ruleset(
    name="town",
    editions=("town",),
    ring=Ring(columns=7, rows=7),
    kinds=("go", "property", "chance", "jail", "free-parking", "go-to-jail"),
    place_kind="property",
    priced_kinds=("property",),
    card_kinds=(
        *("go-to", "free", "colour", "up-to", "step-or-card"),
        *("pay", "collect", "birthday", "jail-free", "token"),
    ),
    pictures=(
        *("burger-joint", "pizza-house", "candy-store", "ice-cream-parlour"),
        *("museum", "library", "skate-park", "swimming-pool"),
        *("game-arcade", "movie-theatre", "toy-store", "pet-store"),
        *("bowling-alley", "zoo", "park-place", "boardwalk"),
        *("go", "chance", "jail", "free-parking", "go-to-jail"),
    ),
    switches=("mixed_notes",),
    starting_cash={2: 20, 3: 18, 4: 16},
    pieces={2: 12, 3: 12, 4: 12},
    notes=(1,),
    least_cash=0,
    rolls_to_start=False,
    state_keys=("jailed", "held"),
)

RULESETS: dict[str, Ruleset] = {ruleset.name: ruleset for ruleset in (PARK, TOWN)}
