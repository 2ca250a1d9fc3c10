import pytest
from hypothesis import settings

from tests.servers import Park

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the games, or takes the language, of whoever runs it."""
    monkeypatch.setenv("MONOPOLY_JUNIOR_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "data"


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "games.sqlite3")


@pytest.fixture
def park(database):
    with Park(database) as park:
        yield park


@pytest.fixture
def host(park):
    return park.client()
