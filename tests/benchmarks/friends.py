"""`python -m tests.benchmarks.friends` times the lists of matches over HTTP, on a quiet server and then a busy one.

It runs on a new SQLite file, or on the empty database that DATABASE_URL names.
"""

import os
import statistics
import subprocess
import sys

import httpx

from tests.support.servers import ROOT, running_server

# For each unit of SIZE: 50 ranked matches going on, 10 tables in the lobby, 3 of ada's slow games and 2 rematches.
SEED = """
from django.db import connection
from accounts.models import User
from matches.play import services
from matches.play.creation import Plan, create
from matches.play.tables import as_player
from matches.rules.pools import POOLS
from tests.support.matches import Game, friendly

ada, pool = User.objects.get(is_guest=True), POOLS["go-3d"]
crowd = User.objects.bulk_create(User(username=f"p{SIZE}-{number}") for number in range(100 * SIZE))
seats = [as_player(user, rating=900 + number % 701) for number, user in enumerate(crowd)]
pairs = list(zip(seats[::2], seats[1::2]))
for part in range(SIZE):
    create([Plan(pool.options, pool.clock, pair, pool.id) for pair in pairs[part::SIZE]])
hosts = seats[: 10 * SIZE]
create([Plan(pool.options, pool.clock, (host, None), creator_id=host.user_id, lobby=True) for host in hosts])
for user in crowd[: 3 * SIZE]:
    game = friendly(ada, user, clock="3d", mode="go")
    for move in (game.guess, game.guess, game.solve, game.guess):
        move()
game = friendly(ada, crowd[0], mode="go", puzzles=10)
for _ in range(2 * SIZE):
    game.won_by(ada)
    game = Game([services.rematch(match_id=game.id, player=user) for user in game.seats][0].id, game.seats)
while game.state.is_open:
    game.guess()
if connection.vendor == "postgresql":
    connection.cursor().execute("VACUUM ANALYZE")
print(game.id)
"""
READS = ["watch", "watch?status=finished", "lobby", "my-games", "challenges", "matches/{}/score", "matches/{}/replay"]


def main():
    database = {name: os.environ[name] for name in ["DATABASE_URL"] if name in os.environ}
    with running_server(**database) as server:
        token = httpx.post(f"{server.url}/api/v1/guests", trust_env=False).json()["session_token"]
        headers = {"X-Session-Token": token}
        for size in (1, 100):
            seed = [sys.executable, ROOT / "manage.py", "shell", "-v0", "-c", f"SIZE = {size}{SEED}"]
            last = subprocess.check_output(seed, env=server.env, text=True).strip()
            with httpx.Client(base_url=f"{server.url}/api/v1/", headers=headers, trust_env=False) as client:
                for path in READS:
                    responses = [client.get(path.format(last)).raise_for_status() for _ in range(30)]
                    times = [1000 * response.elapsed.total_seconds() for response in responses]
                    print(f"size {size:3} {path:22} median {statistics.median(times):5.1f} ms, best {min(times):5.1f}")


if __name__ == "__main__":
    main()
