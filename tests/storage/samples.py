"""The sample databases in tests/formats. A name begins with its revision."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, NullPool, create_engine

from monopoly_junior.storage import opening
from monopoly_junior.storage.migration import migrate

FORMATS = Path(__file__).parents[1] / "formats"
COOKIE = "monopoly_junior_device"


def facts(name):
    """The devices' cookies, and what the server that wrote the sample answered to them."""
    return json.loads((FORMATS / f"database-{name}.json").read_text("utf-8"))


def _engine(database):
    url = opening.locate(database)
    return create_engine(f"sqlite:///{url}" if isinstance(url, Path) else url, poolclass=NullPool)


def restore(name, database):
    """SQLite gets the very dump. PostgreSQL gets its rows, in the schema of their time."""
    is_file = "://" not in database
    with closing(sqlite3.connect(database if is_file else ":memory:")) as sample:
        sample.executescript((FORMATS / f"database-{name}.sql").read_text("utf-8"))
        if is_file:
            return
        with closing(opening.connect(opening.locate(database))) as empty:
            migrate(empty, name[:4])
        sample.row_factory, schema = sqlite3.Row, MetaData()
        with _engine(database).begin() as connection:
            schema.reflect(connection)
            for table in schema.sorted_tables:
                rows = [dict(row) for row in sample.execute(f"SELECT * FROM {table.name}")]
                if rows and table.name != "alembic_version":
                    connection.execute(table.insert(), rows)


def contents(database):
    """Every table's indexes and rows, read without migrating."""
    with _engine(database).connect() as connection:
        (schema := MetaData()).reflect(connection)
        return {
            name: {
                "indexes": {index.name for index in table.indexes},
                "rows": sorted(map(dict, connection.execute(table.select()).mappings()), key=repr),
            }
            for name, table in schema.tables.items()
        }


def _answers(client, prefix, routes):
    answers = {route: client.http.get(prefix + route) for route in routes}
    assert {answer.status_code for answer in answers.values()} <= {200, 404, 409}
    return {route: answer.json() for route, answer in answers.items() if answer.is_success}


def public_answers(client, game):
    """Empty for a device that may not see the game."""
    answers = _answers(client, f"/api/games/{game}", ("", "/events", "/record"))
    for event in answers.get("/events", {}).get("events", ()):
        del event["screen"]  # It is private.
    return answers


def without_later_keys(answers, as_they_were):
    """A later release may add keys to a state or an event, and may change nothing else."""
    for route, answer in answers.items():
        if "events" in answer:
            pairs = zip(answer["events"], as_they_were[route]["events"], strict=True)
            answer["events"] = [{key: now[key] for key in then} for now, then in pairs]
        if "state" in answer:
            answer["state"] = {key: answer["state"][key] for key in as_they_were[route]["state"]}
    return answers


def with_keys_of(then, now):
    """A private answer may have gained keys at any depth."""
    if isinstance(then, dict):
        return {key: with_keys_of(then[key], now[key]) for key in then}
    if isinstance(then, list):
        return [with_keys_of(*pair) for pair in zip(then, now, strict=True)]
    return now


def private_answers(client, game):
    """The notes in each wallet, and what was practised."""
    answers = _answers(client, f"/api/private/games/{game}", ("/wallets?payments=999", "/summary"))
    return [answers["/wallets?payments=999"], answers["/summary"]["practice"]]


def children_of(host, game):
    """The household's profiles, and one game's drivers and stickers."""
    answers = _answers(host, f"/api/private/games/{game}", ("/profiles", "/scene", "/summary"))
    drivers = [seat["driver"] for seat in answers["/scene"]["people"]["seats"]]
    return [answers["/profiles"], drivers, answers["/summary"]["stickers"]]
