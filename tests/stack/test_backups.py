"""Backing up a running server, and restoring: to the same kind of database and to the other."""

import json
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from tests.support.clients import Client, duel
from tests.support.servers import ROOT, Server
from tests.support.services import postgres
from wordgame.operations.copying import stored_models


def test_a_site_moves_to_postgresql_and_back_in_mid_match(tmp_path):
    with ExitStack() as stack:
        database = stack.enter_context(postgres())
        server = stack.enter_context(Server(tmp_path / "sqlite"))
        member = Client.account(server, "ada")
        with duel(server, mode="go") as match:
            pass
        words = iter(server.answers(match.id))
        for move, (name, settings) in enumerate([("postgres", {"DATABASE_URL": database.url}), ("back", {})]):
            player = Client(server, match.players[move % 2].token)
            player.post(f"/matches/{match.id}/guesses", word=next(words), move=move)
            backup = tmp_path / f"{name}.backup"
            assert server.run("backup", backup).returncode == 0
            assert backup.stat().st_mode & 0o777 == 0o600
            server.stop()

            server = Server(tmp_path / name, **settings)
            restore = server.run("restore", backup)
            assert (restore.returncode, restore.stderr) == (0, "")
            stack.enter_context(server)
            # The member's session shows that the key came too, and the new rows that ids go on from the old ones.
            assert Client(server, member.token).get(f"/matches/{match.id}")["move"] == move + 1
            Client.guest(server).post("/matches", mode="og", clock="3m")
        server.audit()


def test_every_row_of_every_table_comes_back_from_postgresql_unchanged(tmp_path):
    before, after = tmp_path / "before", tmp_path / "after"
    subprocess.run([sys.executable, "-m", "tests.support.make_specimen", before], cwd=ROOT, check=True)
    with postgres() as database:
        site = Server(tmp_path / "data", DATABASE_URL=database.url)
        for command in (("restore", before), ("audit",), ("backup", after)):
            run = site.run(*command)
            assert run.returncode == 0, run.stdout + run.stderr
    with closing(sqlite3.connect(before)) as old, closing(sqlite3.connect(after)) as new:
        for model in stored_models():
            query = f"SELECT * FROM {model._meta.db_table}"
            assert contents(new.execute(query)) == contents(old.execute(query)), model


def contents(rows):
    """PostgreSQL keeps the keys of a JSON object in an order of its own."""
    return sorted(
        json.dumps([json.loads(v) if str(v).startswith('{"') else v for v in row], sort_keys=True, default=repr)
        for row in rows
    )


@pytest.fixture(scope="module")
def backup(server, tmp_path_factory):
    Client.guest(server)
    path = tmp_path_factory.mktemp("backups") / "site.backup"
    assert server.run("backup", path).returncode == 0
    return path


def refusal(run):
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    return run.stderr


def test_nothing_is_ever_replaced(server, backup):
    key = (server.data_dir / "secret_key").read_text()
    assert "never replaces a file" in refusal(server.run("backup", backup))
    assert "has players" in refusal(server.run("restore", backup))
    assert (server.data_dir / "secret_key").read_text() == key


def test_the_wrong_data_folder_gives_no_backup(tmp_path):
    assert "is empty" in refusal(Server(tmp_path).run("backup", tmp_path / "site.backup"))
    assert not list(tmp_path.glob("*backup*"))


def test_a_missing_cut_short_or_newer_backup_is_refused(backup, tmp_path):
    unused, other = Server(tmp_path), tmp_path / "other"
    assert "No such file" in refusal(unused.run("restore", other))
    other.write_bytes(backup.read_bytes()[:100_000])
    assert "is damaged" in refusal(unused.run("restore", other))
    other.write_bytes(backup.read_bytes())
    with closing(sqlite3.connect(other)) as file, file:
        file.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('play', '0099_later', '2030-01-01')")
    assert "newer version" in refusal(unused.run("restore", other))
