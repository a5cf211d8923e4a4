"""Long work started from the console, and how far it has got."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False, index=True),
        sa.Column("made", sa.String(64), index=True),
        sa.Column("beat_at", sa.Float, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
