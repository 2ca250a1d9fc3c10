"""Reads one space or one card of an edition, forgiving the ways in which people type."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice

from monopoly_junior.engine.editions import cards, model, pictures
from monopoly_junior.engine.editions.cards import Card
from monopoly_junior.engine.editions.model import Space
from monopoly_junior.engine.editions.rulesets import CARS, PARK, Ruleset
from monopoly_junior.engine.editions.spelling import Directory, as_word
from monopoly_junior.engine.editions.validity import MAX_PRICE
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.reading.text import inert

# Of so many keys some are unknown, and so the rest need not be looked at.
_MOST_KEYS = 20
_TYPED_NUMBER = re.compile(r"[$€£]?\s*([0-9]{1,6})(?:[.,]00?)?\s*[$€£]?")


def read_space(number: int, data: object, ruleset: Ruleset) -> Space:
    with at("space", number=number):
        given = checks.keys(tidy_keys(data), ("kind", "name", "picture"), ("colour", "price"))
        with at("key", key="name"):
            name = read_name(given["name"])
    with at("named_space", number=number, name=inert(name)):
        with at("key", key="kind"):
            kind = checks.one_of(as_word(given["kind"]), ruleset.kinds)
        extras = {"colour": kind == ruleset.place_kind, "price": kind in ruleset.priced_kinds}
        for key, applies in extras.items():
            if applies:
                checks.having(given, (key,))
            elif key in given:
                raise MalformedInput("needless_key", key=key, kind=kind)
        space = Space(kind, name, _picture(given["picture"]))
        if "colour" in given:
            with at("key", key="colour"):
                space = replace(space, colour=_colour(given["colour"]))
        if "price" in given:
            with at("key", key="price"):
                space = replace(space, price=_money(given["price"]))
        return space


def read_card(number: int, data: object, directory: Directory, ruleset: Ruleset) -> Card:
    """An id alone, or an id with a family's own words or picture."""
    with at("card", number=number):
        if not isinstance(data, Mapping):
            return _plain_card(data, directory, ruleset)
        given = checks.keys(tidy_keys(data), ("card",), ("words", "picture"))
        card = _plain_card(given["card"], directory, ruleset)
        if given.get("words") is not None:
            with at("key", key="words"):
                card = replace(card, words=_one_line(given["words"]) or None)
        if given.get("picture") not in (None, ""):
            card = replace(card, picture=_picture(given["picture"]))
        return card


def _plain_card(data: object, directory: Directory, ruleset: Ruleset) -> Card:
    kind, colon, detail = checks.text(data).partition(":")
    if colon:
        kind = checks.one_of(as_word(kind), ruleset.card_kinds)
        if read := _WITH_DETAIL.get(kind):
            return read(detail, directory)
    elif (kind := as_word(kind)) in ruleset.card_kinds and kind in _WITHOUT_DETAIL:
        return _WITHOUT_DETAIL[kind]
    raise MalformedInput(
        "not_card" if ruleset is PARK else "not_town_card", value=checks.shown(data)
    )


_WITH_DETAIL: dict[str, Callable[[str, Directory], Card]] = {
    "go-to": lambda detail, directory: cards.GoTo(_destination(directory, detail)),
    "free": lambda detail, directory: cards.Free(_destination(directory, detail)),
    "free-booth": lambda detail, _: cards.FreeBooth(_colour(detail)),
    "colour": lambda detail, directory: cards.Colour(_colours(directory, detail)),
    "pay": lambda detail, _: cards.Pay(_money(detail)),
    "collect": lambda detail, _: cards.Collect(_money(detail)),
    "birthday": lambda detail, _: cards.Birthday(_money(detail)),
    "up-to": lambda detail, _: cards.UpTo(_money(detail)),
    "token": lambda detail, _: cards.Token(checks.one_of(as_word(detail), CARS)),
}
_WITHOUT_DETAIL: dict[str, Card] = {
    card.id: card for card in (cards.StepOrCard(), cards.JailFree())
}


def _destination(directory: Directory, target: str) -> int:
    """A Go To card names a space by number or, to survive a new order, by name."""
    if isinstance(number := read_number(target), int):
        return checks.whole_number(number, 0, len(directory.spaces) - 1)
    first, *others = directory.find(target)
    if others and directory.spaces[first].kind != "chance":
        raise MalformedInput("shared_name", value=checks.shown(target))
    return first


def _colour(value: object) -> str:
    return checks.one_of(as_word(value), model.COLOURS)


def _colours(directory: Directory, typed: str) -> tuple[str, ...]:
    """In board order, so that a card has one id whichever colour is written first."""
    order = [*(space.colour for space in directory.spaces), *model.COLOURS]
    return tuple(sorted(map(_colour, typed.split("+", 1)), key=order.index))


def _money(value: object) -> int:
    return checks.whole_number(read_number(value), 1, MAX_PRICE)


def _picture(value: object) -> str:
    with at("key", key="picture"):
        word = as_word(value)
        if (own := pictures.own_id(word)) is None:
            return checks.one_of(word, model.OUR_PICTURES)
        return pictures.OWN + pictures.picture_id(own)


def tidy_keys(data: object) -> Mapping[str, object]:
    tidy: dict[str, object] = {}
    for key, value in islice(checks.mapping(data).items(), _MOST_KEYS):
        if (word := as_word(key)) in tidy:
            raise MalformedInput("repeated_key", key=checks.shown(key))
        tidy[word] = value
    return tidy


def read_name(value: object) -> str:
    if not (name := _one_line(value)):
        raise MalformedInput("empty_name")
    return name


def _one_line(value: object) -> str:
    line = " ".join(unicodedata.normalize("NFC", checks.name(value)).split())
    # Normalising lengthens a few letters, and the text must be readable again once it is stored.
    return checks.name(line)


def read_number(value: object) -> object:
    """`"2"`, `"$2"` and `2.0` are all 2. Anything else is left for the range check to refuse."""
    if isinstance(value, str) and (typed := _TYPED_NUMBER.fullmatch(value.strip())):
        return int(typed[1])
    return int(value) if isinstance(value, float) and value.is_integer() else value
