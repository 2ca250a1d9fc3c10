"""Storage that fails says why, and never has a move answered and then lost."""

import resource
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from monopoly_junior.storage import sqlite
from tests.command import run
from tests.servers import Process, Server, hear, refusal, say, sql

RICH = {"starting_cash": [999, 999]}


def told(answer):
    assert refusal(answer) == (503, "database_down")
    return answer.json()["message"]


def play_until_refused(host):
    for _ in range(500):
        if (answer := host.move()).status_code != 200:
            break
    return answer


def pragma(server, setting):
    server.store.database._connection.execute(f"PRAGMA {setting}")


def test_a_full_disk_is_named_and_play_goes_on_once_there_is_room(caplog, server, host):
    host.start(rules=RICH)
    # With no spare page, the file is full as soon as it must grow.
    sql(server.database, "VACUUM")
    pragma(server, "max_page_count = 1")
    assert "is full" in told(play_until_refused(host))
    health = host.http.get("/healthz")
    assert "is full" in told(health)
    assert health.json()["process"] == server.services.process
    assert host.get().status_code == 200
    pragma(server, "max_page_count = 100000")
    assert host.http.get("/healthz").status_code == host.move().status_code == 200
    assert caplog.messages == [
        "The database failed: database or disk is full",
        "Changes are being stored again.",
    ]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
def test_health_fails_when_files_cannot_grow(database):
    with Process("--database", database) as server:
        (host := server.client()).start(rules=RICH)
        limit = Path(f"{database}-wal").stat().st_size + 30_000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, -1))
        assert "may be full" in told(play_until_refused(host))
        assert [host.http.get("/healthz").status_code for _ in range(2)] == [503, 503]
        assert server.stop() == "The database failed: disk I/O error\n"


@pytest.mark.store
def test_a_health_check_leaves_nothing_behind(database, host):
    assert host.http.get("/healthz").json()["status"] == "ok"
    assert sql(database, "SELECT * FROM preferences") == []


@pytest.mark.on_postgres
def test_a_read_only_postgresql_is_named_and_can_still_be_read(caplog, postgres, database, host):
    host.start()
    alter = f"ALTER DATABASE {database.rpartition('/')[2]} SET default_transaction_read_only"
    postgres.sql(f"{alter} = on")
    for session in postgres.sessions(database):
        postgres.sql(f"SELECT pg_terminate_backend({session}, 30000)")
    assert "not allowed to save" in told(host.http.get("/healthz"))
    assert "not allowed to save" in told(host.move())
    assert "in a read-only transaction" in caplog.text
    assert run("games", "export", host.game, "--database", database).returncode == 0
    [line] = run("games", "host", host.game, "--database", database).stderr.splitlines()
    assert "can be read but not written" in line
    postgres.sql(f"{alter} = off")
    assert host.move().status_code == host.http.get("/healthz").status_code == 200


def test_a_postgresql_with_no_locale_serves(postgres):
    postgres.sql("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    for _ in "made", "opened again":
        with Server(postgres.url("plain")) as server:
            (host := server.client()).start({"car": "red", "name": "Zoë 猫"}, {"car": "blue"})
            assert host.move().status_code == 200
            assert host.http.get("/api/private/games").json()[0]["players"][0]["name"] == "Zoë 猫"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


def test_no_move_is_answered_or_shown_once_the_file_is_deleted(caplog, folder):
    with Server(folder / "games.sqlite3") as server:
        (host := server.client()).start()
        with host.socket() as socket:
            hear(socket, "beat")
            shutil.rmtree(folder)
            say(socket, "act", version=0, action={"roll": None})
            assert '"refused"' in socket.recv(30)
        for answer in host.act({"roll": None}, 0), host.http.get("/healthz"):
            assert "was deleted or moved" in told(answer)
    assert caplog.messages == [
        f"The database failed: {folder / 'games.sqlite3'} was deleted, moved or replaced"
    ]


def test_a_folder_that_is_put_back_plays_on(folder, tmp_path):
    with Server(folder / "games.sqlite3") as server:
        (host := server.client()).start()
        folder.rename(tmp_path / "bin")
        assert told(host.act({"roll": None}, 0))
        (tmp_path / "bin").rename(folder)
        version = host.move().json()["version"]
    assert sql(str(folder / "games.sqlite3"), "SELECT version FROM games") == [(version,)]


@pytest.mark.slow
def test_moves_outlive_the_deletion_of_the_log_beside_the_file(database):
    with Process("--database", database) as server:
        (host := server.client()).start()
        host.move()
        for ending in "-wal", "-shm":
            Path(database + ending).unlink()
        assert [host.move().json()["version"] for _ in range(2)] == [2, 3]
        server.stop(signal.SIGKILL)
    assert sql(database, "SELECT version FROM games") == [(3,)]


@pytest.mark.parametrize("name", [r"\\server\share\games.sqlite3", r"C:\50% of ö?#\games.sqlite3"])
def test_a_windows_path_reaches_sqlite_as_it_is(monkeypatch, tmp_path, name):
    """Here these are only odd names, but SQLite reads a URI alike everywhere."""
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(name)) as made:
        made.execute("CREATE TABLE found (it)")
    with closing(sqlite3.connect(sqlite.read_only_uri(PureWindowsPath(name)), uri=True)) as opened:
        assert opened.execute("SELECT name FROM sqlite_master").fetchall() == [("found",)]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            opened.execute("DROP TABLE found")
