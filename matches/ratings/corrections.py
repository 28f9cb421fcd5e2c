"""Corrections to ratings. Each is a new ledger row that moves the rating from where it stands now.

Later games are never rated again. So a rating is the start plus its rows' changes, its peak is the highest `before` or
`after` among them, and its games are the `game` rows less the `void` rows.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from matches.ratings.models import Rating, RatingEntry
from matches.ratings.services import locked_ratings, save_ratings


class Correction(NamedTuple):
    kind: str
    user_id: int
    pool: str
    match_id: int
    change: int


def voiding(match_pk: int) -> list[Correction]:
    """Takes back what the match has moved so far, a refund included."""
    moved: defaultdict[tuple[int, str], int] = defaultdict(int)
    for entry in RatingEntry.objects.filter(match=match_pk).order_by("user_id"):
        moved[entry.user_id, entry.pool] += entry.change
    return [Correction(RatingEntry.Kind.VOID, *key, match_pk, -change) for key, change in moved.items()]


def refunding(cheats_games: QuerySet[RatingEntry]) -> list[Correction]:
    """Gives back what opponents lost in these games, unless a void or an earlier refund has."""
    theirs = RatingEntry.objects.filter(match__in=cheats_games.values("match"), change__lt=0)
    theirs = theirs.filter(kind=RatingEntry.Kind.GAME).exclude(pk__in=cheats_games.values("pk"))
    owed = theirs.exclude(_corrected_by(RatingEntry.Kind.VOID, RatingEntry.Kind.REFUND)).order_by("pk")
    return [Correction(RatingEntry.Kind.REFUND, row.user_id, row.pool, row.match_id, -row.change) for row in owed]


def _entries_for(corrections: Sequence[Correction], ratings: Mapping[tuple[int, str], Rating]) -> list[RatingEntry]:
    """Moves these ratings and returns the rows that say so. It saves neither."""
    entries = []
    for correction in corrections:
        kind, user_id, pool, match_id, change = correction
        rating = ratings[user_id, pool]
        before = rating.rating
        rating.rating += change
        rating.peak = max(rating.peak, rating.rating)
        rating.games -= kind == RatingEntry.Kind.VOID
        cause = f"{kind}:{match_id}:{user_id}"
        entries.append(RatingEntry(cause=cause, before=before, after=rating.rating, **correction._asdict()))
    return entries


def correct(corrections: Sequence[Correction]) -> list[RatingEntry]:
    """Call it in a transaction that keeps other corrections out from the moment these were worked out."""
    ratings = locked_ratings({(each.user_id, each.pool) for each in corrections})
    entries = RatingEntry.objects.bulk_create(_entries_for(corrections, ratings))
    for entry in entries:
        if entry.kind == RatingEntry.Kind.VOID:
            _date_by_last_game(ratings[entry.user_id, entry.pool])
    save_ratings(ratings.values())
    return entries


def _date_by_last_game(rating: Rating) -> None:
    games = RatingEntry.objects.filter(user=rating.user_id, pool=rating.pool, kind=RatingEntry.Kind.GAME)
    if last := games.exclude(_corrected_by(RatingEntry.Kind.VOID)).order_by("pk").last():
        rating.played_at = last.created_at


def _corrected_by(*kinds: str) -> Exists:
    # With the player in the condition too, SQLite would read their whole ledger for each row.
    return Exists(RatingEntry.objects.filter(match=OuterRef("match"), kind__in=kinds))
