"""Turns what happens in matches into notices.

This runs for every guess. A player who has the match open sees it happen, so they get a bare frame, which costs no
query.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from django.db import transaction

from accounts.notices.services import Draft, notify
from matches.notices import selectors, wording
from matches.notices.frames import Offer, Terms
from matches.play import listeners, presence
from matches.play import selectors as matches
from matches.play.models import Match
from matches.play.tables import Change, Table
from matches.rules.match import Kind, Status
from wordgame.core import clock
from wordgame.core.batching import in_batches

WARNINGS_AT_ONCE = 200
_BY_THEIR_SEAT = (Kind.JOIN, Kind.GUESS, Kind.RESIGN, Kind.ABORT, Kind.DRAW, Kind.CLAIM)


def warn_of_low_clocks() -> None:
    """Also warns a player who has the match open: it may be a forgotten tab."""
    now = clock.now()
    due = selectors.seats_to_warn(now)
    pks = list(due.order_by("match_id").values_list("match_id", flat=True))
    for batch in in_batches(pks, WARNINGS_AT_ONCE):
        with transaction.atomic():
            # Holding the matches keeps out a guess, and another process with the same warning.
            held = Match.objects.filter(pk__in=batch).select_for_update(no_key=True)
            still_due = due.filter(match__in=list(held.order_by("pk").values_list("pk", flat=True)))
            notify(
                _kept(table, seat, selectors.LOW_CLOCK, wording.low_clock(table, seat, deadline - now), {})
                for table in matches.tables(list(still_due.values_list("match_id", flat=True)))
                if (seat := table.state.turn) is not None and (deadline := table.state.deadline)
            )


def _on_create(tables: Sequence[Table]) -> None:
    notify(draft for table in tables for draft in _created(table))


def _on_change(changes: Sequence[Change]) -> None:
    notify(draft for change in changes for draft in _changed(change))


def _created(table: Table) -> Iterator[Draft]:
    creator = table.seat_of(table.creator_id)
    if table.state.status is Status.ACTIVE:
        yield from _begun(table, but=creator)
    elif creator is not None:
        name = table.player(creator).name
        details = Offer(**_terms(table), by=name, previous=table.previous_id)
        for seat in _humans(table, but=creator):
            text = partial(wording.challenge, table, name)
            # The last match's page offers its rematch.
            draft = _draft(table, seat, selectors.CHALLENGE, text, details, seen_at=table.previous_id)
            yield draft._replace(sender=table.creator_id)


def _changed(change: Change) -> Iterator[Draft]:
    before, command, table = change
    actor = command.seat if command.kind in _BY_THEIR_SEAT else None
    turn = table.state.turn
    if not table.state.is_open:
        yield from _ended(change, actor)
    elif turn is None or turn == before.state.turn:
        return
    elif before.state.status is Status.WAITING:
        yield from _begun(table, but=actor)
    elif not table.state.setup.clock.live and table.player(turn).user_id:
        yield _draft(table, turn, selectors.YOUR_TURN, partial(wording.your_turn, table, turn), {})


def _begun(table: Table, *, but: int | None) -> Iterator[Draft]:
    for seat in _humans(table, but=but):
        yield _draft(table, seat, selectors.PAIRED, partial(wording.paired, table, seat), _terms(table))


def _ended(change: Change, actor: int | None) -> Iterator[Draft]:
    before, command, table = change
    unbegun = before.state.status is Status.WAITING
    sender = table.player(actor).user_id if unbegun and actor is not None else None
    for seat in _humans(table, but=actor):
        text = partial(wording.match_over, table, seat, command) if table.state.seats[seat].taken else str
        yield _draft(table, seat, selectors.MATCH_OVER, text, {})._replace(sender=sender)


def _draft(
    table: Table,
    seat: int,
    kind: str,
    text: Callable[[], str],
    details: Mapping[str, Any],
    *,
    seen_at: str | None = None,
) -> Draft:
    user_id = table.player(seat).user_id or 0
    if presence.has_open((seen_at or table.id, user_id)):
        return Draft(user_id, kind, "", details={"match": table.id, **details})
    return _kept(table, seat, kind, text(), details)


def _kept(table: Table, seat: int, kind: str, text: str, details: Mapping[str, Any]) -> Draft:
    player = table.player(seat)
    return Draft(
        to=player.user_id or 0,
        kind=kind,
        text=text,
        url=f"/m/{table.id}",
        details={"match": table.id, **details},
        topic=table.id,
        version=table.state.version,
        mail=not table.state.setup.clock.live and not player.guest,
    )


def _terms(table: Table) -> Terms:
    return {"pool": table.pool, "live": table.state.setup.clock.live}


def _humans(table: Table, *, but: int | None) -> list[int]:
    return [seat for seat, player in enumerate(table.players) if player and player.user_id and seat != but]


listeners.on_create.append(_on_create)
listeners.on_change.append(_on_change)
