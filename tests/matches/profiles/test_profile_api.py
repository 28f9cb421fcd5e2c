import pytest

from accounts.models import User
from accounts.social.services import follow
from matches.play import rulings
from matches.play import services as play
from matches.play.models import Match
from matches.profiles import selectors
from matches.ratings import corrections
from matches.ratings.models import RatingEntry
from matches.rules.clocks import CLOCKS
from matches.rules.options import choose_options
from tests.support.careers import career
from tests.support.matches import friendly, ranked
from tests.support.players import app, browser, make_guest, refusal
from tests.support.queries import statements_run

ROUTES = ["/api/v1/players/ada", "/api/v1/players/ada/matches", "/api/v1/players/ada/ratings/og-3m"]


def get(path, viewer=None):
    return app(viewer).get(f"/api/v1{path}").json()


def ids(path, viewer=None):
    return [match["id"] for match in get(path, viewer)["results"]]


def hide(player):
    User.objects.filter(pk=player.pk).update(public=False)


def test_ratings_come_most_played_first_with_peak_and_provisional_label(ada, bo, cy):
    ranked(ada, bo, "go-1d").won_by(bo)
    career(ada, [cy], 40, wins=1)
    veteran, newcomer = get("/players/ADA")["ratings"]
    assert (veteran["pool"], veteran["games"], veteran["provisional"]) == ("og-3m", 40, False)
    assert veteran["peak"] == veteran["rating"] > 1200
    assert (newcomer["name"], newcomer["peak"], newcomer["provisional"]) == ("GO 1d", 1200, True)
    assert newcomer["rating"] < 1200


@pytest.mark.parametrize("games", [1, 2, 5, 6, 10, 11, 43])
def test_the_chart_is_bounded_and_each_point_is_that_games_ledger_row(ada, bo, games, monkeypatch):
    monkeypatch.setattr(selectors, "CHART_STEPS", 5)
    career(ada, [bo], 3, pool="go-1d")
    career(ada, [bo], games)
    ledger = [1200, *RatingEntry.objects.filter(user=ada, pool="og-3m").order_by("pk").values_list("after", flat=True)]
    points = get("/players/ada/ratings/og-3m")["results"]
    numbers = [point["number"] for point in points]
    assert [point["rating"] for point in points] == [ledger[number] for number in numbers]
    assert numbers == sorted({0, 1, *numbers, games})
    assert len(points) == games + 1 if games <= 5 else 5 <= len(points) <= 7


def test_a_voided_match_leaves_the_score_and_shows_on_the_chart(ada, bo):
    game = ranked(ada, bo)
    game.won_by(ada)
    corrections.correct(corrections.voiding(game.table.pk))
    rulings.void(game.table)
    assert [point["rating"] for point in get("/players/ada/ratings/og-3m")["results"]] == [1200, 1220, 1200]
    profile = get("/players/ada", bo)
    assert (profile["ratings"], profile["head_to_head"]["losses"]) == ([], 0)


def test_an_unplayed_pool_has_an_empty_chart(ada):
    assert get("/players/ada/ratings/go-7d")["results"] == []


def test_head_to_head_is_from_the_viewers_side_and_counts_only_what_one_of_them_won_or_drew(ada, bo, cy):
    ranked(ada, bo).won_by(ada)
    friendly(ada, bo).won_by(ada)
    friendly(ada, bo).won_by(bo)
    friendly(ada, cy).won_by(ada)
    friendly(ada, bo).do(ada, "abort")
    drawn, table, going = friendly(ada, bo), friendly(ada, bo, cy), friendly(ada, bo)
    for game, kind in ((drawn, "draw"), (table, "resign")):
        game.guess()
        game.do(ada, kind)
        game.do(bo, kind)
    going.guess()
    assert get("/players/bo", ada)["head_to_head"] == {"wins": 2, "draws": 1, "losses": 1}
    assert get("/players/ada", bo)["head_to_head"] == {"wins": 1, "draws": 1, "losses": 2}
    assert get("/players/ada", cy)["head_to_head"] == {"wins": 1, "draws": 0, "losses": 1}
    assert get("/players/ada", ada)["head_to_head"] is get("/players/ada")["head_to_head"] is None


def test_others_never_get_the_id_of_a_private_or_waiting_match(ada, bo, cy):
    finished, private, in_lobby, going = ranked(ada, bo), friendly(ada, bo), friendly(ada, bo), ranked(ada, bo, "og-1d")
    Match.objects.filter(public_id=in_lobby.id).update(lobby=True)
    finished.won_by(ada)
    private.won_by(ada)
    play.rematch(match_id=finished.id, player=ada)
    play.invite(player=ada, options=choose_options("og"), clock=CLOCKS["1d"], lobby=True)
    ranked(ada, cy, "go-1d").do(cy, "abort")
    for viewer in (None, cy, bo):
        assert ids("/players/ada/matches", viewer) == [going.id, in_lobby.id, finished.id]
    assert ids("/players/ada/matches", ada) == [going.id, in_lobby.id, private.id, finished.id]
    assert ids("/players/ada/matches?pool=og-1d") == [going.id]


def test_a_row_of_history_tells_the_result_and_links_only_to_public_profiles(ada, bo, cy):
    ranked(ada, bo).won_by(ada)
    friendly(ada, cy, make_guest())
    hide(cy)
    going, won = get("/players/ada/matches", ada)["results"]
    assert (won["outcome"], won["reason"], won["pool"]) == ("win", "resignation", "og-3m")
    assert won["player"]["rating_change"] == -won["opponents"][0]["rating_change"] > 0
    assert (won["opponents"][0]["name"], won["opponents"][0]["profile"]) == ("bo", True)
    assert (going["outcome"], [seat["profile"] for seat in going["opponents"]]) == (None, [False, False])


def test_a_bot_is_named_in_the_history(ada):
    app(ada).post("/api/v1/matches", {"mode": "og", "clock": "untimed", "bot": 3})
    (bot,) = get("/players/ada/matches", ada)["results"][0]["opponents"]
    assert (bot["name"], bot["bot"], bot["profile"]) == ("Bot Mabel", 3, False)


def test_history_pages_by_cursor_without_repeating_when_a_match_is_added(ada, bo):
    career(ada, [bo], 25)
    everything = list(Match.objects.order_by("-pk").values_list("public_id", flat=True))
    first = get("/players/ada/matches")
    career(ada, [bo], 1)
    second = app().get(first["next"]).json()
    assert [match["id"] for match in first["results"] + second["results"]] == everything
    assert second["next"] is None


def test_a_private_profile_shows_nothing_to_others_and_everything_to_its_owner(ada, bo):
    ranked(ada, bo).won_by(ada)
    rating = str(get("/players/ada")["ratings"][0]["rating"])
    hide(ada)
    for route in ROUTES:
        assert refusal(app().get(route)) == refusal(app(bo).get(route)) == (404, "not_found")
        assert app(ada).get(route).status_code == 200
    others, own = browser(bo).get("/players/ada"), browser(ada).get("/players/ada")
    assert "This profile is private" in others.text
    assert set(others.context["profile"]) == {"name", "public", "you", "following", "blocked"}
    assert f">{rating}<" in own.text


def test_guests_closed_accounts_and_odd_names_have_no_profile(ada, client):
    User.objects.filter(pk=ada.pk).update(is_active=False)
    for name in ("ada", make_guest().name, "nobody", "%00", "%25", "é" * 300):
        assert refusal(app().get(f"/api/v1/players/{name}")) == (404, "not_found")
        assert client.get(f"/players/{name}").status_code == 404


@pytest.mark.parametrize(
    ("route", "status"), [("matches?pool=og-2m", 400), ("matches?cursor=cD14", 400), ("ratings/og-2m", 404)]
)
def test_an_unknown_pool_or_cursor_is_refused(ada, route, status):
    assert app().get(f"/api/v1/players/ada/{route}").status_code == status


def test_the_number_of_queries_does_not_grow_with_a_career(ada, bo, cy):
    client = browser(bo)
    client.get("/players/ada")  # the day's first page renews the cookie

    def queries():
        with statements_run() as made:
            assert {client.get(path).status_code for path in ["/players/ada", *ROUTES]} == {200}
        return len(made)

    career(ada, [bo], 1)
    few = queries()
    career(ada, [bo, cy], 200)
    career(ada, [cy], 5, pool="go-1d")
    assert queries() == few


def test_followed_players_are_shown_in_live_matches_that_anyone_may_watch(ada, bo, cy):
    follow(player=cy, name="ada")
    ranked(ada, bo).won_by(ada)
    friendly(ada, bo)
    ranked(ada, bo, "og-1d")
    live = ranked(ada, bo)
    assert ids("/me/followed-matches", cy) == [live.id]
    assert ids("/me/followed-matches", bo) == []
    hide(ada)
    assert ids("/me/followed-matches", cy) == []
