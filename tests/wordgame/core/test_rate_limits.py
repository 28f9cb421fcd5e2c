import pytest

from accounts import sign_in_limits
from accounts.api import GUESTS
from accounts.middleware import FROM_ONE_ADDRESS
from matches.reviews.limits import ADDRESS_REVIEWS, REVIEWS
from tests.support.matches import friendly
from tests.support.players import PASSWORD, app, refusal
from wordgame.core.rate_limits import ADDRESS_WRITES, WRITES, network

pytestmark = pytest.mark.usefixtures("db", "passes")
HOME, ELSEWHERE = "192.0.2.1", "198.51.100.7"


def log_in(password, address, name="ada"):
    response = app().post("/_allauth/app/v1/auth/login", {"username": name, "password": password}, REMOTE_ADDR=address)
    return "in" if response.status_code == 200 else response.json()["errors"][0]["code"]


def use_up(limit, who):
    for _ in range(limit.uses):
        limit.spend(who)


def test_wrong_passwords_shut_out_the_address_that_sent_them_and_not_the_player(ada, bo):
    assert {log_in("wrong", ELSEWHERE) for _ in range(10)} == {"username_password_mismatch"}
    assert log_in(PASSWORD, ELSEWHERE, "ADA") == "too_many_login_attempts"
    assert (log_in(PASSWORD, HOME), log_in(PASSWORD, ELSEWHERE, "bo")) == ("in", "in")


def test_wrong_passwords_from_many_addresses_are_limited_but_spare_the_players_own(ada, passes):
    assert log_in(PASSWORD, HOME) == "in"
    tries = [log_in("wrong", f"203.0.113.{host}") for host in range(sign_in_limits.TRIES_FROM_NEW_ADDRESSES.uses)]
    assert tries[-2:] == ["username_password_mismatch", "too_many_login_attempts"]
    assert log_in(PASSWORD, HOME) == "in"
    passes(minutes=5)
    assert log_in(PASSWORD, ELSEWHERE) == "in"


def test_an_ipv6_network_counts_as_one_address(ada):
    use_up(GUESTS, network("2001:db8:0:1::1"))
    assert refusal(app().post("/api/v1/guests", REMOTE_ADDR="2001:db8:0:1:ffff::9")) == (429, "rate_limited")
    assert app().post("/api/v1/guests", REMOTE_ADDR="2001:db8:0:2::1").status_code == 201
    assert [log_in("wrong", f"2001:db8::{host}") for host in range(11)][-1] == "too_many_login_attempts"
    assert (network("::ffff:192.0.2.1"), network("fe80::1%eth0")) == (HOME, "fe80::/64")


def test_writes_are_limited_by_player_and_by_address_and_reads_are_not(ada, bo):
    use_up(WRITES, ada.pk)
    use_up(ADDRESS_WRITES, ELSEWHERE)
    refused = app(ada).patch("/api/v1/me", {})
    assert (refusal(refused), refused["Retry-After"]) == ((429, "rate_limited"), "60")
    assert app(bo).patch("/api/v1/me", {}, REMOTE_ADDR=ELSEWHERE).status_code == 429
    assert app(bo).patch("/api/v1/me", {}).status_code == app(ada).get("/api/v1/me").status_code == 200


def test_reviews_are_limited_by_player_and_by_address_on_the_page_too(ada, bo):
    game = friendly(ada, bo)
    use_up(REVIEWS, ada.pk)
    use_up(ADDRESS_REVIEWS, ELSEWHERE)
    assert refusal(app(ada).get(f"{game.url}/review")) == (429, "rate_limited")
    assert refusal(app(bo).get(f"{game.url}/review")) == (409, "not_allowed_now")
    assert app().get(f"/m/{game.id}/review", REMOTE_ADDR=ELSEWHERE).status_code == 429


def test_signing_up_and_in_is_limited_by_address_in_apps_and_forms(ada, client):
    use_up(FROM_ONE_ADDRESS, ELSEWHERE)
    assert (log_in(PASSWORD, ELSEWHERE), log_in(PASSWORD, HOME)) == ("rate_limited", "in")
    page = client.post("/accounts/signup/", {"username": "cy", "password1": PASSWORD}, REMOTE_ADDR=ELSEWHERE)
    assert (page.status_code, page["Retry-After"]) == (429, "60")
