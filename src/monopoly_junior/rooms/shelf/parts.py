"""Files with gaps for their pictures, so that a server need never hold a whole one."""

import re
from dataclasses import replace
from typing import TypeAlias

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.pictures import Drawing
from monopoly_junior.engine.record import Record, record_to_text
from monopoly_junior.rooms.shelf.model import Content, Pictures

Part: TypeAlias = str | Content

# Nobody's words can pass for this, since JSON escapes their quotation marks.
_BLANK = re.compile(r'(?<="[0-9a-f]{32}":)( ?)\{"strokes": ?\[\]\}')


def _with_blanks(edition: Edition) -> Edition:
    return edition.with_pictures(dict.fromkeys(edition.own_pictures, Drawing(())))


def record_with_blanks(record: Record) -> Record:
    """Its text, as the engine writes it, is for `in_parts`."""
    return replace(record, setup=replace(record.setup, edition=_with_blanks(record.setup.edition)))


def in_parts(text: str, pictures: Pictures) -> list[Part]:
    """Puts each picture in the place of its blank."""
    parts: list[Part] = []
    start = 0
    for blank in _BLANK.finditer(text) if pictures else ():
        id = text[: blank.start()].rsplit('"', 2)[1]
        parts += text[start : blank.end(1)], pictures[id]
        start = blank.end()
    return [*parts, text[start:]]


def record_file(record: Record, pictures: Pictures, only_ascii: bool = False) -> list[Part]:
    return in_parts(record_to_text(record_with_blanks(record), only_ascii), pictures)


def park_file(edition: Edition, pictures: Pictures) -> list[Part]:
    return in_parts(reader.to_file_text(_with_blanks(edition)), pictures)
