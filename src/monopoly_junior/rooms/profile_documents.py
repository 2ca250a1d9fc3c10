"""Profiles as JSON: what a screen asks for, and what backups and the site's storage hold."""

from collections.abc import Mapping
from typing import get_args

from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.rooms import profiles
from monopoly_junior.rooms.fields import date, field, optional
from monopoly_junior.rooms.messages import LevelChoice
from monopoly_junior.rooms.profiles import MOST_TIPS, Pick, Profile, Sticker
from monopoly_junior.rooms.rides import RIDES


def _level(value: object) -> LevelChoice:
    level: LevelChoice = checks.one_of(value, get_args(LevelChoice))
    return level


def pick_from_json(given: Mapping[str, object], id_key: str = "id") -> Pick:
    return Pick(
        field(given, id_key, profiles.checked_id),
        optional(given, "driver", profiles.checked_driver),
        optional(given, "name", checks.name),
        optional(given, "level", _level),
    )


def profile_to_json(profile: Profile) -> dict[str, object]:
    """Without its guest, whose number means nothing in another household."""
    return {
        "id": profile.id,
        "driver": profile.driver,
        "name": profile.name,
        "level": profile.level,
        "stickers": dict(profile.stickers),
        "met": profile.met,
    } | ({"automatic": True} if profile.automatic else {})


def profiles_from_json(value: object) -> tuple[Profile, ...]:
    found = []
    for number, data in enumerate(checks.listing(value), 1):
        with at("profile", number=number):
            given = checks.having(checks.mapping(data), ("id", "driver", "stickers", "met"))
            pick, driver = pick_from_json(given), field(given, "driver", profiles.checked_driver)
            stickers, met = field(given, "stickers", _stickers), field(given, "met", _tips)
            profile = pick.over(Profile(pick.id, driver, stickers=stickers, met=met))
            automatic = optional(given, "automatic", checks.flag)
            found.append(profile.with_level("auto") if automatic else profile)
    return tuple(found)


def _stickers(value: object) -> tuple[Sticker, ...]:
    given = checks.mapping(value)
    return tuple(Sticker(checks.one_of(ride, RIDES), field(given, ride, date)) for ride in given)


def _tips(value: object) -> tuple[str, ...]:
    if len(listed := checks.listing(value)) > MOST_TIPS:
        raise MalformedInput("too_many_tips", most=MOST_TIPS)
    return tuple(dict.fromkeys(map(profiles.checked_tip, listed)))
