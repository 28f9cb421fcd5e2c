"""The scan: reads each ranked result once, in the order of the rating ledger, and opens flags."""

from collections import defaultdict
from datetime import timedelta
from itertools import takewhile

from django.db import transaction
from django.utils import timezone

from matches.play import selectors as matches
from matches.ratings.models import RatingEntry
from moderation import signs, turns
from moderation.models import Case, Flag, RecentPlay, ScanCursor
from moderation.signs import Finding, Observation, Sign

BATCH = 200  # ledger rows, two to a match
# On PostgreSQL a row can commit after one with a higher id. By this age, all before it have.
SETTLED_FOR = timedelta(seconds=30)
MATCHES_KEPT = 10


def scan() -> None:
    start = ScanCursor.objects.filter(pk=1).values_list("through", flat=True).first() or 0
    rows = RatingEntry.objects.filter(pk__gt=start).select_related("match").order_by("pk")[:BATCH]
    cutoff = timezone.now() - SETTLED_FOR
    entries = list(takewhile(lambda entry: entry.created_at <= cutoff, rows))
    if not entries:
        return
    seen = _observe([entry for entry in entries if entry.kind == RatingEntry.Kind.GAME])
    with transaction.atomic():
        ScanCursor.objects.get_or_create(pk=1)
        if ScanCursor.objects.filter(pk=1, through=start).update(through=entries[-1].pk):  # or another server has
            _take_in(seen)


def _observe(entries: list[RatingEntry]) -> dict[int, list[Observation]]:
    began = {entry.match_id: entry.match.began for entry in entries}
    tables = {table.pk: table for table in matches.tables(list(began))}
    told = {pk: turns.retell(table, began=began[pk]).turns for pk, table in tables.items()}
    seen = defaultdict(list)
    for entry in entries:
        table = tables[entry.match_id]
        if (seat := table.seat_of(entry.user_id)) is not None:
            seen[entry.user_id].append(turns.observe(table, told[table.pk], seat=seat, entry=entry.pk))
    return seen


def _take_in(seen: dict[int, list[Observation]]) -> None:
    remembered = dict(RecentPlay.objects.filter(player__in=seen).values_list("player", "observations"))
    flags = list(Flag.objects.filter(player__in=seen).select_for_update().order_by("pk"))
    waiting = {(flag.player_id, flag.sign): flag for flag in flags if flag.is_open}
    judged = {(flag.player_id, flag.sign): flag.through for flag in flags if not flag.is_open}
    windows, raised = [], []
    for player_id, new in seen.items():
        recent = [*(Observation(*each) for each in remembered.get(player_id, ())), *new]
        windows.append(RecentPlay(player_id=player_id, observations=recent[-signs.WINDOW :]))
        for sign in Sign:
            # What a moderator has judged is never held against the player again.
            fresh = [each for each in recent if each.entry > judged.get((player_id, sign), 0)]
            if finding := _latest_finding(sign, fresh, new=len(new)):
                flag = waiting.get((player_id, sign)) or Flag(player_id=player_id, sign=sign, status=Case.Status.OPEN)
                flag.evidence, flag.through = finding.evidence, recent[-1].entry
                flag.matches = [each.match for each in finding.shown_by[-MATCHES_KEPT:]]
                raised.append(flag)
    RecentPlay.objects.bulk_create(
        windows, update_conflicts=True, unique_fields=["player"], update_fields=["observations"]
    )
    Flag.objects.bulk_create(
        raised, update_conflicts=True, unique_fields=["pk"], update_fields=["evidence", "matches", "through"]
    )


def _latest_finding(sign: Sign, recent: list[Observation], *, new: int) -> Finding | None:
    """Looks as of each new match, so that the size of a batch changes nothing."""
    for end in range(len(recent), max(0, len(recent) - new), -1):
        if finding := signs.find(sign, recent[:end][-signs.WINDOW :]):
            return finding
    return None
