"""The JSON of long answers, in pieces that are each quick to make."""

import json
from collections.abc import Generator, Iterable, Iterator
from itertools import islice

from monopoly_junior.engine.record import Record, record_to_text
from monopoly_junior.engine.rules.actions import action_to_json
from monopoly_junior.rooms import catching_up, views
from monopoly_junior.rooms.messages import GameEvent
from monopoly_junior.rooms.pausing import Outcome
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.shelf import parts
from monopoly_junior.rooms.shelf.model import Content, Pictures
from monopoly_junior.server.encoding import encode

_AT_ONCE = 50


def _parted(pieces: Iterable[bytes], comma: bytes) -> Iterator[bytes]:
    for index, piece in enumerate(pieces):
        yield comma + piece if index else piece


def _listed(events: Iterator[GameEvent]) -> Iterator[bytes]:
    some = iter(lambda: [*islice(events, _AT_ONCE)], [])
    yield b"["
    yield from _parted((encode(each)[1:-1] for each in some), b",")
    yield b"]"


def one_by_one(messages: Iterable[object]) -> Iterator[bytes]:
    yield b"["
    yield from _parted(map(encode, messages), b",")
    yield b"]"


def file(its_parts: Iterable[parts.Part]) -> Iterator[bytes | Content]:
    return (part.encode() if isinstance(part, str) else part for part in its_parts)


def game_with_events(room: Room, since: int) -> Iterator[bytes]:
    yield encode(views.game(room)).removesuffix(b"}") + b',"events":'
    yield from _listed(views.events_since(room, since))
    yield b"}"


def story(room: Room, until: int, most: int) -> Iterator[bytes]:
    yield from _listed((yield from _nothing_until(catching_up.story(room, until, most))))


def outcome(work: Generator[None, None, object]) -> Iterator[bytes]:
    yield encode((yield from _nothing_until(work)))


def _nothing_until(work: Generator[None, None, Outcome]) -> Generator[bytes, None, Outcome]:
    try:
        while True:
            next(work)
            yield b""
    except StopIteration as done:
        result: Outcome = done.value
        return result


def record(room: Room, pictures: Pictures) -> Iterator[bytes | Content]:
    """The same text as `record_to_text` gives. No string in it can hold a new line."""
    history, opening = room.history, '\n  "actions": ['
    bare = Record(room.table.setup, room.players, (), history.notes)
    head, _, tail = record_to_text(parts.record_with_blanks(bare)).partition(opening)
    chapters = ([*map(action_to_json, actions)] for _, actions in history.chapters if actions)
    yield from file(parts.in_parts(head + opening, pictures))
    yield from _parted((json.dumps(each)[1:-1].encode() for each in chapters), b", ")
    yield tail.encode()
