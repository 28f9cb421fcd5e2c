import pytest
from django.utils import timezone

from accounts.models import User
from matches.ratings import census, selectors
from matches.ratings.models import Rating
from matches.rules.pools import POOLS

POOL = POOLS["og-3m"]


@pytest.fixture
def crowd(db, monkeypatch):
    """Ties at every rating, with private and closed accounts among them."""
    monkeypatch.setattr(selectors, "COUNTED_RANKS", 5)
    users = User.objects.bulk_create(
        User(username=f"p{number}", public=number % 7 > 0, is_active=number % 11 > 0) for number in range(40)
    )
    Rating.objects.bulk_create(
        Rating(user=user, pool=POOL.id, rating=1000 + number // 3, games=1 + number % 2, played_at=timezone.now())
        for number, user in enumerate(users)
    )
    return selectors.leaderboard(POOL).standings


def own_rank(standing):
    return selectors.standing_of(standing.rating.user, POOL).rank


def test_every_rank_from_the_census_is_the_boards_own(crowd):
    assert [own_rank(standing) for standing in crowd] == list(range(1, 32))
    assert census.of(POOL.id).active.total() == census.of(None).active.total() == 36


def test_the_top_is_always_exact_and_the_rest_catch_up_at_the_next_census(crowd):
    census.take()
    User.objects.filter(pk=crowd[0].rating.user_id).update(public=False)
    assert (own_rank(crowd[1]), own_rank(crowd[-1])) == (1, 31)

    census.take()
    assert own_rank(crowd[-1]) == 30
