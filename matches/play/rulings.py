"""Moderators' changes to a match that has ended. Each joins its caller's transaction, and leaves the log alone."""

from functools import partial

from django.db import transaction

from matches.play import listeners
from matches.play.commits import TOUCHED
from matches.play.models import Match, Seat
from matches.play.selectors import tables
from matches.play.settlement import settle
from matches.play.tables import Table
from matches.rules.match import Reason, Result, Status
from wordgame.core import broadcast


def void(table: Table) -> None:
    """The result stays on record, as the log leads to it, but is nobody's win or loss."""
    Match.objects.filter(pk=table.pk).update(voided=True)
    Seat.objects.filter(match=table.pk).update(outcome=Seat.Outcome.NONE, rating_change=None)
    _announce(table)


def decide_dispute(table: Table, top: tuple[int, ...]) -> None:
    """Gives a disputed match a result, and settles it at today's ratings."""
    Match.objects.filter(pk=table.pk).update(
        ruling="".join(map(str, top)),
        status=Status.FINISHED.value,
        winner=Result(Reason.RULING, top).winner,
        reason=Reason.RULING.value,
        settled_at=None,
    )
    settle([table.pk])
    _announce(table)


def _announce(table: Table) -> None:
    (corrected,) = tables([table.pk])
    for listener in listeners.on_ruling:
        listener(corrected)
    transaction.on_commit(partial(broadcast.everywhere, TOUCHED, table.id))
