"""What the browser's storage holds for a game and for a household. See docs/records.md."""

import json
from dataclasses import asdict, replace
from typing import Any

from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.rooms import documents, views
from monopoly_junior.rooms.household import Guest, HostLink, Household, Knock
from monopoly_junior.rooms.profile_documents import profile_to_json, profiles_from_json
from monopoly_junior.rooms.profiles import Roster
from monopoly_junior.rooms.room import Room

# Format 3 added the town, and keys for parks and pictures: see `rooms/shelf/pages.py`.
FORMAT, _UNCHANGED_SINCE = 3, 2
_KEYS = {
    "game": (
        "id",
        "household",
        "revision",
        "over",
        "drivers",
        "guests",
        "record",
        "created",
        "updated",
    ),
    "household": (
        "id",
        "host",
        "guests",
        "codes",
        "latest",
        "next_number",
        "link",
        "revision",
        "updated",
    ),
    "preferences": ("device", "text", "updated"),
}


def to_text(has_town: bool = False, **content: object) -> str:
    """In the oldest format that can hold it."""
    version = FORMAT if has_town else _UNCHANGED_SINCE
    return json.dumps({"format": version, **content}, separators=(",", ":"))


def from_text(kind: str, text: str) -> Any:
    try:
        data = json.loads(text)
    except ValueError:
        raise MalformedInput("cut_off") from None
    with at("key", key="format"):
        checks.format_version(checks.mapping(data).get("format"), FORMAT)
    return checks.having(data, _KEYS[kind])


def room_to_text(room: Room) -> str:
    seats = room.seating.seats
    return to_text(
        documents.has_town([room], ()),
        id=room.id,
        household=room.household,
        revision=room.revision,
        over=room.status == "over",
        drivers=[[seat.person, seat.cover] for seat in seats],
        guests=sorted(room.seating.guests),
        **views.label(room),
        **documents.game_to_json(room),
    )


def room_from_text(text: str) -> Room:
    data = from_text("game", text)
    room = documents.game_from_json(data, documents.record_in(data))
    driven = zip(room.seating.seats, data["drivers"], strict=True)
    seats = tuple(replace(seat, person=person, cover=cover) for seat, (person, cover) in driven)
    seating = replace(room.seating, seats=seats, guests=frozenset(data["guests"]))
    return room._replace(
        id=data["id"], household=data["household"], revision=data["revision"], seating=seating
    )


def household_to_text(household: Household) -> str:
    content, roster = asdict(replace(household, roster=Roster())), household.roster
    del content["roster"], content["classroom"]
    profiles = [profile_to_json(each) | {"guest": each.guest} for each in roster.profiles]
    has_town = documents.has_town((), roster.profiles)
    return to_text(has_town, **content, profiles=profiles, deleted_profiles=roster.deleted)


def household_from_text(text: str) -> Household:
    data = from_text("household", text)
    del data["format"]
    # Format 1 has neither.
    kept, deleted = data.pop("profiles", []), data.pop("deleted_profiles", ())
    read = zip(profiles_from_json(kept), kept, strict=True)
    profiles = (replace(profile, guest=each.get("guest")) for profile, each in read)
    data["roster"] = Roster((*profiles,), (*deleted,))
    guests = (Guest(**g | {"knock": g["knock"] and Knock(*g["knock"])}) for g in data["guests"])
    link = data["link"] and HostLink(*data["link"])
    return Household(**data | {"guests": (*guests,), "codes": (*data["codes"],), "link": link})
