import tempfile

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from accounts.consumers import SIGNED_OUT
from tests.support.clients import Client, duel
from tests.support.moderators import appoint_on, hidden_fields
from tests.support.servers import Server
from tests.support.services import postgres, redis, wait_until


def take(moderator, url, **values):
    cookies = {"sessionid": moderator.token}
    with httpx.Client(base_url=moderator.server.url, cookies=cookies, trust_env=False) as pages:
        form = {**hidden_fields(pages.get(url)), "csrfmiddlewaretoken": pages.cookies["csrftoken"]}
        assert pages.post(url, data={**form, "reason": "Broke the rules", **values}).status_code == 302


def suspend(moderator, player):
    ((pk,),) = moderator.server.sql("SELECT id FROM accounts_user WHERE public_id = %s", player.get("/me")["id"])
    take(moderator, f"/admin/accounts/user/{pk}/do/suspend/", days=1)


def test_word_changes_and_suspensions_reach_the_other_server_even_if_redis_loses_the_message():
    with postgres() as database, redis() as messages, tempfile.TemporaryDirectory() as data_dir:
        settings = {"DATABASE_URL": database.url, "REDIS_URL": messages.url, "WORDGAME_SECRET_KEY": "s3cret" * 10}
        with Server(data_dir, **settings) as here, Server(data_dir, **settings) as there:
            moderator = Client.account(here, "mo")
            appoint_on(here, "mo")
            with duel(there) as match:
                first, second = match.players
                take(moderator, "/admin/words/override/do/accept/", word="covid")
                url, guess = f"/api/v1/matches/{match.id}/guesses", {"word": "covid", "move": 0}
                wait_until(lambda: first.request("POST", url, json=guess).is_success, "the new word")

                suspend(moderator, first)
                assert match.sockets[0].close_code() == SIGNED_OUT
                assert first.request("GET", "/api/v1/me").json()["code"] == "sanctioned"
                with pytest.raises(InvalidStatus):
                    first.socket(match.id)

                messages.stop()
                suspend(moderator, second)
                messages.start()
                assert match.sockets[1].close_code() == SIGNED_OUT
