"""Each match against the replay of its log, and the rating rows that it should have caused."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.db.models import Count

from matches.play import selectors
from matches.play.models import Event, Match, Seat
from matches.play.settlement import OUTCOMES
from matches.play.tables import Table
from matches.ratings.models import RatingEntry
from matches.rules import elo
from matches.rules.match import Status
from wordgame.operations.audit.comparing import UNREADABLE, compare
from wordgame.operations.snapshots import batches


def differences() -> Iterator[str]:
    for matches in batches(Match.objects.order_by("pk").prefetch_related("seats")):
        pks = [match.pk for match in matches]
        tables = {table.pk: table for table in _readable(pks)}
        logged = dict(Event.objects.filter(match__in=pks).values_list("match").annotate(Count("version")))
        entries = defaultdict(list)
        for entry in RatingEntry.objects.filter(match__in=pks):
            entries[entry.match_id].append(entry)
        for match in matches:
            if table := tables.get(match.pk):
                yield from _record(match, table, logged.get(match.pk, 0))
                yield from _seats(match, table)
                yield from _rating_rows(match, table, entries[match.pk])
            else:
                yield f"Match {match.pk}: its options or seats can't be read."


def _readable(pks: Sequence[int]) -> list[Table]:
    try:
        return selectors.tables(pks)
    except UNREADABLE:
        return [table for pk in pks for table in _readable([pk])] if len(pks) > 1 else []


def _record(match: Match, table: Table, events: int) -> Iterator[str]:
    subject = f"Match {match.pk}"
    if match.fault and (match.status == Status.DISPUTED or match.ruling):
        return  # settlement found it out, and it is the moderators' now
    if table.fault or match.ruling:
        yield f"{subject}: {table.fault or 'It has a ruling, but was never disputed.'}"
        return
    yield from compare(subject, match, version=events, turn=table.state.turn, deadline=table.state.deadline)
    if table.state.is_open != (match.settled_at is None):
        yield f"{subject}: it is {match.status}, and {'' if match.settled_at else 'not '}settled."


def _seats(match: Match, table: Table) -> Iterator[str]:
    state = table.state
    if table.fault and match.status != Status.DISPUTED:
        return  # there is no replay to trust
    for seat in match.seats.all():
        if state.is_open:
            outcome, points = Seat.Outcome.OPEN, 0
        else:
            counts = state.result and not match.voided
            outcome = OUTCOMES[state.result.score(seat.number)] if state.result and counts else Seat.Outcome.NONE
            points = state.seats[seat.number].points
        yield from compare(f"Match {match.pk}, seat {seat.number}", seat, outcome=outcome, points=points)


def _rating_rows(match: Match, table: Table, entries: list[RatingEntry]) -> Iterator[str]:
    result, seats = table.state.result, list(match.seats.all())
    games = {entry.user_id: entry for entry in entries if entry.kind == RatingEntry.Kind.GAME}
    rated = [seat for seat in seats if match.pool and result]
    owed = {(seat.user_id, match.pool, RatingEntry.Kind.GAME.value) for seat in rated}
    owed |= {(seat.user_id, match.pool, RatingEntry.Kind.VOID.value) for seat in rated if match.voided}
    allowed = owed | {(seat.user_id, match.pool, RatingEntry.Kind.REFUND.value) for seat in rated}
    found = {(entry.user_id, entry.pool, entry.kind) for entry in entries}
    if len(found) != len(entries) or not owed <= found <= allowed:
        yield f"Match {match.pk}: its {len(entries)} rating rows are not the ones that its result calls for."
        return
    if not (result and rated):
        return
    for seat, opponent in zip(rated, reversed(rated), strict=True):
        own, other = games[seat.user_id or 0], games[opponent.user_id or 0]
        # Whether K itself is right depends on the player's ledger, and is checked there.
        played = 0 if own.k == elo.PROVISIONAL_K else elo.PROVISIONAL_GAMES
        change = elo.adjust(own=own.before, opponent=other.before, games=played, score=result.score(seat.number)).change
        subject = f"Match {match.pk}, seat {seat.number}"
        yield from compare(f"Rating row {own.pk}", own, change=change)
        yield from compare(subject, seat, rating=own.before, rating_change=None if match.voided else change)
        corrections = [entry.change for entry in entries if entry.user_id == seat.user_id and entry is not own]
        if corrections and sum(corrections) != -own.change:
            yield f"{subject}: its corrections come to {sum(corrections)}, and should undo {own.change}."
