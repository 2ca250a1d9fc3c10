"""`serve` and `games`, as commands."""

import json
import signal
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from monopoly_junior import Game
from monopoly_junior.storage.opening import open_store
from tests.command import run
from tests.servers import BLUE, RED, Process


def test_a_second_launch_points_to_the_first_and_ctrl_c_stops_that():
    with Process() as server:
        second = run("serve", "--no-open")
        assert second.returncode == 0
        assert second.stdout == f"The park is already open at {server.url}\n"
        assert "without --share" in run("serve", "--no-open", "--share").stderr
        host = server.client()
        host.start()
        with host.socket():
            assert server.stop(signal.SIGINT) == ""
        assert server.process.returncode == 0


@pytest.mark.slow
def test_it_serves_and_stops_even_if_its_note_cannot_be_written(data_folder):
    (data_folder / "games.sqlite3.server").mkdir(parents=True)
    with Process() as server:
        server.client().start()
        assert server.stop(signal.SIGINT) == ""
        assert server.process.returncode == 0


@pytest.mark.slow
def test_two_launches_at_once_make_one_server():
    with ThreadPoolExecutor() as pool, ExitStack() as running:
        launches = [pool.submit(Process, port=None) for _ in range(2)]
        assert len({running.enter_context(launch.result()).url for launch in launches}) == 1


def test_a_busy_port_that_was_asked_for_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        result = run("serve", "--no-open", "--port", port)
    assert result.returncode == 1
    assert result.stderr == f"port {port} is in use; choose another with --port\n"


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def damage(path):
    open_store(path).database.close()
    path.write_bytes(path.read_bytes()[:6000])


def upgrade(path):
    open_store(path).database.close()
    sql(path, "UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 50), "damaged"),
        (damage, "damaged"),
        (upgrade, "later version"),
        (lambda path: sql(path, "CREATE TABLE recipes (name)"), "another program"),
    ],
)
def test_a_database_that_cannot_be_used_gets_one_line_and_is_left_alone(tmp_path, spoil, cause):
    spoil(path := tmp_path / "games.sqlite3")
    before = path.read_bytes()
    result = run("serve", "--no-open", "--port", 0, "--database", path)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert str(path) in line
    assert cause in line
    assert path.read_bytes() == before


@pytest.mark.slow
def test_a_folder_that_cannot_be_written_gets_one_line(data_folder):
    Path(data_folder).write_text("A file is in the way, which stops root too.")
    [line] = run("serve", "--no-open", "--port", 0).stderr.splitlines()
    assert "cannot be written" in line


@pytest.mark.slow
def test_games_are_listed_and_exported_while_the_server_runs():
    assert run("games", "list").stdout == ""
    with Process() as server:
        host = server.client()
        host.start(RED | {"name": "Zoë\x1b[2J"}, BLUE)
        state = host.move().json()["state"]
        [line] = run("games", "list").stdout.splitlines()
        record = json.loads(run("games", "export", host.game).stdout)
    assert line.startswith(host.game)
    assert "Zoë" in line
    assert "\x1b" not in line
    assert Game.from_record(record).state.to_json() == state
    assert run("games", "export", "nonsense").stderr == "nonsense: That game is not here.\n"
