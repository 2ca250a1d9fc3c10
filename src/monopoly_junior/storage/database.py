"""One connection to a database, with what differs between SQLite and PostgreSQL behind it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from monopoly_junior.rooms.store import Conflict, StoreError

if TYPE_CHECKING:
    from sqlalchemy import Engine

Row: TypeAlias = Sequence[Any]


class Database(ABC):
    """Statements are plain SQL with `?` for each value. A failure is raised as a StoreError.

    SQLAlchemy costs more than a whole action, so only migrations use it.
    """

    # Whether other processes must be told of changes.
    shared = False
    driver_error: type[Exception]
    # Whether a statement is under way. Another thread may look.
    is_waiting = False

    @abstractmethod
    def begin(self) -> None:
        """All that is read until the commit is of one moment."""

    @abstractmethod
    def rollback(self) -> None:
        """Never fails."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def tables(self) -> list[str]: ...

    @abstractmethod
    def engine_to_migrate(self, revision: str) -> "Engine":
        """Its transactions keep other processes out, and hold changes to the schema too."""

    @abstractmethod
    def _cursor(self, sql: str, rows: Sequence[Row]) -> Any:
        """Runs the statement once for each row of values."""

    @abstractmethod
    def failure(self, error: Any) -> StoreError: ...

    def commit(self) -> None:
        self.run("COMMIT")

    def announce(self, words: Collection[str]) -> None:
        """Tells other processes, at the commit."""
        assert not self.shared

    def erase_traces(self) -> None:  # noqa: B027 (not every database can)
        """After a commit, clears what was deleted out of the files too. Never fails."""

    def among(self, values: Collection[str]) -> tuple[str, Row]:
        """The SQL that tests for one of these values, and what fills it in."""
        return f"IN ({','.join('?' * len(values))})", [*values]

    def rounded_down(self, number: str) -> str:
        """SQL for the whole part of a positive number."""
        return f"CAST({number} AS INTEGER)"

    def read(self, sql: str, *values: object) -> list[Row]:
        self.is_waiting = True
        try:
            return list(self._cursor(sql, (values,)).fetchall())
        except self.driver_error as error:
            raise self.failure(error) from error
        finally:
            self.is_waiting = False

    def run(self, sql: str, *values: object) -> int:
        return self.run_each(sql, (values,))

    def run_each(self, sql: str, rows: Sequence[Row]) -> int:
        """Gives the number of rows changed."""
        self.is_waiting = True
        try:
            return int(self._cursor(sql, rows).rowcount) if rows else 0
        except self.driver_error as error:
            raise self.failure(error) from error
        finally:
            self.is_waiting = False

    def change_each(self, sql: str, rows: Sequence[Row]) -> None:
        """For a statement that finds its row only if nobody else has changed that."""
        if self.run_each(sql, rows) != len(rows):
            raise Conflict

    def insert(self, table: str, columns: str, rows: Sequence[Row]) -> None:
        places = ",".join("?" * (columns.count(",") + 1))
        self.run_each(f"INSERT INTO {table} ({columns}) VALUES ({places})", rows)
