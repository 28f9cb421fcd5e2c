"""Forty pupils behind one address, all at once, on a server with its limits on. Any refusal fails the test."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

from matches.words import lists
from tests.support.clients import Client
from tests.support.players import PASSWORD
from tests.support.servers import running_server

PUPILS = 40
TABS = 5
PATIENCE_SECONDS = 120  # the last pupil waits for everyone else's password to be hashed
AUTH = "/_allauth/app/v1/auth"


def sign_up_and_in(server, name):
    account = {"username": name, "password": PASSWORD}
    Client.guest(server).request("POST", f"{AUTH}/signup", json=account).raise_for_status()
    typo = Client(server).request("POST", f"{AUTH}/login", json={**account, "password": "typo"})
    assert typo.json()["errors"][0]["code"] == "username_password_mismatch"
    response = Client(server).request("POST", f"{AUTH}/login", json=account)
    return Client(server, response.raise_for_status().json()["meta"]["session_token"])


def test_a_class_of_forty_behind_one_address_meets_no_limit(monkeypatch):
    monkeypatch.setattr("tests.support.clients.WAIT_SECONDS", PATIENCE_SECONDS)
    together, matches = Barrier(PUPILS, timeout=PATIENCE_SECONDS), {}
    words = lists.answers(5, "expert")

    def lesson(number):
        pupil, desk = sign_up_and_in(server, f"pupil{number}"), number // 2
        game = pupil.post("/solo", kind="practice", mode="og")
        for move, word in enumerate(words[:6]):
            if game["status"] == "active":
                game = pupil.post(f"/solo/{game['id']}/guesses", word=word, move=move)
        if number % 2:
            matches[desk] = pupil.post("/matches", mode="og", clock="untimed")["id"]
        together.wait()
        pupil.post(f"/matches/{matches[desk]}/join")
        with ExitStack() as held:
            tabs = [held.enter_context(pupil.socket(matches[desk])) for _ in range(TABS)]
            together.wait()
            for _ in range(20):
                tabs[0].send({"type": "sync"})
                seen = tabs[0].next("snapshot")["match"]
            together.wait()
            if seen["turn"] == seen["you"]:
                tabs[0].guess(server.answers(matches[desk])[0], 0)
            tabs[0].next("guess")
            assert '"type":"error"' not in tabs[0].heard
        return pupil, matches[desk]

    with running_server(WORDGAME_RATE_LIMITS="on") as server, ThreadPoolExecutor(PUPILS) as threads:
        pupils = list(threads.map(lesson, range(PUPILS)))
        # In turn: the solver takes six new reviews at a time, whoever asks.
        assert all(pupil.get(f"/matches/{match_id}/review")["rows"] for pupil, match_id in pupils)
