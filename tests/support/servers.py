"""A real `wordgame serve`, and a way into its database for what no client may see or do."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psycopg

from tests.support.services import HOST, Process, free_port

ROOT = Path(__file__).resolve().parents[2]


def environment(data_dir, **settings):
    inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    ours = {"DJANGO_SETTINGS_MODULE": "wordgame.settings", "WORDGAME_DATA_DIR": str(data_dir)}
    return {**inherited, **ours, "WORDGAME_RATE_LIMITS": "off", **settings}


class Server(Process):
    def __init__(self, data_dir, *, command=(sys.executable, ROOT / "manage.py"), **settings):
        self.command = command
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.data_dir = Path(data_dir)
        self.env = environment(data_dir, **settings)
        argv = [*command, "serve", "--port", self.port]
        super().__init__(argv, ready=self.healthy, env=self.env)

    def healthy(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False

    def run(self, *arguments):
        """Another `wordgame` command, with this server's settings."""
        return subprocess.run([*self.command, *arguments], env=self.env, capture_output=True, text=True)

    def audit(self):
        run = self.run("audit")
        assert run.returncode == 0, run.stdout + run.stderr

    def sql(self, statement, *params):
        """Runs one statement, with %s placeholders, and returns its rows."""
        if url := self.env.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            connection = sqlite3.connect(self.data_dir / "wordgame.sqlite3", timeout=20, isolation_level=None)
            statement = statement.replace("%s", "?")
        with closing(connection):
            cursor = connection.execute(statement, params)
            return cursor.fetchall() if cursor.description else []

    def answers(self, match_id):
        return self.sql("SELECT answers FROM play_match WHERE public_id = %s", match_id)[0][0].split()

    def age(self, match_id, ms):
        """Moves a match into the past, so that its clock runs out without a test waiting for it."""
        self.sql(
            "UPDATE play_event SET at = at - %s WHERE match_id = (SELECT id FROM play_match WHERE public_id = %s)",
            *(ms, match_id),
        )
        self.sql(
            "UPDATE play_match SET began = began - %s, deadline = deadline - %s WHERE public_id = %s", ms, ms, match_id
        )


@contextmanager
def running_server(**settings):
    """A server on a new SQLite file, unless `settings` (environment variables) say otherwise."""
    with tempfile.TemporaryDirectory() as data_dir, Server(data_dir, **settings) as server:
        yield server
        assert "Traceback" not in server.log, server.log
