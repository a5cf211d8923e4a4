"""Turns of conversation, and the steps taken in each."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "turns",
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("id", sa.String(64), nullable=False, unique=True),
        sa.Column("conversation", sa.String(64), nullable=False, index=True),
        sa.Column("person", sa.Text, nullable=False, index=True),
        sa.Column("session", sa.Text, nullable=False),
        sa.Column("speaker", sa.Text, nullable=False),
        sa.Column("message", sa.Text, nullable=False),
        sa.Column("asked_on", sa.Date, nullable=False),
        sa.Column("opened_at", sa.Float, nullable=False),
        sa.Column("reply", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "turn_steps",
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("turn", sa.String(64), nullable=False, index=True),
        sa.Column("body", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "waiting_writes",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("turn", sa.String(64), nullable=False, index=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("outcome", sa.String(16)),
    )
