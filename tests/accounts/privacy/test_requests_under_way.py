"""A request is authenticated as it arrives, and its account may be deleted before it writes."""

import pytest
from django.db import transaction

from accounts.privacy import services as privacy
from accounts.services import update_profile
from matches.friends.services import challenge
from matches.pairing.services import enqueue
from matches.play import services as play
from matches.play.models import Seat
from matches.rules.clocks import CLOCKS
from matches.rules.options import Mode, choose_options
from matches.rules.pools import POOLS
from matches.solo.services.starting import start_daily, start_practice
from tests.support.players import PASSWORD
from tests.support.races import race
from wordgame.core.refusals import Refusal

TERMS = {"options": choose_options("og"), "clock": CLOCKS["3d"]}
REQUESTS = {
    "practice": lambda ada, bo: start_practice(player=ada, options=TERMS["options"]),
    "daily": lambda ada, bo: start_daily(player=ada, mode=Mode.OG),
    "profile": lambda ada, bo: update_profile(player=ada, time_zone="Asia/Tokyo"),
    "invitation": lambda ada, bo: play.invite(player=ada, **TERMS),
    "seat": lambda ada, bo: play.join(match_id=play.invite(player=bo, **TERMS).id, player=ada),
    "ticket": lambda ada, bo: enqueue(player=ada, pool=POOLS["og-3d"]),
    "challenged": lambda ada, bo: challenge(player=bo, opponent=ada, **TERMS),
}


def assert_nothing_is_left_of(player):
    player.refresh_from_db()
    assert (player.is_active, player.time_zone) == (False, "UTC")
    assert not player.solo_games.exists()
    assert not player.tickets.exists()
    assert not player.streak_days.exists()
    assert not Seat.objects.filter(user=player, outcome=Seat.Outcome.OPEN).exists()


@pytest.mark.parametrize("send", REQUESTS.values(), ids=REQUESTS)
def test_one_that_writes_after_the_deletion_is_refused(ada, bo, send):
    privacy.delete_account(player=ada, password=PASSWORD)
    with pytest.raises(Refusal, match="account"), transaction.atomic():
        send(ada, bo)
    assert_nothing_is_left_of(ada)


def test_a_seat_taken_after_the_matches_were_wound_up_is_given_up_too(ada, bo, monkeypatch):
    late, parts = [REQUESTS["seat"]], privacy.parts()
    wind_ups = [*parts.wind_ups, lambda _: late and late.pop()(ada, bo)]
    monkeypatch.setattr(privacy, "parts", lambda: parts._replace(wind_ups=wind_ups))
    privacy.delete_account(player=ada, password=PASSWORD)
    assert Seat.objects.filter(user=ada).exists()
    assert_nothing_is_left_of(ada)


@pytest.mark.django_db(transaction=True)
def test_all_of_them_racing_the_deletion_leave_nothing(ada, bo):
    def again_and_again(send):
        return lambda: [send(ada, bo) for _ in range(5)]

    race(lambda: privacy.delete_account(player=ada, password=PASSWORD), *map(again_and_again, REQUESTS.values()))
    assert_nothing_is_left_of(ada)
