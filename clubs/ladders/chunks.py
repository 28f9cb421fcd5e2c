"""Long writes in short transactions. On SQLite every live match waits for whoever is writing."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import QuerySet

T = TypeVar("T")
GAMES_AT_ONCE = 1500
# Ratings and step blocks are each a few kilobytes.
RECORDS_AT_ONCE = 100
# A writer that SQLite turns away tries again after 1, 2, 5, 10, 15 and 20 ms, so it gets in during a pause this long.
PAUSE_SECONDS = 0.025


@contextmanager
def turn() -> Iterator[None]:
    """A transaction, and then time for everyone else to write."""
    began = time.monotonic()
    with transaction.atomic():
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(min(PAUSE_SECONDS, 2 * (time.monotonic() - began)))


def pieces(rows: Sequence[T], size: int) -> Iterator[tuple[float, Sequence[T]]]:
    """Each piece, with the share of the rows that came before it."""
    for start in range(0, len(rows), size):
        yield start / len(rows), rows[start : start + size]


def delete(rows: QuerySet[Any], size: int, within: Callable[[], AbstractContextManager[None]] = turn) -> None:
    for _, pks in pieces(list(rows.values_list("pk", flat=True)), size):
        with within():
            rows.model._default_manager.filter(pk__in=pks).delete()
