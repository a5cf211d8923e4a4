"""The log, screenshots and the workspace's own id."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    settings = op.create_table(
        "settings",
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(
        settings, [{"name": "workspace_id", "value": secrets.token_hex(12)}, {"name": "head", "value": "0" * 64}]
    )
    op.create_table(
        "entries",
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("salt", sa.String(32), nullable=False),
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("hash", sa.String(64), nullable=False),
    )
    op.create_table(
        "screenshots",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("image", sa.LargeBinary, nullable=False),
    )
