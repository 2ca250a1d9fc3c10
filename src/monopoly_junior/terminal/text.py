"""Keeps users' text from acting on the terminal."""

import re

# Control characters, line breaks, lone surrogates, and marks that reorder the text around them.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    return _ACTIVE.sub("\ufffd", text)
