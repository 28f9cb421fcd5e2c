"""A database that hangs, or whose answer is lost."""

import signal

import pytest
from websockets.exceptions import InvalidStatus

from tests.stack.faults.relay import relay_to
from tests.support.clients import duel
from tests.support.servers import running_server
from tests.support.services import postgres, redis, wait_until


@pytest.fixture(scope="module")
def site():
    with postgres() as database, redis() as broker, relay_to(database.url) as relay:
        settings = {"DATABASE_URL": relay.url, "REDIS_URL": broker.url, "WORDGAME_SECRET_KEY": "shared"}
        with running_server(**settings) as first, running_server(**settings) as second:
            yield relay, first, second
            first.audit()


@pytest.mark.parametrize("opponents_server", [1, 2])
def test_a_guess_that_was_committed_unacknowledged_reaches_both_players_once(site, opponents_server):
    relay, server = site[:2]
    with duel(server, site[opponents_server]) as match:
        relay.lose_next_commit_of = b"cecum"
        match.sockets[0].guess("cecum", 0)
        assert [socket.next("guess")["move"] for socket in match.sockets] == [1, 1]

        relay.lose_next_commit_of = b"xylyl"
        route, body = f"/api/v1/matches/{match.id}/guesses", {"word": "xylyl", "move": 1}
        assert match.players[1].request("POST", route, json=body).json()["code"] == "unavailable"
        assert [socket.next("guess")["move"] for socket in match.sockets] == [2, 2]
        assert match.players[1].request("POST", route, json=body).json()["move"] == 2


def test_a_hanging_database_gets_everyone_a_try_again_and_a_server_can_still_stop(site):
    relay, server, other = site
    with duel(server) as match:
        player = match.players[0]
        with relay.hanging():
            match.sockets[0].guess("cecum", 0)
            page = player.request("GET", "/leaderboards/og-3m")
            assert (page.status_code, "Try again shortly" in page.text) == (503, True)
            assert match.sockets[0].next("error")["code"] == "unavailable"
            assert player.request("GET", "/api/v1/me").json()["code"] == "unavailable"
            assert player.request("GET", "/healthz").status_code == 503
            assert player.request("GET", "/readyz").json() == {
                "status": "unavailable",
                "database": False,
                "redis": True,
            }
            with pytest.raises(InvalidStatus, match="503"):
                player.socket(match.id)
            other.stop(signal.SIGTERM)
            assert other.child.returncode == 0
        wait_until(lambda: "database is back" in server.log.rpartition("database is away")[2], "the recovery")
        match.sockets[0].guess("cecum", 0)
        assert match.sockets[1].next("guess")["move"] == 1
        assert player.get(f"/matches/{match.id}")["seats"][1]["clock_ms"] > 175_000
