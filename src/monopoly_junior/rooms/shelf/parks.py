"""Putting parks on a device's shelf, changing them, and taking them off."""

import json
import secrets
from collections.abc import Iterable
from typing import NamedTuple

from monopoly_junior.engine.editions import pictures as formats
from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.rooms import codes
from monopoly_junior.rooms.commands.basis import Result, World, revised
from monopoly_junior.rooms.household import Household
from monopoly_junior.rooms.profiles import OUTLIVE_GAMES_SECONDS
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.shelf import holding, naming
from monopoly_junior.rooms.shelf.model import (
    ID,
    MOST_PARKS,
    Park,
    Pictures,
    contents_of,
    mendable_draft,
)
from monopoly_junior.rooms.store import Change, Hold, ParkChange

_RENEWED_SECONDS = 86400


class Parcel(NamedTuple):
    """A park on its way to or from a shelf. A file's has no `id` or date until it is there."""

    edition: Edition
    pictures: Pictures
    id: str | None = None
    updated: float | None = None

    @property
    def text(self) -> str:
        return json.dumps(self.edition.to_json())

    def with_free_ids(self, taken: naming.Taken) -> "Parcel":
        edition, pictures = naming.with_free_ids(self.edition, self.pictures, taken)
        return self._replace(edition=edition, pictures=pictures)


class Saved(NamedTuple):
    park: Park | None
    missing: tuple[str, ...] = ()


def checked_id(value: object) -> str:
    if not ID.fullmatch(checks.text(value)):
        raise MalformedInput("not_park_id", value=checks.shown(value))
    return str(value)


def parcel_from_json(id: str, edition: object, pictures: object) -> Parcel:
    with at("key", key="pictures"):
        sent = formats.pictures_from_json(pictures)
    with at("key", key="edition"):
        draft = mendable_draft(edition)
    return _parcel(draft.with_pictures({**draft.pictures, **sent}))._replace(id=checked_id(id))


def parcel_from_file(name: str, content: bytes) -> Parcel:
    with at("file", file=name):
        return _parcel(mendable_draft(reader.file_data(content), contents=True))


def _parcel(edition: Edition) -> Parcel:
    return Parcel(edition.without_pictures(), contents_of(edition.pictures))


def parcel_of(world: World, park: Park) -> Parcel:
    return Parcel(park.draft(), world.store.pictures_of(park.holder), park.id, park.updated)


def look_at_all(world: World, device: str) -> Result[list[Park]]:
    household = world.store.household_hosted_by(device)
    return Result(world.store.parks(household.id) if household else [])


def look(world: World, device: str, id: str) -> Result[Park]:
    if not (park := _find(world, world.store.household_hosted_by(device), id)):
        raise Refusal("no_park")
    return Result(park)


def look_with_pictures(world: World, device: str, id: str) -> Result[Parcel]:
    return Result(parcel_of(world, look(world, device, id).answer))


def _find(world: World, household: Household | None, id: str) -> Park | None:
    return world.store.park(household.id, id) if household and ID.fullmatch(id) else None


def save(world: World, device: str, revision: int | None, parcel: Parcel) -> Result[Saved]:
    """What is already so is no change, whatever its revision. So it is safe to send twice."""
    assert parcel.id
    known = world.store.household_hosted_by(device)
    before = _find(world, known, parcel.id)
    if before and before.edition == parcel.text:
        return Result(Saved(before))
    if revision != (before and before.revision):
        raise Refusal("stale_park" if before else "no_park")
    if not before:
        _require_places(world, known, 1)
    held, ids = (
        world.store.pictures_of(before.holder) if before else {},
        parcel.edition.own_pictures,
    )
    pictures = holding.gathered(world, known, ids, {**parcel.pictures, **held})
    if missing := tuple(id for id in ids if id not in pictures):
        return Result(Saved(None, missing))
    holding.require_room(world, known, pictures.values())
    household = known or Household(codes.new_id(), device)
    park = Park(household.id, parcel.id, parcel.text, (revision or 0) + 1, world.now)
    # The household is written too, so that two processes cannot both fill its last place.
    changes: list[Change] = [revised(known, household, world.now), ParkChange(before, park)]
    if pictures != held:
        changes.append(Hold(park.holder, pictures))
    return Result(Saved(park), changes)


def _require_places(world: World, household: Household | None, count: int) -> None:
    if count and count + len(world.store.parks(household.id) if household else ()) > MOST_PARKS:
        raise Refusal("too_many_parks", most=MOST_PARKS)


def delete(world: World, device: str, id: str) -> Result[None]:
    """Doing it again changes nothing."""
    park = _find(world, world.store.household_hosted_by(device), id)
    return Result(None, [ParkChange(park, None)] if park else ())


def open_file(world: World, device: str, parcel: Parcel) -> Result[Park]:
    known = world.store.household_hosted_by(device)
    household = known or Household(codes.new_id(), device)
    [park], changes = shelved(world, household, [parcel])
    if not changes:
        return Result(park)
    require_room(world, household, changes)
    return Result(park, [revised(known, household, world.now), *changes])


def require_room(world: World, household: Household, changes: list[Change]) -> None:
    """For the new parks among these changes, and the pictures that they bring."""
    _require_places(world, household, sum(isinstance(each, ParkChange) for each in changes))
    holds = (each for each in changes if isinstance(each, Hold))
    holding.require_room(world, household, (c for hold in holds for c in hold.pictures.values()))


def shelved(
    world: World, household: Household, parcels: Iterable[Parcel]
) -> tuple[list[Park], list[Change]]:
    """Each parcel's park. It is added unless its like is there, and never replaces another."""
    parks: list[Park] = []
    changes: list[Change] = []
    if not (parcels := [*parcels]):
        return parks, changes
    there = world.store.parks(household.id)
    ids, taken = {park.id for park in there}, naming.taken_in(world, household)
    for parcel in parcels:
        freed = parcel.with_free_ids(taken)
        text, pictures = freed.text, freed.pictures
        alike = sorted((p for p in there if p.edition == text), key=lambda p: p.id != parcel.id)
        # Two parks of one shelf may be alike, as a copy is at first. Both come across.
        if alike and (not parcel.id or parcel.id in ids):
            parks.append(alike[0])
            continue
        id = parcel.id if parcel.id and parcel.id not in ids else secrets.token_hex(16)
        ids.add(id)
        parks.append(park := Park(household.id, id, text, 1, parcel.updated or world.now))
        changes += ParkChange(None, park), Hold(park.holder, pictures)
    return parks, changes


def moved(world: World, away_from: Household, into: Household) -> list[Change]:
    """A whole shelf, whatever the limits, since nothing may be lost."""
    old = world.store.parks(away_from.id)
    _, changes = shelved(world, into, (parcel_of(world, park) for park in old))
    return [*changes, *(ParkChange(park, None) for park in old)]


def renew(world: World, device: str) -> Result[None]:
    """A family that comes only to print, or as guests, has not given up its parks."""
    household = world.store.household_hosted_by(device)
    if not household or world.now - household.updated < _RENEWED_SECONDS:
        return Result(None)
    has_parks = world.store.parks(household.id)
    return Result(None, [revised(household, household, world.now)] if has_parks else ())


def idle_shelves(world: World, cutoff: float) -> Result[list[str]]:
    """`cutoff` is that for games, which a shelf outlives."""
    return Result(world.store.idle_shelves(cutoff - OUTLIVE_GAMES_SECONDS))


def delete_one_if_idle(world: World, id: str, cutoff: float) -> Result[bool]:
    """Says whether it did."""
    household = world.store.household(id)
    if not household or household.updated >= cutoff - OUTLIVE_GAMES_SECONDS:
        return Result(False)
    if not (parks := world.store.parks(id)):
        return Result(False)
    # The household keeps its date, but is written, so that this cannot cross with a visit.
    written = revised(household, household, household.updated)
    return Result(True, [written, ParkChange(parks[-1], None)])
