import pytest

from matches.play.decisions import Intent
from matches.play.services import act, expire_due
from matches.rules.match import Kind
from tests.support.matches import friendly, ranked
from tests.support.players import app, refusal
from wordgame.core import clock


def ending(game):
    result = game.state.result
    return result and (game.seats[result.winner], result.reason)


@pytest.mark.parametrize(("pool", "seconds"), [("og-1m", 60), ("og-3d", 3 * 86_400)])
def test_time_runs_out_with_nobody_connected(ada, bo, passes, pool, seconds):
    game = ranked(ada, bo, pool)
    game.guess()
    passes(seconds=seconds - 0.001)
    expire_due()
    assert game.state.is_open
    passes(seconds=0.3)
    expire_due()
    assert ending(game) == (game.seats[0], "timeout")
    assert [player.rating_change for player in game.table.players] == [20, -20]


def test_a_late_guess_is_refused_and_the_loss_stands(ada, bo, passes):
    game = friendly(ada, bo, clock="1m")
    game.guess()
    passes(seconds=60)
    assert refusal(app(game.mover).post(f"{game.url}/guesses", {"word": game.answer, "move": 1})) == (409, "game_over")
    assert ending(game) == (game.seats[0], "timeout")


def test_a_guess_that_arrived_in_time_is_not_beaten_by_the_opponent_polling(ada, bo, passes):
    game = friendly(ada, bo, clock="1m")
    game.guess()
    passes(seconds=59.99)
    arrived = clock.now()
    passes(seconds=0.1)
    app(game.seats[0]).get(game.url)
    act(match_id=game.id, player=game.seats[1], intent=Intent(Kind.GUESS, game.answer, 1), now=arrived)
    assert ending(game) == (game.seats[1], "points")


def test_a_match_without_a_first_guess_aborts_and_moves_nothing(ada, bo, passes):
    game = ranked(ada, bo)
    assert app(ada).get(game.url).json()["abort_in_ms"] == 30_000
    passes(seconds=31)
    expire_due()
    assert (game.state.status, ada.ratings.count()) == ("aborted", 0)


@pytest.mark.parametrize(("looked", "status"), [(False, "aborted"), (True, "finished")])
def test_nobody_loses_a_ranked_match_on_time_without_having_opened_it(ada, bo, passes, looked, status):
    game = ranked(ada, bo, opened=False)
    game.guess()
    if looked:
        app(game.mover).get(game.url)
    passes(minutes=4)
    expire_due()
    assert game.state.status == status


def test_nor_by_a_claim(ada, bo, passes):
    game = ranked(ada, bo, "og-untimed", opened=False)
    game.guess()
    passes(days=14)
    assert [app(game.seats[0]).post(f"{game.url}/claim").json()["status"] for _ in range(2)] == ["aborted"] * 2


def test_a_live_match_can_be_claimed_two_minutes_after_the_opponents_last_request(ada, bo, passes):
    game = friendly(ada, bo, clock="10m")
    game.guess()
    claimant = app(game.seats[0])
    passes(seconds=100)
    app(game.mover).get(game.url)
    passes(seconds=119)
    assert claimant.get(game.url).json()["claim_in_ms"] == 1000
    assert refusal(claimant.post(f"{game.url}/claim")) == (409, "not_allowed_now")
    passes(seconds=1)
    assert [claimant.post(f"{game.url}/claim").status_code for _ in range(2)] == [200, 200]
    assert ending(game) == (game.seats[0], "abandonment")


@pytest.mark.parametrize(("pace", "wait"), [("untimed", {"days": 14}), ("45m", {"minutes": 2})])
def test_two_absent_seats_are_claimed_against_one_after_the_other(ada, bo, cy, passes, pace, wait):
    game = friendly(ada, bo, cy, clock=pace)
    game.guess()
    claimant = app(game.seats[0])
    for left in ([False, True, False], [False, True, True]):
        passes(**wait)
        for _retry in range(2):
            assert [seat["left"] for seat in claimant.post(f"{game.url}/claim").json()["seats"]] == left
    assert ending(game) == (game.seats[0], "abandonment")


def test_an_outage_is_not_charged(ada, bo, passes, monkeypatch):
    monkeypatch.setattr(clock, "_own_beat", None)  # undone afterwards, so that this process stops being a server
    clock.beat()
    game = friendly(ada, bo, clock="1m")
    game.guess()
    passes(hours=5)
    expire_due()  # a worker, or a server that has yet to beat
    clock.beat()
    expire_due()
    assert game.state.clock_left(1, clock.now()) == 58_200
    passes(seconds=1)
    assert game.state.clock_left(1, clock.now()) == 57_200
