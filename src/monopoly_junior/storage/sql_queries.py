"""The Store's questions that go straight to the database, since no cache holds their answers."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from monopoly_junior.rooms.attempts import (
    Attempt,
    Miss,
    Span,
    Tally,
)
from monopoly_junior.rooms.messages import Listed
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.shelf.model import Content, Holder, Park
from monopoly_junior.storage import (
    across_games,
    attempt_rows,
    shelf_rows,
)
from monopoly_junior.storage.database import Database


class SqlQueries(ABC):
    @property
    @abstractmethod
    def _db(self) -> Database: ...

    def idle_classrooms(self, cutoff: float) -> list[str]:
        query = "SELECT id FROM classrooms WHERE updated < ?"
        return [classroom for (classroom,) in self._db.read(query, cutoff)]

    def games_of(self, household: str) -> list[str]:
        query = "SELECT id FROM games WHERE household = ? ORDER BY created DESC"
        return [game for (game,) in self._db.read(query, household)]

    def games_about(self, household: str, profile: Profile) -> list[str]:
        return across_games.about(self._db, household, profile)

    def list_games(self, device: str | None) -> list[Listed]:
        return across_games.listed(self._db, device)

    def idle_games(self, cutoff: float, most: int) -> list[str]:
        query = "SELECT id FROM games WHERE updated < ? LIMIT ?"
        return [game for (game,) in self._db.read(query, cutoff, most)]

    def attempts(self, span: Span) -> list[Attempt]:
        return attempt_rows.attempts(self._db, span)

    def latest_attempts(self, owner: str, profile: str, most: int) -> list[Attempt]:
        return attempt_rows.latest(self._db, owner, profile, most)

    def tallies(self, span: Span) -> list[Tally]:
        return attempt_rows.tallies(self._db, span)

    def misses(self, span: Span) -> list[Miss]:
        return attempt_rows.misses(self._db, span)

    def preferences(self, device: str) -> str | None:
        rows = self._db.read("SELECT body FROM preferences WHERE device = ?", device)
        return str(rows[0][0]) if rows else None

    def park(self, household: str, id: str) -> Park | None:
        return shelf_rows.park(self._db, household, id)

    def parks(self, household: str) -> list[Park]:
        return shelf_rows.parks(self._db, household)

    def idle_shelves(self, cutoff: float) -> list[str]:
        return shelf_rows.idle(self._db, cutoff)

    def pictures_of(self, holder: Holder) -> dict[str, Content]:
        return shelf_rows.held(self._db, holder)

    def pictures_owned_by(self, household: str) -> list[tuple[str, Content]]:
        return shelf_rows.owned(self._db, household)

    def picture_seen_by(self, device: str, id: str) -> str | None:
        return shelf_rows.seen_by(self._db, device, id)

    def picture_texts(self, digests: Collection[str]) -> dict[str, str]:
        return shelf_rows.texts(self._db, digests)
