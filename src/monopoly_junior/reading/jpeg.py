"""Checks a JPEG by its segments, without decoding it, and keeps only those that show it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from monopoly_junior.language.errors import MalformedInput

_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN, _QUANTISING, _HUFFMAN, _RESTARTS, _COMMENT = 0xDA, 0xDB, 0xC4, 0xDD, 0xFE
# Baseline, extended and progressive: the kinds that every browser shows.
_FRAMES = (0xC0, 0xC1, 0xC2)
_APPLICATIONS = range(0xE0, 0xF0)
# These two say how colours are coded. Each is written afresh, since either can hold more.
_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_ADOBE = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00"
# A progressive photo has about thirty. Thousands of scans would hold up whoever decodes them.
_MOST_SEGMENTS = 200
_MARKER = re.compile(rb"\xff+([^\x00\xff])")
_AFTER_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")


class Jpeg(NamedTuple):
    content: bytes
    width: int
    height: int


class _Segment(NamedTuple):
    marker: int
    body: bytes
    whole: bytes


def bare_jpeg(content: bytes) -> Jpeg:
    """The same picture, less its EXIF, XMP, thumbnails, comments and whatever follows its end."""
    if not content.startswith(_START):
        raise MalformedInput("not_jpeg")
    kept: list[bytes] = []
    seen: set[int] = set()
    size = None
    for marker, body, whole in _segments(content):
        if marker in _APPLICATIONS or marker == _COMMENT:
            kept.append(_colour_coding(marker, body))
            continue
        if marker in _FRAMES and size is None:
            size = _frame_size(body)
        elif marker not in (_QUANTISING, _HUFFMAN, _RESTARTS) and not (marker == _SCAN and size):
            raise MalformedInput("broken_jpeg")
        seen.add(marker)
        kept.append(whole)
    if size is None or not seen >= {_QUANTISING, _SCAN}:
        raise MalformedInput("broken_jpeg")
    return Jpeg(b"".join([_START, *kept, _END]), *size)


def _segments(content: bytes) -> Iterator[_Segment]:
    """Each segment up to the end marker. A scan's `whole` includes the pixels that follow it."""
    place = len(_START)
    for _ in range(_MOST_SEGMENTS):
        if not (found := _MARKER.match(content, place)):
            break
        marker, start = found[1][0], found.end()
        if marker == _END[1]:
            return
        place = start + int.from_bytes(content[start : start + 2], "big")
        if not start + 2 <= place <= len(content):
            break
        body = content[start + 2 : place]
        if marker == _SCAN:
            if not (after := _AFTER_SCAN.search(content, place)):
                break
            place = after.start()
        yield _Segment(marker, body, content[start - 2 : place])
    raise MalformedInput("broken_jpeg")


def _frame_size(body: bytes) -> tuple[int, int]:
    """A frame holds its bits to a sample, height, width, and three bytes for each colour."""
    height, width = int.from_bytes(body[1:3], "big"), int.from_bytes(body[3:5], "big")
    colours = (len(body) - 6) / 3
    if not (colours in (1, 3, 4) and body[5] == colours and body[0] == 8 and width and height):
        raise MalformedInput("broken_jpeg")
    return width, height


def _colour_coding(marker: int, body: bytes) -> bytes:
    if marker == _JFIF[1] and body.startswith(b"JFIF\x00"):
        return _JFIF
    if marker == _ADOBE[1] and body.startswith(b"Adobe") and len(body) >= 12:
        return _ADOBE + body[11:12]
    return b""
