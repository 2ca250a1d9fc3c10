"""What rooms need of whatever keeps them. One contract test holds every Store to it."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol, TypeAlias

from monopoly_junior.rooms.attempts import Attempt, AttemptsChange, Miss, Span, Tally
from monopoly_junior.rooms.classrooms.model import Classroom
from monopoly_junior.rooms.household import Household
from monopoly_junior.rooms.messages import GameEvent, Listed
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.shelf.model import Content, Holder, Park, Pictures

LISTED_GAMES = 200


# Each is a problem of the catalogue.
Cause: TypeAlias = Literal[
    "database_down", "database_full", "database_read_only", "database_gone", "database_faulty"
]


class StoreError(Exception):
    """The transaction failed, and nothing of it is kept. Its text never quotes what is stored."""

    def __init__(self, reason: str = "", cause: Cause = "database_down") -> None:
        super().__init__(reason)
        self.cause = cause


class Conflict(StoreError):
    """Someone else changed the same thing first. Trying again may well work."""


class Unreachable(StoreError):
    """No transaction can work just now. If it came while committing, this one may be kept."""


class StillReading(Exception):
    """A long game has been read only in part. Asking again, in a new transaction, reads on."""


class RoomChange(NamedTuple):
    """With no `before` the room is new, and with no `after` it is deleted.

    `events` are those of the actions in between, for whoever is told. They are not stored.
    """

    before: Room | None
    after: Room | None
    events: Sequence[GameEvent] = ()


class HouseholdChange(NamedTuple):
    before: Household | None
    after: Household | None


class ClassroomChange(NamedTuple):
    before: Classroom | None
    after: Classroom | None


class ParkChange(NamedTuple):
    before: Park | None
    after: Park | None


class Hold(NamedTuple):
    """From now on it holds just these. A picture that nothing holds any more is deleted.

    Deleting a park, a game or a class lets go of its pictures with no such change.
    """

    holder: Holder
    pictures: Pictures


class NewPreferences(NamedTuple):
    device: str
    text: str
    updated: float


class ForgetIdle(NamedTuple):
    """Households and preferences that have no game, and have not changed since the cutoff.

    With profiles, a household and its host's preferences last longer: see `Household.is_idle`.
    With parks, they last until those have been deleted.
    """

    cutoff: float


class TrialWrite(NamedTuple):
    """Leaves nothing behind, but fails where a move would."""


Change: TypeAlias = (
    RoomChange
    | HouseholdChange
    | ClassroomChange
    | ParkChange
    | Hold
    | NewPreferences
    | ForgetIdle
    | TrialWrite
    | AttemptsChange
)


class Store(Protocol):
    """Everything is read and written inside a transaction, which sees its own writes."""

    @property
    def is_waiting(self) -> bool:
        """Whether it is waiting for its database at this moment. Any thread may ask."""

    def transaction(self, games: Collection[str] = ()) -> AbstractContextManager[None]:
        """All or nothing, and durable once it has ended. `games` will probably be read."""

    def write(self, change: Change) -> None:
        """It, or the transaction's end, raises Conflict if `before` is not what is stored."""

    def room(self, game: str) -> Room | None: ...

    def household(self, household: str) -> Household | None: ...

    def household_hosted_by(self, device: str) -> Household | None: ...

    def household_with_code(self, code: str) -> Household | None: ...

    def household_with_link(self, token: str) -> Household | None: ...

    def classroom(self, classroom: str) -> Classroom | None: ...

    def classroom_with_code(self, code: str) -> Classroom | None: ...

    def classroom_with_key(self, key: str) -> Classroom | None: ...

    def classrooms_of(self, device: str | None) -> list[Classroom]:
        """Those that have it as a teacher or a tablet, or with None all."""

    def idle_classrooms(self, cutoff: float) -> list[str]: ...

    def games_of(self, household: str) -> list[str]:
        """The newest first."""

    def games_about(self, household: str, profile: Profile) -> list[str]:
        """Those with a seat that the profile `is_meant_by`. No game is replayed to find them."""

    def list_games(self, device: str | None) -> list[Listed]:
        """The last LISTED_GAMES that a device is in, or with None all; the last played first."""

    def idle_games(self, cutoff: float, most: int) -> list[str]: ...

    def attempts(self, span: Span) -> list[Attempt]:
        """Profile by profile, the oldest first."""

    def latest_attempts(self, owner: str, profile: str, most: int) -> list[Attempt]:
        """The latest first."""

    def tallies(self, span: Span) -> list[Tally]: ...

    def misses(self, span: Span) -> list[Miss]: ...

    def preferences(self, device: str) -> str | None: ...

    def park(self, household: str, id: str) -> Park | None: ...

    def parks(self, household: str) -> list[Park]:
        """The last changed first."""

    def idle_shelves(self, cutoff: float) -> list[str]:
        """Households with parks and no game, that have not changed since the cutoff."""

    def pictures_of(self, holder: Holder) -> dict[str, Content]: ...

    def pictures_owned_by(self, household: str) -> list[tuple[str, Content]]:
        """Each with its id: those of its parks, and then those of its games."""

    def picture_seen_by(self, device: str, id: str) -> str | None:
        """The digest of what has this id in the device's parks, or else its lessons or games.

        Its lessons are those of classes that it teaches or was let into. Its games are those
        that it is in, and for a teacher those of her tablets.
        """

    def picture_texts(self, digests: Collection[str]) -> dict[str, str]:
        """The only way to a picture's content. One that is gone is left out."""
