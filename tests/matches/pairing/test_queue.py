from collections import Counter
from functools import partial

import pytest
from django.utils import timezone

from accounts import online
from matches.pairing.models import Ticket
from matches.pairing.services import cancel, clear_old_tickets, enqueue, tend_queue
from matches.play.models import Match, Seat
from matches.ratings.models import Rating
from matches.rules.pools import POOLS
from tests.support.matches import ranked
from tests.support.players import app, make_guest, make_player, refusal
from tests.support.races import race
from wordgame.core.refusals import Refusal


def queue(player, pool="og-3m"):
    return app(player).post("/api/v1/queue", {"pool": pool})


def statuses(player):
    return dict(Ticket.objects.filter(user=player).values_list("pool", "status"))


def test_pools_need_no_sign_in_and_count_who_waits(ada):
    queue(ada)
    pools = app().get("/api/v1/pools").json()["results"]
    assert len(pools) == 42
    assert [(pool["id"], pool["waiting"]) for pool in pools if pool["waiting"]] == [("og-3m", 1)]


def test_the_second_ticket_is_paired_at_once_and_asking_again_returns_it(ada, bo):
    first, again = queue(ada), queue(ada)
    assert (first.status_code, again.status_code, again.json()["id"]) == (201, 200, first.json()["id"])
    assert [each["status"] for each in app(ada).get("/api/v1/queue").json()["results"]] == ["waiting"]
    match = queue(bo).json()["match"]
    url = f"/api/v1/queue/{first.json()['id']}"
    for response in (app(ada).get(url), queue(ada), app(ada).delete(url)):
        assert (response.status_code, response.json()["status"], response.json()["match"]) == (200, "paired", match)
    assert refusal(app(bo).get(url)) == (404, "not_found")


def test_guests_and_unknown_pools_are_refused(ada):
    assert refusal(queue(make_guest())) == (403, "account_required")
    assert refusal(queue(ada, "og-2m")) == (400, "invalid")


def test_a_cancelled_ticket_is_not_paired(ada, bo):
    assert app(ada).delete(f"/api/v1/queue/{queue(ada).json()['id']}").json()["status"] == "cancelled"
    assert queue(bo).json()["status"] == "waiting"


def test_distant_ratings_meet_as_the_range_widens(ada, bo, passes):
    Rating.objects.create(user=bo, pool="og-3m", rating=1400, played_at=timezone.now())
    queue(ada), queue(bo)
    for seconds, status in [(9.9, "waiting"), (0.1, "paired")]:
        passes(seconds=seconds)
        tend_queue()
        assert statuses(ada) == {"og-3m": status}
    assert dict(Seat.objects.values_list("user", "rating")) == {ada.pk: 1200, bo.pk: 1400}


def test_a_live_pairing_withdraws_other_live_tickets_until_the_match_is_over(ada, bo):
    queue(ada, "og-1m"), queue(ada, "og-1d")
    game = ranked(ada, bo)
    assert statuses(ada) == {"og-1m": "cancelled", "og-1d": "waiting", "og-3m": "paired"}
    assert refusal(queue(ada, "og-5m")) == (409, "not_allowed_now")
    assert queue(ada, "og-3d").status_code == 201
    game.solve()
    assert queue(ada, "og-5m").status_code == 201
    for player in (bo, ada):
        app(player).post(f"{game.url}/rematch")
    assert statuses(ada)["og-5m"] == "cancelled"


def test_a_live_ticket_needs_polling_or_a_socket_and_a_slow_one_waits(ada, bo, cy, passes, monkeypatch):
    monkeypatch.setitem(online.sockets, cy.pk, set())
    queue(ada, "og-1m"), queue(ada, "og-7d"), queue(cy, "og-5m")
    polled = queue(bo).json()["id"]
    for _ in range(2):
        passes(seconds=15)
        app(bo).get(f"/api/v1/queue/{polled}")
        tend_queue()
    assert statuses(ada) == {"og-1m": "cancelled", "og-7d": "waiting"}
    assert (statuses(bo), statuses(cy)) == ({"og-3m": "waiting"}, {"og-5m": "waiting"})
    passes(days=30)
    clear_old_tickets()
    assert statuses(ada) == {"og-7d": "waiting"}


def test_a_lapsed_ticket_is_not_paired_even_before_it_is_swept(ada, bo, passes):
    queue(ada)
    passes(seconds=30)
    assert queue(bo).json()["status"] == "waiting"


def test_three_aborts_bar_only_the_one_who_caused_them(ada, bo, passes):
    for _ in range(3):
        ranked(ada, bo).do(ada, "abort")
    passes(minutes=9)
    assert refusal(queue(ada)) == (409, "not_allowed_now")
    assert queue(bo, "og-1m").status_code == 201
    passes(minutes=1)
    assert queue(ada).status_code == 201


def test_a_ranked_daily_is_once_per_mode_and_utc_day_unless_aborted(ada, bo, passes):
    ranked(ada, bo, "daily-og").do(ada, "abort")
    ranked(ada, bo, "daily-og").solve()
    assert refusal(queue(ada, "daily-og")) == (409, "not_allowed_now")
    assert queue(ada, "daily-go").status_code == 201
    passes(hours=12)
    assert queue(bo, "daily-go").json()["status"] == "waiting"
    tend_queue()
    assert statuses(ada)["daily-go"] == "cancelled"
    assert queue(ada, "daily-og").status_code == 201


@pytest.mark.django_db(transaction=True)
def test_fifty_tickets_at_once_pair_everybody_once():
    players = [make_player(f"player{index}") for index in range(50)]
    race(*(partial(enqueue, player=player, pool=POOLS["og-3m"]) for player in players), tend_queue)
    assert Counter(Seat.objects.values_list("user", flat=True)) == {player.pk: 1 for player in players}
    assert set(Ticket.objects.values_list("user", "match")) == set(Seat.objects.values_list("user", "match"))
    assert Match.objects.count() == 25


@pytest.mark.django_db(transaction=True)
def test_racing_tickets_in_several_pools_give_nobody_two_live_matches():
    players = [make_player(f"player{index}") for index in range(8)]
    pools = [POOLS["og-1m"], POOLS["og-3m"], POOLS["og-3m"]]
    outcomes = race(*(partial(enqueue, player=player, pool=pool) for player in players for pool in pools))
    assert {outcome.code for outcome in outcomes if isinstance(outcome, Refusal)} <= {"not_allowed_now"}
    assert Counter(Seat.objects.values_list("user", flat=True)) == {player.pk: 1 for player in players}


@pytest.mark.django_db(transaction=True)
def test_a_cancel_against_a_pairing_tells_the_truth(ada, bo):
    ticket, _ = enqueue(player=ada, pool=POOLS["og-3m"])
    cancelled, _ = race(
        partial(cancel, player=ada, ticket_id=ticket.public_id), partial(enqueue, player=bo, pool=POOLS["og-3m"])
    )
    assert (cancelled.status, Match.objects.count()) in {("cancelled", 0), ("paired", 1)}
