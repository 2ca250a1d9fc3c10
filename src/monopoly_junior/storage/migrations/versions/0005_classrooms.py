"""Classrooms, with their teachers and tablets. Their pupils are profiles that they own.

Released migrations never change.
"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    texts = "id", "name", "code", "key_hash", "edition", "lesson", "turned_away"
    op.create_table(
        "classrooms",
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("last_number", "revision")),
        sa.Column("updated", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("code"),
        sa.UniqueConstraint("key_hash"),
    )
    _create_devices("teachers", sa.Column("place", sa.Integer, nullable=False))
    _create_devices(
        "tablets",
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("number", "admitted", "fixed")),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("pupils", sa.Text, nullable=False),
        sa.Column("game", sa.Text),
    )
    op.add_column("households", sa.Column("classroom", sa.Text))


def _create_devices(table: str, *columns: sa.schema.SchemaItem) -> None:
    part_of = sa.ForeignKey("classrooms.id", ondelete="CASCADE")
    op.create_table(
        table,
        sa.Column("classroom", sa.Text, part_of, nullable=False),
        sa.Column("device", sa.Text, nullable=False),
        *columns,
        sa.PrimaryKeyConstraint("classroom", "device"),
    )
    op.create_index(f"{table}_by_device", table, ["device"])
