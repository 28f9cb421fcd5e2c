"""Against a real server."""

import pytest

from accounts.consumers import SIGNED_OUT
from tests.support.clients import Client
from tests.support.players import PASSWORD


@pytest.fixture
def devices(server):
    """One player, signed in twice."""
    phone = Client.account(server)
    body = {"username": phone.get("/me")["name"], "password": PASSWORD}
    login = Client(server).request("POST", "/_allauth/app/v1/auth/login", json=body)
    return phone, Client(server, login.json()["meta"]["session_token"])


def test_signing_out_closes_that_devices_sockets_and_no_others(devices):
    phone, laptop = devices
    match_id = phone.post("/matches", mode="og", clock="1d")["id"]
    with phone.socket(match_id) as ended, phone.socket() as notices, laptop.socket(match_id) as kept:
        kept.next("snapshot")
        phone.request("DELETE", "/_allauth/app/v1/auth/session")
        assert [ended.close_code(), notices.close_code()] == [SIGNED_OUT, SIGNED_OUT]
        kept.send({"type": "sync"})
        assert kept.next("snapshot")["match"]["you"] == 0


def test_a_new_password_closes_the_sockets_opened_under_the_old_one(devices):
    phone, laptop = devices
    with laptop.socket(laptop.post("/matches", mode="og", clock="1d")["id"]) as socket:
        body = {"current_password": PASSWORD, "new_password": "another long phrase"}
        phone.request("POST", "/_allauth/app/v1/account/password/change", json=body).raise_for_status()
        assert socket.close_code() == SIGNED_OUT
