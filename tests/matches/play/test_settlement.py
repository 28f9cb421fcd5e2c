import pytest
from django.db.models import F

from matches.play.models import Event, Match
from matches.play.services import expire_due
from matches.play.settlement import settle
from matches.ratings.models import Rating, RatingEntry
from matches.rules.pools import POOLS
from tests.support.matches import friendly, ranked
from tests.support.players import app, refusal
from tests.support.words import given_away


def ledger():
    return list(
        RatingEntry.objects.order_by("-change").values_list("user__username", "before", "after", "expected", "k")
    )


def test_each_player_gets_one_ledger_row_and_settling_again_changes_nothing(ada, bo):
    game = ranked(ada, bo)
    pk = game.won_by(ada).pk
    assert settle([pk]) == []
    assert ledger() == [("ada", 1200, 1220, 0.5, 40), ("bo", 1200, 1180, 0.5, 40)]
    assert set(Rating.objects.values_list("rating", "peak", "games")) == {(1220, 1220, 1), (1180, 1200, 1)}
    seats = {seat["name"]: (seat["rating"], seat["rating_change"]) for seat in app(ada).get(game.url).json()["seats"]}
    assert seats == {"ada": (1200, 20), "bo": (1200, -20)}


def test_an_open_match_is_not_settled(ada, bo):
    assert settle([ranked(ada, bo).guess().pk]) == []


def test_each_side_uses_its_own_k_and_the_rating_it_has_at_the_end(ada, bo):
    game = ranked(ada, bo, "og-1d")
    ranked(ada, bo, "og-1d").won_by(bo)
    Rating.objects.filter(user=ada).update(rating=1200, games=10)
    Rating.objects.filter(user=bo).update(rating=1400)
    assert {(player.rating, player.rating_change) for player in game.won_by(ada).players} == {(1200, 18), (1400, -30)}


def test_an_unranked_match_moves_no_rating(ada, bo):
    table = friendly(ada, bo).solve()
    assert [seat.outcome for seat in Match.objects.get(pk=table.pk).seats.all()] == ["win", "loss"]
    assert ledger() == []


def test_ledger_rows_cannot_be_updated(db):
    with pytest.raises(TypeError):
        RatingEntry.objects.update(change=0)


def test_each_of_the_42_pools_is_paired_played_and_settled_and_moves_no_other(ada, bo):
    for done, pool in enumerate(POOLS.values(), 1):
        before = set(Rating.objects.values_list())
        game = ranked(ada, bo, pool.id)
        assert (game.table.options, game.state.setup.clock) == (pool.options, pool.clock)
        while game.state.is_open:
            game.solve()
        assert game.state.result.reason == "points"
        assert before <= set(Rating.objects.values_list())
        assert sorted(Rating.objects.filter(pool=pool.id).values_list("rating", flat=True)) == [1180, 1220]
        assert RatingEntry.objects.count() == Rating.objects.count() == 2 * done


def first_guess():
    return Event.objects.filter(version=1)


@pytest.mark.parametrize(
    "tamper",
    [
        pytest.param(lambda game: first_guess().update(points=F("points") + 50), id="points"),
        pytest.param(
            lambda game: first_guess().update(marks="GGGG-" if game.state.seats[0].points != 20 else "-----"),
            id="marks",
        ),
        pytest.param(lambda game: first_guess().update(word=game.answer), id="word"),
        pytest.param(lambda game: first_guess().update(seat=1), id="seat"),
        pytest.param(lambda game: first_guess().update(kind="nonsense"), id="kind"),
        pytest.param(lambda game: first_guess().delete(), id="deleted"),
        pytest.param(lambda game: Match.objects.update(answers=first_guess().get().word), id="answer"),
    ],
)
def test_a_tampered_record_is_disputed_and_moves_no_rating(ada, bo, tamper):
    game = ranked(ada, bo)
    game.guess()
    game.guess()
    tamper(game)
    app(ada).post(f"{game.url}/resign")
    match, stored = app(bo).get(game.url).json(), Match.objects.get()
    assert (match["status"], match["result"], match["version"]) == ("disputed", None, 3)
    assert (stored.status, stored.winner, stored.deadline, bool(stored.fault)) == ("disputed", None, None, True)
    assert (ledger(), Rating.objects.count()) == ([], 0)
    assert refusal(app(bo).post(f"{game.url}/resign")) == (409, "game_over")


@pytest.mark.parametrize("found_by", ["a command", "the clock"])
def test_a_log_that_runs_past_its_match_is_disputed(ada, bo, passes, found_by):
    game = ranked(ada, bo)
    Event.objects.create(match_id=game.guess().pk, version=2, kind="resign", seat=0, at=game.state.since)
    if found_by == "a command":
        assert refusal(app(game.seats[1]).post(f"{game.url}/resign")) == (409, "game_over")
    else:
        passes(minutes=4)
        expire_due()
    stored = Match.objects.get()
    assert (stored.status, stored.deadline, bool(stored.fault), ledger()) == ("disputed", None, True, [])


def test_a_broken_record_does_not_hold_up_other_clocks(ada, bo, passes):
    broken, sound = friendly(ada, bo), friendly(ada, bo)
    broken.guess()
    sound.guess()
    Event.objects.filter(match=broken.table.pk, kind="guess").update(seat=1)
    passes(minutes=4)
    expire_due()
    assert list(Match.objects.order_by("pk").values_list("status", flat=True)) == ["disputed", "finished"]


def test_moderators_see_a_dispute_but_no_open_answer(ada, bo, admin_client):
    game = friendly(ada, bo, length=12)
    game.guess()
    page = admin_client.get(f"/admin/play/match/{game.table.pk}/change/").text
    assert game.state.puzzles[0].rows[0].word in page
    assert not given_away(page, game.answer)
    Event.objects.update(points=99)
    game.do(ada, "resign")
    assert game.id in admin_client.get("/admin/play/match/?status__exact=disputed").text
