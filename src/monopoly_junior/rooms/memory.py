"""A Store that keeps everything in memory, and so loses it at exit."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from monopoly_junior.engine.players import player_to_json
from monopoly_junior.rooms import views
from monopoly_junior.rooms.attempt_pages import AttemptPages
from monopoly_junior.rooms.attempts import DeleteAttempts, MoveAttempts, NewAttempts
from monopoly_junior.rooms.classrooms.model import Classroom
from monopoly_junior.rooms.household import Household, tablet_host
from monopoly_junior.rooms.messages import Listed
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.shelf.model import Content, Holder
from monopoly_junior.rooms.shelf.pages import ShelfPages
from monopoly_junior.rooms.store import (
    LISTED_GAMES,
    Change,
    ClassroomChange,
    Conflict,
    ForgetIdle,
    Hold,
    HouseholdChange,
    NewPreferences,
    ParkChange,
    RoomChange,
)

Kept = TypeVar("Kept", Room, Household, Classroom)


class SearchingStore(AttemptPages, ShelfPages):
    """For a Store with so few households that it needs no index of them."""

    @abstractmethod
    def _find(self, fits: Callable[[Household], bool]) -> Household | None: ...

    @abstractmethod
    def _all_listed(self, device: str | None) -> list[Listed]:
        """As `list_games`, but not cut short."""

    @abstractmethod
    def household(self, household: str) -> Household | None: ...

    @abstractmethod
    def games_of(self, household: str) -> list[str]: ...

    def list_games(self, device: str | None) -> list[Listed]:
        return self._all_listed(device)[: LISTED_GAMES if device else None]

    def _all_classrooms(self) -> Collection[Classroom]:
        """Only a server has any."""
        return ()

    def classroom(self, classroom: str) -> Classroom | None:
        return next((each for each in self._all_classrooms() if each.id == classroom), None)

    def classroom_with_code(self, code: str) -> Classroom | None:
        return next((each for each in self._all_classrooms() if each.code == code), None)

    def classroom_with_key(self, key: str) -> Classroom | None:
        return next((each for each in self._all_classrooms() if each.key == key), None)

    def classrooms_of(self, device: str | None) -> list[Classroom]:
        every = self._all_classrooms()
        return [c for c in every if device is None or device in c.teachers or c.tablet(device)]

    def idle_classrooms(self, cutoff: float) -> list[str]:
        return [each.id for each in self._all_classrooms() if each.updated < cutoff]

    def _needs_preferences(self, device: str) -> bool:
        household = self.household_hosted_by(device)
        keeps = household and (household.roster.profiles or self.parks(household.id))
        return bool(keeps or self.list_games(device))

    def _is_forgotten(self, household: Household, cutoff: float) -> bool:
        id = household.id
        return household.is_idle(cutoff) and not (self.games_of(id) or self.parks(id))

    def idle_shelves(self, cutoff: float) -> list[str]:
        with_parks = {key.partition("/")[0] for key in self._keys_under("park/")}
        households = filter(None, map(self.household, sorted(with_parks)))
        return [h.id for h in households if h.updated < cutoff and not self.games_of(h.id)]

    def pictures_owned_by(self, household: str) -> list[tuple[str, Content]]:
        holders = [park.holder for park in self.parks(household)]
        holders += (Holder("game", game) for game in self.games_of(household))
        return [*dict.fromkeys(each for h in holders for each in self.pictures_of(h).items())]

    def picture_seen_by(self, device: str, id: str) -> str | None:
        found = (self.pictures_of(holder).get(id) for holder in self._holders_seen_by(device))
        return next((content.digest for content in found if content), None)

    def _holders_seen_by(self, device: str) -> Iterator[Holder]:
        if own := self.household_hosted_by(device):
            yield from (park.holder for park in self.parks(own.id))
        class_games = []
        for classroom in self.classrooms_of(device):
            teaches = device in classroom.teachers
            tablets = [t for t in classroom.tablets if teaches or t.device == device]
            if teaches or tablets[0].admitted:
                yield Holder("lesson", classroom.id)
            for tablet in tablets:
                if household := self.household_hosted_by(tablet_host(tablet.device, classroom.id)):
                    class_games += self.games_of(household.id)
        games = [game["id"] for game in self._all_listed(device)] + class_games
        yield from (Holder("game", game) for game in games)

    def household_hosted_by(self, device: str) -> Household | None:
        return self._find(lambda each: each.host == device)

    def household_with_code(self, code: str) -> Household | None:
        return self._find(lambda each: code in each.codes)

    def household_with_link(self, token: str) -> Household | None:
        return self._find(lambda each: bool(each.link and each.link.token == token))


class MemoryStore(SearchingStore):
    is_waiting = False

    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._households: dict[str, Household] = {}
        self._classrooms: dict[str, Classroom] = {}
        self._preferences: dict[str, NewPreferences] = {}
        self._texts: dict[str, str] = {}

    @property
    def _pages(self) -> dict[str, str]:
        return self._texts

    def _put(self, key: str, text: str | None) -> None:
        """A new dictionary, so that a transaction need not copy the old one."""
        self._texts = {**self._texts, key: text or ""}
        if text is None:
            del self._texts[key]

    @contextmanager
    def transaction(self, games: Collection[str] = ()) -> Iterator[None]:
        before = {**self._rooms}, {**self._households}, {**self._preferences}
        classrooms = {**self._classrooms}
        texts = self._texts
        try:
            yield
        except BaseException:
            self._texts = texts
            self._rooms, self._households, self._preferences = before
            self._classrooms = classrooms
            raise

    def write(self, change: Change) -> None:
        match change:
            case RoomChange():
                _swap(self._rooms, change.before, change.after)
                if change.before and not change.after:
                    self._release(Holder("game", change.before.id))
            case HouseholdChange(before, after):
                _swap(self._households, before, after)
                if after:
                    self._check_unique(after)
            case ClassroomChange(before, after):
                _swap(self._classrooms, before, after)
                if before and not after:
                    self._release(Holder("lesson", before.id))
            case ParkChange():
                self._change_park(change)
            case Hold():
                self._hold(change)
            case NewPreferences():
                self._preferences[change.device] = change
            case NewAttempts() | MoveAttempts() | DeleteAttempts():
                self._change_attempts(change)
            case ForgetIdle(cutoff):
                self._forget_idle(cutoff)

    def room(self, game: str) -> Room | None:
        return self._rooms.get(game)

    def household(self, household: str) -> Household | None:
        found = self._households.get(household)
        classroom = self._classrooms.get(found.classroom or "") if found else None
        if found and classroom and found.roster is not classroom.roster:
            found = self._households[household] = replace(found, roster=classroom.roster)
        return found

    def _all_classrooms(self) -> Collection[Classroom]:
        return self._classrooms.values()

    def games_of(self, household: str) -> list[str]:
        rooms = (room for room in self._rooms.values() if room.household == household)
        return [room.id for room in sorted(rooms, key=lambda room: -room.created)]

    def games_about(self, household: str, profile: Profile) -> list[str]:
        def is_about(room: Room) -> bool:
            seats = zip(room.seating.seats, room.players, strict=True)
            return any(profile.is_meant_by(seat.profile, player.name) for seat, player in seats)

        return [game for game in self.games_of(household) if is_about(self._rooms[game])]

    def _all_listed(self, device: str | None) -> list[Listed]:
        listed: list[Listed] = []
        for room in sorted(self._rooms.values(), key=lambda room: -room.updated):
            household = self._households[room.household]
            who = household.number_of(device) if device and not household.classroom else None
            if device is None or room.seating.has(who):
                players = [player_to_json(player) for player in room.players]
                kept = {"players": players, **views.label(room)}
                over, host = room.status == "over", household.host == device
                listed.append(views.listed(room.id, over, room.updated, host, kept))
        return listed

    def idle_games(self, cutoff: float, most: int) -> list[str]:
        return [room.id for room in self._rooms.values() if room.updated < cutoff][:most]

    def preferences(self, device: str) -> str | None:
        kept = self._preferences.get(device)
        return kept.text if kept else None

    def _find(self, fits: Callable[[Household], bool]) -> Household | None:
        found = next(filter(fits, self._households.values()), None)
        return self.household(found.id) if found else None

    def _check_unique(self, new: Household) -> None:
        for other in self._households.values():
            if other is not new and (other.host == new.host or {*other.codes} & {*new.codes}):
                raise Conflict

    def _forget_idle(self, cutoff: float) -> None:
        for household in [*self._households.values()]:
            if self._is_forgotten(household, cutoff):
                del self._households[household.id]
                self._change_attempts(DeleteAttempts(household.id))
        for device, _, updated in [*self._preferences.values()]:
            if updated < cutoff and not self._needs_preferences(device):
                del self._preferences[device]


def _swap(kept: dict[str, Kept], before: Kept | None, after: Kept | None) -> None:
    either = before or after
    assert either
    if kept.pop(either.id, None) is not before:
        raise Conflict
    if after:
        kept[after.id] = after
