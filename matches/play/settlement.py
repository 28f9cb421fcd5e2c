"""Closes the books on a match that has ended: verifies it, then writes the outcomes and moves the ratings."""

import logging
from collections.abc import Sequence

from django.db import connection, transaction
from django.utils import timezone

from matches.play import selectors
from matches.play.models import Match, Seat
from matches.play.tables import Table
from matches.ratings import services as ratings
from matches.rules import moves
from matches.rules.match import Status
from wordgame.core import metrics
from wordgame.core.database import placeholders, select, update_rows

logger = logging.getLogger(__name__)

_CLAIM = """
    UPDATE play_match SET settled_at = %s
    WHERE id IN {} AND settled_at IS NULL AND status NOT IN ('waiting', 'active') RETURNING id
"""
OUTCOMES = {1: Seat.Outcome.WIN, 0.5: Seat.Outcome.DRAW, 0: Seat.Outcome.LOSS}


@transaction.atomic(savepoint=False)
def settle(pks: Sequence[int]) -> list[Table]:
    """Returns the matches that this call settled; any other is still open, or was settled before."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    claimed = sorted(pk for (pk,) in select(_CLAIM.format(placeholders(len(pks))), [now, *pks]))
    # Read back from the database, never from a cache: it is the stored record that is being verified.
    tables = [_disputed(table) if table.fault else table for table in selectors.tables(claimed)]
    update_rows(Match, ("status", "winner", "reason", "fault"), [_dispute_row(each) for each in tables if each.fault])
    tables = _rated(tables)
    columns = ("outcome", "points", "rating", "rating_change", "aborted_at")
    update_rows(Seat, columns, [row for table in tables for row in _seat_rows(table)])
    return tables


def _disputed(table: Table) -> Table:
    metrics.DISPUTES.inc()
    logger.warning("Match %s is disputed: %s", table.pk, table.fault)
    return table._replace(state=moves.disputed(table.state))


def _dispute_row(table: Table) -> tuple[object, ...]:
    return table.pk, Status.DISPUTED.value, None, "", table.fault


def _rated(tables: list[Table]) -> list[Table]:
    duels = [
        ratings.Duel(table.pk, table.pool, (first, second), (result.score(0), result.score(1)))
        for table in tables
        if table.pool
        and (result := table.state.result)
        and (first := table.player(0).user_id)
        and (second := table.player(1).user_id)
    ]
    entries = {(entry.match_id, entry.user_id): entry for entry in ratings.rate(duels)}

    def with_ratings(table: Table) -> Table:
        players = list(table.players)
        for seat, player in enumerate(players):
            if player and (entry := entries.get((table.pk, player.user_id or 0))):
                players[seat] = player._replace(rating=entry.before, rating_change=entry.change)
        return table._replace(players=tuple(players))

    return [with_ratings(table) for table in tables]


def _seat_rows(table: Table) -> list[tuple[object, ...]]:
    state = table.state
    # Declining or withdrawing an invitation is no abort in the queue's sense.
    ranked_abort = table.pool and state.status is Status.ABORTED and all(seat.taken for seat in state.seats)
    return [
        (
            player.seat_pk,
            (OUTCOMES[state.result.score(seat)] if state.result else Seat.Outcome.NONE).value,
            state.seats[seat].points,
            player.rating,
            player.rating_change,
            state.log[-1].at if ranked_abort and state.log[-1].seat == seat else None,
        )
        for seat, player in enumerate(table.players)
        if player
    ]
