from functools import partial
from itertools import chain

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.core import serializers

from accounts.models import Session, User
from accounts.privacy.services import anonymise
from accounts.social.models import Block, Follow
from matches.pairing.models import Ticket
from matches.pairing.services import enqueue
from matches.play import services as play
from matches.ratings.models import Rating
from matches.rules.clocks import CLOCKS
from matches.rules.options import choose_options
from matches.rules.pools import POOLS
from tests.support.matches import Game, friendly, ranked
from tests.support.players import PASSWORD, app, browser, make_guest, make_player, refusal
from tests.support.races import race
from tests.support.solo import Soloist


def delete(player, password=PASSWORD):
    return app(player).post("/api/v1/me/delete", {"password": password})


@pytest.mark.parametrize("body", [{}, {"password": ""}, {"password": "not it"}, {"password": ["x"]}])
def test_without_the_password_nothing_happens(ada, bo, body):
    game, client = friendly(ada, bo), app(ada)
    response = client.post("/api/v1/me/delete", body)
    assert refusal(response) == (400, "invalid")
    assert list(response.json()["fields"]) == ["password"]
    assert (client.get("/api/v1/me").json()["name"], game.state.status) == ("ada", "active")


def test_tries_at_the_password_are_limited(ada, passes):
    assert [delete(ada, "wrong").status_code for _ in range(11)] == [400] * 10 + [429]


def test_a_cookie_alone_deletes_nothing(db):
    client = browser(make_guest(), enforce_csrf_checks=True)
    assert refusal(client.post("/api/v1/me/delete", {})) == (403, "forbidden")


def test_a_guest_needs_no_password(db):
    client = app(make_guest())
    assert client.post("/api/v1/me/delete").status_code == 204
    assert client.get("/api/v1/me").status_code == 401


def test_nothing_that_names_the_player_is_left_and_the_name_is_free(bo):
    ada = make_player("ada", email="ada@example.com", time_zone="Europe/Paris", is_staff=True)
    EmailAddress.objects.create(user=ada, email=ada.email)
    Follow.objects.create(owner=bo, target=ada)
    Block.objects.create(owner=ada, target=bo)
    other_device = browser(ada)
    assert delete(ada).status_code == 204

    ada.refresh_from_db()
    assert ada.name.startswith("Deleted ")
    assert (ada.email, ada.time_zone, ada.is_staff, ada.has_usable_password()) == ("", "UTC", False, False)
    assert not any(model.objects.exists() for model in (EmailAddress, Follow, Block, Session))
    assert other_device.get("/api/v1/me").status_code == 401
    credentials = {"username": "ada", "password": PASSWORD}
    assert app().post("/_allauth/app/v1/auth/login", credentials).status_code == 400
    assert app().post("/_allauth/app/v1/auth/signup", credentials).status_code == 200
    assert User.objects.get(username="ada") != ada


def test_opponents_keep_their_games_and_ratings(ada, bo):
    game = ranked(ada, bo)
    game.won_by(bo)
    rating = Rating.objects.get(user=bo).rating
    delete(ada)
    match = app(bo).get(game.url).json()
    assert match["result"]["winner"] == match["you"]
    assert match["seats"][1 - match["you"]]["name"].startswith("Deleted ")
    leaders = app().get("/api/v1/leaderboards/og-3m").json()["results"]
    assert [(row["name"], row["rating"]) for row in leaders] == [("bo", rating)]


def test_begun_matches_are_resigned_the_others_aborted_and_tickets_dropped(ada, bo, cy):
    begun, unbegun, rematched = ranked(ada, bo, "og-1d"), friendly(ada, bo), friendly(ada, bo)
    table, already_left = friendly(ada, bo, cy), friendly(ada, bo, cy)
    for game in (begun, table, already_left):
        game.guess()
    already_left.do(ada, "resign")
    rematched.won_by(ada)
    kept_seat = Game(play.rematch(match_id=rematched.id, player=bo).id, [])
    invitation = Game(play.invite(player=ada, options=choose_options("og"), clock=CLOCKS["3m"]).id, [])
    enqueue(player=ada, pool=POOLS["go-7d"])

    assert delete(ada).status_code == 204
    assert (begun.seats[begun.state.result.winner], begun.state.result.reason) == (bo, "resignation")
    assert Rating.objects.get(user=bo).rating > 1200
    assert [game.state.status for game in (unbegun, kept_seat, invitation)] == ["aborted"] * 3
    for game in (table, already_left):
        assert {game.seats[seat] for seat in game.state.playing} == {bo, cy}
    assert not Ticket.objects.filter(user=ada).exists()


@pytest.mark.django_db(transaction=True)
def test_two_opponents_deleted_at_once_settle_their_match_once(ada, bo):
    game = ranked(ada, bo)
    game.guess()
    assert race(*(partial(anonymise, player_ids=[player.pk]) for player in (ada, bo, ada))) == [None] * 3
    assert game.state.status == "finished"
    assert list(Rating.objects.values_list("games", flat=True)) == [1, 1]
    assert not User.objects.filter(is_active=True).exists()


def test_solo_games_and_coins_go_and_nobody_elses_do(ada, bo):
    for player in (ada, bo):
        Soloist(player).daily().solve()
    delete(ada)
    for kept in ("solo_games", "coin_entries", "streak_days"):
        assert [getattr(player, kept).exists() for player in (ada, bo)] == [False, True]


def test_a_password_with_spaces_at_its_ends_works_wherever_it_was_chosen(db, client):
    password = f" {PASSWORD} "
    app().post("/_allauth/app/v1/auth/signup", {"username": "ada", "password": password})
    client.post("/accounts/signup/", {"username": "bo", "password1": password})
    assert [delete(player, password).status_code for player in User.objects.all()] == [204, 204]


def test_no_table_of_any_app_still_holds_the_name_or_address(bo, cy, django_capture_on_commit_callbacks):
    leaver = make_player("Quillon-77", email="quillon-77@example.com")
    with django_capture_on_commit_callbacks(execute=True):
        ranked(leaver, bo).won_by(leaver)
        ranked(leaver, bo, "og-1d").guess()
        challenge = {"opponent": "cy", "mode": "og", "clock": "3d"}
        assert app(leaver).post("/api/v1/challenges", challenge).status_code == 201
        delete(leaver)
    everything = serializers.serialize("json", chain(*(model._base_manager.all() for model in apps.get_models())))
    assert '"bo"' in everything
    assert "quillon-77" not in everything.lower()


def test_the_admin_log_forgets_the_name_and_every_address_that_was_edited(bo):
    leaver = make_player("Quillon-77")
    old, kept, others = (
        EmailAddress.objects.create(user=user, email=email)
        for user, email in ((leaver, "quillon@old.test"), (leaver, "quillon@new.test"), (bo, "bo@new.test"))
    )
    LogEntry.objects.log_actions(bo.pk, [leaver], CHANGE)
    LogEntry.objects.log_actions(bo.pk, [old, kept, others], CHANGE)
    old.delete()
    delete(leaver)
    logged = sorted(LogEntry.objects.values_list("object_repr", flat=True))
    assert logged == ["A deleted account", "A deleted address", "A deleted address", "bo@new.test"]
