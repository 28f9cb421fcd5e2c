"""The few things asked of the database without the ORM. Each statement suits both SQLite and PostgreSQL."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connection, models
from django.db.backends.utils import CursorWrapper
from django.utils.module_loading import import_string

M = TypeVar("M", bound=models.Model)

# What Django raises when the database is away, as opposed to refusing.
OUTAGES = (OperationalError, InterfaceError)


def select(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    with _cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def select_for_update(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    return select(f"{sql} FOR NO KEY UPDATE" if connection.features.has_select_for_no_key_update else sql, params)


def _cursor() -> CursorWrapper:
    """On PostgreSQL, one that prepares the statements it repeats: planning these costs more than running them."""
    cursor = connection.cursor()
    if connection.vendor == "postgresql":
        cursor.cursor = import_string("django.db.backends.postgresql.base.ServerBindingCursor")(connection.connection)
    return cursor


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


def _with_values(sql: str, rows: Sequence[Sequence[Any]]) -> None:
    if rows:
        with _cursor() as cursor:
            cursor.execute(sql.format(",".join([placeholders(len(rows[0]))] * len(rows))), list(chain(*rows)))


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
