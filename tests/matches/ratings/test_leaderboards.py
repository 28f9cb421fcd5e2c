from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from matches.ratings import census
from matches.ratings.models import Rating
from tests.support.matches import ranked
from tests.support.players import app, refusal

URL = "/api/v1/leaderboards/og-3m"


def rate(name, rating=1200, games=1, peak=1500, played_at=None, pool="og-3m", **profile):
    user = User.objects.create(username=name, **profile)
    Rating.objects.create(
        user=user, pool=pool, rating=rating, games=games, peak=peak, played_at=played_at or timezone.now()
    )
    return user


def test_a_settled_game_lists_both_players_as_provisional(ada, bo, cy):
    ranked(ada, bo).won_by(bo)
    assert app().get(URL).json()["results"] == [
        {"rank": 1, "name": "bo", "rating": 1220, "games": 1, "peak": 1220, "provisional": True},
        {"rank": 2, "name": "ada", "rating": 1180, "games": 1, "peak": 1200, "provisional": True},
    ]
    assert app(cy).get(URL).json()["you"] is None


def test_ties_go_by_games_then_peak_then_latest_game_then_profile(db, passes):
    players = [
        rate("sixth", played_at=timezone.now() - timedelta(days=1)),
        rate("fourth"),
        rate("fifth"),
        rate("third", peak=1501),
        rate("second", games=10, peak=1200),
        rate("first", rating=1201, peak=1201),
    ]
    rate("private", rating=2000, public=False)
    rate("elsewhere", rating=2000, pool="og-1m")
    rows = app().get(URL).json()["results"]
    assert [row["name"] for row in rows] == ["first", "second", "third", "fourth", "fifth", "sixth"]
    assert [row["provisional"] for row in rows[:2]] == [True, False]
    assert [app(player).get(URL).json()["you"]["rank"] for player in players] == [6, 4, 5, 3, 2, 1]


def test_pages_follow_on_through_ties(db, passes):
    for index in range(120):
        rate(f"p{index}", rating=1200 + index % 2)
    rows, url = [], URL
    while url:
        page = app().get(url).json()
        rows, url = rows + page["results"], page["next"]
    assert [row["rank"] for row in rows] == list(range(1, 121))
    assert [row["name"] for row in rows] == [f"p{index}" for index in (*range(1, 120, 2), *range(0, 120, 2))]


def test_an_unknown_pool_or_cursor_is_refused(db):
    assert refusal(app().get("/api/v1/leaderboards/og-2m")) == (404, "not_found")
    assert refusal(app().get(f"{URL}?cursor=x")) == (400, "invalid")


def test_a_suspended_player_is_left_out_until_the_suspension_ends(db, passes):
    rate("cheat", 1900, suspended_until=timezone.now() + timedelta(days=1))
    honest = rate("honest")
    board = app(honest).get(URL).json()
    assert ([row["name"] for row in board["results"]], board["you"]["rank"]) == (["honest"], 1)
    assert +census.take()["og-3m"].listed == {1200: 1}
    passes(days=1)
    assert [row["name"] for row in app().get(URL).json()["results"]] == ["cheat", "honest"]
