"""Backing up a running server, and restoring: to the same kind of database and to the other."""

import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.support.clients import Client, duel
from tests.support.servers import Server
from tests.support.services import postgres


def test_a_site_moves_to_postgresql_and_back_in_mid_match(tmp_path):
    with ExitStack() as stack:
        database = stack.enter_context(postgres())
        server = stack.enter_context(Server(tmp_path / "sqlite"))
        member = Client.account(server, "ada")
        with duel(server, mode="go") as match:
            pass
        words = iter(server.answers(match.id))
        for move, (name, settings) in enumerate(
            [("copy", {}), ("postgres", {"DATABASE_URL": database.url}), ("back", {})]
        ):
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
