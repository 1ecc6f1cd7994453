"""Today's schema. A change to it needs a migration, and a stored database as a fixture."""

import sqlalchemy as sa

metadata = sa.MetaData()

# Rows are only ever added. The key is what lets just one writer extend a table's log.
# A step's JSON is `compressed`, and its `body` empty, except in rows from format 1.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("written", sa.BigInteger, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("compressed", sa.LargeBinary),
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

people = sa.Table(
    "people",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code_hash", sa.String(64), nullable=False, unique=True),
    sa.Column("name", sa.Text, nullable=False),
)

# A person's tokens, each encrypted with their code. A host's has no seat. `daily` names a deal.
keys = sa.Table(
    "keys",
    metadata,
    sa.Column("person_id", sa.String(32), primary_key=True),
    sa.Column("token_hash", sa.String(64), primary_key=True),
    sa.Column("table_id", sa.String(32), nullable=False, index=True),
    sa.Column("seat", sa.Integer),
    sa.Column("sealed", sa.Text, nullable=False),
    sa.Column("daily", sa.Text),
    sa.Column("added", sa.BigInteger, nullable=False),
)

# The browsers that have asked to be told of a person's turns.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("endpoint_hash", sa.String(64), primary_key=True),
    sa.Column("person_id", sa.String(32), nullable=False, index=True),
    sa.Column("body", sa.Text, nullable=False),
)

# The last question that each seat was told of.
notified = sa.Table(
    "notified",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("version", sa.Integer, nullable=False),
)

# When a server must next look at a table, as of one of its versions.
alarms = sa.Table(
    "alarms",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("due", sa.BigInteger, nullable=False, index=True),
)

# The seats that have a socket open on each server, until a time that the server keeps renewing.
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("server", sa.String(16), primary_key=True),
    sa.Column("until", sa.BigInteger, nullable=False),
)

# The Workshop page's jobs. `asker` is the hash of an address, and `asked` when it last looked.
jobs = sa.Table(
    "jobs",
    metadata,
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

# Authors' own uploads, drafts and reports. An upload's `digest` is its hash in `packs`.
shelves = sa.Table(
    "shelves",
    metadata,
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
