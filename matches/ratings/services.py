from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils import timezone

from matches.ratings.models import Rating, RatingEntry
from matches.rules import elo
from wordgame.core.database import insert_models


class Duel(NamedTuple):
    match_pk: int
    pool: str
    players: tuple[int, int]
    scores: tuple[float, float]


def rate(duels: Sequence[Duel]) -> list[RatingEntry]:
    """Moves both players' ratings for each duel in turn. Call it in the transaction that settles them."""
    if not duels:
        return []
    now = timezone.now()
    ratings = locked_ratings({(player, duel.pool) for duel in duels for player in duel.players})
    entries = []
    for duel in duels:
        sides = [ratings[player, duel.pool] for player in duel.players]
        before = [side.rating for side in sides]
        for side, own, opponent, score in zip(sides, before, reversed(before), duel.scores, strict=True):
            change, expected, k = elo.adjust(own=own, opponent=opponent, games=side.games, score=score)
            side.rating += change
            side.peak = max(side.peak, side.rating)
            side.games += 1
            side.played_at = now
            entries.append(
                RatingEntry(
                    cause=cause_of(duel.match_pk, side.user_id),
                    user_id=side.user_id,
                    pool=duel.pool,
                    match_id=duel.match_pk,
                    before=own,
                    after=side.rating,
                    change=change,
                    expected=expected,
                    k=k,
                )
            )
    save_ratings(ratings.values())
    insert_models(entries)
    return entries


def cause_of(match_pk: int, user_id: int) -> str:
    return f"match:{match_pk}:{user_id}"


def save_ratings(ratings: Iterable[Rating]) -> None:
    # An upsert, because `bulk_update` builds a CASE for every row and column.
    fields = ["rating", "peak", "games", "played_at"]
    Rating.objects.bulk_create(ratings, update_conflicts=True, update_fields=fields, unique_fields=["pk"])


def locked_ratings(wanted: set[tuple[int, str]]) -> dict[tuple[int, str], Rating]:
    """Always in the order of user and pool, so that two settlements can't deadlock."""
    now = timezone.now()
    fresh = [Rating(user_id=player, pool=pool, played_at=now) for player, pool in sorted(wanted)]
    Rating.objects.bulk_create(fresh, ignore_conflicts=True)
    rows = Rating.objects.filter(user__in={player for player, _ in wanted}, pool__in={pool for _, pool in wanted})
    locked = rows.select_for_update().order_by("user_id", "pool")
    return {(row.user_id, row.pool): row for row in locked if (row.user_id, row.pool) in wanted}
