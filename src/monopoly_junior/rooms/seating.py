"""Who is in one game, and whose each car is. People are their numbers in the household."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

from monopoly_junior.rooms import levels
from monopoly_junior.rooms.household import HOST, Household
from monopoly_junior.rooms.messages import Cover, Level, LevelChoice
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.refusal import Refusal

STAND_IN = "gentle"


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat with no `bot`, `person` or `cover` is open. A `cover` plays for a person who left."""

    bot: str | None = None
    person: int | None = None
    cover: Cover | None = None
    level: Level = "watch"
    driver: str | None = None
    profile: str | None = None
    automatic: bool = False

    def with_level(self, choice: LevelChoice) -> Self:
        return replace(self, level=levels.at_work(choice, self.level), automatic=choice == "auto")

    def levelled_as(self, profile: Profile) -> Self:
        return replace(self, level=profile.level, automatic=profile.automatic)

    @property
    def played_by_bot(self) -> str | None:
        return self.bot or (STAND_IN if self.cover == "bot" else None)

    @property
    def is_open(self) -> bool:
        return self.person is None and not (self.bot or self.cover)

    def person_in(self, household: Household) -> int | None:
        return None if self.person is None else household.or_host(self.person)

    def holder_in(self, household: Household) -> int | None:
        """The person who moves for it now."""
        if self.cover:
            return HOST if self.cover == "host" else None
        return self.person_in(household)


@dataclass(frozen=True, slots=True)
class Seating:
    """`guests` are those who came to this game, to play or to watch. The host is always in it."""

    seats: tuple[Seat, ...]
    guests: frozenset[int] = frozenset()
    banker: int | None = None

    def has(self, number: int | None) -> bool:
        return number == HOST or number in self.guests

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

    def with_person(self, index: int, person: int | None) -> Self:
        return self.with_seat(index, replace(self.human_seat(index), person=person, cover=None))

    def joined_by(self, number: int, seats: Iterable[int] = ()) -> Self:
        seating = self if self.has(number) else replace(self, guests=self.guests | {number})
        for index in seats:
            seating = seating.with_person(index, number)
        return seating

    def covered(self, index: int, cover: Cover | None) -> Self:
        seat = self.human_seat(index)
        if not cover and seat.person is None:
            raise Refusal("no_guest")
        return self.with_seat(index, replace(seat, cover=cover))

    def renumbered(self, new_number: Callable[[int], int]) -> Self:
        seats = (
            seat if seat.person is None else replace(seat, person=new_number(seat.person))
            for seat in self.seats
        )
        guests = frozenset(map(new_number, self.guests)) - {HOST}
        return replace(self, seats=tuple(seats), guests=guests)

    def for_next_game(self, household: Household) -> Self:
        """Everyone gets their own car back. A cover stays only where nobody ever came.

        A guest who must knock again is not taken along, and their car is left open for them.
        """
        behind = {guest.number for guest in household.guests if not guest.trusted}
        seats = (s if s.person is None else replace(s, cover=None) for s in self.seats)
        seats = (replace(s, person=None) if s.person in behind else s for s in seats)
        following = replace(self, seats=tuple(seats), guests=self.guests - behind)
        return following.renumbered(household.or_host)
