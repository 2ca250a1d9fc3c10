"""Giving a household back to a host whose browser has lost its cookies."""

from dataclasses import replace

from monopoly_junior.rooms import codes
from monopoly_junior.rooms.attempts import DeleteAttempts, NewAttempts, Span
from monopoly_junior.rooms.commands.basis import Result, World, household_changes, visit
from monopoly_junior.rooms.household import HOST, Guest, HostLink, Household
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.shelf import parks
from monopoly_junior.rooms.store import Change, HouseholdChange, RoomChange

HOST_LINK_MINUTES = 15


def new_host_link(world: World, game: str) -> Result[str]:
    _, household, _ = found = visit(world, game, None)
    found.require_family()
    token, linked = with_host_link(world, household, game)
    return Result(token, household_changes(world, household, linked))


def with_host_link(world: World, household: Household, game: str) -> tuple[str, Household]:
    token = codes.new_secret()
    link = HostLink(codes.hashed(token), game, world.now + HOST_LINK_MINUTES * 60)
    return token, replace(household, link=link)


def restore_host(world: World, token: str, device: str) -> Result[str]:
    """Gives the id of the link's game, which is empty if it brings only parks or profiles.

    Once used, the link works for that device alone, in case the answer was lost on its way.
    """
    used, find = f"{codes.hashed(token)} {device}", world.store.household_with_link
    lost = find(codes.hashed(token)) or find(used)
    if not (lost and lost.link and lost.link.expires > world.now):
        raise Refusal("no_link")
    restored = replace(lost.without(device), host=device, link=lost.link._replace(token=used))
    changes: list[Change] = []
    meanwhile = world.store.household_hosted_by(device)
    if meanwhile and meanwhile.id != lost.id:
        restored, changes = _merged(world, restored, meanwhile)
    return Result(lost.link.game, changes + household_changes(world, lost, restored))


def _merged(world: World, into: Household, other: Household) -> tuple[Household, list[Change]]:
    """A device hosts one household, so the games, guests, profiles and parks that it had move."""
    if other.codes:
        # A removal leaves no trace, so anyone who is not in `other` may have been put out of it.
        into = replace(into, guests=tuple(replace(g, trusted=False) for g in into.guests))
    numbers = {}
    for guest in other.guests:
        if guest.admitted:
            known = into.guest(guest.device) or Guest(guest.device, into.next_number)
            into = into.with_guest(replace(known, admitted=True, trusted=guest.trusted))
            numbers[guest.number] = known.number
    changes: list[Change] = []
    for room in filter(None, map(world.store.room, world.store.games_of(other.id))):
        seating = room.seating.renumbered(lambda number: numbers.get(number, HOST))
        # It keeps its date, since nobody has played it.
        moved = room._replace(household=into.id, seating=seating, revision=room.revision + 1)
        changes.append(RoomChange(room, moved))
    changes += NewAttempts(into.id, world.store.attempts(Span(other.id))), DeleteAttempts(other.id)
    changes += parks.moved(world, other, into)
    # Screens pass over people with a lower revision than they have seen.
    revision = into.revision + other.revision
    profiles = (replace(p, guest=numbers.get(p.guest or HOST)) for p in other.roster.profiles)
    roster = into.roster.joined_with(tuple(profiles))
    into = replace(into, codes=into.codes + other.codes, revision=revision, roster=roster)
    return into.moved_on_to(other.latest or into.latest), [*changes, HouseholdChange(other, None)]
