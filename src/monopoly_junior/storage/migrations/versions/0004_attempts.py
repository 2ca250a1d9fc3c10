"""Attempts, which outlive their games, and the Automatic level.

Released migrations never change.
"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table in "profiles", "seats":
        automatic = sa.Column("automatic", sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column(table, automatic)
    op.add_column(
        "practice", sa.Column("outcome", sa.Text, nullable=False, server_default="unaided")
    )
    op.add_column("practice", sa.Column("first_answer", sa.Integer))
    op.add_column("practice", sa.Column("help", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE practice SET outcome = 'helped' WHERE helped")
    op.execute("ALTER TABLE practice DROP COLUMN helped")
    texts = "owner", "profile", "game", "skill", "level", "numbers", "outcome"
    op.create_table(
        "attempts",
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        *(
            sa.Column(name, sa.Integer, nullable=False)
            for name in ("step", "seat", "answer", "help")
        ),
        sa.Column("first_answer", sa.Integer),
        sa.Column("made", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("owner", "game", "seat", "skill", "step"),
    )
    # A report counts from this index alone.
    op.create_index(
        "attempts_by_child", "attempts", ["owner", "profile", "made", "skill", "outcome"]
    )
