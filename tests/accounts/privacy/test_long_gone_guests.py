from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from accounts.privacy import guests
from economy.models import Entry, StreakDay, Wallet
from matches.solo.models import Game
from tests.support.players import PASSWORD, app, make_guest, refusal, token_of
from tests.support.solo import Soloist


def test_a_guest_is_removed_with_all_they_had_after_180_days_away(ada, time_machine, monkeypatch):
    monkeypatch.setattr(guests, "BATCH", 1)
    time_machine.move_to(timezone.now(), tick=False)
    gone, returning, _ = (Soloist(make_guest()) for _ in range(3))
    gone.daily().solve()
    time_machine.shift(timedelta(days=180))
    guests.remove_the_long_gone()
    assert User.objects.count() == 4
    assert returning.me["guest"]
    time_machine.shift(timedelta(days=1))
    guests.remove_the_long_gone()
    assert set(User.objects.all()) == {ada, returning.player}
    assert [model.objects.count() for model in (Game, Entry, Wallet, StreakDay)] == [0, 0, 0, 0]


def test_opponents_and_friends_keep_what_they_played_with_a_removed_guest(ada, time_machine):
    guest, friend = Soloist(make_guest()), Soloist(ada)
    match = guest.post("/matches", mode="og", clock="untimed").json()["id"]
    friend.post(f"/matches/{match}/join")
    friend.post(f"/matches/{match}/abort")
    copy = friend.post(f"/same-words/{guest.practice('those').solve().id}").json()["id"]
    time_machine.move_to(timezone.now() + timedelta(days=181))
    guests.remove_the_long_gone()

    assert {seat["name"] for seat in friend.get(f"/matches/{match}").json()["seats"]} == {"ada", guest.player.name}
    assert friend.post(f"/solo/{copy}/guesses", word="those", move=0).json()["reward"] == {"xp": 0, "coins": 0}
    assert refusal(guest.get("/me")) == (401, "not_authenticated")
    assert (Game.objects.count(), Wallet.objects.count()) == (1, 0)


def test_signing_up_keeps_a_guests_games_coins_and_streak(db):
    guest = make_guest()
    game = Soloist(guest).daily().solve()
    signed_up = app(token=token_of(guest)).post(
        "/_allauth/app/v1/auth/signup", {"username": "di", "password": PASSWORD}
    )
    member = app(token=signed_up.json()["meta"]["session_token"])
    me = member.get("/api/v1/me").json()
    assert (me["name"], me["guest"], me["coins"], me["streak"]) == ("di", False, 12, 1)
    assert member.get(f"/api/v1/solo/{game.id}").json() == game.payload
