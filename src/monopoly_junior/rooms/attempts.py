"""What a child answered, kept apart from the game, and what can be asked of many such attempts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from monopoly_junior.rooms.messages import Level, Outcome, Skill

# For each profile. Beyond it, the oldest go.
MOST_ATTEMPTS = 10_000
MOST_NUMBERS = 30
# Help comes in steps 1 to 3. This is beyond them: "Do it for me", or Enter alone.
DONE_FOR_HER = 4
# Every time zone's midnight falls on a quarter of an hour.
TALLY_SECONDS = 900


def is_wrong(skill: Skill, first: int | None, answer: int) -> bool:
    """Paying too much is right, unless the very sum was asked for."""
    return first is not None and (first < answer if skill == "pay" else first != answer)


class Attempt(NamedTuple):
    """`game` may be long gone. `level` was her seat's, and `first` is None for no answer."""

    profile: str
    made: float
    game: str
    seat: int
    skill: Skill
    step: int
    level: Level
    numbers: tuple[int, ...]
    answer: int
    first: int | None
    help: int
    outcome: Outcome

    @property
    def key(self) -> tuple[str, int, Skill, int]:
        """An owner has one attempt for each."""
        return self.game, self.seat, self.skill, self.step

    @property
    def is_missed(self) -> bool:
        return is_wrong(self.skill, self.first, self.answer)


class Span(NamedTuple):
    """One profile's attempts or all an owner's, made from `since` until just before `until`."""

    owner: str
    profile: str | None = None
    since: float = 0
    until: float = 1e12


class Tally(NamedTuple):
    """So many `attempts` in the quarter of an hour from `start`."""

    profile: str
    start: int
    skill: Skill
    outcome: Outcome
    attempts: int


class Miss(NamedTuple):
    """So many `attempts` at this sum began with this wrong answer."""

    profile: str
    skill: Skill
    numbers: tuple[int, ...]
    answer: int
    first: int
    attempts: int


class NewAttempts(NamedTuple):
    """One whose key the owner has already is passed over."""

    owner: str
    attempts: Sequence[Attempt]


class MoveAttempts(NamedTuple):
    """One game's attempts change hands. `to` gives the new profile for each old one."""

    owner: str
    game: str
    to: Mapping[str, str]


class DeleteAttempts(NamedTuple):
    """With no `profile`, all the owner's."""

    owner: str
    profile: str | None = None


AttemptsChange = NewAttempts | MoveAttempts | DeleteAttempts
