"""SVG elements, and text that fits. With no ids or style sheets, pictures can share a page."""

import unicodedata

from monopoly_junior.reading.text import inert

# The last two are not allowed anywhere in XML.
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\ufffe": "\ufffd", "\uffff": "\ufffd"}
)


def escaped(words: str) -> str:
    return inert(words).translate(_ESCAPES)


def element(tag: str, /, *children: str, **attributes: str | float | None) -> str:
    """An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {name.replace("_", "-")}="{_value(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def _value(value: str | float) -> str:
    return escaped(value) if isinstance(value, str) else f"{value:g}"


def text(words: str, x: float, y: float, **attributes: str | float | None) -> str:
    return element("text", escaped(words), x=x, y=y, **attributes)


def frame(x: float, y: float, width: float, height: float, *children: str) -> str:
    """It has its own origin, and cuts off whatever a font draws wider than we reckoned."""
    return element("svg", *children, x=x, y=y, width=width, height=height)


def ems(words: str) -> float:
    """About how wide they are in Arial, in multiples of the font's size."""
    return sum(map(_letter_ems, words))


def _letter_ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "MW@" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    if letter in " fijlrtI.,:;!'-()":
        return 0.3
    return 0.83 if letter in "mw…" else 0.72 if letter.isupper() else 0.56


def cut(words: str, room: float) -> str:
    """`room` is in ems."""
    if ems(words) <= room:
        return words
    return words[: _fitting(words, room - ems("…"))].rstrip() + "…"


def wrapped(words: str, room: float, most: int) -> list[str]:
    """Lines end at a space or a hyphen where they can. The last one is cut."""
    lines: list[str] = []
    while ems(words) > room and len(lines) < most - 1:
        end = _fitting(words, room)
        end = max(words.rfind(" ", 0, end + 1), words.rfind("-", 0, end)) + 1 or end
        lines.append(words[:end].rstrip())
        words = words[end:].lstrip()
    return [*lines, cut(words, room)]


def _fitting(words: str, room: float) -> int:
    for count, letter in enumerate(words):
        if (room := room - _letter_ems(letter)) < 0:
            return count
    return len(words)
