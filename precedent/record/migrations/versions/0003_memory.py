"""What Hindsight has been given, who is feeding it, and the digests that were sent."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "memory_documents",
        sa.Column("id", sa.String(96), primary_key=True),
        sa.Column("digest", sa.String(32), nullable=False),
    )
    feed = op.create_table(
        "memory_feed",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("holder", sa.String(32)),
        sa.Column("expires_at", sa.Float, nullable=False),
        sa.Column("revision", sa.String(32), nullable=False),
        sa.Column("checked", sa.String(64), nullable=False),
        sa.Column("baseline", sa.Float),
        sa.Column("baseline_size", sa.Integer, nullable=False),
    )
    op.bulk_insert(feed, [{"id": 1, "expires_at": 0, "revision": "", "checked": "", "baseline_size": 0}])
    op.create_table(
        "digests",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("made_at", sa.Float, nullable=False),
        sa.Column("sent_at", sa.Float),
        sa.Column("standing", sa.Text, nullable=False),
    )
