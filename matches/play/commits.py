"""The one way that a match changes in the database, for sockets, requests and timed work alike."""

import logging
from collections.abc import Sequence
from functools import partial

from django.db import IntegrityError, transaction

from accounts.services import acting_player
from matches.play import listeners
from matches.play.models import Event, Match, Seat
from matches.play.replay import summarise
from matches.play.settlement import settle
from matches.play.tables import Change, Table, guessed_row
from matches.rules.match import Kind, Status
from wordgame.core import broadcast, metrics
from wordgame.core.database import OUTAGES, insert_rows, update_rows

logger = logging.getLogger(__name__)

TABLES = "match.tables"  # to this server: the tables as they now are
LOGGED = "match.logged"  # to the others: (match id, version, command), which they apply to their own copy
TOUCHED = "match.touched"  # to all: a match's id, when something outside its log changed

_EVENT_COLUMNS = ("match_id", "version", "kind", "seat", "at", "word", "marks", "points")
_MATCH_COLUMNS = ("status", "version", "winner", "reason", "turn", "deadline")
_SEAT_COLUMNS = ("match_id", "number", "user_id", "bot", "rating", "founding", "opened", "outcome", "points")


class Conflict(Exception):
    """Somebody else's command took the version first."""


def commit(changes: Sequence[Change]) -> list[Change]:
    """Stores all the changes or none, settles the matches that they end, and only then tells anyone."""
    changes = sorted(changes, key=lambda change: change.after.pk)  # one order of locks for every server
    with transaction.atomic():
        try:
            insert_rows(Event, _EVENT_COLUMNS, [_event_row(change) for change in changes])
        except IntegrityError as error:
            raise Conflict from error
        update_rows(Match, _MATCH_COLUMNS, [_match_row(change.after) for change in changes])
        _seat_newcomers([change for change in changes if change.before.players != change.after.players])
        if ended := [change.after.pk for change in changes if not change.after.state.is_open]:
            settled = {table.pk: table for table in settle(ended)}
            changes = [change._replace(after=settled.get(change.after.pk, change.after)) for change in changes]
        for listener in listeners.on_change:
            listener(changes)
        transaction.on_commit(partial(_announce, changes))
    return changes


def commit_each(changes: Sequence[Change]) -> list[bool]:
    """Commits in one transaction if it can, and otherwise singly, so that one bad change holds up no other."""
    try:
        commit(changes)
    except OUTAGES:
        raise
    except Exception as error:
        if len(changes) > 1:
            return [commit_each([change])[0] for change in changes]
        if not isinstance(error, Conflict):
            logger.exception("Match %s could not be changed", changes[0].after.pk)  # its id is an invitation
        return [False]
    return [True] * len(changes)


def insert_seats(seats: Sequence[tuple[Table, int | None]]) -> None:
    rows = []
    for table, seat in seats:
        if seat is not None and (player := table.players[seat]):
            founding = table.state.version == 0 and table.state.seats[seat].taken
            rows.append((table.pk, seat, player.user_id, player.bot, player.rating, founding, False, "open", 0))
    insert_rows(Seat, _SEAT_COLUMNS, rows)


def _seat_newcomers(joins: Sequence[Change]) -> None:
    for before, _, after in joins:
        for newcomer in set(after.user_ids) - set(before.user_ids):
            acting_player(newcomer)
    insert_seats([(after, command.seat) for _, command, after in joins])


def _event_row(change: Change) -> tuple[object, ...]:
    before, (kind, seat, at, word), after = change
    row = guessed_row(before.state, after.state) if kind is Kind.GUESS else None
    return after.pk, after.state.version, kind.value, seat, at, word, row.marks if row else "", row.points if row else 0


def _match_row(table: Table) -> tuple[object, ...]:
    return table.pk, *summarise(table.state), table.state.turn, table.state.deadline


def _announce(changes: Sequence[Change]) -> None:
    metrics.MATCH_EVENTS.inc(len(changes))
    broadcast.here(TABLES, [change.after for change in changes])
    broadcast.elsewhere(LOGGED, [(after.id, after.state.version, command) for _, command, after in changes])
    for _, command, after in changes:
        if after.previous_id and (command.kind is Kind.JOIN or after.state.status is Status.ABORTED):
            broadcast.everywhere(TOUCHED, after.previous_id)  # its rematch has begun, or is off
