"""Limits and stopping, on a real server with its rate limits on."""

import signal
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosedOK, InvalidStatus

from tests.support.clients import Client, duel
from tests.support.servers import running_server


@pytest.fixture(scope="module")
def limited():
    with running_server(WORDGAME_RATE_LIMITS="on") as server:
        yield server


def test_a_player_holds_forty_sockets_at_most(limited):
    player = Client.guest(limited)
    with ExitStack() as held:
        for _ in range(40):
            held.enter_context(player.socket())
        with pytest.raises(InvalidStatus, match="403"):
            player.socket()
        Client.guest(limited).socket().close()


def test_a_flood_of_frames_is_refused_and_the_opponent_is_not(limited):
    with duel(limited) as match:
        for _ in range(601):  # more than two windows' worth, wherever the boundary falls
            match.sockets[1].send("{}")
        assert {match.sockets[1].next("error")["code"] for _ in range(601)} == {"invalid", "rate_limited"}
        match.sockets[0].guess("cecum", 0)
        assert match.sockets[1].next("guess")["move"] == 1


def test_sigterm_closes_sockets_as_going_away_and_exits_cleanly(limited):
    with duel(limited) as match:
        limited.stop(signal.SIGTERM)
        with pytest.raises(ConnectionClosedOK, match="1001"):
            match.sockets[0].next("guess")
    assert limited.child.returncode == 0
    limited.start()
