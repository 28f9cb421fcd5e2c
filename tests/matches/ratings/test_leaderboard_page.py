import html
import re

import pytest
from django.utils import timezone

from accounts.models import User
from matches.ratings.models import Rating
from matches.ratings.selectors import PAGE_SIZE
from matches.rules.pools import POOLS
from tests.support.players import browser


def rate(player, rating, *, pool="og-3m", games=1):
    Rating.objects.create(user=player, pool=pool, rating=rating, games=games, played_at=timezone.now())


def names(response):
    return re.findall(r'<th scope="row"[^>]*><a href="/players/(\w+)\?pool=og-3m">\1<', response.text)


def test_your_own_row_follows_the_page_that_it_is_not_on(ada):
    rate(ada, 1000)
    for number in range(PAGE_SIZE):
        rate(User.objects.create(username=f"rival{number}"), 1500 - number)
    client = browser(ada)
    first = client.get("/leaderboards/og-3m")
    assert names(first) == [*(f"rival{number}" for number in range(PAGE_SIZE)), "ada"]

    following = html.unescape(re.search(r'href="([^"]+)" rel="next"', first.text)[1])
    assert names(client.get(f"/leaderboards/og-3m{following}")) == ["ada"]


def test_a_private_player_is_not_listed_and_is_told_why(ada, bo, client):
    rate(ada, 1300)
    rate(bo, 1100)
    User.objects.filter(pk=ada.pk).update(public=False)
    own, others = browser(ada).get("/leaderboards/og-3m"), client.get("/leaderboards/og-3m")
    assert names(own) == names(others) == ["bo"]
    assert ["profile is private" in page.text for page in (own, others)] == [True, False]


def test_every_pool_is_reached_by_links(db, client):
    seen, waiting = set(), {"og-3m"}
    while waiting:
        seen.add(pool := waiting.pop())
        waiting |= set(re.findall(r'href="/leaderboards/([\w-]+)"', client.get(f"/leaderboards/{pool}").text)) - seen
    assert seen == set(POOLS)


def test_the_navigation_leads_to_the_pool_you_play_most(ada, client):
    rate(ada, 1300, pool="go-1d")
    rate(ada, 1100, pool="og-5m-hard", games=7)
    assert browser(ada).get("/leaderboards").url == "/leaderboards/og-5m-hard"
    assert client.get("/leaderboards").url == "/leaderboards/og-3m"


@pytest.mark.parametrize("path", ["og-2m", "og-3m?cursor=forged"])
def test_an_unknown_pool_or_page_is_not_found(db, client, path):
    assert client.get(f"/leaderboards/{path}").status_code == 404
