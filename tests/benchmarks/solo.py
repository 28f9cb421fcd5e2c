"""`python -m tests.benchmarks.solo` times Solo play over HTTP, one request at a time, on a server of its own.

It runs on a new SQLite file, or on the empty database that DATABASE_URL names.
"""

import os
import statistics
import time
from collections import defaultdict
from datetime import UTC, datetime, timedelta

import httpx

from matches.rules.options import Difficulty
from matches.words import lists
from tests.support.servers import running_server

GAMES = 60
STREAK_DAYS = 1000
READS = ["/me", "/dailies/today", "/dailies", "/solo", "/me/solo", "/me/ledger"]


def measure(server, client):
    times = defaultdict(list)

    def timed(name, method, path, **body):
        began = time.perf_counter()
        response = client.request(method, path, json=body or None)
        times[name].append(1000 * (time.perf_counter() - began))
        return response.raise_for_status().json()

    def play(name, **options):
        game = timed("start a game", "POST", "/solo", kind="practice", **options)
        answers = server.sql("SELECT answers FROM solo_game WHERE public_id = %s", game["id"])[0][0].split()
        miss = next(word for word in lists.answers(game["length"], Difficulty.EXPERT) if word not in answers)
        words = [word for answer in answers for word in (miss, answer)]
        for move, word in enumerate(words):
            label = "the guess that wins and pays" if move == len(words) - 1 else name
            timed(label, "POST", f"/solo/{game['id']}/guesses", word=word, move=move)

    for _ in range(GAMES):
        play("a guess, OG of 5 letters", mode="og")
    for _ in range(GAMES // 10):
        play("a guess, GO 10 of 20 letters", mode="go", puzzles=10, length=20)
    give_a_streak(server)
    for path in READS * 30:
        timed(f"GET {path}", "GET", path)
    return times


def give_a_streak(server):
    ((player,),) = server.sql("SELECT MAX(id) FROM accounts_user")
    days = [datetime.now(UTC).date() - timedelta(days=ago) for ago in range(1, STREAK_DAYS + 1)]
    rows = ",".join(f"({player}, '{day}', '{day} 23:59:00', TRUE, FALSE, FALSE)" for day in days)
    server.sql(
        f"INSERT INTO economy_streakday (player_id, date, counts_until, counted, skipped, ends_run) VALUES {rows}"
    )


def main():
    database = {name: os.environ[name] for name in ["DATABASE_URL"] if name in os.environ}
    with running_server(**database) as server, httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as client:
        client.headers["X-Session-Token"] = client.post("/guests").json()["session_token"]
        for name, times in measure(server, client).items():
            slow = statistics.quantiles(times, n=20)[-1]
            print(f"{name:32} median {statistics.median(times):5.1f} ms, 95% within {slow:5.1f} ms ({len(times)})")


if __name__ == "__main__":
    main()
