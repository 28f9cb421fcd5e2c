from functools import partial

import pytest

from economy.selectors import standing as wallet
from matches.play.models import Event, Match
from matches.ratings.models import RatingEntry
from moderation.models import Action
from moderation.services import corrections
from tests.support.matches import friendly, ranked
from tests.support.moderators import address, standing
from tests.support.players import app
from tests.support.races import race


def beats(winner, loser, pool="og-3m"):
    game = ranked(winner, loser, pool)
    game.won_by(winner)
    return Match.objects.get(public_id=game.id)


def seen_by(player, match):
    return app(player).get(f"/api/v1/matches/{match.public_id}").json()


def disputed(game, **tampering):
    game.guess()
    Event.objects.filter(match=game.table.pk, kind="guess").update(**tampering or {"points": 99})
    return game


def test_voiding_takes_back_both_changes_and_the_game_and_shows_to_the_players(mo, ada, bo):
    first, second = beats(ada, bo), beats(bo, ada)
    assert (standing(ada), standing(bo)) == ((1198, 1220, 2), (1202, 1202, 2))
    assert mo.take(first, "void") is None
    assert (standing(ada), standing(bo)) == ((1178, 1220, 1), (1222, 1222, 1))
    match = seen_by(bo, first)
    assert (match["voided"], match["seats"][0]["rating_change"], seen_by(bo, second)["voided"]) == (True, None, False)
    assert [row["outcome"] for row in app(bo).get("/api/v1/players/bo/matches").json()["results"]] == ["win", "void"]
    assert bo.notices.get(kind="ruling").text.startswith("Rating +20. A moderator has voided")
    assert "voided already" in mo.take(first, "void")
    assert "Voided" in mo.open(first).text


def test_a_player_whose_only_game_is_voided_leaves_the_leaderboard(mo, ada, bo):
    mo.take(beats(ada, bo), "void")
    assert app().get("/api/v1/leaderboards/og-3m").json()["results"] == []


def test_an_open_match_cannot_be_voided(mo, ada, bo):
    friendly(ada, bo).guess()
    assert "Only a finished" in mo.take(Match.objects.get(), "void")


def test_a_preview_changes_nothing_and_a_stale_one_is_shown_afresh(mo, ada, bo):
    first = beats(ada, bo)
    beats(ada, bo)
    mo.take(ada, "bar", days=1)
    url, rows = address(ada, "refund"), (RatingEntry.objects.count(), Action.objects.count())
    preview = mo.get(url)
    assert "Opponents get 38 points back" in preview.text
    assert (RatingEntry.objects.count(), Action.objects.count()) == rows
    assert not bo.notices.filter(kind="refund")
    mo.take(first, "void")
    afresh = mo.send(url, preview, days=0)
    assert "Opponents get 18 points back" in afresh.text
    assert mo.send(url, afresh, days=0).status_code == 302
    assert standing(bo) == (1200, 1200, 1)


def test_a_refund_returns_each_loss_once_in_its_pool_and_takes_no_win_away(mo, ada, bo, cy, passes):
    beats(ada, bo)
    passes(days=10)
    beats(bo, ada)
    beats(ada, cy, "go-1d")
    beats(bo, cy)
    assert "Suspend ada" in mo.take(ada, "refund", days=0)
    mo.take(ada, "suspend", days=0)
    assert mo.take(ada, "refund", days=7) is None
    assert (standing(cy, "go-1d"), standing(cy), standing(bo)) == ((1200, 1200, 1), (1180, 1200, 1), (1222, 1222, 3))
    assert mo.take(ada, "refund", days=0) is None
    assert (standing(bo), standing(ada)) == ((1242, 1242, 3), (1198, 1220, 2))
    assert "Nobody is owed" in mo.take(ada, "refund", days=0)
    assert "20 points in GO 1d" in cy.notices.get(kind="refund").text


def test_voiding_a_refunded_match_gives_the_victim_nothing_more(mo, ada, bo):
    match = beats(ada, bo)
    mo.take(ada, "bar", days=0)
    mo.take(ada, "refund", days=0)
    mo.take(match, "void")
    assert (standing(ada), standing(bo)) == ((1200, 1220, 0), (1200, 1200, 0))


@pytest.mark.django_db(transaction=True)
def test_voids_and_refunds_at_the_same_moment_return_a_loss_once(mo, ada, bo):
    match = beats(ada, bo)
    mo.take(ada, "bar", days=0)
    refund = partial(corrections.refund, order=mo.order, cheat=ada, since=None)
    voids = [partial(corrections.void, order=mo.order, match=Match.objects.get(pk=match.pk)) for _ in range(2)]
    race(refund, refund, *voids)
    assert standing(bo) == (1200, 1200, 0)


def test_a_dispute_is_settled_as_the_moderator_rules_and_rated_once(mo, ada, bo):
    game = disputed(ranked(ada, bo))
    game.do(bo, "resign")
    match = Match.objects.get()
    assert game.id in mo.get("/admin/").text
    assert "ends by resignation with <b>ada</b>" in mo.open(match).text
    assert mo.take(match, "settle", result=game.seats.index(ada)) is None
    assert (standing(ada), standing(bo)) == ((1220, 1220, 1), (1180, 1200, 1))
    seen = seen_by(ada, match)
    assert (seen["status"], seen["result"]["winner"], seen["result"]["reason"]) == ("finished", seen["you"], "ruling")
    assert "not disputed" in mo.take(match, "settle", result="01")
    assert game.id not in mo.get("/admin/").text
    assert mo.take(match, "void") is None
    assert standing(ada) == (1200, 1220, 0)


def test_a_log_that_cannot_be_replayed_can_be_ruled_a_draw_or_voided(mo, ada, bo, cy):
    games = [disputed(friendly(ada, bo, cy), word="x") for _ in range(2)]
    drawn, struck = (Match.objects.get(public_id=game.id) for game in games)
    assert {seen_by(ada, match)["status"] for match in (drawn, struck)} == {"disputed"}
    assert "leads to no result" in mo.open(drawn).text
    assert (mo.take(drawn, "settle", result="012"), mo.take(struck, "void")) == (None, None)
    assert (seen_by(ada, drawn)["result"]["top"], seen_by(ada, struck)["voided"]) == ([0, 1, 2], True)
    for page in ("/m/{}", "/m/{}/replay", "/api/v1/matches/{}/review"):
        assert app(ada).get(page.format(drawn.public_id)).status_code < 500
    assert "Every record checks out" in mo.get("/admin/").text


def test_coins_are_adjusted_within_the_rules_limits(mo, ada):
    assert mo.take(ada, "coins", coins=10_000) is None
    assert "coins" in mo.take(ada, "coins", coins=10_001)
    assert "other than 0" in mo.take(ada, "coins", coins=0)
    assert mo.take(ada, "coins", coins=-9_990) is None
    assert "fewer than 11" in mo.take(ada, "coins", coins=-11)
    assert (wallet(ada).coins, ada.coin_entries.count(), Action.objects.filter(kind="coins").count()) == (10, 2, 2)


@pytest.mark.parametrize("tampering", [{"points": 99}, {"word": "x"}], ids=["points", "log"])
@pytest.mark.parametrize("result", ["0", "01"])
def test_a_match_can_be_read_before_and_after_each_ruling(mo, ada, bo, tampering, result):
    game = disputed(ranked(ada, bo), **tampering)
    app(bo).post(f"{game.url}/resign")

    def summary():
        for url in (f"/m/{game.id}", f"/m/{game.id}/review", "/api/v1/players/ada", "/api/v1/players/ada/matches"):
            assert app(bo).get(url).status_code == 200
        assert app(bo).get(f"{game.url}/replay").status_code in (200, 409)
        return app(bo).get(f"{game.url}/review").json()["summary"]

    assert "moderator" not in summary()
    assert mo.take(Match.objects.get(), "settle", result=result) is None
    assert summary().startswith("A moderator decided this match." if game.state.move else "No guess")
    assert mo.take(Match.objects.get(), "void") is None
    assert summary()
