"""From the bytes of a list to its rows of cells."""

import csv
import io
import re
import unicodedata

from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.reading import files
from monopoly_junior.reading.text import inert

MOST_BYTES = 90_000
MOST_ROWS = 500
MOST_COLUMNS = 100
# Of characters that are normalised together. It is far more than any name or heading has.
LONGEST_RUN = 300

Row = list[str]

# Where two part as many lines, the earlier wins: a comma may also stand in "Smith, Ada".
_SEPARATORS = "\t;|,"
# Excel, OpenDocument and Numbers files are zip archives, but for the older .xls.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LOWER, _UPPER = "a-zß-öø-ÿ", "A-ZÀ-ÖØ-ÞŠŽŸŒ"
# What names do not look like, and Mac Roman read as Windows-1252 does, or the other way round.
_GARBLED = re.compile(
    "|".join(
        [
            f"[^\\x00-\\x7f\\xa0{_LOWER}{_UPPER}šžœ’–°º]",
            f"(?<=[{_LOWER}])(?![A-Z])[{_UPPER}]",
            f"(?<=[A-Z])(?![A-Z])[{_UPPER}](?=[a-z])",
            "(?<![\\w’'])[à-ÿœ](?=[a-z])",
            "(?<=\\b[DLO])Õ|œ(?![ui])",
            "(?<=[a-z])’(?![A-Zsh])|(?<=\\w)–(?=[a-z])|(?<=[^\\Waeiouy])[šž](?=[^\\Waeiouy])",
        ]
    )
)


def text_of(content: bytes) -> str:
    if content.startswith(_WORKBOOKS):
        raise MalformedInput("names_in_workbook")
    if len(content) > MOST_BYTES:
        raise MalformedInput("too_big", most=MOST_BYTES // 1000)
    if not content.strip():
        raise MalformedInput("no_names")
    if b"\0" not in content and not _is_utf8(content):
        # Excel saves plain CSV in the system's old encoding, and leaves no mark to say which.
        readings = [content.decode(encoding, "replace") for encoding in ("cp1252", "mac_roman")]
        content = min(readings, key=lambda text: len(_GARBLED.findall(text))).encode()
    text = files.decode(content, 3 * MOST_BYTES)
    if "\0" in text:
        raise MalformedInput("not_a_text_file")
    # Sorting the accents on one letter takes their number squared, and no other thread runs.
    text = re.sub(r"[^\x00-\x7f]+", lambda run: run[0][:LONGEST_RUN], text)
    return unicodedata.normalize("NFC", text)


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True


def rows_of(text: str) -> list[Row]:
    """Those that hold anything, all of one length."""
    if told := re.match(r'\s*"?sep=(.)"?[;,\t]*\n', text, re.IGNORECASE):
        rows = _split(text[told.end() :], told[1])
    else:
        splits = (_split(text, separator) for separator in _SEPARATORS)
        rows = max(splits, key=lambda rows: sum(len(row) > 1 for row in rows))
    if len(rows) > MOST_ROWS:
        raise MalformedInput("too_many_rows", most=MOST_ROWS)
    rows = [_trimmed([_tidy(cell) for cell in row]) for row in rows]
    width = max(map(len, rows), default=0)
    if width > MOST_COLUMNS:
        raise MalformedInput("too_many_columns", most=MOST_COLUMNS)
    return [row + [""] * (width - len(row)) for row in rows if row]


def _split(text: str, separator: str) -> list[Row]:
    # A space after a closing quote would count as a slip.
    lines = re.sub(r'" +(?=[,;\t]|$)', '"', text, flags=re.MULTILINE)
    try:
        rows = list(
            csv.reader(io.StringIO(lines), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except (csv.Error, ValueError):
        # A stray quote must not swallow the children after it.
        rows = [line.replace('"', "").split(separator) for line in text.split("\n")]
    return [row for row in rows if "".join(row).strip()]


def _tidy(cell: str) -> str:
    return inert(" ".join(re.sub("[\u200b\ufeff\xad]", "", cell).split()))


def _trimmed(row: Row) -> Row:
    while row and not row[-1]:
        row.pop()
    return row
