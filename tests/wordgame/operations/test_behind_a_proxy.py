"""A real server with WORDGAME_URL set. The tests call as a proxy on the same machine would."""

import subprocess

import pytest
from prometheus_client.parser import text_string_to_metric_families

from accounts.api import GUESTS
from tests.support.clients import Client, duel
from tests.support.servers import running_server

SITE = "words.example.org"
TOKEN = "for-prometheus"


@pytest.fixture(scope="module")
def proxied():
    settings = {"WORDGAME_URL": f"https://{SITE}", "WORDGAME_RATE_LIMITS": "on", "WORDGAME_METRICS_TOKEN": TOKEN}
    with running_server(**settings) as server:
        yield server


def test_djangos_deployment_check_is_clean(proxied):
    run = proxied.run("check", "--deploy", "--fail-level", "WARNING")
    assert (run.returncode, run.stderr) == (0, "")


def test_pages_are_secure_and_plain_requests_are_redirected(proxied):
    page = Client(proxied).request("GET", "/", headers={"Host": SITE})
    assert "Secure" in page.headers["Set-Cookie"]
    assert "Strict-Transport-Security" in page.headers
    plain = Client(proxied).request("GET", "/lobby", headers={"Host": SITE, "X-Forwarded-Proto": "http"})
    assert plain.headers["Location"] == f"https://{SITE}/lobby"


def test_a_forged_address_neither_lifts_a_limit_nor_spends_a_neighbours(proxied):
    client = Client(proxied)

    def new_guest(forwarded):
        return client.request("POST", "/api/v1/guests", headers={"X-Forwarded-For": forwarded}).status_code

    tries = range(2 * GUESTS.uses + 1)  # the limit's hour may turn on the way
    assert 429 in (new_guest(f"198.51.100.{forged % 256}, 192.0.2.1") for forged in tries)
    assert new_guest("198.51.100.1") == 201


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_probes_answer_by_any_name_over_plain_http(proxied, path):
    response = Client(proxied).request("GET", path, headers={"Host": "node-7", "X-Forwarded-Proto": "http"})
    assert (response.status_code, response.json()["status"]) == (200, "ok")


def test_metrics_need_the_token(proxied, server):
    for where, offered in [(proxied, "x"), (proxied, "Bearer wrong"), (server, "Bearer"), (server, f"Bearer {TOKEN}")]:
        assert Client(where).request("GET", "/metrics", headers={"Authorization": offered}).status_code == 404


def test_metrics_count_play_and_name_no_match(proxied):
    with duel(proxied) as match:
        match.sockets[0].guess("cecum", 0)
        match.sockets[1].next("guess")
        text = Client(proxied).request("GET", "/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    values = {each.name: each.value for family in text_string_to_metric_families(text) for each in family.samples}
    assert (values["wordgame_sockets"], values["wordgame_match_events_total"]) == (2, 2)
    assert values["wordgame_service_up"] == 1
    assert 'route="/api/v1/matches/<slug:match_id>/join",status="2xx"' in text
    assert match.id not in text


@pytest.mark.parametrize("setting", [{"WORDGAME_PROXIES": "1"}, {"WORDGAME_URL": SITE}])
def test_a_setting_that_makes_no_sense_gets_one_line(proxied, setting):
    run = subprocess.run(proxied.argv, env=proxied.env | setting, capture_output=True, text=True)
    assert run.stderr.startswith(*setting)
    assert run.stderr.count("\n") == 1
