"""The product as a stranger installs it: into an empty environment, far from the checkout."""

import re
import subprocess
import sys

import pytest

from tests.support.clients import Client
from tests.support.servers import ROOT, Server
from tests.support.services import Process, redis


def pip(python, *arguments):
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """An environment with the locked libraries and nothing of ours."""
    folder = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip(folder / "bin/python", "install", "--no-deps", "--no-compile", "-r", ROOT / "requirements/run.txt")
    return folder / "bin"


def a_wheel(folder):
    pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("wordgame-*.whl"))


def a_git_url(folder):
    """Of the last commit."""
    return f"git+file://{ROOT}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_an_installed_copy_is_the_whole_product(scripts, source, tmp_path, monkeypatch):
    pip(scripts / "python", "install", "--force-reinstall", "--no-deps", source(tmp_path))
    pip(scripts / "python", "check")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    with Server(tmp_path / "data", command=[scripts / "wordgame"]) as server:
        player = Client.guest(server)
        for path in ("/", "/methodology", "/accounts/signup/", "/api/v1/schema"):
            page = player.request("GET", path).raise_for_status().text
            for address in set(re.findall(r'"(/static/[^"#]+)', page)):
                player.request("GET", address).raise_for_status()

        game = player.post("/solo", kind="practice", mode="og")
        assert player.post(f"/solo/{game['id']}/guesses", word="cecum", move=0)["move"] == 1
        match = player.post("/matches", mode="og", clock="3m", bot=1)
        with player.socket(match["id"]) as socket:
            if socket.next("snapshot")["match"]["you"] == 0:
                socket.guess("cecum", 0)
                socket.next("guess")
            assert socket.next("guess")["row"]["seat"] != match["you"]

        server.audit()
        assert "Traceback" not in server.log

    with redis() as broker:
        worker = Process(
            [scripts / "celery", "-A", "wordgame", "worker", "--loglevel", "INFO"],
            ready=lambda: " ready." in worker.log,
            env=server.env | {"REDIS_URL": broker.url},
        )
        with worker:
            assert "wordgame.jobs.expire_slow_clocks" in worker.log
