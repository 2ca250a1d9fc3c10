"""Profiles, and each seat's driver and profile. The seat's old `driver` was its person.

Released migrations never change.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("ALTER TABLE seats RENAME COLUMN driver TO person")
    op.add_column("seats", sa.Column("driver", sa.Text))
    op.add_column("seats", sa.Column("profile", sa.Text))
    # An owner has no foreign key, so that it need not be a household.
    # A backup can put one id under two owners.
    texts = "owner", "id", "driver", "name", "level", "stickers", "met"
    op.create_table(
        "profiles",
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("guest", sa.Integer),
        sa.PrimaryKeyConstraint("owner", "id"),
    )
    op.create_table(
        "deleted_profiles",
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("owner", "id"),
    )
