"""Finds the first names in a list. It offers each way to read it, since she has the last word."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.reading.names.cells import MOST_ROWS, Row, rows_of, text_of
from monopoly_junior.reading.names.headings import Heading, heading_of, is_title
from monopoly_junior.reading.text import shortened

# A header is looked for only this far down.
_TOP = 12
_LONGEST_CELL = 80
_MOST_OF_A_SURNAME = 6
_NUMBERING = re.compile(r"^(?:\(?\d{1,3}(?:[.):°º]+ ?| (?:[-–] )?)|[-–•*·◦▪] ?)(?=[^\W\d])")
_BETWEEN_NAMES = re.compile(r" ?[,;] ?(?:and )?| (?:and|und|et|y|&) ")


@dataclass(frozen=True)
class Reading:
    """A column less its surnames, a column as it is written, or every cell of the list."""

    kind: Literal["column", "whole", "all"]
    heading: str
    names: list[str]


@dataclass(frozen=True)
class NameList:
    readings: list[Reading]
    """The likeliest comes first."""
    sure: bool
    """False if nothing in the list says which reading is right."""
    left_out: list[str]
    """Titles, the header and totals."""


@dataclass(frozen=True)
class _Column:
    heading: str
    kind: Heading | None
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if _has_letters(cell)]


def read_names(content: bytes) -> NameList:
    text = text_of(content)
    header, body, left_out = _parts(rows_of(text))
    columns = [
        _Column(heading, heading_of(heading), [row[n] for row in body])
        for n, heading in enumerate(header)
    ]
    columns = sorted((column for column in columns if column.filled), key=_unlikeliness)
    if not columns:
        raise MalformedInput("no_names")
    named = [column for column in columns if _holds_names(column)]
    headed = columns[0].kind in ("first", "name") and len(columns) > 1
    if not headed and len(named) == 2 and _surnames_come_first(named, text):
        columns.remove(named[1])
        columns.insert(0, named[1])
    surnames = next((c for c in named if c is not columns[0] and c.kind != "first"), None)
    if headed and surnames and surnames.kind not in ("surname", "name"):
        surnames = None
    readings = _readings(columns[0], surnames)
    readings += [reading for column in columns[1:] for reading in _readings(column, None)]
    if not headed and (everything := _every_name(body)) != readings[0].names:
        in_a_row = len(body) == 1 or _is_typed_in_rows(body, named, text)
        if in_a_row or len(named) > 1:
            readings.insert(0 if in_a_row else len(readings), Reading("all", "", everything))
    sure = headed or len(named) < 2 or len(body) == 1
    return NameList(readings, sure, [shortened(line, _LONGEST_CELL) for line in left_out])


def _parts(rows: list[Row]) -> tuple[Row, list[Row], list[str]]:
    """The header, which is blank if there is none; the children's rows; and all else."""
    marks = [_header_marks(row) for row in rows[:_TOP]]
    top = marks.index(max(marks)) + 1 if any(marks) else 0
    header = rows[top - 1] if top else [""] * len(rows[0] if rows else [])
    rest = [[_NUMBERING.sub("", cell) for cell in row] for row in rows[top:]]
    body, aside = list[Row](), rows[:top]
    for row in rest:
        (aside if row == header or _is_aside(row) else body).append(row)
    # A title in words of its own shows by standing alone over a table.
    while not top and len(body) > 2 and _count(body[0]) == 1 and _is_a_table(body[1:]):
        aside.append(body.pop(0))
    return header, body, [" ".join(filter(None, row)) for row in aside]


def _header_marks(row: Row) -> int:
    kinds = [heading_of(cell) for cell in row if cell]
    marks = sum({"first": 4, "name": 2, "surname": 2}.get(kind or "", 0) for kind in kinds)
    return marks or int(kinds.count("other") > 1)


def _is_aside(row: Row) -> bool:
    """No cell of it could be a child's name, or the first is a label such as "Teacher:"."""
    words = [cell for cell in row if _has_letters(cell)]
    if len(words) == 1 and ":" not in words[0] and len(_BETWEEN_NAMES.split(words[0])) > 2:
        return False
    return all(map(is_title, words)) or words[0].endswith(":") or words[0].startswith("#")


def _count(row: Row) -> int:
    return sum(map(bool, row))


def _is_a_table(rows: list[Row]) -> bool:
    return len({_count(row) for row in rows}) == 1 and _count(rows[0]) > 1


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _holds_names(column: _Column) -> bool:
    """Not dates, addresses or marks, nor a few values that repeat, such as boy and girl."""
    names = [cell for cell in column.filled if len(cell) > 1 and not re.search(r"[\d@]", cell)]
    if column.kind in ("first", "name", "surname"):
        return True
    return column.kind is None and len(set(names)) > len(column.filled) / 2


def _unlikeliness(column: _Column) -> tuple[int, bool, bool, bool]:
    by_heading = ["first", "name", None, "surname", "other"].index(column.kind)
    gappy = len(column.filled) <= len(column.cells) / 2
    # French lists have their surnames in capitals.
    return by_heading, not _holds_names(column), gappy, all(map(str.isupper, column.filled))


def _surnames_come_first(pair: list[_Column], text: str) -> bool:
    """As in "Smith, Ada", or in a register that is in the order of its first column alone."""
    if _unlikeliness(pair[0]) != _unlikeliness(pair[1]):
        return False
    one, other = ([cell.casefold() for cell in column.filled] for column in pair)
    in_order = len(one) > 4 and one == sorted(one) and other != sorted(other)
    return in_order or f"{pair[0].filled[0]}, {pair[1].filled[0]}" in text


def _is_typed_in_rows(body: list[Row], named: list[_Column], text: str) -> bool:
    """Several children to a line, with a space after each comma as people type it."""
    all_names = len(named) == max(map(_count, body))
    return ", " in text and all_names and (len(named) > 2 or len(set(map(_count, body))) > 1)


def _every_name(body: list[Row]) -> list[str]:
    cells = [cell for row in body for cell in row if _has_letters(cell)]
    names = [name for cell in cells for name in _BETWEEN_NAMES.split(cell) if name]
    # Nobody types one first name of three words, so these are three children.
    if len(names) == 1 and names[0].count(" ") > 1:
        names = names[0].split()
    return [shortened(_NUMBERING.sub("", name), _LONGEST_CELL) for name in names[:MOST_ROWS]]


def _readings(column: _Column, surnames: _Column | None) -> list[Reading]:
    heading = shortened(column.heading, _LONGEST_CELL)
    beside = surnames.cells if surnames else [""] * len(column.cells)
    written = [pair for pair in zip(column.cells, beside, strict=True) if _has_letters(pair[0])]
    as_written = Reading("column", heading, _told_apart(written))
    parted = [_first_and_surname(cell) for cell, _ in written]
    # Among first names, a few have two words. Among full names, nearly all do.
    full = sum(bool(surname) for _, surname in parted) > max(1, 0.7 * len(parted))
    if not full or column.kind in ("first", "surname") or (surnames and surnames.kind):
        return [as_written]
    whole = Reading("whole", heading, as_written.names)
    return [Reading("column", heading, _told_apart(parted)), whole]


def _first_and_surname(cell: str) -> tuple[str, str]:
    """From "Smith, Ada", "SMITH Ada", "Ada SMITH" or "Ada Smith"."""
    surname, _, first = cell.partition(",")
    if first.strip():
        return first.strip(), surname
    words = cell.split()
    capitals = [word for word in words if word.isupper() and len(word.strip(".")) > 1]
    if 0 < len(capitals) < len(words):
        return " ".join(word for word in words if word not in capitals), " ".join(capitals)
    if len(words[-1].strip(".")) < 2:
        return cell, ""
    return words[0], " ".join(words[1:])


def _told_apart(children: list[tuple[str, str]]) -> list[str]:
    """Namesakes get as much of their surnames as it takes, and none of one that they share."""
    names = [first for first, _ in children]
    for letters in range(1, _MOST_OF_A_SURNAME + 1):
        surnames = defaultdict[str, set[str]](set)
        for name, (_, surname) in zip(names, children, strict=True):
            surnames[name.casefold().rstrip(".")].add(surname.casefold())
        names = [
            f"{first} {surname[:letters].capitalize()}{'.' * (letters < len(surname))}"
            if surname and len(surnames[name.casefold().rstrip(".")]) > 1
            else name
            for name, (first, surname) in zip(names, children, strict=True)
        ]
    return [shortened(name, _LONGEST_CELL) for name in names]
