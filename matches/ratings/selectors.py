from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from django.core import signing
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from matches.ratings import census
from matches.ratings.models import LEADERBOARD_ORDER, Rating
from matches.rules import elo
from matches.rules.pools import POOLS, Pool
from wordgame.core.database import select_among
from wordgame.core.refusals import Code, Refusal, invalid

PAGE_SIZE = 50
COUNTED_RANKS = 500


class Standing(NamedTuple):
    rank: int
    rating: Rating


class LeaderboardPage(NamedTuple):
    standings: list[Standing]
    next_cursor: str | None


def pool_named(pool_id: str) -> Pool:
    if pool_id not in POOLS:
        raise Refusal(Code.NOT_FOUND, "There is no such pool.")
    return POOLS[pool_id]


def current_ratings(players: Collection[int]) -> defaultdict[tuple[int, str], int]:
    """By (user id, pool), with the starting rating wherever they have not played."""
    rows = select_among("SELECT user_id, pool, rating FROM ratings_rating WHERE user_id IN {}", players)
    return defaultdict(lambda: elo.START, {(player, pool): rating for player, pool, rating in rows})


def ratings_of(player: User) -> dict[str, Rating]:
    """By pool, for the pools they have played in."""
    return {rating.pool: rating for rating in Rating.objects.filter(user=player)}


def leaderboard(pool: Pool, *, cursor: str | None = None) -> LeaderboardPage:
    rows, passed = _listed(pool), 0
    if cursor:
        try:
            passed, position = signing.loads(cursor, salt="leaderboard")
        except signing.BadSignature as error:
            raise invalid("cursor", "That cursor is not one of ours: follow `next`.") from error
        rows = rows.filter(_beyond(position, downwards=True))
    found = list(rows.select_related("user").order_by(*LEADERBOARD_ORDER)[: PAGE_SIZE + 1])
    standings = [Standing(rank, rating) for rank, rating in enumerate(found[:PAGE_SIZE], passed + 1)]
    if len(found) <= PAGE_SIZE:
        return LeaderboardPage(standings, None)
    last = standings[-1]
    return LeaderboardPage(standings, signing.dumps([last.rank, _position(last.rating)], salt="leaderboard"))


def standing_of(player: User, pool: Pool) -> Standing | None:
    """None for a player who is not listed. Far down a crowded board, the others stand as at the last census."""
    own = _listed(pool).filter(user=player).select_related("user").first()
    if own is None:
        return None
    ahead = _listed(pool).filter(_beyond(_position(own), downwards=False))
    rated_higher = sum(players for rating, players in census.of(pool.id).listed.items() if rating > own.rating)
    if rated_higher < COUNTED_RANKS:
        return Standing(ahead.count() + 1, own)
    return Standing(rated_higher + ahead.filter(rating=own.rating).count() + 1, own)


def _listed(pool: Pool) -> QuerySet[Rating]:
    public = Rating.objects.filter(pool=pool.id, games__gt=0, user__public=True, user__is_active=True)
    return public.exclude(user__suspended_until__gt=timezone.now())


def _position(rating: Rating) -> list[Any]:
    return [rating.rating, rating.games, rating.peak, rating.played_at.isoformat(), rating.user_id]


def _beyond(position: list[Any], *, downwards: bool) -> Q:
    """The rows after that position in the leaderboard's order, or before it."""
    beyond, tied = Q(), Q()
    for order, value in zip(LEADERBOARD_ORDER, position, strict=True):
        field = order.removeprefix("-")
        beyond |= tied & Q(**{f"{field}__{'lt' if order.startswith('-') == downwards else 'gt'}": value})
        tied &= Q(**{field: value})
    # The plain bound is what lets the index be used.
    return beyond & Q(**{f"rating__{'lte' if downwards else 'gte'}": position[0]})
