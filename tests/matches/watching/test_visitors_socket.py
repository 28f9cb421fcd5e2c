from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from accounts.consumers import PLAYERS_SOCKETS
from tests.support.clients import Client, duel
from tests.support.servers import running_server
from tests.support.words import given_away


def watch(server, match_id):
    return Client(server).socket(match_id, route="watch")


def test_a_visitor_gets_the_seats_frames_and_the_answer_no_sooner(server):
    with duel(server, length=9) as match, watch(server, match.id) as visitor:
        (answer,) = server.answers(match.id)
        first = visitor.next()["match"]
        assert (first["you"], first.keys()) == (None, match.players[0].get(f"/matches/{match.id}").keys())
        assert not given_away(visitor.heard, answer)
        match.sockets[0].guess(answer, 0)
        assert visitor.next() == match.sockets[1].next("guess")
        assert visitor.next()["match"] == {**match.sockets[1].next()["match"], "you": None}


def test_a_visitor_can_sync_and_do_nothing_else(server):
    with duel(server) as match, watch(server, match.id) as visitor:
        visitor.next("snapshot")
        visitor.guess("cecum", 0)
        assert visitor.next()["code"] == "invalid"
        visitor.send({"type": "sync"})
        assert visitor.next()["match"]["move"] == 0


def test_an_unknown_match_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        watch(server, "nothing")


def test_visitors_do_not_share_one_players_allowance_of_sockets():
    with running_server(WORDGAME_RATE_LIMITS="on") as server, duel(server) as match, ExitStack() as crowd:
        visitors = [crowd.enter_context(watch(server, match.id)) for _ in range(PLAYERS_SOCKETS.most + 1)]
        match.sockets[0].guess("cecum", 0)
        assert {visitor.next("guess")["move"] for visitor in visitors} == {1}
