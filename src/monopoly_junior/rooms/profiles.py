"""What is remembered of each child from one game to the next."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.rooms import codes, levels
from monopoly_junior.rooms.drivers import DRIVERS
from monopoly_junior.rooms.messages import Level, LevelChoice
from monopoly_junior.rooms.refusal import Refusal

MOST_PROFILES = 200
MOST_FOR_A_GUEST = 8
MOST_TIPS = 64
# A server that deletes idle games keeps profiles so much longer.
OUTLIVE_GAMES_SECONDS = 365 * 86400
_TIP = re.compile("[a-z0-9][a-z0-9-]{0,31}")


class Sticker(NamedTuple):
    """`game` is when the game that earned it began. Unlike its id, that survives a backup."""

    ride: str
    game: float


@dataclass(frozen=True, slots=True)
class Profile:
    """`met` are the tips that were given. `guest` is the number of the last guest to pick it."""

    id: str
    driver: str
    name: str = ""
    level: Level = "watch"
    stickers: tuple[Sticker, ...] = ()
    met: tuple[str, ...] = ()
    guest: int | None = None
    automatic: bool = False

    @property
    def chosen_level(self) -> LevelChoice:
        return "auto" if self.automatic else self.level

    def with_level(self, choice: LevelChoice) -> Self:
        return replace(self, level=levels.at_work(choice, self.level), automatic=choice == "auto")

    def is_meant_by(self, profile: object, name: object) -> bool:
        """Whether a seat is this child's. One with no profile goes by its name."""
        return profile == self.id if profile else bool(name) and name == self.name

    def with_sticker(self, sticker: Sticker) -> Self:
        if any(each.ride == sticker.ride for each in self.stickers):
            return self
        return replace(self, stickers=(*self.stickers, sticker))

    def having_met(self, tip: str) -> Self:
        if tip in self.met:
            return self
        if len(self.met) >= MOST_TIPS:
            raise Refusal("too_many_tips", most=MOST_TIPS)
        return replace(self, met=(*self.met, tip))

    def joined_with(self, copy: "Profile") -> Self:
        """Gains what a copy of it has collected elsewhere."""
        joined = replace(self, met=tuple(dict.fromkeys(self.met + copy.met))[:MOST_TIPS])
        for sticker in copy.stickers:
            joined = joined.with_sticker(sticker)
        return joined


class Pick(NamedTuple):
    """A profile that someone asks for, new or not. What is None stays as it is."""

    id: str
    driver: str | None = None
    name: str | None = None
    level: LevelChoice | None = None

    def over(self, profile: Profile) -> Profile:
        name = profile.name if self.name is None else self.name
        named = replace(profile, driver=self.driver or profile.driver, name=name)
        return named.with_level(self.level) if self.level else named


@dataclass(frozen=True, slots=True)
class Roster:
    """One owner's profiles, the oldest first. It knows nothing of what kind of owner that is.

    The latest ids that were `deleted` are kept, so that a stale screen cannot bring one back.
    """

    profiles: tuple[Profile, ...] = ()
    deleted: tuple[str, ...] = ()

    def get(self, id: str | None) -> Profile | None:
        return next((each for each in self.profiles if each.id == id), None) if id else None

    def of_guest(self, number: int) -> list[Profile]:
        return [each for each in self.profiles if each.guest == number]

    def with_profile(self, profile: Profile) -> Self:
        if self.get(profile.id):
            changed = (profile if each.id == profile.id else each for each in self.profiles)
            return replace(self, profiles=tuple(changed))
        if profile.id in self.deleted:
            raise Refusal("no_profile")
        return replace(self, profiles=(*self.profiles, profile)).no_fuller_than_allowed(self)

    def without(self, id: str) -> Self:
        left = tuple(each for each in self.profiles if each.id != id)
        deleted = tuple(dict.fromkeys((*self.deleted, id)))[-MOST_PROFILES:]
        return replace(self, profiles=left, deleted=deleted)

    def joined_with(self, others: tuple[Profile, ...]) -> Self:
        """Nothing of either is lost, and one that was deleted here comes back."""
        joined = {each.id: each for each in self.profiles}
        for other in others:
            joined[other.id] = joined.get(other.id, other).joined_with(other)
        deleted = tuple(id for id in self.deleted if id not in joined)
        return replace(self, profiles=tuple(joined.values()), deleted=deleted)

    def no_fuller_than_allowed(self, before: "Roster") -> Self:
        """One that two households overfilled, when they were merged, only cannot grow."""
        if len(self.profiles) > max(MOST_PROFILES, len(before.profiles)):
            raise Refusal("too_many_profiles", most=MOST_PROFILES)
        return self


def checked_id(value: object) -> str:
    if not codes.ID.fullmatch(text := checks.text(value)):
        raise MalformedInput("not_profile_id", value=checks.shown(value))
    return text


def checked_driver(value: object) -> str:
    return checks.one_of(value, DRIVERS)


def checked_tip(value: object) -> str:
    with at("key", key="tip"):
        if not _TIP.fullmatch(text := checks.text(value)):
            raise MalformedInput("not_tip", value=checks.shown(value))
    return text
