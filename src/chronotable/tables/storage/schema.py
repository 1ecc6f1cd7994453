"""Today's schema. A change to it needs a migration, and a stored database as a fixture."""

import sqlalchemy as sa

metadata = sa.MetaData()

# Rows are only ever added. The key is what lets just one writer extend a table's log.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("written", sa.BigInteger, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

# `used` is when a pack was last uploaded or began a game, to the hour.
packs = sa.Table(
    "packs",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("used", sa.BigInteger, nullable=False),
    sa.Column("layers", sa.Text, nullable=False),
)

# Random values that every process on this database must agree on.
secrets = sa.Table(
    "secrets",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)
