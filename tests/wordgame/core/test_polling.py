from matches.pairing.services import tend_queue
from tests.support.matches import friendly
from tests.support.players import app


def poller(player, path):
    """Asks as an app does, with the validator of the last full answer, and gives the status."""
    client = app(player)
    last = client.get(path)

    def poll():
        nonlocal last
        response = client.get(path, headers={"If-None-Match": last["ETag"]})
        last = response if response.status_code == 200 else last
        return response.status_code

    return poll


def test_running_clocks_are_no_change_and_a_guess_is(ada, bo, passes):
    game = friendly(ada, bo)
    game.guess(), game.guess()
    poll = poller(game.mover, game.url)
    passes(seconds=5)
    assert poll() == 304
    game.guess()
    assert (poll(), poll()) == (200, 304)


def test_a_cache_may_not_keep_a_body_with_running_clocks(ada, bo):
    assert app(ada).get(friendly(ada, bo).url)["Cache-Control"] == "no-store"
    assert app(ada).get("/api/v1/me")["Cache-Control"] == "private, no-cache"


def test_polling_keeps_a_seat_and_the_opponent_hears_when_it_stops(ada, bo, passes):
    game = friendly(ada, bo, clock="20m")
    game.guess(), game.guess()
    thinker = poller(game.mover, game.url)
    waiter = poller(next(each for each in game.seats if each != game.mover), game.url)
    for _ in range(8):
        passes(seconds=20)
        assert (thinker(), waiter()) == (304, 304)
    passes(minutes=5)
    assert waiter() == 200


def test_polling_keeps_a_ticket_until_it_is_paired(ada, bo, passes):
    ticket = app(ada).post("/api/v1/queue", {"pool": "og-3m"}).json()
    passes(seconds=1)
    poll = poller(ada, f"/api/v1/queue/{ticket['id']}")
    for _ in range(4):
        passes(seconds=20)
        tend_queue()
        assert poll() == 304
    assert app(bo).post("/api/v1/queue", {"pool": "og-3m"}).json()["status"] == "paired"
    assert poll() == 200


def test_one_players_validator_is_not_anothers(ada, bo):
    etag = app(ada).get("/api/v1/me")["ETag"]
    assert app(bo).get("/api/v1/me", headers={"If-None-Match": etag}).json()["name"] == "bo"
