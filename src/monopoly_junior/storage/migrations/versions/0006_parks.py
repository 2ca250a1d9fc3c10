"""Shelves of parks, and the pictures that parks, games and lessons hold.

Released migrations never change.
"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "parks",
        sa.Column("household", sa.Text, sa.ForeignKey("households.id"), nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("edition", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("household", "id"),
    )
    op.create_table(
        "pictures",
        sa.Column("digest", sa.Text, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("size", "uses")),
        sa.PrimaryKeyConstraint("digest"),
    )
    # Apart from the count of uses, so that starting a game rewrites no picture.
    of_picture = sa.ForeignKey("pictures.digest", ondelete="CASCADE")
    op.create_table(
        "picture_texts",
        sa.Column("digest", sa.Text, of_picture, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("digest"),
    )
    if op.get_bind().dialect.name == "postgresql":
        # Trying to compress pictures takes three times as long as storing them, and games wait.
        op.execute("ALTER TABLE picture_texts ALTER COLUMN body SET STORAGE EXTERNAL")
    op.create_table(
        "picture_uses",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "holder", "id", "digest")),
        # With `kind` first, SQLite would go through every game's to find one device's.
        sa.PrimaryKeyConstraint("holder", "kind", "id"),
    )
