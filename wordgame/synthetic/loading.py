"""Writes millions of rows as fast as each database takes them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max, Model

from wordgame.core.database import placeholders

Row = tuple[Any, ...]

_SQLITE_INDEXES = """
    SELECT 'DROP INDEX "' || name || '"', sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL AND tbl_name = %s
"""
_POSTGRESQL_INDEXES_AND_KEYS = """
    WITH loaded AS (SELECT %s::regclass AS name)
    SELECT 'DROP INDEX ' || indexrelid::regclass, pg_get_indexdef(indexrelid) FROM loaded, pg_index
    WHERE indrelid = name AND indexrelid NOT IN (SELECT conindid FROM pg_constraint)
    UNION ALL
    SELECT concat('ALTER TABLE ', name, ' DROP CONSTRAINT ', quote_ident(conname)),
           concat('ALTER TABLE ', name, ' ADD CONSTRAINT ', quote_ident(conname), ' ', pg_get_constraintdef(oid))
    FROM loaded, pg_constraint WHERE conrelid = name AND contype IN ('f', 'u')
"""


@contextmanager
def in_bulk(models: Sequence[type[Model]]) -> Iterator[None]:
    """One transaction, in which rows bring their own ids, and indexes and keys are built once, at the end."""
    postgresql = connection.vendor == "postgresql"
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL maintenance_work_mem = '256MB'" if postgresql else "PRAGMA cache_size = -256000")
        _check_deferred_keys()
        rebuilding = []
        for model in models:
            cursor.execute(_POSTGRESQL_INDEXES_AND_KEYS if postgresql else _SQLITE_INDEXES, [model._meta.db_table])
            for drop, create in cursor.fetchall():
                cursor.execute(drop)
                rebuilding.append(create)
        yield
        _check_deferred_keys()
        for statement in [*rebuilding, *connection.ops.sequence_reset_sql(no_style(), list(models))]:
            cursor.execute(statement)


def _check_deferred_keys() -> None:
    if connection.vendor == "postgresql":  # it alters no table while a check is pending
        connection.check_constraints()


def load(model: type[Model], columns: str, rows: Iterable[Row]) -> None:
    """`columns` are separated by spaces. The model's other fields get their defaults."""
    named = columns.split()
    others = [field for field in model._meta.concrete_fields if field.column not in named and not field.primary_key]
    defaults = tuple(field.get_db_prep_save(field.get_default(), connection) for field in others)
    copy(model._meta.db_table, [*named, *(str(field.column) for field in others)], (row + defaults for row in rows))


def copy(table: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
    target = f"{table} ({','.join(map(connection.ops.quote_name, columns))})"
    with connection.cursor() as cursor:
        if connection.vendor != "postgresql":
            cursor.executemany(f"INSERT INTO {target} VALUES {placeholders(len(columns))}", list(rows))
            return
        with cursor.copy(f"COPY {target} FROM STDIN") as stream:
            for row in rows:
                stream.write_row(row)


def next_id(model: type[Model]) -> int:
    return int(model._default_manager.aggregate(last=Max("pk"))["last"] or 0) + 1


def instant(seconds: float) -> str:
    """As both databases take it."""
    return datetime.fromtimestamp(int(seconds), UTC).isoformat(" ").removesuffix("+00:00")


def tell_the_planner() -> None:
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint(TRUNCATE)")
