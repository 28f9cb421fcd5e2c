import http.client
import json
from contextlib import closing

import pytest

from tests.support.clients import Client
from tests.support.servers import running_server
from tests.support.services import HOST

KIB = 1024


def announce(server, path, size, headers=()):
    """Sends the headers alone, so an answer shows that the server never waited for the body."""
    with closing(http.client.HTTPConnection(HOST, server.port, timeout=20)) as connection:
        connection.request("POST", path, headers={"Content-Length": size, **dict(headers)})
        response = connection.getresponse()
        return response.status, json.load(response)["code"]


@pytest.mark.parametrize("path", ["/api/v1/guests", "/_allauth/app/v1/auth/login", "/accounts/signup/", "/nowhere"])
def test_a_large_body_is_refused_unread(server, path):
    assert announce(server, path, 64 * KIB + 1) == (413, "too_large")


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("size", [65 * KIB, 3000 * KIB])
def test_a_client_that_sends_it_all_hears_why(server, size, chunked):
    body = iter([b" " * KIB] * (size // KIB)) if chunked else b" " * size
    response = Client.guest(server).request("POST", "/api/v1/matches", content=body)
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_a_body_at_the_limit_is_read(server):
    body = json.dumps({"username": "nobody", "password": "wrong"}).ljust(64 * KIB)
    response = Client(server).request("POST", "/_allauth/app/v1/auth/login", content=body)
    assert response.json()["errors"][0]["code"] == "username_password_mismatch"


def organise(server):
    """A client, and where it sends files."""
    client = Client.account(server)
    club = client.post("/clubs", name="Office")
    ladder = client.post(f"/clubs/{club['id']}/ladders", name="Lunch", system="elo")
    return client, f"/api/v1/ladders/{ladder['id']}/imports"


def test_a_file_is_read_only_from_a_registered_player(server):
    client, path = organise(server)
    assert announce(server, path, 1000 * KIB) == (401, "not_authenticated")
    assert announce(server, path, 1000 * KIB, Client.guest(server).headers) == (403, "account_required")
    assert announce(server, path, 33_000 * KIB, client.headers) == (413, "too_large")


def test_files_of_any_size_arrive_whole_and_free_their_place():
    with running_server(WORDGAME_RATE_LIMITS="on") as server:
        client, path = organise(server)
        for size in (KIB, 64 * KIB, 70 * KIB, 200 * KIB, 4000 * KIB):
            sent = client.request("POST", path, files={"file": ("games.csv", b"\n" * size)}).raise_for_status().json()
            assert server.sql("SELECT size FROM imports_upload WHERE public_id = %s", sent["id"]) == [(size,)]
