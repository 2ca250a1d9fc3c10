"""A PostgreSQL that may come and go, and that other processes share. It needs the extra."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, NullPool, create_engine, event

from monopoly_junior.rooms.store import Cause, Conflict, StoreError, Unreachable
from monopoly_junior.storage.database import Database, Row

CHANNEL = "game_changed"
_MIGRATION_LOCK = 0x4D4A
# A notification holds under 8,000 bytes.
_MOST_ANNOUNCED = 7000
# A database that has silently gone must fail a request in seconds, not hang it.
_DEFAULTS = {
    "connect_timeout": "2",
    "tcp_user_timeout": "4000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "2",
}
# By SQLSTATE, or by its class.
_CAUSES: dict[str, Cause] = {
    "53100": "database_full",
    "25006": "database_read_only",
    "42501": "database_read_only",
    "58": "database_faulty",
    "XX": "database_faulty",
}
# These classes are about the connection, rights and resources. Others' messages can quote a row.
_QUOTABLE = ("08", "25", "28", "3D", "42501", "42P01", "53", "55", "57", "58")
_CONFLICTS = (
    psycopg.IntegrityError,
    psycopg.errors.SerializationFailure,
    psycopg.errors.DeadlockDetected,
)


class Postgres(Database):
    shared = True
    driver_error = psycopg.Error

    def __init__(self, url: URL) -> None:
        # A cluster made with no locale would otherwise give its text as bytes.
        self._url = url.set(query={**_DEFAULTS, **url.query, "client_encoding": "utf8"})
        # It goes with each announcement, so that a process can ignore its own.
        self.sender = secrets.token_hex(4)
        _, self._options = self._url.get_dialect()().create_connect_args(self._url)
        self._connection = self._reconnect()

    def connect(self, **more: Any) -> psycopg.Connection[Any]:
        return psycopg.connect(**{**self._options, "autocommit": True, **more})

    def _reconnect(self) -> psycopg.Connection[Any]:
        self.is_waiting = True
        try:
            connection = self.connect()
            # A process that freezes while it holds a game must not hold up the others for long.
            connection.execute("SET lock_timeout = '1s'")
            connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        except psycopg.Error as error:
            raise Unreachable(str(error).splitlines()[0]) from error
        finally:
            self.is_waiting = False
        return connection

    def begin(self) -> None:
        begin = "BEGIN ISOLATION LEVEL REPEATABLE READ"
        try:
            self.run(begin)
        except StoreError:
            # The database may have restarted since the last transaction.
            self._connection.close()
            self._connection = self._reconnect()
            self.run(begin)

    def rollback(self) -> None:
        self.is_waiting = True
        with suppress(psycopg.Error):
            self._connection.rollback()
        self.is_waiting = False

    def close(self) -> None:
        self._connection.close()

    def tables(self) -> list[str]:
        ours = "SELECT tablename FROM pg_tables WHERE schemaname = ANY(current_schemas(false))"
        return [name for (name,) in self.read(ours)]

    def engine_to_migrate(self, revision: str) -> Engine:
        engine = create_engine(self._url, poolclass=NullPool)
        # Processes that start together wait here, and only the first finds work to do.
        queue = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        event.listen(engine, "begin", lambda opened: opened.exec_driver_sql(queue))
        return engine

    def announce(self, words: Collection[str]) -> None:
        for payload in _joined(self.sender, words):
            self.run("SELECT pg_notify(?, ?)", CHANNEL, payload)

    def rounded_down(self, number: str) -> str:
        return f"CAST(FLOOR({number}) AS BIGINT)"

    def among(self, values: Collection[str]) -> tuple[str, Row]:
        return "= ANY(?)", [[*values]]

    def _cursor(self, sql: str, rows: Sequence[Row]) -> psycopg.Cursor[Any]:
        cursor, sql = self._connection.cursor(), sql.replace("?", "%s")
        if len(rows) == 1:
            return cursor.execute(sql, rows[0])
        cursor.executemany(sql, rows)
        return cursor

    def failure(self, error: psycopg.Error) -> StoreError:
        state, reason = error.sqlstate or "", type(error).__name__
        if isinstance(error, _CONFLICTS):
            return Conflict(reason)
        is_the_line = not state and isinstance(error, psycopg.OperationalError)
        if is_the_line or state.startswith(_QUOTABLE):
            reason = str(error).partition("\n")[0]
        cause = _CAUSES.get(state) or _CAUSES.get(state[:2], "database_down")
        failure = (Unreachable if self._connection.closed else StoreError)(reason, cause)
        if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
            # Only a new session would notice a changed setting, or a new primary.
            self._connection.close()
        return failure


def _joined(sender: str, words: Collection[str]) -> Iterator[str]:
    payload = sender
    for word in words:
        if len(payload) + len(word) > _MOST_ANNOUNCED:
            yield payload
            payload = sender
        payload += f"\n{word}"
    if payload != sender:
        yield payload
