import pytest

from matches.solo.models import Game
from tests.support.players import browser, make_player


@pytest.fixture
def staff(db):
    return browser(make_player("root", is_staff=True, is_superuser=True))


def test_no_admin_page_shows_a_word(staff, rich):
    rich.practice("cynic").guess("cecum")
    rich.daily().solve()
    Game.objects.filter(date__isnull=False).update(answers="fjord", steps=[["guess", "fjord", 0, False]])
    rich.post("/dailies/2025-01-01/og/unlock")
    lists = ["solo/game", "solo/unlock", "economy/wallet", "economy/entry", "economy/streakday"]
    for address in [*lists, *(f"solo/game/{game.pk}/change" for game in Game.objects.all())]:
        page = staff.get(f"/admin/{address}/")
        assert page.status_code == 200
        assert not [word for word in ("cynic", "cecum", "fjord") if word in page.text]


def test_games_cannot_be_filtered_by_their_words(staff):
    assert staff.get("/admin/solo/game/?status__exact=won").status_code == 200
    for lookup in ("answers__startswith", "steps__icontains", "source__answers"):
        assert staff.get("/admin/solo/game/", {lookup: "c"}).status_code == 400
