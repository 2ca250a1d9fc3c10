"""Reads an edition from a park file, in TOML or JSON, or from a record."""

import re
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path

from monopoly_junior.engine.editions import entries, model, pictures, validity
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.rulesets import PARK, RULESETS, Ruleset
from monopoly_junior.engine.editions.spelling import Directory, as_word
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks, files
from monopoly_junior.reading.text import inert, json_text
from monopoly_junior.reading.toml import parse_toml

BUILT_IN = tuple(name for ruleset in RULESETS.values() for name in ruleset.editions)
# TOML is typed by hand, and its parser is slow. JSON can hold a park's pictures.
MAX_TOML_BYTES = 50_000
MAX_FILE_BYTES = pictures.MAX_PARK_BYTES + 1_000_000
# Each costs the parser time and memory. A park that is full of the smallest strokes has 342,000.
_MOST_BRACKETS = 400_000

# No TOML begins with a brace. Before it may come byte order marks, and a chat's ``` line.
# JSON under a note is still JSON, and is told that it can have none.
_JSON_START = re.compile(rb"[\s\xef\xbb\xbf\xfe\xff]*(```\w*\s*)?(\{|((//|#).*\n\s*)+\{\s*\")")


def built_in_file(name: str) -> Path:
    return Path(__file__).with_name(f"{checks.one_of(name, BUILT_IN)}.toml")


@cache
def built_in(name: str) -> Edition:
    return from_toml(built_in_file(name).read_text(encoding="utf-8"))


def find_edition(name_or_file: str | PathLike[str]) -> Edition:
    """A built-in edition by its name, or a home-made one by its file."""
    if isinstance(name_or_file, str) and as_word(name_or_file) in BUILT_IN:
        return built_in(as_word(name_or_file))
    path = Path(name_or_file)
    with at("file", file=str(name_or_file)):
        try:
            return from_bytes(files.read_bytes(path, MAX_FILE_BYTES))
        except MalformedInput as problem:
            if problem.cause == "no_file" and not path.suffix:
                raise MalformedInput("no_edition", known=", ".join(BUILT_IN)) from None
            raise


def from_bytes(content: bytes) -> Edition:
    return from_data(file_data(content))


def file_data(content: bytes) -> object:
    """What a park file holds. Its content says whether it is JSON, whatever its name."""
    # Without their zeros, UTF-16 and UTF-32 begin as UTF-8 does.
    if _JSON_START.match(content[:MAX_TOML_BYTES].replace(b"\0", b"")):
        text = files.decode(content, MAX_FILE_BYTES)
        if text.count("{") + text.count("[") > _MOST_BRACKETS:
            raise MalformedInput("too_many_tokens", most=_MOST_BRACKETS)
        return files.parse_json(text)
    return _toml_data(files.decode(content, MAX_TOML_BYTES))


def from_toml(text: str) -> Edition:
    return from_data(_toml_data(text))


def _toml_data(text: str) -> object:
    return parse_toml(text, number_keys=("price", "format"))


def to_file_text(edition: Edition) -> str:
    """JSON with one space, card or picture to a line."""
    return json_text(edition.to_json(), levels=2)


def from_record(value: object, contents: bool = True) -> Edition:
    """A record names a built-in edition or holds a home-made one; it never points at a file."""
    return built_in(value) if isinstance(value, str) else from_data(value, contents)


def to_record(edition: Edition) -> object:
    is_built_in = edition.name in BUILT_IN and edition == built_in(edition.name)
    return edition.name if is_built_in else edition.to_json()


def from_data(data: object, contents: bool = True) -> Edition:
    """A park that can be played. Without `contents`, it need only name its own pictures."""
    edition = draft(data, contents)
    validity.check(edition)
    return edition


def draft(data: object, contents: bool = False) -> Edition:
    """A park of the right shape, within every limit, which may still have `validity.problems`."""
    given = entries.tidy_keys(data)
    if "spaces" not in given and ("actions" in given or "games" in given):
        raise MalformedInput("not_a_park")
    with at("key", key="format"):
        checks.format_version(entries.read_number(given.get("format", 1)), model.FORMAT)
    checks.keys(given, ("name", "spaces", "deck"), ("format", "ruleset", "pictures"))
    ruleset = _ruleset(given)
    with at("key", key="name"):
        name = entries.read_name(given["name"])
    with at("key", key="spaces"):
        listed = checks.listing(given["spaces"])
        _check_size(len(listed), ruleset)
    spaces = tuple(entries.read_space(*item, ruleset) for item in enumerate(listed))
    with at("key", key="deck"):
        listed, directory = checks.listing(given["deck"]), Directory(spaces)
        if len(listed) > validity.MAX_CARDS:
            raise MalformedInput("card_count", most=validity.MAX_CARDS, count=len(listed))
        cards = tuple(entries.read_card(*item, directory, ruleset) for item in enumerate(listed, 1))
    edition = _with_contents(Edition(name, spaces, cards, ruleset=ruleset), given)
    if contents:
        _check_contents(edition)
    return edition


def _ruleset(given: Mapping[str, object]) -> Ruleset:
    with at("key", key="ruleset"):
        return RULESETS[checks.one_of(as_word(given.get("ruleset", PARK.name)), RULESETS)]


def _check_size(count: int, ruleset: Ruleset) -> None:
    if count == ruleset.size:
        return
    for other in RULESETS.values():
        if count == other.size:
            raise MalformedInput(
                "other_box_size", needed=ruleset.size, count=count, name=other.name
            )
    raise MalformedInput("space_count", needed=ruleset.size, count=count)


def _with_contents(edition: Edition, given: Mapping[str, object]) -> Edition:
    """A picture that nothing shows is dropped, so that it is not passed on unseen."""
    with at("key", key="pictures"):
        return edition.with_pictures(pictures.pictures_from_json(given.get("pictures", {})))


def _check_contents(edition: Edition) -> None:
    missing = {pictures.OWN + each for each in edition.own_pictures if each not in edition.pictures}
    for number, space in enumerate(edition.spaces):
        if space.picture in missing:
            with at("named_space", number=number, name=inert(space.name)):
                raise MalformedInput("no_such_picture", picture=space.picture)
    for number, card in enumerate(edition.cards, 1):
        if card.picture in missing:
            with at("key", key="deck"), at("card", number=number):
                raise MalformedInput("no_such_picture", picture=card.picture)
