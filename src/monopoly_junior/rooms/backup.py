"""The files that carry games between devices: a backup of everything, or one game's record."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.record import MAX_FILE_BYTES, Record, record_from_json
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks, files
from monopoly_junior.reading.text import inert_json
from monopoly_junior.rooms import codes, documents, messages
from monopoly_junior.rooms.attempt_documents import attempts_from_json, attempts_to_json
from monopoly_junior.rooms.attempts import Attempt
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.profile_documents import profile_to_json, profiles_from_json
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.seating import Seat

FORMAT = 2
_ROWS_AT_ONCE, _ROWS_OF_ANY_GAME = 1000, 10


class Contents(NamedTuple):
    """Each room's id stands for what it holds. Only a backup has more than rooms."""

    rooms: list[Room]
    preferences: dict[str, object] | None = None
    profiles: tuple[Profile, ...] = ()
    attempts: tuple[Attempt, ...] = ()

    def in_parts(self) -> Iterator["Contents"]:
        """Each is quick to store. The profiles come first, and then the games from the last."""
        yield Contents([], self.preferences, self.profiles)
        rooms, rows = list[Room](), 0
        for room in reversed(self.rooms):
            rooms.insert(0, room)
            rows += _ROWS_OF_ANY_GAME + room.version + len(room.practice)
            if rows >= _ROWS_AT_ONCE or room is self.rooms[0]:
                yield Contents(rooms)
                rooms, rows = [], 0
        for start in range(0, len(self.attempts), _ROWS_AT_ONCE):
            yield Contents([], attempts=self.attempts[start : start + _ROWS_AT_ONCE])


class Limits(NamedTuple):
    """For a server, which others share."""

    size: int = messages.MOST_UPLOAD_BYTES
    games: int = 1000
    actions: int = 100_000

    def exceeded(self) -> MalformedInput:
        kilobytes = self.size // 1000
        return MalformedInput("too_much", size=kilobytes, games=self.games, actions=self.actions)


def to_text(
    rooms: Iterable[Room],
    preferences: object,
    profiles: Iterable[Profile],
    attempts: Iterable[Attempt] = (),
) -> str:
    """JSON with one profile, game or run of attempts to a line."""

    def line(value: object) -> str:
        return inert_json(json.dumps(value, separators=(",", ":")))

    games = ",\n".join(line(documents.game_to_json(room)) for room in rooms)
    children = ",\n".join(line(profile_to_json(profile)) for profile in profiles)
    head = f'"format":{FORMAT},\n"preferences":{line(preferences)}'
    tried = ",\n".join(map(line, attempts_to_json(attempts)))
    head += f',\n"profiles":[\n{children}\n],\n"attempts":[\n{tried}\n]'
    return f'{{{head},\n"games":[\n{games}\n]}}\n'


def read(name: str, content: bytes, now: float, limits: Limits | None = None) -> Contents:
    """Replays every game, so that a damaged file is refused before anything is stored."""
    with at("file", file=name):
        if limits and len(content) > limits.size:
            raise limits.exceeded()
        given = checks.mapping(files.parse_json(files.decode(content, MAX_FILE_BYTES)))
        if "games" in given and "actions" not in given:
            return _backup(given, limits)
        record = record_from_json(given)
        _check_size([record], limits)
        room = _playable(documents.room_of(record, now))
        return Contents([room._replace(id=codes.hashed(json.dumps(given)))])


def _backup(given: Mapping[str, object], limits: Limits | None) -> Contents:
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
    records, rooms = [], {}
    for number, game in enumerate(games, 1):
        with at("game", number=number):
            records.append(documents.record_in(game))
    _check_size(records, limits)
    for number, (game, record) in enumerate(zip(games, records, strict=True), 1):
        with at("game", number=number):
            room = _playable(documents.game_from_json(game, record))
        rooms[room.created, room.updated] = room._replace(id=f"{room.created} {room.updated}")
    return Contents([*rooms.values()], preferences, profiles, attempts)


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
    """A game must wait for a person, so one that bots left unfinished gives them its first car."""
    if room.status == "over":
        return room
    if all(player.bot for player in room.players):
        first, *others = room.players
        seating = room.seating.with_seat(0, Seat(person=HOST))
        return room._replace(players=(replace(first, bot=None), *others), seating=seating)
    return room._replace(seating=room.seating.checked())
