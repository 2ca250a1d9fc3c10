"""What makes an edition playable. Together these checks ensure that every turn ends."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from monopoly_junior.engine.editions.cards import FreeBooth, GoTo
from monopoly_junior.engine.editions.model import Edition, Kind
from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.reading.text import inert

MAX_PRICE = 99
MAX_CARDS = 99
# How far one roll can take a car.
_REACH = 6


class Fault(NamedTuple):
    """One reason that a park cannot be played, and the spaces or cards to mend, both from 0.

    `cause` and `slots` are those of a `Problem`.
    """

    cause: str
    slots: Mapping[str, object]
    spaces: tuple[int, ...] = ()
    cards: tuple[int, ...] = ()


def problems(edition: Edition) -> list[Fault]:
    """All of them: the board's first, and then the deck's."""
    return [fault for find in _FINDERS[edition.ruleset.name] for fault in find(edition)]


def check(edition: Edition) -> None:
    """Raises the first problem, with its place in a file."""
    for fault in problems(edition):
        problem = MalformedInput(fault.cause, **fault.slots)
        if fault.cause in ("endless_railroad", "town_kind", "town_colour"):
            (number,) = fault.spaces
            problem.add_place("named_space", number=number, name=inert(edition.spaces[number].name))
        else:
            for card in fault.cards:
                problem.add_place("card", number=card + 1)
            problem.add_place("key", key="spaces" if fault.spaces else "deck")
        raise problem


def _board_faults(edition: Edition) -> Iterator[Fault]:
    if misplaced := {*edition.find("go")} ^ {0}:
        yield Fault("go_first", {}, tuple(sorted(misplaced)))
    for colour, pair in edition.pairs.items():
        if len(pair) != 2:
            yield Fault("not_a_pair", {"colour": colour, "spaces": _listed(pair)}, pair)
    yield from _destination_faults(edition, "rest-rooms", senders=("go-to-rest-rooms",))
    yield from _destination_faults(edition, "loose-change", senders=("go-to-rest-rooms", "show"))
    spaces = edition.spaces
    for railroad in edition.find("railroad"):
        ahead = {spaces[(railroad + step) % len(spaces)].kind for step in range(1, _REACH + 1)}
        if ahead <= {"railroad", "chance"}:
            yield Fault("endless_railroad", {}, (railroad,))


def _destination_faults(edition: Edition, kind: Kind, senders: tuple[Kind, ...]) -> Iterator[Fault]:
    found = edition.find(kind)
    if len(found) > 1:
        yield Fault("only_one", {"kind": kind, "spaces": _listed(found)}, tuple(found))
    if not found:
        for number in (number for sender in senders for number in edition.find(sender)):
            yield Fault("needs_space", {"kind": kind, "number": number}, (number,))


def _deck_faults(edition: Edition) -> Iterator[Fault]:
    if not edition.cards:
        yield Fault("card_count", {"most": MAX_CARDS, "count": 0})
    for place, card in enumerate(edition.cards):
        if isinstance(card, GoTo) and edition.spaces[card.space].kind == "chance":
            yield Fault("go_to_chance", {"number": card.space}, cards=(place,))
        elif isinstance(card, FreeBooth) and card.colour not in edition.pairs:
            yield Fault("unused_colour", {"colour": card.colour}, cards=(place,))


@cache
def _boxed_town() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("town.toml").read_text(encoding="utf-8"))


def _town_board_faults(edition: Edition) -> Iterator[Fault]:
    """A home-made town changes only names, pictures and prices."""
    for number, boxed in enumerate(_boxed_town()["spaces"]):
        if edition.spaces[number].kind != boxed["kind"]:
            yield Fault("town_kind", {"kind": boxed["kind"]}, (number,))
        elif edition.spaces[number].colour != boxed.get("colour"):
            yield Fault("town_colour", {"colour": boxed["colour"]}, (number,))


def _town_deck_faults(edition: Edition) -> Iterator[Fault]:
    lacking = Counter(_boxed_town()["deck"])
    for place, card in enumerate(edition.deck):
        if lacking[card]:
            lacking[card] -= 1
        else:
            yield Fault("town_card_extra", {"card": card}, cards=(place,))
    for card in lacking.elements():
        yield Fault("town_card_missing", {"card": card})


_FINDERS = {"park": (_board_faults, _deck_faults), "town": (_town_board_faults, _town_deck_faults)}


def _listed(spaces: Sequence[int]) -> str:
    return ", ".join(map(str, spaces))
