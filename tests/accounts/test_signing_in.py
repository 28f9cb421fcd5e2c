import re
from functools import partial

import pytest
from django.db import IntegrityError
from rest_framework.test import APIClient

from accounts.models import User
from tests.support.matches import friendly
from tests.support.players import PASSWORD, app, browser, make_guest, make_player, refusal
from tests.support.races import race

AUTH = "/_allauth/app/v1/auth"
ME = "/api/v1/me"
pytestmark = pytest.mark.django_db


def sign_up(name, client=None, **extra):
    return (client or app()).post(f"{AUTH}/signup", {"username": name, "password": PASSWORD, **extra})


def signed_in(response):
    return app(token=response.json()["meta"]["session_token"])


def test_an_app_signs_up_without_e_mail_and_logs_in_in_any_case():
    me = signed_in(sign_up("Ada")).get(ME).json()
    assert me.items() >= {"name": "Ada", "guest": False, "public": True, "time_zone": "UTC"}.items()
    assert signed_in(app().post(f"{AUTH}/login", {"username": "aDA", "password": PASSWORD})).get(ME).json() == me
    assert app().post(f"{AUTH}/login", {"username": "Ada", "password": "wrong"}).status_code == 400


def test_names_are_unique_whatever_their_case(ada):
    assert sign_up("ADA").json()["errors"][0]["code"] == "username_taken"
    with pytest.raises(IntegrityError):
        make_player("aDa")


@pytest.mark.parametrize("name", ["a", "a" * 31, "Guest 12345", "<b>x</b>", "\u0430da", "=1+1", "-ada", "Admin"])
def test_a_name_that_could_mislead_is_refused(name):
    assert sign_up(name).json()["errors"][0]["param"] == "username"


@pytest.mark.django_db(transaction=True)
def test_of_several_sign_ups_for_one_name_one_succeeds():
    responses = race(*(partial(sign_up, name) for name in ("ada", "Ada", "ADA", "aDa")))
    assert sorted(response.status_code for response in responses) == [200, 400, 400, 400]


def test_a_guest_who_signs_up_in_an_app_keeps_everything(bo):
    guest = app(token=app().post("/api/v1/guests").json()["session_token"])
    before = guest.get(ME).json()
    game = friendly(User.objects.get(public_id=before["id"]), bo)
    account = signed_in(sign_up("ada", guest))
    assert before["guest"]
    assert account.get(ME).json() == {**before, "name": "ada", "guest": False}
    assert [match["id"] for match in account.get("/api/v1/matches").json()["results"]] == [game.id]
    assert refusal(guest.get(ME)) == (401, "not_authenticated")


def test_a_guest_who_signs_up_in_a_browser_keeps_everything():
    guest = make_guest()
    client = browser(guest)
    client.post("/accounts/signup/", {"username": "ada", "password1": PASSWORD}, format="multipart")
    assert client.get(ME).json().items() >= {"id": guest.public_id, "name": "ada", "guest": False}.items()


def test_logging_in_as_a_guest_merges_nothing(ada, bo):
    guest = make_guest()
    friendly(guest, bo)
    account = signed_in(app(guest).post(f"{AUTH}/login", {"username": "ada", "password": PASSWORD}))
    assert (account.get(ME).json()["name"], account.get("/api/v1/matches").json()["results"]) == ("ada", [])


def test_changing_the_password_ends_the_other_sessions(ada):
    phone, laptop = app(ada), browser(ada)
    change = {"current_password": PASSWORD, "new_password": "another long phrase"}
    assert signed_in(phone.post("/_allauth/app/v1/account/password/change", change)).get(ME).status_code == 200
    assert refusal(laptop.get(ME)) == (401, "not_authenticated")


def test_a_password_is_reset_by_e_mail(mailoutbox):
    sign_up("ada", email="ada@example.com")
    app().post(f"{AUTH}/password/request", {"email": "ada@example.com"})
    key = re.search(r"/accounts/password/reset/key/([^/]+)/", mailoutbox[-1].body)[1]
    app().post(f"{AUTH}/password/reset", {"key": key, "password": "another long phrase"})
    assert app().post(f"{AUTH}/login", {"username": "ada", "password": "another long phrase"}).status_code == 200


def test_a_token_ends_with_logout_deactivation_or_a_year_unused(ada, bo, cy, passes):
    left, barred, forgotten, used = app(ada), app(bo), app(cy), app(cy)
    left.delete(f"{AUTH}/session")
    User.objects.filter(pk=bo.pk).update(is_active=False)
    for _ in range(2):
        passes(days=200)
        assert [client.get(ME).status_code for client in (left, barred, used)] == [401, 401, 200]
    assert forgotten.get(ME).status_code == 401


def test_a_cookie_needs_the_csrf_token_to_write(ada):
    client = browser(ada, enforce_csrf_checks=True)
    assert refusal(client.patch(ME, {"public": False})) == (403, "forbidden")
    client.cookies["csrftoken"] = token = "a" * 32
    assert client.patch(ME, {"public": False}, headers={"X-CSRFToken": token}).json()["public"] is False


def test_only_our_own_page_can_give_a_browser_a_guests_cookie():
    client = APIClient(enforce_csrf_checks=True)
    assert "sessionid" not in client.post("/api/v1/guests").cookies
    client.cookies["csrftoken"] = token = "a" * 32
    client.post("/api/v1/guests", headers={"X-CSRFToken": token})
    guest = client.get(ME).json()
    assert guest["guest"]
    assert refusal(client.post("/api/v1/guests", headers={"X-CSRFToken": token})) == (409, "not_allowed_now")
    assert client.get(ME).json() == guest


def test_today_follows_the_time_zone(ada, passes):
    assert app(ada).patch(ME, {"time_zone": "Pacific/Kiritimati"}).json()["today"] == "2027-03-11"
    for zone in ("Mars/Olympus", "../../etc/passwd", "europe/paris"):
        assert list(app(ada).patch(ME, {"time_zone": zone}).json()["fields"]) == ["time_zone"]


@pytest.mark.parametrize("body", [b"[]", b"{", b"\xff", b'{"username": "\\ud800", "password": "\\ud800"}'])
def test_an_app_that_sends_bad_json_is_told_so(db, body):
    response = app().post("/_allauth/app/v1/auth/login", body, content_type="application/json")
    assert (response.status_code, response.json()["errors"][0]["code"]) == (400, "invalid")
