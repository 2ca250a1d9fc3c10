"""The Store on SQL. Memory is a cache, which each transaction checks with one statement."""

import secrets
from collections import OrderedDict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Generic, TypeVar

from monopoly_junior.rooms import codes
from monopoly_junior.rooms.attempts import (
    DeleteAttempts,
    MoveAttempts,
    NewAttempts,
)
from monopoly_junior.rooms.classrooms.model import Classroom
from monopoly_junior.rooms.household import Household
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.shelf.model import Holder
from monopoly_junior.rooms.store import (
    Change,
    ClassroomChange,
    ForgetIdle,
    Hold,
    HouseholdChange,
    NewPreferences,
    ParkChange,
    RoomChange,
    StillReading,
    StoreError,
    TrialWrite,
)
from monopoly_junior.storage import (
    across_games,
    attempt_rows,
    classroom_rows,
    household_rows,
    room_rows,
    shelf_rows,
)
from monopoly_junior.storage.database import Database
from monopoly_junior.storage.sql_queries import SqlQueries

MOST_CACHED = 12_000
# More than any move, so that it cannot fit into what a failed one has left.
_TRIAL_BYTES = 32_000

Cached = TypeVar("Cached")


class _Cache(Generic[Cached]):
    """`current` holds what this transaction has checked or written; None is known to be absent."""

    def __init__(self) -> None:
        self.kept: OrderedDict[str, Cached] = OrderedDict()
        self.current: dict[str, Cached | None] = {}

    def commit(self) -> None:
        for key, value in self.current.items():
            self.kept.pop(key, None)
            if value:
                self.kept[key] = value
        while len(self.kept) > MOST_CACHED:
            self.kept.popitem(last=False)


class SqlStore(SqlQueries):
    """Belongs to one thread at a time."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._rooms, self._households = _Cache[Room](), _Cache[Household]()
        self._classrooms = _Cache[Classroom]()
        self._caches = self._rooms, self._households, self._classrooms
        # Moves wait here, to be written together.
        self._moves: list[tuple[Room, Room]] = []
        self._announcements: list[str] = []
        # If it is set, a game with more actions to replay than this raises StillReading.
        self.most_replayed: int | None = None
        self._read_in_part: set[str] = set()
        self._has_failed = False
        # Whether this transaction deleted something about a child.
        self._must_erase = False

    @property
    def is_waiting(self) -> bool:
        return self.database.is_waiting

    @contextmanager
    def transaction(self, games: Collection[str] = ()) -> Iterator[None]:
        self.database.begin()
        try:
            self._check(games)
            yield
            self._db.announce(self._announcements)
            self.database.commit()
            for cache in self._caches:
                cache.commit()
            if self._must_erase:
                self.database.erase_traces()
        except BaseException as error:
            if isinstance(error, StoreError) and error.cause != "database_down":
                self._has_failed = True
            self.database.rollback()
            raise
        finally:
            for cache in self._caches:
                cache.current.clear()
            self._announcements.clear()
            self._moves.clear()
            self._read_in_part.clear()
            self._must_erase = False

    @property
    def _db(self) -> Database:
        """The database, with every move so far written to it."""
        if self._moves:
            moves, self._moves = self._moves, []
            room_rows.save_progress(self.database, moves)
        return self.database

    def announce(self, *words: str) -> None:
        """For other processes, if there can be any. They hear them when the transaction ends."""
        if self.database.shared:
            self._announcements += words

    def forget(self) -> None:
        """For when the database may have been swapped for a backup."""
        for cache in self._caches:
            cache.kept.clear()
            cache.current.clear()

    def write(self, change: Change) -> None:
        match change:
            case RoomChange():
                self._write_room(change.before, change.after)
            case HouseholdChange(before, after):
                self._write_household(before, after)
            case ClassroomChange(before, after):
                self._write_classroom(before, after)
            case ParkChange(before, after):
                shelf_rows.save(self._db, before, after)
                if before and not after:
                    self.write(Hold(before.holder, {}))
                    self._must_erase = True
            case Hold(holder, pictures):
                self._must_erase |= shelf_rows.hold(self._db, holder, pictures)
            case NewPreferences():
                self._db.run(
                    "INSERT INTO preferences (device, body, updated) VALUES (?, ?, ?) ON CONFLICT "
                    "(device) DO UPDATE SET body = excluded.body, updated = excluded.updated",
                    *change,
                )
            case NewAttempts() | MoveAttempts() | DeleteAttempts():
                attempt_rows.write(self._db, change)
                self._must_erase |= isinstance(change, DeleteAttempts)
            case ForgetIdle(cutoff):
                self._forget_idle(cutoff)
            case TrialWrite():
                self._try_writing()

    def _try_writing(self) -> None:
        """The bulk is random, or the database would compress it."""
        nobody, bulk = (
            secrets.token_hex(),
            secrets.token_hex(_TRIAL_BYTES if self._has_failed else 0),
        )
        # Should this one fail too, the end of the transaction takes note again.
        self._has_failed = False
        self._db.insert("preferences", "device, body, updated", [(nobody, bulk, 0)])
        self._db.run("DELETE FROM preferences WHERE device = ?", nobody)

    def _write_room(self, before: Room | None, after: Room | None) -> None:
        either = before or after
        assert either
        if not before:
            room_rows.add(self._db, either)
        elif not after:
            room_rows.delete(self._db, before)
            self.write(Hold(Holder("game", before.id), {}))
        elif after.revision == before.revision:
            self._moves.append((before, after))
        else:
            room_rows.save(self._db, before, after)
        self._rooms.current[either.id] = after
        self.announce(f"game {either.id}")

    def _write_household(self, before: Household | None, after: Household | None) -> None:
        either = before or after
        assert either
        if after:
            household_rows.save(self._db, before, after)
            self._must_erase |= either.roster.deleted != after.roster.deleted
        else:
            household_rows.delete(self._db, either)
        self._households.current[either.id] = after
        self.announce(f"household {either.id}")

    def _write_classroom(self, before: Classroom | None, after: Classroom | None) -> None:
        either = before or after
        assert either
        if after:
            classroom_rows.save(self._db, before, after)
        else:
            classroom_rows.delete(self._db, either)
            self.write(Hold(Holder("lesson", either.id), {}))
        self._must_erase |= not after or either.roster.deleted != after.roster.deleted
        self._classrooms.current[either.id] = after
        self.announce(f"classroom {either.id}")

    def _forget_idle(self, cutoff: float) -> None:
        across_games.forget_idle(self._db, cutoff)
        self._households.current.clear()

    def _check(self, games: Collection[str]) -> set[str]:
        """Marks as current what the cache has right. Gives those of the games that exist."""
        wanted = [game for game in games if codes.ID.fullmatch(game)]
        if not wanted:
            return set()
        among, values = self.database.among(wanted)
        columns = "g.id, g.version, g.revision, h.id, h.revision"
        query = f"SELECT {columns} FROM {across_games.GAMES} WHERE g.id {among}"
        rows = self._db.read(query, *values)
        for game, version, revision, household, its_revision in rows:
            room = self._rooms.kept.get(game)
            if room and room.version == version and room.revision == revision:
                self._rooms.current[game] = room
            self._check_household(household, its_revision)
        return {row[0] for row in rows}

    def _check_household(self, household: str, revision: int) -> None:
        cached = self._households.kept.get(household)
        if cached and cached.revision == revision:
            self._households.current[household] = cached

    def room(self, game: str) -> Room | None:
        current = self._rooms.current
        if game not in current and self._check([game]) and game not in current:
            current[game] = self._load(game)
        return current.get(game)

    def _load(self, game: str) -> Room:
        """What was read in part is kept like any room that has fallen behind."""
        kept = self._rooms.kept
        if game not in self._read_in_part:
            room, is_whole = room_rows.load(self._db, game, kept.get(game), self.most_replayed)
            if is_whole:
                return room
            kept[game] = room
            kept.move_to_end(game)
            self._read_in_part.add(game)
        raise StillReading

    def household(self, household: str) -> Household | None:
        if household in self._households.current:
            return self._with_class_roster(self._households.current[household])
        return self._household_where("id = ?", household)

    def household_hosted_by(self, device: str) -> Household | None:
        return self._household_where("host = ?", device)

    def household_with_code(self, code: str) -> Household | None:
        return self._household_where("id = (SELECT household FROM codes WHERE code = ?)", code)

    def household_with_link(self, token: str) -> Household | None:
        return self._household_where("link_token = ?", token)

    def _household_where(self, condition: str, value: str) -> Household | None:
        query, current = "SELECT id, revision FROM households WHERE", self._households.current
        for household, revision in self._db.read(f"{query} {condition}", value):
            self._check_household(household, revision)
            if household not in current:
                current[household] = household_rows.load(self._db, household)
            return self._with_class_roster(current[household])
        return None

    def _with_class_roster(self, household: Household | None) -> Household | None:
        classroom = household and household.classroom and self.classroom(household.classroom)
        if household and classroom and household.roster is not classroom.roster:
            household = replace(household, roster=classroom.roster)
            self._households.current[household.id] = household
        return household

    def classroom(self, classroom: str) -> Classroom | None:
        if classroom in self._classrooms.current:
            return self._classrooms.current[classroom]
        return next(self._classrooms_where("id = ?", classroom), None)

    def classroom_with_code(self, code: str) -> Classroom | None:
        return next(self._classrooms_where("code = ?", code), None)

    def classroom_with_key(self, key: str) -> Classroom | None:
        return next(self._classrooms_where("key_hash = ?", key), None)

    def classrooms_of(self, device: str | None) -> list[Classroom]:
        if device is None:
            return [*self._classrooms_where("1 = 1")]
        return [*self._classrooms_where(f"id IN ({classroom_rows.OF_DEVICE})", device, device)]

    def _classrooms_where(self, condition: str, *values: str) -> Iterator[Classroom]:
        query, cache = f"SELECT id, revision FROM classrooms WHERE {condition}", self._classrooms
        for id, revision in self._db.read(query, *values):
            found = cache.current.get(id) or cache.kept.get(id)
            if not (found and found.revision == revision):
                found = classroom_rows.load(self._db, id)
            cache.current[id] = found
            yield found
