"""One worker at a time changes a ladder. Its lease lapses if it dies, and it can write nothing once it has lost it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from clubs.ladders import chunks
from clubs.ladders.models import Ladder, Revision

LEASE = timedelta(seconds=30)


class Lost(Exception):
    """Another worker has taken over."""


def free() -> Q:
    return Q(leased_until=None) | Q(leased_until__lt=timezone.now())


@dataclass
class Lease:
    ladder: Ladder
    revision: Revision
    token: str

    def held(self) -> QuerySet[Ladder]:
        return Ladder.objects.filter(pk=self.ladder.pk, lease=self.token)

    @contextmanager
    def writing(self, percent: float | None = None) -> Iterator[None]:
        """A short transaction that also renews the lease."""
        with chunks.turn():
            if not self.held().update(leased_until=timezone.now() + LEASE):
                raise Lost
            if percent is not None:
                Revision.objects.filter(pk=self.revision.pk).update(percent=int(percent))
            yield

    def report(self, percent: float) -> None:
        with self.writing(percent):
            pass

    def release(self) -> None:
        self.held().update(lease="", leased_until=None)
