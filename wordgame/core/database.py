"""The few things asked of the database without the ORM. Each statement suits both SQLite and PostgreSQL."""

import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import chain
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connection, connections, models
from django.db.backends.utils import CursorWrapper
from django.utils.module_loading import import_string

from wordgame.core.batching import in_batches

M = TypeVar("M", bound=models.Model)

# What Django raises when the database is away, as opposed to refusing.
OUTAGES = (OperationalError, InterfaceError)
MOST_PARAMETERS = 32_766  # SQLite's limit; PostgreSQL takes twice as many


def select(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    with _executed(sql, params) as cursor:
        return list(cursor.fetchall())


def select_among(sql: str, keys: Collection[Any], *later_params: Any) -> list[tuple[Any, ...]]:
    """The keys stand for the `{}` in the statement's `IN {}`."""
    return select(sql.format(placeholders(len(keys))), [*keys, *later_params]) if keys else []


def select_for_update(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    return select(f"{sql} FOR NO KEY UPDATE" if connection.features.has_select_for_no_key_update else sql, params)


@contextmanager
def _executed(sql: str, params: Sequence[Any]) -> Iterator[CursorWrapper]:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            # Django's own cursor quotes every value in Python, and prepares nothing.
            cursor.cursor, sql = _raw_cursor()(database.connection), _numbered(sql)
        cursor.execute(sql, params)
        yield cursor


@cache
def _raw_cursor() -> Any:
    return import_string("psycopg.RawCursor")  # a site on SQLite need not load psycopg


@lru_cache(maxsize=500)
def _numbered(sql: str) -> str:
    """psycopg would find the placeholders of a long statement again each time."""
    return sql % tuple(f"${number}" for number in range(1, sql.count("%s") + 1))


def placeholders(count: int) -> str:
    return f"({','.join(['%s'] * count)})"


def columns_of(model: type[models.Model], alias: str) -> str:
    return ",".join(f'{alias}."{field.column}"' for field in model._meta.fields)


def as_model(model: type[M], row: Sequence[Any]) -> M:
    """From a row selected with `columns_of`. `raw()` would work out the same conversions again for every query."""
    values = list(row)
    for index, converter, column in _converters(model):
        values[index] = converter(values[index], column, connection)
    return model.from_db(DEFAULT_DB_ALIAS, [field.attname for field in model._meta.fields], values)


@cache
def _converters(model: type[models.Model]) -> list[tuple[int, Callable[..., Any], Any]]:
    columns = [field.get_col(model._meta.db_table) for field in model._meta.fields]
    return [
        (index, converter, column)
        for index, column in enumerate(columns)
        for converter in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
    ]


def insert_rows(model: type[models.Model], columns: tuple[str, ...], rows: Sequence[Sequence[Any]]) -> None:
    """`bulk_create` for plain numbers and text, without building a model per row."""
    _with_values(f"INSERT INTO {model._meta.db_table} ({','.join(columns)}) VALUES {{}}", rows)


def insert_models(instances: Sequence[models.Model], on_conflict: str = "") -> None:
    """`bulk_create`, without compiling a statement each time."""
    if instances:
        meta, database = instances[0]._meta, connections[DEFAULT_DB_ALIAS]
        fields = [field for field in meta.concrete_fields if not field.primary_key]
        columns = ",".join(f'"{field.column}"' for field in fields)
        rows = [
            [field.get_db_prep_save(field.pre_save(each, True), database) for field in fields] for each in instances
        ]
        keys = _with_values(f"INSERT INTO {meta.db_table} ({columns}) VALUES {{}} {on_conflict} RETURNING id", rows)
        for instance, (pk,) in zip(instances, keys, strict=True):
            instance.pk, instance._state.adding = pk, False


def update_rows(model: type[models.Model], columns: tuple[str, ...], rows: Sequence[Sequence[Any]]) -> None:
    """`bulk_update` without its CASE per column. Each row is a primary key, then plain numbers and text."""
    _with_values(_update_statement(model, columns), rows)


@cache
def _update_statement(model: type[models.Model], columns: tuple[str, ...]) -> str:
    table = model._meta.db_table
    types = {field.column: field.db_type(connection) for field in model._meta.fields}
    # PostgreSQL takes a column of nothing but NULLs for text, hence the casts.
    changes = ",".join(f"{name} = CAST(new.column{index} AS {types[name]})" for index, name in enumerate(columns, 2))
    return f"UPDATE {table} SET {changes} FROM (VALUES {{}}) AS new WHERE {table}.id = new.column1"


def _with_values(sql: str, rows: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    results: list[tuple[Any, ...]] = []
    for batch in in_batches(rows, MOST_PARAMETERS // len(rows[0])) if rows else ():
        values = ",".join([placeholders(len(batch[0]))] * len(batch))
        with _executed(sql.format(values), list(chain(*batch))) as cursor:
            results += cursor.fetchall() if "RETURNING" in sql else []
    return results


def lock(name: str) -> None:
    """Holds a named lock until the transaction ends. On SQLite every transaction already holds the only one."""
    if connection.vendor == "postgresql":
        select("SELECT pg_advisory_xact_lock(%s)", [zlib.crc32(name.encode())])


@contextmanager
def one_server_at_a_time(name: str) -> Iterator[None]:
    """A lock that spans transactions. Closing the connection releases it."""
    if connection.vendor == "postgresql":
        select("SELECT pg_advisory_lock(%s)", [zlib.crc32(name.encode())])
    try:
        yield
    finally:
        connection.close()
