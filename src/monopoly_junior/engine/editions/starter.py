"""A commented copy of a built-in edition, from which a family makes its own."""

import json
import re
from collections.abc import Iterable, Sequence
from textwrap import wrap

from monopoly_junior.engine.editions import model, reader, validity
from monopoly_junior.engine.editions.rulesets import PARK, TOWN, Ruleset
from monopoly_junior.language.catalogue import ENGLISH, Catalogue, catalogue
from monopoly_junior.reading.text import inert

_WIDTH = 96
_SPACE_LINE = re.compile(r'(name = "(.*?)".* # \d+)$', re.MULTILINE)
_CARD_LINE = re.compile(r'^( +"(?:go-to|free):\d+", # )(.*)', re.MULTILINE)


def starter_text(
    language: str = ENGLISH, commands: Sequence[str] = (), ruleset: Ruleset = PARK
) -> str:
    """`commands` are for whoever asked in a terminal, and say how to try the file there."""
    words, boxed = catalogue(language).worded_for(ruleset.name), ruleset.editions[0]
    about = _note(words.say("starter.about", button=words.say("park.open")))
    if commands:
        about += ["#", *_note(words.say("starter.commands")), "#"]
        about += [f"#     {inert(command)}" for command in commands]
    name = json.dumps(words.say("starter.name"), ensure_ascii=False)
    spaces, deck = _boxed_lists(boxed, words)
    lines = [*about, f"format = {reader.built_in(boxed).format}"]
    if ruleset is PARK:
        about_spaces, about_deck = _about_park_spaces(words), _about_park_deck(words)
    else:
        lines.append(f'ruleset = "{ruleset.name}"')
        about_spaces, about_deck = _about_town_spaces(words), _about_town_deck(words)
    return "\n".join([*lines, f"name = {name}", "", *about_spaces, spaces, "", *about_deck, deck])


def _boxed_lists(edition: str, words: Catalogue) -> list[str]:
    """The names stay English, since each player then sees their own. A note gives the reader's."""

    def with_note(line: re.Match[str]) -> str:
        name = words.space_name(line[2])
        return line[1] if name == line[2] else f"{line[1]} {name}"

    text = reader.built_in_file(edition).read_text(encoding="utf-8")
    lists = _SPACE_LINE.sub(with_note, text[text.index("spaces = [") :])
    return _CARD_LINE.sub(lambda line: line[1] + words.space_name(line[2]), lists).split("\n\n")


def _about_park_spaces(words: Catalogue) -> list[str]:
    width, money = max(map(len, PARK.kinds)), words.money(model.GO_MONEY)
    kinds = ((kind, words.say(f"starter-kind.{kind}", amount=money)) for kind in PARK.kinds)
    colours = ((colour, words.say(f"colour.{colour}")) for colour in model.COLOURS)
    return _paragraphs(
        _note(words.say("starter.spaces", count=PARK.size)),
        _note(words.say("starter.names")),
        [
            *_note(words.say("starter.kinds")),
            *(f"#   {kind:{width}}  {meaning}" for kind, meaning in kinds),
        ],
        _note(words.say("starter.prices", most=validity.MAX_PRICE)),
        _note(words.say("starter.colours", colours=_glossed(colours))),
        *_about_pictures(words, PARK),
    )


def _about_town_spaces(words: Catalogue) -> list[str]:
    return _paragraphs(
        _note(words.say("starter.spaces", count=TOWN.size)),
        _note(words.say("starter.kinds")),
        _note(words.say("starter.names")),
        _note(words.say("starter.prices", most=validity.MAX_PRICE)),
        *_about_pictures(words, TOWN),
    )


def _about_pictures(words: Catalogue, ruleset: Ruleset) -> list[list[str]]:
    named = (*ruleset.pictures, *model.EVERYDAY)
    others = (picture for picture in model.OUR_PICTURES if picture not in named)
    return [
        _note(words.say("starter.pictures", pictures=", ".join(ruleset.pictures))),
        _note(words.say("starter.other-box", pictures=", ".join(others))),
        _note(words.say("starter.everyday", pictures=", ".join(model.EVERYDAY))),
    ]


def _about_town_deck(words: Catalogue) -> list[str]:
    return _note(words.say("starter.deck", most=len(reader.built_in("town").cards)))


def _about_park_deck(words: Catalogue) -> list[str]:
    return [
        *_note(words.say("starter.deck", most=validity.MAX_CARDS)),
        *_note(words.say("starter.go-to", space=words.space_name("Water Slide"))),
        *_note(words.say("starter.free-booth")),
        *_note(words.say("starter.money", most=validity.MAX_PRICE)),
        *_note(words.say("starter.own-card")),
        f'#   {{ card = "pay:3", words = "{words.say("starter.own-words")}", picture = "beach" }},',
    ]


def _paragraphs(*paragraphs: list[str]) -> list[str]:
    return [line for paragraph in paragraphs for line in ("#", *paragraph)][1:]


def _glossed(meanings: Iterable[tuple[str, str]]) -> str:
    return ", ".join(word if word == means else f"{word} ({means})" for word, means in meanings)


def _note(text: str) -> list[str]:
    return [f"# {line}" for line in wrap(text, _WIDTH, break_on_hyphens=False)]
