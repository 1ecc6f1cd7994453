"""The ways of reading entries. They are built once, since that takes longer than running them."""

import sqlalchemy as sa

from chronotable.tables.storage.schema import entries

_row, _begin, _other = entries.c, entries.alias().c, entries.alias().c
_table = sa.bindparam("table", type_=sa.String)
_content = _row.written, _row.body, _row.compressed
_log = sa.select(_row.version, *_content).where(_row.table_id == _table).order_by(_row.version)
_backwards = sa.select(_other.version).order_by(_other.version.desc()).limit(1)

SINCE = _log.where(_row.version > sa.bindparam("after"))
BEGINS = _log.where(_row.kind == "begin")

_began = _backwards.where(_other.table_id == _table, _other.kind == "begin")
_step_before = _backwards.where(
    _other.table_id == _table, _other.kind == "step", _other.version < _begin.version
)
_last_steps = sa.select(_step_before.scalar_subquery()).where(
    _begin.table_id == _table, _begin.kind == "begin"
)
_last_kind = _backwards.with_only_columns(_other.kind).where(_other.table_id == _table)
CURRENT = _log.where(
    (_row.version >= _began.scalar_subquery())
    | _row.kind.in_(["open", "seat", "host", "invite", "begin", "chat"])
    | _row.version.in_(_last_steps),
    _last_kind.scalar_subquery() != "pruned",  # a long table's entries go in several batches
)

_question = _backwards.where(
    _other.table_id == _row.table_id, _other.kind.in_(["begin", "step", "undo", "ask", "proposal"])
)
LATEST_QUESTIONS = sa.select(_row.table_id, *_content).where(
    _row.table_id.in_(sa.bindparam("tables", expanding=True)),
    _row.version == _question.scalar_subquery(),
)
