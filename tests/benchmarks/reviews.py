"""`python -m tests.benchmarks.reviews` times reviews over HTTP, on a server of its own.

Each kind of game is first reviewed on a server that has just started, so that time includes starting the solver.
"""

import os
import random
import statistics
import time

import httpx

from matches.words import lists
from tests.support.servers import running_server

GAMES = 8
LARGEST = {"mode": "go", "puzzles": 10, "seats": 4, "difficulty": "expert"}
KINDS = {
    "Solo, 5 letters": {"mode": "og", "seats": 1},
    "Duel, 5 letters": {"mode": "og", "seats": 2, "difficulty": "expert"},
    **{f"4 seats, 120 guesses, {length} letters": {**LARGEST, "length": length} for length in (5, 7, 8, 9, 20)},
}


def guest(server):
    client = httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False, verify=False, timeout=20)
    client.headers["X-Session-Token"] = post(client, "/guests")["session_token"]
    return client


def post(client, path, **body):
    return client.post(path, json=body).raise_for_status().json()


def misses(answers, rng):
    words = [word for word in lists.answers(len(answers[0]), "expert") if word not in answers]
    return rng.sample(words, len(words))


def played_solo(server, player, rng, **options):
    game_id = post(player, "/solo", kind="practice", **options)["id"]
    ((answer,),) = server.sql("SELECT answers FROM solo_game WHERE public_id = %s", game_id)
    for move, word in enumerate([*misses([answer], rng)[:5], answer]):
        post(player, f"/solo/{game_id}/guesses", word=word, move=move)
    return f"/solo/{game_id}"


def played_match(server, players, rng, **options):
    """Every attempt misses, which makes the longest review."""
    match = post(players[0], "/matches", clock="untimed", seats=len(players), **options)
    path = f"/matches/{match['id']}"
    for player in players:
        match = post(player, f"{path}/join")
    seated = sorted(players, key=lambda player: player.get(path).json()["you"])
    words = misses(server.answers(match["id"]), rng)
    while match["status"] == "active":
        word = words[match["move"] % len(words)]
        match = post(seated[match["turn"]], f"{path}/guesses", word=word, move=match["move"])
    return path


def milliseconds(client, path):
    began = time.perf_counter()
    client.get(f"{path}/review").raise_for_status()
    return 1000 * (time.perf_counter() - began)


def measure(*, seats, **options):
    rng, first, again = random.Random(1), [], []
    with running_server() as server:
        players = [guest(server) for _ in range(seats)]
        for _ in range(GAMES):
            if seats == 1:
                path = played_solo(server, players[0], rng, **options)
            else:
                path = played_match(server, players, rng, **options)
            first.append(milliseconds(players[0], path))
            again.append(milliseconds(players[0], path))
    return first[0], statistics.median(first[1:]), max(first[1:]), statistics.median(again)


if __name__ == "__main__":
    print("| Game | The server's first | Later ones, median | Slowest | Asked again |\n|---|--:|--:|--:|--:|")
    for name, kind in KINDS.items():
        print(f"| {name} |", " | ".join(f"{ms:.0f}" for ms in measure(**kind)), "|", flush=True)
    print(f"Milliseconds. Load average {os.getloadavg()[0]:.1f}.")
