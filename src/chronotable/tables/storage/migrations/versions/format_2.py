"""Format 2: people and what is theirs, alarms, jobs, compressed steps. No entry is rewritten."""

import time

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

_LONGEST_TIMER = 604_800


def upgrade() -> None:
    op.add_column("entries", sa.Column("compressed", sa.LargeBinary))
    op.create_table(
        "people",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("person_id", sa.String(32), primary_key=True),
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False, index=True),
        sa.Column("seat", sa.Integer),
        sa.Column("sealed", sa.Text, nullable=False),
        sa.Column("daily", sa.Text),
        sa.Column("added", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("endpoint_hash", sa.String(64), primary_key=True),
        sa.Column("person_id", sa.String(32), nullable=False, index=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "notified",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
    )
    op.create_table(
        "alarms",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "presence",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("server", sa.String(16), primary_key=True),
        sa.Column("until", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "jobs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("asker", sa.String(64), nullable=False),
        sa.Column("asked", sa.BigInteger, nullable=False),
        sa.Column("written", sa.Double, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("ending", sa.String(8)),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("file", sa.LargeBinary),
    )
    op.create_table(
        "shelves",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("person_id", sa.String(32), nullable=False, index=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("written", sa.Double, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("file", sa.LargeBinary),
    )
    # Tables in play go on by themselves. Those left long ago still wait until someone opens them.
    recent = sa.text(
        "INSERT INTO alarms SELECT table_id, MAX(version), 0 FROM entries "
        "GROUP BY table_id HAVING MIN(version) = 0 AND MAX(written) > :since"
    )
    op.execute(recent.bindparams(since=int(time.time()) - _LONGEST_TIMER))
