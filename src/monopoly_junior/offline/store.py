"""A Store of texts by key, which the worker copies to and from the browser's storage.

That storage cannot be waited for in the middle of a command. So the worker opens its transaction
first, brings `texts` up to date, runs the command, and then writes out `take_written()`.

Pictures are never among the `texts`. A request that needs some is run again with them as `lent`.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

from monopoly_junior.language.errors import Problem
from monopoly_junior.offline import stored
from monopoly_junior.rooms import views
from monopoly_junior.rooms.attempts import DeleteAttempts, MoveAttempts, NewAttempts
from monopoly_junior.rooms.household import HOST, Household
from monopoly_junior.rooms.memory import SearchingStore
from monopoly_junior.rooms.messages import Listed
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.shelf.model import Holder
from monopoly_junior.rooms.store import (
    Change,
    Conflict,
    ForgetIdle,
    Hold,
    HouseholdChange,
    NewPreferences,
    ParkChange,
    RoomChange,
)

_household = lru_cache(16)(stored.household_from_text)


class Wanted(Exception):
    """The request needs the texts of these keys."""

    def __init__(self, keys: list[str]) -> None:
        super().__init__()
        self.keys = keys


class TextStore(SearchingStore):
    is_waiting = False

    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = texts
        # With None for a picture that storage does not have.
        self.lent: dict[str, str | None] = {}
        self._written: dict[str, str | None] = {}
        # Replaying a game is slow, so the room is kept with the text that it stands for.
        self._rooms: dict[str, tuple[str, Room]] = {}

    def take_written(self) -> dict[str, str | None]:
        """What has changed since the last time, with None for what is gone."""
        written, self._written = self._written, {}
        return written

    @contextmanager
    def transaction(self, games: Collection[str] = ()) -> Iterator[None]:
        texts, written = {**self.texts}, {**self._written}
        try:
            yield
        except BaseException:
            self.texts.clear()
            self.texts.update(texts)
            self._written = written
            raise

    def write(self, change: Change) -> None:
        match change:
            case RoomChange(before, after):
                self._write_room(before, after)
            case HouseholdChange(before, after):
                self._write_household(before, after)
            case ParkChange():
                self._change_park(change)
            case Hold():
                self._hold(change)
            case NewPreferences(device, text, updated):
                content = stored.to_text(device=device, text=text, updated=updated)
                self._put(f"preferences/{device}", content)
            case NewAttempts() | MoveAttempts() | DeleteAttempts():
                self._change_attempts(change)
            case ForgetIdle(cutoff):
                self._forget_idle(cutoff)

    def drop_unreadable(self, game: str) -> None:
        """A change needs the room as it was, which this one cannot give."""
        self._put(f"game/{game}", None)
        self._release(Holder("game", game))

    def room(self, game: str) -> Room | None:
        text = self.texts.get(f"game/{game}")
        if text is None:
            return None
        if game not in self._rooms or self._rooms[game][0] != text:
            self._rooms[game] = text, stored.room_from_text(text)
        return self._rooms[game][1]

    def household(self, household: str) -> Household | None:
        text = self.texts.get(f"household/{household}")
        return _household(text) if text else None

    def games_of(self, household: str) -> list[str]:
        games = (game for game in self._all("game") if game["household"] == household)
        return [game["id"] for game in sorted(games, key=lambda game: -game["created"])]

    def games_about(self, household: str, profile: Profile) -> list[str]:
        def is_about(game: Any) -> bool:
            players = game["record"]["players"]
            seats = zip(game.get("seats") or [{}] * len(players), players, strict=False)
            return any(profile.is_meant_by(s.get("profile"), p.get("name")) for s, p in seats)

        theirs = (game for game in self._all("game") if game["household"] == household)
        return [game["id"] for game in theirs if is_about(game)]

    def _all_listed(self, device: str | None) -> list[Listed]:
        listed: list[Listed] = []
        for game in sorted(self._all("game"), key=lambda game: -game["updated"]):
            household = self.household(game["household"])
            who = household.number_of(device) if household and device else None
            if device is None or who in (HOST, *game["guests"]):
                kept = {**game, "players": game["record"]["players"]}
                listed.append(
                    views.listed(game["id"], game["over"], game["updated"], who == HOST, kept)
                )
        return listed

    def idle_games(self, cutoff: float, most: int) -> list[str]:
        return [game["id"] for game in self._all("game") if game["updated"] < cutoff][:most]

    def preferences(self, device: str) -> str | None:
        text = self.texts.get(f"preferences/{device}")
        return stored.from_text("preferences", text)["text"] if text else None

    def picture_texts(self, digests: Collection[str]) -> dict[str, str]:
        at_hand, keys = self.lent | self._written, {d: f"picture/{d}" for d in digests}
        if lacking := [key for key in keys.values() if key not in at_hand]:
            raise Wanted(lacking)
        return {digest: text for digest, key in keys.items() if (text := at_hand[key])}

    @property
    def _pages(self) -> dict[str, str]:
        return self.texts

    def _put(self, key: str, text: str | None) -> None:
        self._written[key] = text
        if key.startswith("picture/"):
            return
        if text is None:
            del self.texts[key]
        else:
            self.texts[key] = text

    def _all(self, kind: str) -> Iterator[Any]:
        """One that cannot be read is left as it is, and hides no other."""
        for key, text in [*self.texts.items()]:
            if key.startswith(f"{kind}/"):
                with suppress(Problem):
                    yield stored.from_text(kind, text)

    def _find(self, fits: Callable[[Household], bool]) -> Household | None:
        households = (self.household(each["id"]) for each in self._all("household"))
        return next(filter(fits, filter(None, households)), None)

    def _write_room(self, before: Room | None, after: Room | None) -> None:
        room = before or after
        assert room
        if self.room(room.id) != before:
            raise Conflict
        text = after and stored.room_to_text(after)
        self._put(f"game/{room.id}", text)
        self._rooms.pop(room.id, None)
        if after and text:
            self._rooms[room.id] = text, after
        else:
            self._release(Holder("game", room.id))

    def _write_household(self, before: Household | None, after: Household | None) -> None:
        either = before or after
        assert either
        if self.household(either.id) != before or (after and self._clashes(after)):
            raise Conflict
        self._put(f"household/{either.id}", stored.household_to_text(after) if after else None)

    def _clashes(self, new: Household) -> bool:
        holders = [self.household_hosted_by(new.host), *map(self.household_with_code, new.codes)]
        return any(holder and holder.id != new.id for holder in holders)

    def _forget_idle(self, cutoff: float) -> None:
        for each in self._all("household"):
            household = self.household(each["id"])
            if household and self._is_forgotten(household, cutoff):
                self._put(f"household/{household.id}", None)
                self._change_attempts(DeleteAttempts(household.id))
        for kept in self._all("preferences"):
            if kept["updated"] < cutoff and not self._needs_preferences(kept["device"]):
                self._put(f"preferences/{kept['device']}", None)
