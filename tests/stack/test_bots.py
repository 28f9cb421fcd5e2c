"""Bots when servers die, and when there are several."""

import signal

from tests.support.bots import miss, my_turn, play_out, start, when
from tests.support.clients import Client
from tests.support.servers import running_server
from tests.support.services import postgres, redis


def killed_during_a_pause(server):
    """A guest, and their match, in which a bot is on move and the server that was to move it has died."""
    guest = Client.guest(server)
    match = miss(guest, start(guest, seat=0, clock="45m", bot=5))
    server.stop(signal.SIGKILL)
    assert server.sql("SELECT version FROM play_match WHERE public_id = %s", match["id"]) == [(1,)]
    return guest, match


def test_a_bot_takes_its_turn_after_a_restart():
    with running_server() as server:
        guest, match = killed_during_a_pause(server)
        server.start()
        assert when(guest, match, my_turn)["move"] == 2


def test_two_servers_play_each_turn_once_and_one_takes_over_from_the_other():
    with postgres() as database, redis() as broker:
        shared = {"DATABASE_URL": database.url, "REDIS_URL": broker.url, "WORDGAME_SECRET_KEY": "shared" * 10}
        with running_server(**shared) as first, running_server(**shared) as second:
            guest = Client.guest(first)
            match = play_out(Client(second, guest.token), start(guest, seat=3, seats=4, mode="go"))
            assert (match["status"], match["version"]) == ("finished", match["move"])
            assert len(guest.get(f"/matches/{match['id']}/review")["rows"]) == match["move"]

            played_out = match["id"]
            guest, match = killed_during_a_pause(first)
            assert when(Client(second, guest.token), match, my_turn)["move"] == 2
            # Only these two: `start` leaves behind the matches in which it drew another seat.
            noted = second.sql("SELECT public_id FROM bots_turn JOIN play_match m ON m.id = match_id")
            assert not {(played_out,), (match["id"],)} & set(noted)
