"""A real PostgreSQL of our own, on loopback."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.servers import free_port, wait_until


def programs():
    """The folder of the server's programs, which Debian keeps off the PATH; or None."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(program).resolve().parent for program in found if program), None)


class Postgres:
    def __init__(self, fsync=False):
        self.port, self._fsync, self._numbers = free_port(), fsync, count()
        self._folder = Path(tempfile.mkdtemp(prefix="monopoly-junior-postgres-"))
        self._as_user = {"cwd": self._folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # It refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._as_user |= {"user": nobody.pw_uid, "group": nobody.pw_gid}
        flags = [
            "-D",
            "data",
            "-U",
            "park",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run([programs() / "initdb", *flags], check=True, **self._as_user)
        self.start()

    def start(self):
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        flags += [] if self._fsync else ["-F"]
        command = [programs() / "postgres", *flags]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._as_user)
        wait_until(self._answers)

    def _answers(self):
        assert self.process.poll() is None, "PostgreSQL did not start"
        try:
            return self.sql("SELECT 1")
        except psycopg.OperationalError:
            return False

    def stop(self, how=signal.SIGQUIT):
        """SIGQUIT is a crash, from which it must recover; SIGINT is an orderly stop."""
        self.process.send_signal(how)
        self.process.wait(30)

    def url(self, name="postgres"):
        return f"postgresql://park@127.0.0.1:{self.port}/{name}"

    def sql(self, statement, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        self.sql(f"CREATE DATABASE {(name := f'games_{next(self._numbers)}')}")
        return self.url(name)

    def sessions(self, database, listeners=False):
        """The process ids of a database's sessions: those that listen, or the others."""
        listens = "=" if listeners else "<>"
        mine = f"datname = '{database.rpartition('/')[2]}' AND backend_type = 'client backend'"
        wanted = f"{mine} AND application_name {listens} 'monopoly-junior listener'"
        wanted += " AND query LIKE 'LISTEN%' AND state = 'idle'" if listeners else ""
        return [pid for (pid,) in self.sql(f"SELECT pid FROM pg_stat_activity WHERE {wanted}")]

    @contextmanager
    def down(self, how=signal.SIGQUIT):
        self.stop(how)
        try:
            yield
        finally:
            self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)
