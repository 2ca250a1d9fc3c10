"""A host, the devices that it let in, and their profiles. They outlive any one game.

A device is named by the hash of its secret, and only here. Games know people by number, and a
number is never used twice, so removing a guest from the household removes them from every game.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from monopoly_junior.rooms.profiles import OUTLIVE_GAMES_SECONDS, Roster
from monopoly_junior.rooms.refusal import Refusal

HOST = 0
MAX_GUESTS = 200


class Knock(NamedTuple):
    """A wish for a seat in a game or, with no seat, to watch it."""

    game: str
    seat: int | None
    refused: bool = False


@dataclass(frozen=True, slots=True)
class Guest:
    """One that is not `admitted` is a stranger who has knocked.

    One that is `trusted` may walk into the latest game with no knock. Every welcome grants that.
    It is lacking only where a removal may have left no trace: in a database from before there were
    households, or when two households were merged. They keep their old games, and knock once more.
    """

    device: str
    number: int
    admitted: bool = False
    trusted: bool = False
    knock: Knock | None = None

    def knock_at(self, game: str) -> Knock | None:
        return self.knock if self.knock and self.knock.game == game else None


class HostLink(NamedTuple):
    """Makes whoever brings the token the host. `token` is its hash."""

    token: str
    game: str
    expires: float


def tablet_host(device: str, classroom: str) -> str:
    """A tablet hosts a class's games under this name, so they are never among its family's."""
    return f"{device} {classroom}"


@dataclass(frozen=True, slots=True)
class Household:
    """Every code leads to `latest`. Invitations show the first; any others are older links.

    One with a `classroom` holds one tablet's games there. The Store gives it the class's roster.
    """

    id: str
    host: str
    guests: tuple[Guest, ...] = ()
    codes: tuple[str, ...] = ()
    latest: str | None = None
    next_number: int = HOST + 1
    link: HostLink | None = None
    revision: int = 0
    updated: float = 0
    roster: Roster = field(default_factory=Roster)
    classroom: str | None = None

    @property
    def owner(self) -> str:
        """Whose its roster is."""
        return self.classroom or self.id

    def is_idle(self, cutoff: float) -> bool:
        has_profiles = self.roster.profiles and not self.classroom
        return self.updated < cutoff - (OUTLIVE_GAMES_SECONDS if has_profiles else 0)

    def guest(self, device: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.device == device), None)

    def numbered(self, number: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.number == number), None)

    def number_of(self, device: str) -> int | None:
        """None for a stranger."""
        if self.host == (tablet_host(device, self.classroom) if self.classroom else device):
            return HOST
        guest = self.guest(device)
        return guest.number if guest and guest.admitted else None

    def or_host(self, number: int) -> int:
        """The host takes over whatever a removed guest held."""
        return number if number != HOST and self.numbered(number) else HOST

    def with_guest(self, guest: Guest) -> Self:
        guests = sorted((*self.without(guest.device).guests, guest), key=lambda g: g.number)
        following = max(self.next_number, guest.number + 1)
        return replace(self, guests=tuple(guests), next_number=following)

    def without(self, device: str) -> Self:
        return replace(self, guests=tuple(g for g in self.guests if g.device != device))

    def knocked(self, device: str, knock: Knock) -> Self:
        if guest := self.guest(device):
            return self.with_guest(replace(guest, knock=knock))
        kept = self.guests
        if len(kept) >= MAX_GUESTS:
            kept = tuple(g for g in kept if g.admitted or not (g.knock and g.knock.refused))
        if len(kept) >= MAX_GUESTS:
            raise Refusal("too_many_guests", most=MAX_GUESTS)
        return replace(self, guests=kept).with_guest(Guest(device, self.next_number, knock=knock))

    def withdrawn(self, device: str) -> Self:
        guest = self.guest(device)
        if guest and guest.admitted:
            return self.with_guest(replace(guest, knock=None))
        return self.without(device)

    def without_game(self, game: str) -> Self:
        """Falling back on an earlier game would open it to guests whom nobody asked in."""
        left = self.moved_on_to(None) if self.latest == game else self
        return replace(left, link=None) if left.link and left.link.game == game else left

    def moved_on_to(self, game: str | None) -> Self:
        """A knock is for one game, so none is carried into the next."""
        if game == self.latest:
            return self
        guests = tuple(replace(guest, knock=None) for guest in self.guests if guest.admitted)
        return replace(self, latest=game, guests=guests)
