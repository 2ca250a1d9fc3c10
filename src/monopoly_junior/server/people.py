"""Who is in a game, and who holds each seat. A device is named by the hash of its secret."""

from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from monopoly_junior.server.refusal import Refusal

MAX_MEMBERS = 64
STAND_IN = "gentle"

Cover: TypeAlias = Literal["host", "bot"]
Level: TypeAlias = Literal["watch", "count", "pay", "change"]


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat with no `bot`, `device` or `cover` is open. A `cover` plays while `device` is away."""

    bot: str | None = None
    device: str | None = None
    cover: Cover | None = None
    level: Level = "watch"

    @property
    def played_by_bot(self) -> str | None:
        return self.bot or (STAND_IN if self.cover == "bot" else None)

    @property
    def is_open(self) -> bool:
        return not (self.bot or self.device or self.cover)


@dataclass(frozen=True, slots=True)
class Member:
    """`number` is all that other devices know of it. `wish` is the seat that it knocks for."""

    device: str
    number: int
    admitted: bool = False
    knocking: bool = False
    wish: int | None = None


@dataclass(frozen=True, slots=True)
class People:
    host: str
    seats: tuple[Seat, ...]
    members: tuple[Member, ...]
    banker: int | None = None

    def member(self, device: str) -> Member | None:
        return next((member for member in self.members if member.device == device), None)

    def has(self, device: str) -> bool:
        return any(member.admitted and member.device == device for member in self.members)

    def holder(self, seat: int) -> str | None:
        place = self.seats[seat]
        if place.cover:
            return self.host if place.cover == "host" else None
        return place.device

    def require_host(self, device: str) -> None:
        if device != self.host:
            raise Refusal("host_only")

    def require_holder(self, device: str, seat: int) -> None:
        self.human_seat(seat)
        if device != self.holder(seat):
            raise Refusal("not_your_seat")

    def human_seat(self, seat: int) -> Seat:
        if seat >= len(self.seats) or self.seats[seat].bot:
            raise Refusal("no_such_seat")
        return self.seats[seat]

    def checked(self) -> Self:
        """No timer moves a game on, so it must always be waiting for a person."""
        if all(seat.played_by_bot for seat in self.seats):
            raise Refusal("no_human")
        if self.banker is not None:
            self.human_seat(self.banker)
        return self

    def with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :])).checked()

    def covered(self, index: int, cover: Cover | None) -> Self:
        seat = self.human_seat(index)
        if not cover and not seat.device:
            raise Refusal("no_guest")
        return self.with_seat(index, replace(seat, cover=cover))

    def knocked(self, device: str, wish: int | None, number: int) -> Self:
        if wish is not None:
            self.human_seat(wish)
        member = self.member(device)
        if not member and len(self.members) >= MAX_MEMBERS:
            raise Refusal("too_many_guests", most=MAX_MEMBERS)
        return self._with(replace(member or Member(device, number), knocking=True, wish=wish))

    def answered(self, number: int, welcome: bool) -> Self:
        member = self._guest(number)
        if not member.knocking:
            return self
        if not welcome and not member.admitted:
            return self.without(number)
        people = self._with(Member(member.device, number, admitted=True))
        if welcome and member.wish is not None:
            seat = replace(self.seats[member.wish], device=member.device, cover=None)
            return people.with_seat(member.wish, seat)
        return people

    def without(self, number: int) -> Self:
        """The host takes over the seats of a guest who is removed."""
        gone = self._guest(number).device
        members = tuple(member for member in self.members if member.device != gone)
        return replace(self, members=members, seats=self._seats_moved(gone, self.host))

    def with_host(self, device: str) -> Self:
        guests = (member for member in self.members if member.device not in (self.host, device))
        return replace(
            self,
            host=device,
            members=(Member(device, 0, admitted=True), *guests),
            seats=self._seats_moved(self.host, device),
        )

    def _guest(self, number: int) -> Member:
        for member in self.members:
            if member.number == number and member.device != self.host:
                return member
        raise Refusal("no_guest")

    def _with(self, member: Member) -> Self:
        others = (other for other in self.members if other.device != member.device)
        return replace(self, members=tuple(sorted((*others, member), key=lambda m: m.number)))

    def _seats_moved(self, old: str, new: str) -> tuple[Seat, ...]:
        return tuple(replace(s, device=new) if s.device == old else s for s in self.seats)
