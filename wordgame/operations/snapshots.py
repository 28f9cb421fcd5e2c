"""Reading a whole database as it stood at one moment, a little at a time, while servers go on writing."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)
T = TypeVar("T")

BATCH = 500


@contextmanager
def snapshot(alias: str = DEFAULT_DB_ALIAS) -> Iterator[None]:
    connection = connections[alias]
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(alias), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take SQLite's write lock
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def batches(rows: QuerySet[M, T]) -> Iterator[list[T]]:
    stream = rows.iterator(BATCH)
    while batch := list(islice(stream, BATCH)):
        yield batch
