from functools import partial

import pytest

from accounts.sanctions.models import Sanction
from accounts.social.models import Block
from matches.friends import services
from matches.play.models import Match
from matches.rules.pools import POOLS
from tests.support.matches import Game, ranked
from tests.support.players import app, browser, make_guest, refusal
from tests.support.races import race

URL = "/api/v1/challenges"


def challenge(player, opponent="bo", **terms):
    return app(player).post(URL, {"opponent": opponent, **(terms or {"mode": "og", "clock": "3d"})}, format="json")


def answer(player, made, command):
    return app(player).post(f"/api/v1/matches/{made.json()['id']}/{command}")


def listed(player):
    return [(match["id"], match["invited"]) for match in app(player).get(URL).json()["results"]]


def test_a_challenge_keeps_a_seat_for_the_named_player_alone(ada, bo, cy):
    made = challenge(ada, " BO ", mode="go", clock="1d", length=7, hard=True)
    assert made.status_code == 201
    assert made.json().items() >= {"status": "waiting", "awaited": ["bo"], "pool": None, "length": 7}.items()
    assert (listed(ada), listed(bo), listed(cy)) == ([(made.json()["id"], False)], [(made.json()["id"], True)], [])
    assert refusal(answer(cy, made, "join")) == (409, "not_allowed_now")
    assert answer(bo, made, "join").json()["status"] == "active"
    assert listed(ada) == listed(bo) == []


def test_a_ranked_challenge_has_its_pools_options_and_moves_its_ratings(ada, bo):
    made = challenge(ada, pool="go-1d-hard")
    match = answer(bo, made, "join").json()
    expected = {"pool": "go-1d-hard", "difficulty": "expert", "length": 5, "puzzle_count": 5, "hard": True}
    assert match.items() >= expected.items()
    table = Game(match["id"], [ada, bo]).won_by(ada)
    assert {player.name: player.rating_change for player in table.players} == {"ada": 20, "bo": -20}


def test_declining_ranked_challenges_bars_nobody_from_the_queue(ada, bo):
    for _ in range(3):
        assert answer(bo, challenge(ada, pool="og-3m"), "abort").json()["status"] == "aborted"
    assert ranked(ada, bo).state.status == "active"


def test_a_challenge_lapses_after_seven_days(ada, bo, passes):
    made = challenge(ada)
    passes(days=7)
    assert refusal(answer(bo, made, "join")) == (409, "game_over")
    assert listed(bo) == []


def test_further_seats_of_a_challenge_go_to_whoever_has_the_link(ada, bo, cy):
    made = challenge(ada, mode="og", clock="1d", seats=3)
    assert answer(cy, made, "join").json()["awaited"] == ["bo"]
    assert refusal(answer(make_guest(), made, "join")) == (409, "not_allowed_now")
    assert answer(bo, made, "join").json()["status"] == "active"


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"opponent": "ada", "pool": "og-3m"}, "opponent"),
        ({"opponent": "b\0o", "pool": "og-3m"}, "opponent"),
        ({"pool": "daily-og"}, "pool"),
        ({"pool": "og-2m"}, "pool"),
        ({"pool": "og-3m", "length": 6}, "length"),
        ({"mode": "og"}, "clock"),
        ({"mode": "og", "clock": "3m", "seats": 5}, "seats"),
    ],
)
def test_a_bad_challenge_names_the_field_at_fault(ada, bo, body, field):
    response = challenge(ada, **body)
    assert (refusal(response), list(response.json()["fields"])) == ((400, "invalid"), [field])


def test_a_guest_may_challenge_but_not_for_rating_and_cannot_be_challenged(ada, bo):
    guest = make_guest()
    assert refusal(challenge(guest, pool="og-3m")) == (403, "account_required")
    assert challenge(guest).status_code == 201
    assert refusal(challenge(ada, guest.name)) == (404, "not_found")


@pytest.mark.parametrize("by_the_challenger", [True, False])
def test_a_block_either_way_stops_a_challenge_even_one_already_made(ada, bo, by_the_challenger):
    made = challenge(ada)
    owner, target = (ada, bo) if by_the_challenger else (bo, ada)
    Block.objects.create(owner=owner, target=target)
    assert listed(bo) == []
    assert refusal(answer(bo, made, "join")) == refusal(challenge(ada)) == (403, "forbidden")


def test_a_player_barred_from_ranked_play_has_only_friendly_challenges(ada, bo):
    Sanction.objects.create(player=ada, kind=Sanction.Kind.BAR, reason="Using a solver")
    assert refusal(challenge(ada, pool="og-1d")) == (403, "sanctioned")
    assert refusal(challenge(bo, "ada", pool="og-1d")) == (409, "not_allowed_now")
    assert challenge(ada).status_code == 201


class TestFlooding:
    def test_one_challenge_waits_at_a_time_and_sending_it_again_returns_it(self, ada, bo):
        made, again = challenge(ada), challenge(ada)
        assert (again.status_code, again.json()["id"]) == (200, made.json()["id"])
        assert refusal(challenge(ada, pool="og-3m")) == (409, "not_allowed_now")

    @pytest.mark.django_db(transaction=True)
    def test_the_same_challenge_sent_twice_at_once_makes_one(self, ada, bo):
        send = partial(services.challenge_ranked, player=ada, opponent=bo, pool=POOLS["og-1d"])
        assert sorted(new for _, new in race(send, send)) == [False, True]
        assert Match.objects.count() == 1

    def test_challenging_again_after_each_refusal_is_limited(self, ada, bo, cy, passes):
        for _ in range(services.CHALLENGES_TO_ONE.uses):
            answer(bo, challenge(ada), "abort")
        assert refusal(challenge(ada)) == (429, "rate_limited")
        assert challenge(ada, "cy").status_code == challenge(cy).status_code == 201

    def test_guests_together_leave_only_a_few_waiting(self, ada, bo):
        assert [challenge(make_guest()).status_code for _ in range(4)] == [201, 201, 201, 403]
        assert challenge(ada).status_code == 201


class TestALiveChallenge:
    def test_it_waits_for_a_challenger_who_has_walked_away(self, ada, bo, passes):
        made = challenge(ada, pool="og-3m")
        passes(seconds=30)
        assert "ada has left the table" in answer(bo, made, "join").json()["detail"]
        app(ada).get(f"/api/v1/matches/{made.json()['id']}")
        passes(seconds=29)
        assert answer(bo, made, "join").json()["status"] == "active"

    def test_a_slow_one_does_not(self, ada, bo, passes):
        made = challenge(ada, pool="og-1d")
        passes(days=6)
        assert answer(bo, made, "join").json()["status"] == "active"

    @pytest.mark.parametrize("busy", ["ada", "bo"])
    def test_a_ranked_one_waits_while_either_is_in_another(self, ada, bo, cy, passes, busy):
        made = challenge(ada, pool="og-3m")
        other = ranked({"ada": ada, "bo": bo}[busy], cy)
        assert refusal(answer(bo, made, "join")) == (409, "not_allowed_now")
        other.solve()
        assert answer(bo, made, "join").json()["status"] == "active"


def test_the_page_offers_rating_to_members_and_a_link_to_its_owner(ada, bo, client):
    assert 'value="ranked"' in browser(ada).get("/challenge/BO").text
    assert 'value="ranked"' not in client.get("/challenge/bo").text
    assert 'value="http://testserver/challenge/bo"' in browser(bo).get("/challenge/bo").text
    assert client.get("/challenge/nobody").status_code == 404
