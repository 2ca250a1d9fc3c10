"""A board and its deck."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from monopoly_junior.engine.editions.cards import Card, Collect, Colour, Free, FreeBooth, GoTo, Pay
from monopoly_junior.engine.editions.pictures import Picture, own_id, pictures_to_json
from monopoly_junior.engine.editions.ring import Ring
from monopoly_junior.engine.editions.rulesets import GO_MONEY as GO_MONEY
from monopoly_junior.engine.editions.rulesets import PARK, TOWN, Ruleset
from monopoly_junior.engine.editions.rulesets import Kind as Kind
from monopoly_junior.language.catalogue import Catalogue, space_key

FORMAT = 2
# The park's, for code that plays only the park.
BOARD_SIZE = PARK.size

# Fifteen, because a board has room for that many pairs.
COLOURS = (
    *("purple", "light-blue", "magenta", "orange", "red", "yellow", "green", "dark-blue"),
    *("brown", "pink", "turquoise", "lime", "grey", "black", "white"),
)
# The pictures of the amusement park, which are all that format 1 has.
PICTURES = PARK.pictures
EVERYDAY = (
    *("house", "school", "dog", "cat", "playground", "beach", "farm", "football"),
    *("birthday-cake", "bicycle", "tree-house", "garden", "picnic"),
)
OUR_PICTURES = tuple(dict.fromkeys((*PICTURES, *EVERYDAY, *TOWN.pictures)))


@dataclass(frozen=True, slots=True)
class Space:
    kind: Kind
    name: str
    picture: str
    colour: str | None = None
    price: int = 0

    @property
    def key(self) -> str | None:
        """The catalogue's key for its name, if we gave it that name."""
        key = space_key(self.name)
        # Format 1 has only the park's names, so a pony called Dog or Zoo was named by a family.
        return None if key not in PICTURES and self.fits_format_1 else key

    @property
    def fits_format_1(self) -> bool:
        return self.picture in PICTURES and self.kind in PARK.kinds and self.kind != "picnic"

    def name_in(self, words: Catalogue) -> str:
        return words.space_name(self.name) if self.key else self.name

    def to_json(self) -> dict[str, object]:
        data = {"kind": self.kind, "name": self.name, "picture": self.picture}
        extras = {"colour": self.colour, "price": self.price}
        return {**data, **{key: value for key, value in extras.items() if value}}


class _Twins(dict[int, int]):
    """A bot written for the park looks up the twin of any space on offer, even of a corner."""

    def __missing__(self, space: int) -> int:
        return space


@dataclass(frozen=True)
class Edition:
    """`pictures` has the contents of own pictures by id, or is empty where they are kept apart."""

    name: str
    spaces: tuple[Space, ...]
    cards: tuple[Card, ...]
    pictures: Mapping[str, Picture] = field(default_factory=dict, hash=False, repr=False)
    ruleset: Ruleset = PARK

    @property
    def ring(self) -> Ring:
        return self.ruleset.ring

    @cached_property
    def pairs(self) -> dict[str, tuple[int, ...]]:
        """Each colour's amusements or properties, in board order."""
        found: dict[str, tuple[int, ...]] = {}
        for number, space in enumerate(self.spaces):
            if space.colour:
                found[space.colour] = (*found.get(space.colour, ()), number)
        return found

    @cached_property
    def twins(self) -> dict[int, int]:
        """For each amusement or property, the other one of its colour."""
        found = {a: b for pair in self.pairs.values() for a, b in (pair, pair[::-1])}
        return found if self.ruleset is PARK else _Twins(found)

    @cached_property
    def rest_rooms(self) -> int:
        return self.find("rest-rooms")[0]

    @cached_property
    def jail(self) -> int:
        return self.find("jail")[0]

    @cached_property
    def places(self) -> tuple[int, ...]:
        """The spaces that can be owned."""
        return tuple(self.find(self.ruleset.place_kind))

    def find(self, kind: Kind) -> list[int]:
        return [number for number, space in enumerate(self.spaces) if space.kind == kind]

    @cached_property
    def deck(self) -> tuple[str, ...]:
        """The cards' ids."""
        return tuple(card.id for card in self.cards)

    @cached_property
    def copies(self) -> dict[str, tuple[Card, ...]]:
        """For each id, the cards that have it. They can differ in their words and pictures."""
        found: dict[str, tuple[Card, ...]] = {}
        for card in self.cards:
            found[card.id] = (*found.get(card.id, ()), card)
        return found

    @cached_property
    def varied(self) -> frozenset[str]:
        """The ids whose copies are not all alike."""
        return frozenset(card for card, copies in self.copies.items() if len({*copies}) > 1)

    @cached_property
    def cards_to(self) -> tuple[int, ...]:
        """For each space, how many cards send a car there."""
        sent = Counter(card.space for card in self.cards if isinstance(card, GoTo | Free))
        return tuple(sent[number] for number in range(len(self.spaces)))

    @cached_property
    def card_money(self) -> int:
        """What the bank hands out for one pass through the deck, less what it takes."""
        collected = sum(card.amount for card in self.cards if isinstance(card, Collect))
        return collected - sum(card.amount for card in self.cards if isinstance(card, Pay))

    def spaces_of(self, card: Card) -> tuple[int, ...]:
        """The spaces that a card is about."""
        if isinstance(card, FreeBooth):
            return self.pairs.get(card.colour, ())
        if isinstance(card, Colour):
            return tuple(sorted(n for colour in card.colours for n in self.pairs.get(colour, ())))
        return (card.space,) if isinstance(card, GoTo | Free) else ()

    @cached_property
    def own_pictures(self) -> tuple[str, ...]:
        """The ids of the own pictures that spaces and cards name, each once."""
        names = (*(space.picture for space in self.spaces), *(card.picture for card in self.cards))
        return tuple(dict.fromkeys(filter(None, map(own_id, names))))

    def with_pictures(self, contents: Mapping[str, Picture]) -> Self:
        """Takes those of the `contents` that it names."""
        named = {each: contents[each] for each in self.own_pictures if each in contents}
        return self if named == self.pictures else replace(self, pictures=named)

    def without_pictures(self) -> Self:
        return self.with_pictures({})

    @cached_property
    def pictures_text(self) -> str:
        """As JSON without spaces. The terminal saves after every action, and this is megabytes."""
        return json.dumps(pictures_to_json(self.pictures), separators=(",", ":"))

    @property
    def format(self) -> int:
        """The oldest that can hold it, so that earlier releases read all that they can."""
        new_spaces = (not each.fits_format_1 for each in self.spaces)
        new_cards = (
            isinstance(each, Pay | Collect) or each.words or each.picture for each in self.cards
        )
        return 2 if self.ruleset is not PARK or any(new_spaces) or any(new_cards) else 1

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {
            "format": self.format,
            **({} if self.ruleset is PARK else {"ruleset": self.ruleset.name}),
            "name": self.name,
            "spaces": [space.to_json() for space in self.spaces],
            "deck": [card.to_json() for card in self.cards],
        }
        return {**data, "pictures": pictures_to_json(self.pictures)} if self.pictures else data
