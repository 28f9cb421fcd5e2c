"""How many players hold each rating in a pool. Counting a crowded one is slow, so a job keeps the counts cached."""

from collections import Counter
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import User
from matches.ratings.models import Rating
from matches.rules.pools import POOLS

EVERY_SECONDS = 60
_EVERY_POOL = ""


class Census(NamedTuple):
    active: Counter[int]  # players by rating
    listed: Counter[int]  # those of them on the leaderboard


def of(pool_id: str | None) -> Census:
    """Without a pool, all of them together."""
    found: Census | None = cache.get(_key(pool_id or _EVERY_POOL))
    return found or take()[pool_id or _EVERY_POOL]


def take() -> dict[str, Census]:
    counts = {pool: Census(Counter(), Counter()) for pool in [*POOLS, _EVERY_POOL]}
    # Counting everyone from the index and taking away the few is far quicker than joining each rating to its player.
    ratings = Rating.objects.filter(pool__in=POOLS, games__gt=0)
    for pool, rating, players in ratings.values_list("pool", "rating").annotate(players=Count("*")):
        for census in (counts[pool], counts[_EVERY_POOL]):
            census.active[rating] += players
            census.listed[rating] += players
    unlisted = Q(public=False) | Q(is_active=False) | Q(suspended_until__gt=timezone.now())
    hidden = ratings.filter(user__in=User.objects.filter(unlisted))
    for pool, rating, active in hidden.values_list("pool", "rating", "user__is_active"):
        for census in (counts[pool], counts[_EVERY_POOL]):
            census.active[rating] -= not active
            census.listed[rating] -= 1
    for pool, census in counts.items():
        cache.set(_key(pool), census, 5 * EVERY_SECONDS)
    return counts


def _key(pool_id: str) -> str:
    return f"census:{pool_id}"
