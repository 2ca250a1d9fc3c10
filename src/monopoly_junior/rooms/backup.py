"""The files that carry games between devices: a backup of everything, or one game's record."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.record import MAX_FILE_BYTES, Record, record_from_json
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks, files
from monopoly_junior.reading.text import inert_json
from monopoly_junior.rooms import codes, documents, messages, sitting
from monopoly_junior.rooms.attempt_documents import attempts_from_json, attempts_to_json
from monopoly_junior.rooms.attempts import Attempt
from monopoly_junior.rooms.profile_documents import profile_to_json, profiles_from_json
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.shelf import documents as shelf
from monopoly_junior.rooms.shelf import naming
from monopoly_junior.rooms.shelf.model import (
    MOST_PARKS,
    Content,
    Pictures,
    contents_of,
    size_of,
)
from monopoly_junior.rooms.shelf.parks import Parcel
from monopoly_junior.rooms.shelf.parts import Part

FORMAT = 3
_ROWS_AT_ONCE, _ROWS_OF_ANY_GAME = 1000, 10
# As many bytes of a picture take as long to store as a row.
_ROW_BYTES = 1000


class Contents(NamedTuple):
    """Each room's id stands for what it holds. Only a backup has more than rooms.

    `pictures` are each room's, by its id.
    """

    rooms: list[Room]
    preferences: dict[str, object] | None = None
    profiles: tuple[Profile, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    parks: tuple[Parcel, ...] = ()
    pictures: Mapping[str, Pictures] = {}

    def with_free_ids(self, taken: naming.Taken) -> "Contents":
        """No id then stands for two pictures. A game that had such a one is replayed."""
        parks = tuple(park.with_free_ids(taken) for park in self.parks)
        rooms, pictures = [], {}
        for room in self.rooms:
            named, held = room.table.setup.edition, self.pictures.get(room.id, {})
            edition, pictures[room.id] = naming.with_free_ids(named, held, taken)
            rooms.append(room if edition is named else documents.with_edition(room, edition))
        return self._replace(rooms=rooms, parks=parks, pictures=pictures)

    def in_parts(self) -> Iterator["Contents"]:
        """Each is quick to store. The profiles come first, and then the games from the last."""
        yield Contents([], self.preferences, self.profiles)
        stored: set[Content] = set()
        for park in self.parks:
            stored.update(park.pictures.values())
            yield Contents([], parks=(park,))
        rooms, rows = list[Room](), 0
        for room in reversed(self.rooms):
            rooms.insert(0, room)
            rows += _ROWS_OF_ANY_GAME + room.version + len(room.practice)
            held = {*self.pictures.get(room.id, {}).values()}
            rows += len(held) + size_of(held - stored) // _ROW_BYTES
            stored |= held
            if rows >= _ROWS_AT_ONCE or room is self.rooms[0]:
                yield Contents(rooms, pictures=self.pictures)
                rooms, rows = [], 0
        for start in range(0, len(self.attempts), _ROWS_AT_ONCE):
            yield Contents([], attempts=self.attempts[start : start + _ROWS_AT_ONCE])


class Limits(NamedTuple):
    """For a server, which others share. `size` leaves out a backup's pictures."""

    size: int = 8_000_000
    games: int = 1000
    actions: int = 100_000

    def exceeded(self) -> MalformedInput:
        kilobytes = self.size // 1000
        return MalformedInput("too_much", size=kilobytes, games=self.games, actions=self.actions)


def of(
    games: Sequence[tuple[Room, Pictures]],
    preferences: dict[str, object],
    profiles: Iterable[Profile],
    attempts: Iterable[Attempt] = (),
    parks: Iterable[Parcel] = (),
) -> Contents:
    rooms, pictures = [room for room, _ in games], {room.id: held for room, held in games}
    return Contents(rooms, preferences, (*profiles,), (*attempts,), (*parks,), pictures)


def to_parts(contents: Contents) -> list[Part]:
    """JSON with one picture, profile, park, game or run of attempts to a line."""

    def line(value: object) -> str:
        return inert_json(json.dumps(value, separators=(",", ":")))

    def listed(key: str, values: Iterable[object]) -> str:
        lines = ",\n".join(map(line, values))
        return f',\n"{key}":[\n{lines}\n]'

    def game(room: Room) -> object:
        held = contents.pictures.get(room.id, {})
        return documents.game_to_json(room) | shelf.held_to_json(held, places)

    holders = (*(park.pictures for park in contents.parks), *contents.pictures.values())
    each_once = dict.fromkeys(held[id] for held in holders for id in sorted(held))
    places = {content: place for place, content in enumerate(each_once)}
    # The oldest format that can hold it, so that earlier releases read all that they can.
    is_newer = contents.parks or places or documents.has_town(contents.rooms, contents.profiles)
    parts: list[Part] = [f'{{"format":{FORMAT if is_newer else 2}']
    for content, place in places.items():
        parts += ",\n" if place else ',\n"pictures":[\n', content
    parts += "\n]" if places else "", f',\n"preferences":{line(contents.preferences)}'
    parts.append(listed("profiles", map(profile_to_json, contents.profiles)))
    parts.append(listed("attempts", attempts_to_json(contents.attempts)))
    if contents.parks:
        parts.append(listed("parks", (shelf.park_to_json(p, places) for p in contents.parks)))
    return [*parts, listed("games", map(game, contents.rooms)), "}\n"]


def read(name: str, content: bytes, now: float, limits: Limits | None = None) -> Contents:
    """Replays every game, so that a damaged file is refused before anything is stored."""
    with at("file", file=name):
        if len(content) > messages.MOST_UPLOAD_BYTES:
            raise MalformedInput("too_big", most=messages.MOST_UPLOAD_BYTES // 1000)
        pictures, content = shelf.parted(content)
        if limits and len(content) > limits.size:
            raise limits.exceeded()
        given = checks.mapping(files.parse_json(files.decode(content, MAX_FILE_BYTES)))
        if "games" in given and "actions" not in given:
            return _backup(given, pictures, limits)
        record = record_from_json(given)
        _check_size([record], limits)
        room = _playable(documents.room_of(record, now))
        id, held = codes.hashed(json.dumps(given)), contents_of(record.setup.edition.pictures)
        return Contents([room._replace(id=id)], pictures={id: held})


def _backup(
    given: Mapping[str, object], lines: Sequence[memoryview], limits: Limits | None
) -> Contents:
    with at("key", key="format"):
        checks.format_version(given.get("format"), FORMAT)
    with at("key", key="preferences"):
        preferences = _preferences(given.get("preferences", {}))
    with at("key", key="profiles"):
        profiles = profiles_from_json(given.get("profiles", []))
    with at("key", key="attempts"):
        attempts = attempts_from_json(given.get("attempts", []))
    with at("key", key="games"):
        games = checks.listing(given["games"])
    if limits and len(games) > limits.games:
        raise limits.exceeded()
    with at("key", key="pictures"):
        contents = shelf.contents_from_json(lines, given.get("pictures", []))
    parks = _parks(given.get("parks", []), contents, limits)
    records, rooms, pictures = [], {}, {}
    for number, game in enumerate(games, 1):
        with at("game", number=number):
            records.append(documents.record_in(game))
    _check_size(records, limits)
    for number, (game, record) in enumerate(zip(games, records, strict=True), 1):
        with at("game", number=number):
            room = _playable(documents.game_from_json(game, record))
            id = f"{room.created} {room.updated}"
            pictures[id] = shelf.held_from_json(game, record.setup.edition, contents)
        rooms[room.created, room.updated] = room._replace(id=id)
    return Contents([*rooms.values()], preferences, profiles, attempts, parks, pictures)


def _parks(value: object, contents: Sequence[Content], limits: Limits | None) -> tuple[Parcel, ...]:
    with at("key", key="parks"):
        listed = checks.listing(value)
    if limits and len(listed) > MOST_PARKS:
        raise MalformedInput("too_many_parks", most=MOST_PARKS)
    parks = []
    for number, park in enumerate(listed, 1):
        with at("park", number=number):
            parks.append(shelf.park_from_json(park, contents))
    return tuple(parks)


def _preferences(value: object) -> dict[str, object]:
    """The client checks what they mean, but for the park, which only the engine can."""
    given = {**checks.mapping(value)}
    try:
        json.dumps(given, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise MalformedInput("not_settings") from None
    setup = given.get("setup")
    if isinstance(setup, dict) and setup.get("park"):
        with at("key", key="park"):
            reader.from_record(setup["park"])
    return given


def _check_size(records: list[Record], limits: Limits | None) -> None:
    if limits and sum(len(record.actions) for record in records) > limits.actions:
        raise limits.exceeded()


def _playable(room: Room) -> Room:
    if room.status == "over":
        return room
    # The car that is to move, so that opening a record adds no moves to it.
    room = sitting.with_a_person(room, room.table.seat)
    return room._replace(seating=room.seating.checked())
