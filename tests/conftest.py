import faulthandler
import os
import shutil
import signal
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from monopoly_junior.offline.site import site_files
from monopoly_junior.rooms import codes
from monopoly_junior.storage.opening import open_store
from tests.postgres import Postgres, programs
from tests.servers import Server, require
from tests.site import building
from tests.site.hosting import StaticHost

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis also draws the constants of whichever modules are imported, which no seed holds still.
providers._get_local_constants = providers.Constants
# A shell makes a background job ignore Ctrl-C, and the commands that tests interrupt would too.
signal.signal(signal.SIGINT, signal.default_int_handler)
_STDERR = pytest.StashKey()


def pytest_configure(config):
    config.stash[_STDERR] = os.dup(2)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    """Once a test has failed, pytest stops watching for a hang, though that is the likely time."""
    config = item.config
    watches = config.pluginmanager.has_plugin("faulthandler")
    if watches and (seconds := float(config.getini("faulthandler_timeout"))):
        ends = config.getini("faulthandler_exit_on_timeout")
        faulthandler.dump_traceback_later(seconds, file=config.stash[_STDERR], exit=ends)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the games, or takes the language, of whoever runs it."""
    monkeypatch.setenv("MONOPOLY_JUNIOR_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "data"


@pytest.fixture
def seeded_ids(monkeypatch):
    """For a server in this process. A game's id picks the numbers in its questions."""
    luck = Random(1)
    monkeypatch.setattr(codes, "new_id", lambda: luck.randbytes(8).hex())


def pytest_generate_tests(metafunc):
    """A test marked `store` runs on both databases, and one marked `on_postgres` on that alone."""
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "database" in metafunc.fixturenames and marks & {"store", "on_postgres"}:
        postgres = pytest.param("postgres", marks=pytest.mark.slow)
        kinds = [postgres] if "on_postgres" in marks else ["sqlite", postgres]
        metafunc.parametrize("database", kinds, indirect=True)
    if "backend" in metafunc.fixturenames and "one_screen" in marks and "needs_server" not in marks:
        kinds = ["served", pytest.param("site", marks=pytest.mark.slow)]
        metafunc.parametrize("backend", kinds, indirect=True)


@pytest.fixture(scope="session")
def postgres():
    require(programs(), "PostgreSQL")
    with Postgres() as server:
        yield server


@pytest.fixture
def database(request, tmp_path):
    if getattr(request, "param", None) == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "games.sqlite3")


@pytest.fixture(scope="session")
def empty_sqlite(tmp_path_factory):
    """One to copy, since migrating a new file takes longer than most tests do."""
    path = tmp_path_factory.mktemp("empty") / "games.sqlite3"
    open_store(path).database.close()
    return path


@pytest.fixture
def server(database, empty_sqlite):
    if "://" not in database and not Path(database).exists():
        shutil.copy(empty_sqlite, database)
    with Server(database) as server:
        yield server


@pytest.fixture
def host(server):
    return server.client()


@pytest.fixture(scope="session")
def packed_engine(request):
    return building.packed_engine(request.config.cache.mkdir("site"))


@pytest.fixture
def site(packed_engine):
    """The site as `make site` builds it."""
    with StaticHost(site_files(packed_engine)) as host:
        yield host
