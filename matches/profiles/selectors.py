from collections import Counter
from math import ceil
from typing import NamedTuple

from django.db.models import Q, QuerySet, Sum

from accounts.models import User
from accounts.social.selectors import followed_by
from matches.play.models import Seat
from matches.ratings.models import Rating, RatingEntry
from matches.rules.clocks import LIVE_CLOCKS
from matches.rules.match import Status
from matches.rules.pools import Pool
from wordgame.core.database import select

CHART_STEPS = 150
FEW_GAMES = 600

# Hops along the index, so that only the rows to be drawn are read.
_EVERY_NTH_ENTRY = """
    WITH RECURSIVE hops (id, number) AS (
        SELECT MIN(id), 1 FROM ratings_ratingentry WHERE user_id = %(user)s AND pool = %(pool)s
        UNION ALL
        SELECT (
            SELECT entry.id FROM ratings_ratingentry entry
            WHERE user_id = %(user)s AND pool = %(pool)s AND entry.id > hops.id ORDER BY entry.id
            LIMIT 1 OFFSET %(step)s - 1
        ), number + %(step)s
        FROM hops WHERE number + %(step)s < %(rows)s
    )
    SELECT entry.*, hops.number FROM hops JOIN ratings_ratingentry entry ON entry.id = hops.id ORDER BY hops.number
"""
_OUTCOME_PAIRS = """
    SELECT own.outcome, other.outcome, COUNT(*)
    FROM play_seat own JOIN play_seat other ON other.match_id = own.match_id
    WHERE own.user_id = %s AND other.user_id = %s GROUP BY 1, 2
"""
_PLACES = {Seat.Outcome.LOSS: 0, Seat.Outcome.DRAW: 1, Seat.Outcome.WIN: 2}
_ANYONE_MAY_WATCH = ~Q(match__pool="") | Q(match__lobby=True)


class HeadToHead(NamedTuple):
    wins: int
    draws: int
    losses: int


def chart(player: User, pool: Pool) -> dict[int, RatingEntry]:
    """Their first and latest ledger rows in the pool, and evenly spaced ones between, by their number from 1."""
    ledger = RatingEntry.objects.filter(user=player, pool=pool.id)
    rows = ledger.count()
    if not rows:
        return {}
    params = {"user": player.pk, "pool": pool.id, "rows": rows, "step": ceil(rows / CHART_STEPS)}
    entries = {vars(entry)["number"]: entry for entry in RatingEntry.objects.raw(_EVERY_NTH_ENTRY, params)}
    return entries | {rows: ledger.latest("pk")}


def head_to_head(viewer: User, player: User) -> HeadToHead:
    """From the viewer's side. A table that someone else won counts for neither."""
    leads: Counter[int] = Counter()
    # The database reads every seat of the first player named, so name the one who has played less.
    games = dict(Rating.objects.filter(user__in=[viewer, player]).values_list("user").annotate(Sum("games")))
    order = 1 if games.get(viewer.pk, 0) <= games.get(player.pk, 0) else -1
    for *outcomes, count in select(_OUTCOME_PAIRS, [viewer.pk, player.pk][::order]):
        own, other = outcomes[::order]
        if own in _PLACES and (_PLACES[own] or _PLACES[other]):
            leads[(_PLACES[own] > _PLACES[other]) - (_PLACES[own] < _PLACES[other])] += count
    return HeadToHead(leads[1], leads[0], leads[-1])


def history(player: User, *, viewer: User | None, pool: str = "") -> QuerySet[Seat]:
    """Order by `match_id`. A match's id is its invitation, so others get only those that anyone may watch."""
    # Naming the statuses wanted would tempt the database to start from everyone's matches.
    seats = Seat.objects.filter(user=player).exclude(match__status=Status.WAITING)
    seats = seats.exclude(outcome=Seat.Outcome.NONE, match__voided=False)
    if viewer != player:
        seats = seats.filter(_ANYONE_MAY_WATCH)
    if not pool:
        return seats
    if not Rating.objects.filter(user=player, pool=pool, games__gt=FEW_GAMES).exists():
        # Filling a page would mean reading their whole career, and the ledger knows where to look.
        rated = RatingEntry.objects.filter(user=player, pool=pool).values("match")
        going_on = Seat.objects.filter(user=player, outcome=Seat.Outcome.OPEN).order_by().values("match")
        seats = seats.filter(match__in=rated.union(going_on))
    return seats.filter(match__pool=pool)


def followed_at_play(viewer: User) -> QuerySet[Seat]:
    """The seats, in live matches that anyone may watch, of the public players whom the viewer follows."""
    players = followed_by(viewer).filter(target__public=True).values("target")
    seats = Seat.objects.filter(
        _ANYONE_MAY_WATCH, user__in=players, outcome=Seat.Outcome.OPEN, match__clock__in=LIVE_CLOCKS
    )
    return seats.exclude(match__status=Status.WAITING)
