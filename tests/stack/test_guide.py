"""Runs the guide's programs, from the text that it shows."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import Client
from tests.support.servers import ROOT, running_server

GUIDE = (ROOT / "docs/reference/api-guide.md").read_text()


@pytest.fixture(scope="module")
def server():
    with running_server(WORDGAME_RATE_LIMITS="on") as running:
        yield running


def run(server, language, interpreter):
    (program,) = re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)
    env = {**os.environ, "WORDGAME_SERVER": server.url, "no_proxy": "*"}
    done = subprocess.run([interpreter, "-c", program], env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "finished: " in done.stdout
    assert "refused" not in done.stdout
    return done.stdout


def check_two_are_on_the_leaderboard(server, output):
    printed = {name: int(rating) for name, rating in re.findall(r"(\S+) is rated (\d+)", output)}
    standings = Client(server).get("/leaderboards/og-3m")["results"]
    assert len(printed) == 2
    assert printed == {row["name"]: row["rating"] for row in standings if row["name"] in printed}


def test_the_curl_script_finishes_a_ranked_match(server):
    check_two_are_on_the_leaderboard(server, run(server, "bash", "bash"))


def test_two_python_clients_finish_a_ranked_match(server):
    with ThreadPoolExecutor(2) as threads:
        outputs = threads.map(lambda _: run(server, "python", sys.executable), range(2))
        check_two_are_on_the_leaderboard(server, "".join(outputs))
