"""Keeps users' text from acting on a terminal, or on the text around it."""

import json
import re

# They only hint at a direction, and come along unseen when a name is pasted.
_HINTS = "\u061c\u200e\u200f"
# Control characters, line breaks, lone surrogates, and marks that reorder the text around them.
_ACTIVE = re.compile(f"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff{_HINTS}]")


def inert(text: str) -> str:
    return _ACTIVE.sub(lambda found: "" if found[0] in _HINTS else "\ufffd", text)


def inert_json(line: str) -> str:
    """For one line of JSON, which can spell such characters out, and so loses nothing."""
    return _ACTIVE.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


def json_text(data: object, levels: int) -> str:
    """For a file: the first `levels` have an entry to a line, and what is deeper has no spaces."""

    def written(value: object, depth: int) -> str:
        if depth == levels or not value or not isinstance(value, dict | list):
            return inert_json(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
        if isinstance(value, dict):
            ends = "{}"
            lines = [f"{written(key, levels)}: {written(value[key], depth + 1)}" for key in value]
        else:
            ends, lines = "[]", [written(each, depth + 1) for each in value]
        margin = "\n" + "  " * depth
        return ends[0] + ",".join(f"{margin}  {line}" for line in lines) + margin + ends[1]

    return written(data, 0) + "\n"


def excerpt(text: str, most: int = 40) -> str:
    """Text to quote in a message."""
    return inert(shortened(text, most))


def shortened(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[:most] + "…"
