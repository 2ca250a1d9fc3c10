"""A commented copy of `classic`, from which a family makes its own park."""

import json
import re
from collections.abc import Iterable, Sequence
from textwrap import wrap

from monopoly_junior.engine.editions import model, reader, validity
from monopoly_junior.engine.editions.rulesets import PARK
from monopoly_junior.language.catalogue import ENGLISH, Catalogue, catalogue
from monopoly_junior.reading.text import inert

_WIDTH = 96
_SPACE_LINE = re.compile(r'(name = "(.*?)".* # \d+)$', re.MULTILINE)
_CARD_LINE = re.compile(r'^( +"go-to:\d+", # )(.*)', re.MULTILINE)


def starter_text(language: str = ENGLISH, commands: Sequence[str] = ()) -> str:
    """`commands` are for whoever asked in a terminal, and say how to try the file there."""
    words = catalogue(language)
    about = _note(words.say("starter.about", button=words.say("park.open")))
    if commands:
        about += ["#", *_note(words.say("starter.commands")), "#"]
        about += [f"#     {inert(command)}" for command in commands]
    name = json.dumps(words.say("starter.name"), ensure_ascii=False)
    spaces, deck = _classic_lists(words)
    lines = [*about, f"format = {reader.built_in('classic').format}", f"name = {name}", ""]
    return "\n".join([*lines, *_about_spaces(words), spaces, "", *_about_deck(words), deck])


def _classic_lists(words: Catalogue) -> list[str]:
    """The names stay English, since each player then sees their own. A note gives the reader's."""

    def with_note(line: re.Match[str]) -> str:
        name = words.space_name(line[2])
        return line[1] if name == line[2] else f"{line[1]} {name}"

    classic = reader.built_in_file("classic").read_text(encoding="utf-8")
    lists = _SPACE_LINE.sub(with_note, classic[classic.index("spaces = [") :])
    return _CARD_LINE.sub(lambda line: line[1] + words.space_name(line[2]), lists).split("\n\n")


def _about_spaces(words: Catalogue) -> list[str]:
    width, money = max(map(len, PARK.kinds)), words.money(model.GO_MONEY)
    kinds = ((kind, words.say(f"starter-kind.{kind}", amount=money)) for kind in PARK.kinds)
    colours = ((colour, words.say(f"colour.{colour}")) for colour in model.COLOURS)
    paragraphs = [
        _note(words.say("starter.spaces", count=model.BOARD_SIZE)),
        _note(words.say("starter.names")),
        [
            *_note(words.say("starter.kinds")),
            *(f"#   {kind:{width}}  {meaning}" for kind, meaning in kinds),
        ],
        _note(words.say("starter.prices", most=validity.MAX_PRICE)),
        _note(words.say("starter.colours", colours=_glossed(colours))),
        _note(words.say("starter.pictures", pictures=", ".join(model.PICTURES))),
        _note(words.say("starter.everyday", pictures=", ".join(model.EVERYDAY))),
    ]
    return [line for paragraph in paragraphs for line in ("#", *paragraph)][1:]


def _about_deck(words: Catalogue) -> list[str]:
    return [
        *_note(words.say("starter.deck", most=validity.MAX_CARDS)),
        *_note(words.say("starter.go-to", space=words.space_name("Water Slide"))),
        *_note(words.say("starter.free-booth")),
        *_note(words.say("starter.money", most=validity.MAX_PRICE)),
        *_note(words.say("starter.own-card")),
        f'#   {{ card = "pay:3", words = "{words.say("starter.own-words")}", picture = "beach" }},',
    ]


def _glossed(meanings: Iterable[tuple[str, str]]) -> str:
    return ", ".join(word if word == means else f"{word} ({means})" for word, means in meanings)


def _note(text: str) -> list[str]:
    return [f"# {line}" for line in wrap(text, _WIDTH, break_on_hyphens=False)]
