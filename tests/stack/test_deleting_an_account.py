import tempfile

from accounts.consumers import SIGNED_OUT
from tests.support.clients import Client, duel
from tests.support.servers import Server
from tests.support.services import postgres, redis


def test_sockets_close_on_the_other_server_even_if_redis_loses_the_message():
    with postgres() as database, redis() as messages, tempfile.TemporaryDirectory() as data_dir:
        settings = {"DATABASE_URL": database.url, "REDIS_URL": messages.url, "WORDGAME_SECRET_KEY": "s3cret" * 10}
        with Server(data_dir, **settings) as here, Server(data_dir, **settings) as there, duel(there) as match:
            first, second = (Client(here, player.token) for player in match.players)
            assert first.request("POST", "/api/v1/me/delete").status_code == 204
            assert match.sockets[0].close_code() == SIGNED_OUT
            assert match.sockets[1].next("snapshot")["match"]["status"] == "aborted"

            messages.stop()
            assert second.request("POST", "/api/v1/me/delete").status_code == 204
            messages.start()
            assert match.sockets[1].close_code() == SIGNED_OUT
