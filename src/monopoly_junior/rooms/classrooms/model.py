"""A classroom. Like a room, it never changes: a command makes the next one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from monopoly_junior.engine.players import CARS
from monopoly_junior.rooms.profiles import Profile, Roster
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.seating import STAND_IN

MOST_PUPILS = 120
MOST_TABLETS = 60
MOST_IN_GROUP = len(CARS)
MOST_TEACHERS = 10
MOST_CLASSES = 40
# Tablets and knocks together. Numbers go round, so a freed one is not given again for a long time.
LAST_NUMBER = 99
# After so long with no pick and no new game, a tablet's lesson is past.
SITTING_SECONDS = 2 * 3600
KNOCK_SECONDS = 2 * 3600
# A pause or an end that is this old was another lesson's.
LAPSE_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Lesson:
    """`edition` and `rules` are as in a record, but with one amount of `starting_cash` for all.

    `paused` and `last_round` say when the teacher called them.
    """

    edition: str | Mapping[str, Any] = "classic"
    rules: Mapping[str, Any] = field(default_factory=dict)
    own_die: bool = False
    robot: str = STAND_IN
    language: str = "en"
    effects: bool = True
    speech: bool = True
    ends_at: float | None = None
    paused: float | None = None
    last_round: float | None = None

    def is_over(self, now: float) -> bool:
        return self.last_round is not None or (self.ends_at is not None and self.ends_at <= now)

    def as_of(self, now: float) -> Self:
        times = self.ends_at, self.paused, self.last_round
        kept = tuple(each if each and now - each < LAPSE_SECONDS else None for each in times)
        if kept == times:
            return self
        return replace(self, ends_at=kept[0], paused=kept[1], last_round=kept[2])


@dataclass(frozen=True, slots=True)
class Tablet:
    """One that is not `admitted` is knocking. A `fixed` group is the teacher's choice.

    `since` is when it last knocked, got a group or began a game.
    """

    device: str
    number: int
    since: float
    admitted: bool = False
    group: tuple[str, ...] = ()
    fixed: bool = False
    game: str | None = None

    def without(self, pupils: tuple[str, ...]) -> Self:
        left = tuple(each for each in self.group if each not in pupils)
        if left == self.group:
            return self
        return replace(self, group=left) if left else self.emptied()

    def emptied(self) -> Self:
        return replace(self, group=(), fixed=False, game=None)

    def as_of(self, now: float) -> Self:
        if now - self.since < SITTING_SECONDS or not self.group:
            return self
        return replace(self, game=None) if self.fixed else self.emptied()


@dataclass(frozen=True, slots=True)
class Classroom:
    """`key` is a hash. `teachers` and `turned_away` are devices, the latest last."""

    id: str
    name: str
    code: str
    key: str
    teachers: tuple[str, ...] = ()
    roster: Roster = field(default_factory=Roster)
    tablets: tuple[Tablet, ...] = ()
    turned_away: tuple[str, ...] = ()
    lesson: Lesson = field(default_factory=Lesson)
    last_number: int = 0
    revision: int = 0
    updated: float = 0

    def as_of(self, now: float) -> Self:
        """Last week's picks must not keep a child from this week's tablet."""
        present = (t for t in self.tablets if t.admitted or now - t.since < KNOCK_SECONDS)
        tablets = tuple(tablet.as_of(now) for tablet in present)
        lesson = self.lesson.as_of(now)
        if tablets == self.tablets and lesson is self.lesson:
            return self
        return replace(self, tablets=tablets, lesson=lesson)

    def pupil(self, id: str) -> Profile:
        if found := self.roster.get(id):
            return found
        raise Refusal("no_pupil")

    def tablet(self, device: str) -> Tablet | None:
        return next((each for each in self.tablets if each.device == device), None)

    def numbered(self, number: int) -> Tablet | None:
        return next((each for each in self.tablets if each.number == number), None)

    def tablet_of(self, pupil: str) -> Tablet | None:
        return next((each for each in self.tablets if pupil in each.group), None)

    def with_tablet(self, tablet: Tablet) -> Self:
        tablets = (*self.without_tablet(tablet.device).tablets, tablet)
        return replace(self, tablets=tuple(sorted(tablets, key=lambda each: each.number)))

    def without_tablet(self, device: str) -> Self:
        return replace(self, tablets=tuple(t for t in self.tablets if t.device != device))

    def with_teacher(self, device: str) -> Self:
        others = (each for each in self.teachers if each != device)
        return replace(self, teachers=(*others, device)[-MOST_TEACHERS:])

    def knocked(self, device: str, now: float) -> Self:
        if self.tablet(device):
            return self
        in_turn = ((self.last_number + step) % LAST_NUMBER + 1 for step in range(LAST_NUMBER))
        if not (number := next((n for n in in_turn if not self.numbered(n)), None)):
            raise Refusal("too_many_knocks")
        forgiven = tuple(each for each in self.turned_away if each != device)
        knocking = self.with_tablet(Tablet(device, number, now))
        return replace(knocking, turned_away=forgiven, last_number=number)

    def turning_away(self, device: str) -> Self:
        turned_away = (*self.turned_away, device)[-LAST_NUMBER:]
        return replace(self.without_tablet(device), turned_away=turned_away)
