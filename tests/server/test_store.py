import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from monopoly_junior.server.store import rows
from monopoly_junior.server.store.database import locate, open_database
from monopoly_junior.server.store.schema import metadata
from tests.servers import RED, ROBOT, Park, refusal

pytestmark = pytest.mark.store


def test_the_migrations_build_todays_schema(database):
    engine = open_database(locate(database))
    with engine.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_an_action_that_could_not_be_stored_never_happened(host, monkeypatch):
    host.start()
    with monkeypatch.context() as patch:

        def fail(*_):
            raise OperationalError("", (), OSError("disk full"))

        patch.setattr(rows, "save_game", fail)
        assert refusal(host.move()) == (503, "database_down")
    assert host.get().json()["version"] == 0
    assert host.move().json()["version"] == 1


def test_memory_is_only_a_cache_of_the_database(database, park, host):
    host.start()
    with Park(database) as other:
        twin = other.client(cookies=host.http.cookies)
        twin.game = host.game
        for version in range(1, 9):
            mover, looker = (host, twin) if version % 3 else (twin, host)
            assert mover.move().json()["version"] == version
            assert looker.get("/events").json() == mover.get("/events").json()


@pytest.mark.parametrize("moves", [3, 150])
def test_an_action_costs_the_same_statements_however_long_the_game(park, host, moves):
    host.start(RED, ROBOT, rules={"starting_cash": [999, 999]})
    for _ in range(moves):
        game = host.move().json()
    statements = []
    event.listen(park.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    choices = game["state"]["choices"]
    host.act({"booth": None} if choices else {"roll": None}, game["version"])
    kinds = [text.split()[0] for text in statements if "BEGIN" not in text and "pg_" not in text]
    assert kinds == ["SELECT", "INSERT", "UPDATE"]
