"""The world lets a command down: a full disk, a closed pipe, an early Ctrl-C."""

import json
import os
import resource
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import httpx
import pytest

from monopoly_junior import Game, Player
from monopoly_junior.language.catalogue import catalogue
from monopoly_junior.reading import files
from monopoly_junior.storage.opening import open_store
from tests.command import COMMAND, run, started
from tests.servers import free_port, wait_until

EXAMPLE = Path(__file__).parents[1] / "examples" / "redraw.json"
BOTS = ["--player", "bot:gentle", "--player", "bot:sharp", "--seed", "1"]
SIMULATE = ["simulate", "--players", "2", "--games", "5", "--backend", "python", "--workers", "1"]
FULL = "the output: cannot be written, because the disk is full"
needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


def run_into(output, *arguments, **options):
    options = {"stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL, "timeout": 120} | options
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, stdout=output, encoding="utf-8", **options)


@pytest.fixture
def full():
    with Path("/dev/full").open("w") as device:
        yield device


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def room_for(size):
    """No file may grow past this size, which is as near to a full disk as any user can get."""
    return {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        # Python would keep bytecode that was cut short, and fail on it ever after.
        "env": os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    }


def slow(*arguments):
    return pytest.param([*arguments], marks=pytest.mark.slow)


@needs_dev_full
@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", EXAMPLE],
        slow("replay", EXAMPLE, "--json"),
        slow("edition", "check", "classic"),
        slow("--help"),
        slow("--version"),
        slow(*SIMULATE),
    ],
)
def test_a_full_output_gets_one_line_and_a_closed_pipe_none(arguments, full, closed_pipe):
    results = [run_into(output, *arguments) for output in (full, closed_pipe)]
    assert [(r.returncode, r.stderr) for r in results] == [(1, f"{FULL}\n"), (1, "")]


@needs_dev_full
@pytest.mark.slow
def test_the_commands_for_stored_games_tell_of_a_full_output(host, database, full):
    host.start()
    for command in ["list"], ["export", host.game], ["host", host.game]:
        result = run_into(full, "games", *command, "--database", database)
        assert (result.returncode, result.stderr.splitlines()[-1]) == (1, FULL)


@needs_dev_full
def test_with_nowhere_to_complain_the_status_still_tells(full):
    assert run_into(full, "replay", "none.json", stderr=full).returncode == 1


@pytest.mark.slow
def test_a_command_runs_with_no_streams_at_all(tmp_path):
    report = tmp_path / "odds.html"
    result = run_into(None, *SIMULATE, "--report", report, preexec_fn=lambda: os.closerange(0, 3))
    assert result.returncode == 0
    assert report.read_text("utf-8").endswith("</html>\n")


def test_a_game_whose_reader_left_says_how_to_resume(closed_pipe):
    (line,) = run_into(closed_pipe, "play", *BOTS).stderr.splitlines()
    assert "play --resume" in line


@pytest.mark.slow
def test_the_server_goes_on_when_nobody_reads_its_greeting(closed_pipe):
    port = free_port()

    def answers():
        try:
            return httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return server.poll() is not None

    command = [*COMMAND, "serve", "--no-open", "--port", str(port)]
    with started(command, stdout=closed_pipe, stderr=subprocess.PIPE) as server:
        try:
            wait_until(answers)
        finally:
            server.terminate()
        assert (server.stderr.read(), server.wait()) == (b"", 0)


@pytest.mark.parametrize("arguments", [["edition", "new"], slow("play", *BOTS, "--save")])
def test_a_file_that_cannot_be_written_whole_is_not_left_behind(tmp_path, arguments):
    result = run(*arguments, "new", cwd=tmp_path, **room_for(100))
    assert (result.returncode, result.stderr[:22]) == (1, "new: cannot be written")
    assert list(tmp_path.iterdir()) == []


def test_a_game_that_fills_the_disk_can_be_resumed_from_its_last_save(tmp_path):
    result = run("play", *BOTS, "--save", "game.json", cwd=tmp_path, **room_for(1000))
    hint, cause = result.stderr.splitlines()
    assert hint.endswith("play --resume game.json")
    assert cause.startswith("game.json: cannot be written")
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]
    assert Game.load(tmp_path / "game.json").state.turns > 5


def test_a_database_with_no_room_to_open_says_so(tmp_path):
    """The disk itself has room, as under a quota."""
    database = tmp_path / "games" / "games.sqlite3"
    open_store(database).database.close()
    result = run_into(None, "games", "list", "--database", database, **room_for(1000))
    [line] = result.stderr.splitlines()
    assert "the disk is full" in line
    assert not [*database.parent.glob(".*")]


def test_a_report_that_fails_loses_neither_the_results_nor_the_last_report(tmp_path):
    (tmp_path / "odds.html").write_text("the last one")
    flags = "--json", "--report", "odds.html"
    result = run(*SIMULATE, *flags, cwd=tmp_path, **room_for(1000))
    assert json.loads(result.stdout)["games"] == 5
    assert (result.returncode, result.stderr[:28]) == (1, "odds.html: cannot be written")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the last one"]


@pytest.mark.slow
def test_the_report_is_written_though_the_output_is_gone(tmp_path, closed_pipe):
    run_into(closed_pipe, *SIMULATE, "--report", tmp_path / "odds.html")
    assert "5 games" in (tmp_path / "odds.html").read_text("utf-8")


@pytest.mark.slow
def test_the_kernel_plays_though_its_cache_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    result = run(*SIMULATE, "--backend", "compiled", "--json", **room_for(100))
    assert json.loads(result.stdout)["backend"] == "compiled"


def test_saving_to_a_pipe_writes_into_it_and_does_not_replace_it(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    game = Game([Player("red"), Player("blue")])
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as listener:
        game.save(pipe)
        assert json.load(listener) == game.to_record()
    assert pipe.is_fifo()


def test_a_common_refusal_of_the_system_is_told_in_the_users_language(tmp_path):
    with pytest.raises(ValueError, match="is a folder") as refused:
        files.read_text(tmp_path, 100)
    assert refused.value.tell(catalogue("de")) == "ist ein Ordner, keine Datei"


INTERRUPTED = """
import os, runpy, signal, sys

def interrupt(event, details):
    if event == "import" and details[0].startswith(MODULE):
        os.kill(os.getpid(), signal.SIGINT)

sys.addaudithook(interrupt)
runpy.run_module("monopoly_junior", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("module", "arguments"),
    [
        ("monopoly_junior.engine", ["replay", EXAMPLE]),
        ("typer", ["--help"]),
        pytest.param("pydantic_core", ["serve", "--no-open", "--port", 0], marks=pytest.mark.slow),
        pytest.param("alembic", ["serve", "--no-open", "--port", 0], marks=pytest.mark.slow),
        pytest.param("numpy", [*SIMULATE, "--backend", "compiled"], marks=pytest.mark.slow),
    ],
)
def test_ctrl_c_during_an_import_ends_the_command_quietly(module, arguments):
    command = [sys.executable, "-c", f"MODULE = {module!r}{INTERRUPTED}", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, timeout=120)
    assert (result.returncode, result.stderr) == (-signal.SIGINT, b"")


SPAWNING = """
import multiprocessing, os, signal

if __name__ == "__main__":
    from monopoly_junior.cli import main

    multiprocessing.set_start_method("spawn")
    main()
elif multiprocessing.current_process().name.endswith("-1"):
    os.killpg(0, signal.SIGINT)
"""


@pytest.mark.slow
def test_ctrl_c_while_workers_start_as_on_macos_ends_them_quietly(tmp_path):
    (script := tmp_path / "spawning.py").write_text(SPAWNING)
    command = [sys.executable, script, *SIMULATE, "--workers", "2"]
    result = subprocess.run(command, capture_output=True, timeout=120, start_new_session=True)
    assert result.stderr == b"Stopped after 0 games.\n"


def test_the_version_is_that_of_the_package():
    assert run("--version").stdout == f"monopoly-junior {version('monopoly-junior')}\n"


@pytest.mark.slow
@pytest.mark.on_postgres
def test_a_read_only_database_gives_its_games_and_refuses_a_host_link(host, database, postgres):
    host.start()
    name = database.rpartition("/")[2]
    postgres.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    exported = run("games", "export", host.game, "--database", database)
    assert json.loads(exported.stdout)["actions"] == []
    refused = run("games", "host", host.game, "--database", database)
    (line,) = refused.stderr.splitlines()
    assert (refused.returncode, "read-only" in line) == (1, True)
