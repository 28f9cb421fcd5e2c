"""`python -m tests.benchmarks.profiles` times profiles over HTTP, one request at a time, on a server of its own.

It runs on a new SQLite file, or on the empty database that DATABASE_URL names.
"""

import os
import statistics
import subprocess
import sys
import time

import httpx

from tests.support.servers import ROOT, running_server

# `ada` and `bo` have 20,000 ranked games each, 1,000 of them together. `cy` has 20,000 friendly ones, all with `di`.
SEED = """
from django.db import connection
from accounts.models import User
from tests.support.careers import career

crowd = User.objects.bulk_create(User(username=f"player{number}") for number in range(100_000))
ada, bo, cy, di, eve = User.objects.filter(username__in="ada bo cy di eve".split()).order_by("username")
career(ada, [bo, *crowd[:19]], 20_000)
career(bo, crowd[:19], 19_000)
career(cy, [di], 20_000, pool="")
career(eve, crowd[:1], 10)
if connection.vendor == "postgresql":
    connection.cursor().execute("VACUUM ANALYZE")
"""
READS = [
    ("bo", "/players/eve"),
    ("bo", "/players/ada"),
    ("di", "/players/cy"),
    ("bo", "/api/v1/players/ada/ratings/og-3m"),
    ("bo", "/api/v1/players/ada/matches"),
    ("bo", "/api/v1/players/ada/matches?pool=go-1d"),
    ("bo", "/api/v1/players/cy/matches"),
    ("bo", "/api/v1/players?q=p"),
    ("bo", "/api/v1/players?q=er777"),
    ("bo", "/leaderboards/og-3m"),
]


def sign_up(server, name):
    body = {"username": name, "password": "correct horse battery"}
    response = httpx.post(f"{server.url}/_allauth/app/v1/auth/signup", json=body, trust_env=False)
    return response.json()["meta"]["session_token"]


def milliseconds(client, path):
    began = time.perf_counter()
    client.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def main():
    database = {name: os.environ[name] for name in ["DATABASE_URL"] if name in os.environ}
    with running_server(**database) as server:
        tokens = {name: sign_up(server, name) for name in ("ada", "bo", "cy", "di", "eve")}
        subprocess.run([sys.executable, ROOT / "manage.py", "shell", "-v0", "-c", SEED], env=server.env, check=True)
        for viewer, path in READS:
            with httpx.Client(base_url=server.url, cookies={"sessionid": tokens[viewer]}, trust_env=False) as client:
                times = [milliseconds(client, path) for _ in range(30)]
            print(f"{path:42} as {viewer}: median {statistics.median(times):5.1f} ms, best {min(times):5.1f} ms")


if __name__ == "__main__":
    main()
