import re

from django.utils import timezone
from django.utils.html import strip_tags

from economy import rules
from matches.ratings.models import Rating


def text_of(response):
    return re.sub(r"\s+", " ", strip_tags(response.text.replace("><", "> <")))


def test_the_page_shows_the_worked_examples(db, client):
    page = text_of(client.get("/methodology"))
    examples = ["1200 1400 24 +18 +6 −6", "1200 1200 40 +20 0 −20", "scores 155, or 170", "OG won in 3 67 12"]
    examples += ["GO lost after 6 60 4", "Level 5 1,600", "2nd extra 12 12 10 10 8", "by 01:00", "for 180 days"]
    assert [example for example in examples if example not in page] == []


def test_the_tables_follow_the_rules(db, client, monkeypatch):
    monkeypatch.setattr(rules, "WIN_XP", 50)
    assert "OG won in 3 77 12" in text_of(client.get("/methodology"))


def test_the_curve_is_the_servers_own_once_there_are_ratings(ada, bo, client):
    for user, pool, rating in [(ada, "og-3m", 1220), (bo, "og-3m", 1249), (bo, "go-1d", 1100)]:
        Rating.objects.create(user=user, pool=pool, rating=rating, games=1, played_at=timezone.now())

    def curve(**query):
        return client.get("/methodology", query).context["curve"]

    assert curve()["points"] == [[1050, 0], [1100, 1], [1150, 0], [1200, 2], [1250, 0]]
    assert curve(pool="og-3m")["total"] == 2
    assert curve(pool="og-1m")["total"] == 0
    assert [1200, 50] in curve(pool="og-1m")["points"]
