from typing import Any, NoReturn, Self, TypeVar

from django.db import models

from wordgame.core.ids import LENGTH, new_id

M = TypeVar("M", bound=models.Model)


class Public(models.Model):
    """A row that the outside knows by an unguessable id."""

    public_id = models.CharField(max_length=LENGTH, unique=True, default=new_id, editable=False)

    class Meta:
        abstract = True


class LedgerRows(models.QuerySet[M]):
    def update(self, **_: Any) -> NoReturn:
        raise TypeError("Ledger rows are never changed: add a correcting row.")


class Ledger(models.Model):
    """A permanent row. `cause` is unique, so whatever caused it can be retried without counting twice."""

    cause = models.CharField(max_length=80, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = LedgerRows[Self].as_manager()

    class Meta:
        abstract = True


class Heartbeat(models.Model):
    """The single row behind `clock.now()`."""

    beat_ms = models.BigIntegerField(help_text="When a server was last known to be up, by the wall clock.")
    downtime_ms = models.BigIntegerField(default=0, help_text="All the time during which none was.")

    def __str__(self) -> str:
        return f"{self.downtime_ms} ms of downtime"
