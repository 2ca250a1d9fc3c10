"""To hold another Store to the contract, add a fixture like these, and its name to STORES.

Each gives a function that opens the same storage, empty at first, with nothing cached.
"""

import shutil
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import pytest

from monopoly_junior.offline.store import TextStore, Wanted
from monopoly_junior.rooms.memory import MemoryStore
from monopoly_junior.storage.opening import locate, open_store

STORES = ["in_memory", "in_sqlite", pytest.param("in_postgres", marks=pytest.mark.slow), "in_texts"]


@pytest.fixture
def in_memory():
    store = MemoryStore()
    return lambda: store


class InBrowser(TextStore):
    """As the worker uses it: only what `take_written` gives ever reaches the browser's storage."""

    def __init__(self, storage):
        super().__init__({})
        self.storage = storage

    @contextmanager
    def transaction(self, games=()):
        self.texts = {k: v for k, v in self.storage.items() if not k.startswith("picture/")}
        try:
            with super().transaction(games):
                yield
        finally:
            for key, text in self.take_written().items():
                self.storage[key] = text
                if text is None:
                    del self.storage[key]

    def picture_texts(self, digests):
        self.lent = {}
        try:
            return super().picture_texts(digests)
        except Wanted as wanted:
            self.lent = {key: self.storage.get(key) for key in wanted.keys}
        return super().picture_texts(digests)


@pytest.fixture
def in_texts():
    return partial(InBrowser, {})


@pytest.fixture
def in_sqlite(tmp_path, empty_sqlite):
    with _sql_stores(shutil.copy(empty_sqlite, str(tmp_path / "games.sqlite3"))) as reopen:
        yield reopen


@pytest.fixture
def in_postgres(postgres, one_postgres_database):
    with _sql_stores(one_postgres_database) as reopen:
        yield reopen
    tables = "games", "households", "preferences", "profiles", "deleted_profiles", "classrooms"
    tables = "parks", "pictures", "picture_uses", *tables, "attempts"
    emptied = "; ".join(f"DELETE FROM {table}" for table in tables)
    postgres.sql(emptied, one_postgres_database)


@pytest.fixture(scope="session")
def one_postgres_database(postgres):
    return postgres.new_database()


@contextmanager
def _sql_stores(database):
    def reopen():
        store = open_store(locate(database))
        opened.enter_context(closing(store.database))
        return store

    with ExitStack() as opened:
        yield reopen


@pytest.fixture(params=STORES)
def reopen(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def store(reopen):
    return reopen()


@pytest.fixture
def read(store, reopen):
    """Asks the store that wrote, and a fresh one, so that a cache can hide nothing."""

    def read(method, *arguments):
        answers = []
        for each in store, reopen():
            with each.transaction():
                answers.append(getattr(each, method)(*arguments))
        assert answers[0] == answers[1]
        return answers[0]

    return read
