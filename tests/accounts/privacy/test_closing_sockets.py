"""Against a real server."""

import pytest
from websockets.exceptions import InvalidStatus

from accounts.consumers import SIGNED_OUT
from tests.support.clients import duel


def test_deleting_an_account_closes_its_sockets_and_nobody_elses(server):
    with duel(server) as match, match.players[0].socket() as notices:
        leaver, (own, opponents) = match.players[0], match.sockets
        own.guess("cecum", 0)
        opponents.next("guess")
        assert leaver.request("POST", "/api/v1/me/delete").status_code == 204

        assert [own.close_code(), notices.close_code()] == [SIGNED_OUT, SIGNED_OUT]
        assert opponents.next("snapshot")["match"]["result"]["winner"] == 1
        opponents.send({"type": "sync"})
        assert opponents.next("snapshot")["match"]["status"] == "finished"
        with pytest.raises(InvalidStatus):
            leaver.socket()
