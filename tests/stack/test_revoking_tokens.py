import tempfile

from accounts.consumers import SIGNED_OUT
from tests.support.clients import Client
from tests.support.players import PASSWORD
from tests.support.servers import Server
from tests.support.services import postgres, redis


def test_an_ended_tokens_sockets_close_on_the_other_server_even_if_redis_loses_the_message():
    with postgres() as database, redis() as messages, tempfile.TemporaryDirectory() as data_dir:
        settings = {"DATABASE_URL": database.url, "REDIS_URL": messages.url, "WORDGAME_SECRET_KEY": "s3cret" * 10}
        with Server(data_dir, **settings) as here, Server(data_dir, **settings) as there:
            phone = Client.account(here)
            tablet, laptop = (Client(there, phone.another_device().token) for _ in range(2))
            with tablet.socket() as revoked, laptop.socket() as outdated:
                phone.request("DELETE", f"/api/v1/me/tokens/{tablet.token_id()}").raise_for_status()
                assert revoked.close_code() == SIGNED_OUT

                messages.stop()
                change = {"current_password": PASSWORD, "new_password": "another long password"}
                phone.request("POST", "/_allauth/app/v1/account/password/change", json=change).raise_for_status()
                messages.start()
                assert outdated.close_code() == SIGNED_OUT
