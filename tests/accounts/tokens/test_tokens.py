import re

from allauth.account.models import EmailAddress

from accounts.consumers import SIGNED_OUT
from accounts.tokens.selectors import ended
from tests.support.clients import Client
from tests.support.players import PASSWORD, app, make_guest, refusal, token_of

AUTH = "/_allauth/app/v1"
TOKENS = "/api/v1/me/tokens"
NEW_PASSWORD = "another long password"


def log_in(device):
    response = app().post(f"{AUTH}/auth/login", {"username": "ada", "password": PASSWORD}, HTTP_USER_AGENT=device)
    return response.json()["meta"]["session_token"]


def listed(token):
    return {each["device"]: each for each in app(token=token).get(TOKENS).json()["results"]}


def works(token):
    return app(token=token).get("/api/v1/me").status_code == 200


def test_the_list_names_each_device_and_gives_no_token_away(ada, bo):
    phone, tablet, _ = log_in("Phone"), log_in("Tablet"), token_of(bo)
    assert {device: each["current"] for device, each in listed(phone).items()} == {"Phone": True, "Tablet": False}
    assert tablet not in app(token=phone).get(TOKENS).text


def test_a_token_is_revoked_by_its_player_only(ada, bo):
    phone, tablet = log_in("Phone"), log_in("Tablet")
    path = f"{TOKENS}/{listed(phone)['Tablet']['id']}"
    assert refusal(app(bo).delete(path)) == (404, "not_found")
    assert works(tablet)
    assert app(token=phone).delete(path).status_code == 204
    assert (works(phone), works(tablet), ended([phone, tablet])) == (True, False, {tablet})


def test_signing_out_everywhere_else_keeps_this_device(ada, bo):
    phone, tablet, others = log_in("Phone"), log_in("Tablet"), token_of(bo)
    assert app(token=phone).delete(TOKENS).status_code == 204
    assert (works(phone), works(tablet), works(others)) == (True, False, True)


def test_a_guest_cannot_revoke_their_only_way_back(db):
    guest = app(make_guest())
    assert refusal(guest.delete(f"{TOKENS}/{guest.get(TOKENS).json()['results'][0]['id']}"))[1] == "account_required"


def test_a_new_password_ends_every_token_and_gives_the_caller_a_new_one(ada):
    phone, tablet = log_in("Phone"), log_in("Tablet")
    change = {"current_password": PASSWORD, "new_password": NEW_PASSWORD}
    renewed = app(token=phone).post(f"{AUTH}/account/password/change", change).json()["meta"]["session_token"]
    assert ended([phone, tablet, renewed]) == {phone, tablet}
    assert list(listed(renewed)) == ["Phone"]


def test_an_app_can_reset_a_password_which_ends_every_token(ada, mailoutbox):
    EmailAddress.objects.create(user=ada, email="ada@example.org", verified=True, primary=True)
    phone = log_in("Phone")
    app().post(f"{AUTH}/auth/password/request", {"email": "ada@example.org"})
    (key,) = re.findall(r"/reset/key/(\S+)/", mailoutbox[0].body)
    app().post(f"{AUTH}/auth/password/reset", {"key": key, "password": NEW_PASSWORD})
    assert not works(phone)
    assert app().post(f"{AUTH}/auth/login", {"username": "ada", "password": NEW_PASSWORD}).status_code == 200


def test_sockets_close_with_their_own_token_and_no_other(server):
    phone = Client.account(server)
    tablet, laptop, desktop = (phone.another_device() for _ in range(3))
    match_id = phone.post("/matches", mode="og", clock="3m")["id"]
    with (
        phone.socket(match_id) as kept,
        tablet.socket(match_id) as revoked,
        laptop.socket() as left,
        desktop.socket() as outdated,
    ):
        phone.request("DELETE", f"{TOKENS}/{tablet.token_id()}")
        laptop.request("DELETE", f"{AUTH}/auth/session")
        assert (revoked.close_code(), left.close_code()) == (SIGNED_OUT, SIGNED_OUT)
        kept.send("{}")
        assert kept.next("error")["code"] == "invalid"

        change = {"current_password": PASSWORD, "new_password": NEW_PASSWORD}
        phone.request("POST", f"{AUTH}/account/password/change", json=change)
        assert (kept.close_code(), outdated.close_code()) == (SIGNED_OUT, SIGNED_OUT)
