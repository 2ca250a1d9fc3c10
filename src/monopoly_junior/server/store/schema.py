"""The tables as they are today. A change here needs a migration, which a test compares."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _game() -> Column[str]:
    return Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


# One narrow row, because every action reads and writes it.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("host", Text, nullable=False),
    Column("banker", Integer),
    Column("own_die", Boolean, nullable=False),
    Column("minutes", Integer),
    Column("last_round", Integer),
    Column("code", Text, unique=True),
    Column("next_game", Text),
    Index("games_by_host", "host", "created"),
)
# `record` is a record with no actions and no edition, and `edition` is the edition whole.
setups = Table(
    "setups",
    metadata,
    _game(),
    Column("record", Text, nullable=False),
    Column("edition", Text, nullable=False),
)
actions = Table(
    "actions",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True),
    Column("action", Text, nullable=False),
)
seats = Table(
    "seats",
    metadata,
    _game(),
    Column("seat", Integer, primary_key=True),
    Column("bot", Text),
    Column("device", Text),
    Column("cover", Text),
    Column("level", Text, nullable=False),
)
members = Table(
    "members",
    metadata,
    _game(),
    Column("device", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("admitted", Boolean, nullable=False),
    Column("knocking", Boolean, nullable=False),
    Column("wish", Integer),
    Column("seen", Double, nullable=False, default=0),
    Column("honks", Integer, nullable=False, default=0),
    Column("horn", Integer),
    Index("members_by_device", "device"),
)
notes = Table(
    "notes",
    metadata,
    _game(),
    Column("revision", Integer, primary_key=True),
    Column("payment", Integer, nullable=False),
    Column("notes", Text, nullable=False),
)
# `step` tells apart the exercises of one skill: a version for a move, a payment's number otherwise.
practice = Table(
    "practice",
    metadata,
    _game(),
    Column("skill", Text, primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("helped", Boolean, nullable=False),
)
host_links = Table(
    "host_links",
    metadata,
    _game(),
    Column("token", Text, nullable=False, unique=True),
    Column("expires", Double, nullable=False),
)
preferences = Table(
    "preferences",
    metadata,
    Column("device", Text, primary_key=True),
    Column("body", Text, nullable=False),
    Column("updated", Double, nullable=False),
)
