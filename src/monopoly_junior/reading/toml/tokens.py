"""Splits TOML into tokens, and refuses what would cost the parser more than its size.

tomllib's time and memory grow with the square of a dotted key's parts, and with a header's parts
times the keys under it. It recurses on brackets, and takes a few microseconds for each value.
"""

import re
from typing import NamedTuple

from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading.checks import MAX_NESTING

# The largest park has about 2,300, if it has no drawings.
MAX_TOKENS = 3000
MAX_DIGITS = 100

BASIC_STRING = r'"(?:[^"\\\n]|\\.)*"'
LITERAL_STRING = r"'[^'\n]*'"
LONG_STRING = r'"""(?:[^\\]|\\[\s\S])*?"{3,5}' + r"|'''[\s\S]*?'{3,5}"

# As far as a text is valid, this and the parser agree on what is a string or a note.
_TOKEN = re.compile(
    rf"""[ \t]*(?:
      (?P<newline> (?:\#.*|\n) (?:\#.*|[ \t\n])* )
    | (?P<string> {LONG_STRING} | (?!"{{3}}|'{{3}}) (?:{BASIC_STRING}|{LITERAL_STRING}) )
    | (?P<unclosed> (?:"{{3}}|'{{3}}) [\s\S]* | ["'].* )
    | (?P<mark> [][{{}},=.] )
    | (?P<word> [^][{{}},=.\#" \t\n]+ )
    | (?P<end> \Z )
    )""",
    re.VERBOSE,
)
_LONG_NUMBER = re.compile(rf"[+-]?[0-9]\w{{{MAX_DIGITS}}}")


class Token(NamedTuple):
    """`kind` is the name of a group in `_TOKEN`, or for a mark the mark itself."""

    kind: str
    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def affordable_tokens(text: str) -> list[Token]:
    """The last is always of the kind `end`."""
    tokens: list[Token] = []
    line, depth, dots = 1, 0, 0
    for found in _TOKEN.finditer(text):
        group = found.lastgroup or ""
        kind = found[group] if group == "mark" else group
        tokens.append(Token(kind, found[group], found.start(group), line))
        depth = max(0, depth + (kind in ("[", "{")) - (kind in ("]", "}")))
        dots = dots + (kind == ".") if kind in (".", "word", "string") else 0
        if depth > MAX_NESTING or dots >= MAX_NESTING:
            with at("whole_line", line=line):
                raise MalformedInput("too_deep", most=MAX_NESTING)
        if kind == "word" and _LONG_NUMBER.match(found[group]):
            with at("whole_line", line=line):
                raise MalformedInput("huge_number")
        if len(tokens) > MAX_TOKENS:
            raise MalformedInput("too_many_tokens", most=MAX_TOKENS)
        if kind == "end":
            break
        line += found[group].count("\n")
    return tokens
