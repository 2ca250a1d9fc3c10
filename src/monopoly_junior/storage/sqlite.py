"""A family's database, in one file. One that is refused is left untouched."""

import errno
import os
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from monopoly_junior.language.errors import Problem
from monopoly_junior.reading import files
from monopoly_junior.rooms.store import Cause, Conflict, StoreError, Unreachable
from monopoly_junior.storage.database import Database, Row
from monopoly_junior.storage.migration import check_revision

if TYPE_CHECKING:
    from sqlalchemy import Engine

_BUSY_SECONDS = 2
_NEARLY_FULL_BYTES = 100_000
_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "database_full",
    sqlite3.SQLITE_READONLY: "database_read_only",
    sqlite3.SQLITE_PERM: "database_read_only",
    sqlite3.SQLITE_IOERR: "database_faulty",
    sqlite3.SQLITE_CANTOPEN: "database_faulty",
    sqlite3.SQLITE_CORRUPT: "database_faulty",
    sqlite3.SQLITE_NOTADB: "database_faulty",
}


class Sqlite(Database):
    driver_error = sqlite3.Error

    def __init__(self, path: Path) -> None:
        self.path, self._is_gone = path, False
        try:
            _check_file(path)
            self._open()
        except sqlite3.Error as error:
            raise self.failure(error) from error

    def _open(self) -> None:
        self._connection = self._connect("foreign_keys=ON", "secure_delete=ON")
        # The first read makes the log, which lies beside the file that a link leads to.
        self.tables()
        file = str(self.path.resolve())
        self._files = file, f"{file}-wal"
        self._opened = [*map(_identity, self._files)]

    def _check_still_there(self) -> None:
        """SQLite goes on writing to a file that was deleted, and says nothing."""
        file, log = map(_identity, self._files)
        self._is_gone = file != self._opened[0]
        if self._is_gone:
            raise Unreachable(f"{self.path} was deleted, moved or replaced", "database_gone")
        if log != self._opened[1]:
            # The latest moves are only in the log, which is still open here.
            [(is_blocked, *_)] = self.read("PRAGMA wal_checkpoint(TRUNCATE)")
            if is_blocked:
                raise Unreachable(f"{self._files[1]} was deleted", "database_gone")
            self.close()
            try:
                self._open()
            except sqlite3.Error as error:
                raise self.failure(error) from error

    def _connect(self, *pragmas: str) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        for pragma in "journal_mode=WAL", "synchronous=FULL", *pragmas:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def begin(self) -> None:
        if self._is_gone:
            self._check_still_there()
        # The write lock is taken first, so that what a transaction read still holds when it writes.
        self.run("BEGIN IMMEDIATE")

    def commit(self) -> None:
        super().commit()
        self._check_still_there()

    def erase_traces(self) -> None:
        # Deleted rows are overwritten, but the log still has their pages as they were.
        with suppress(StoreError):
            self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    def rollback(self) -> None:
        with suppress(sqlite3.Error):
            self._connection.rollback()

    def close(self) -> None:
        self._connection.close()

    def tables(self) -> list[str]:
        return [name for (name,) in self.read("SELECT name FROM sqlite_master WHERE type='table'")]

    def engine_to_migrate(self, revision: str) -> "Engine":
        from sqlalchemy import NullPool, create_engine, event

        if self.tables():
            self._copy_before(revision)
        # With foreign keys on, rebuilding a table would delete every row that points to it.
        engine = create_engine(
            "sqlite://",
            creator=lambda: self._connect("foreign_keys=OFF", "busy_timeout=60000"),
            poolclass=NullPool,
        )
        event.listen(engine, "begin", lambda opened: opened.exec_driver_sql("BEGIN IMMEDIATE"))
        return engine

    def _copy_before(self, revision: str) -> None:
        """Under another name until it is whole, so that half a copy never passes for one."""
        copy = self.path.with_name(f"{self.path.name}.before-{revision}")
        partial = copy.with_name(f"{copy.name}.{os.getpid()}.part")
        try:
            with closing(sqlite3.connect(partial)) as target:
                self._connection.backup(target)
                copied = check_revision(target.execute("SELECT * FROM alembic_version").fetchall())
            # Another process may have upgraded it just now, and then its copy is the good one.
            if copied != revision:
                partial.replace(copy)
        except (sqlite3.Error, OSError) as error:
            raise Problem("database_not_copied", reason=str(error)) from None
        finally:
            partial.unlink(missing_ok=True)

    def _cursor(self, sql: str, rows: Sequence[Row]) -> sqlite3.Cursor:
        if len(rows) == 1:
            return self._connection.execute(sql, rows[0])
        return self._connection.executemany(sql, rows)

    def failure(self, error: sqlite3.Error) -> StoreError:
        """SQLite's messages name tables and columns, but never quote a value."""
        if isinstance(error, sqlite3.IntegrityError):
            return Conflict(str(error))
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        cause = _CAUSES.get(code, "database_down")
        if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) and _is_full(self.path):
            cause = "database_full"
        # Where only writing fails, commands that read are still worth running.
        can_read = cause in ("database_full", "database_read_only")
        is_the_file = isinstance(error, sqlite3.OperationalError) and not can_read
        return (Unreachable if is_the_file else StoreError)(str(error), cause)


def _identity(file: str) -> tuple[int, int] | None:
    # Windows lets nobody delete an open file, and its network drives number files unreliably.
    if sys.platform != "win32":
        with suppress(OSError):
            found = os.stat(file)  # noqa: PTH116 (a Path costs more than the call)
            return found.st_dev, found.st_ino
    return None


def _is_full(file: Path) -> bool:
    """SQLite keeps the system's reason to itself, and a disk's free space shows no quota."""
    try:
        files.try_writing_beside(file, _NEARLY_FULL_BYTES)
    except OSError as error:
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return False


def read_only_uri(path: os.PathLike[str]) -> str:
    """`as_uri` would make the server of a network path an authority, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _check_file(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            _examine(path)
        # SQLite would open a read-only file without a word, and fail at the first roll.
        if not all(os.access(place, os.W_OK) for place in (path.parent, path) if place.exists()):
            raise PermissionError(13, os.strerror(13))
    except OSError as error:
        raise Problem("unwritable", reason=error.strerror) from None


def _examine(path: Path) -> None:
    """Looks without writing, before the switch to WAL mode changes the file."""
    try:
        with closing(sqlite3.connect(read_only_uri(path), uri=True)) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Problem("database_damaged")
            tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
            if "alembic_version" in tables:
                check_revision(connection.execute("SELECT * FROM alembic_version").fetchall())
            elif tables:
                raise Problem("database_foreign")
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        raise Problem("database_damaged") from None
