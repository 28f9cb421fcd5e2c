"""One server on SQLite, with at least 200 games in play."""

import signal

from tests.stack.faults.sites import crowded
from tests.support.servers import Server, running_server


def test_it_is_backed_up_and_then_killed(tmp_path):
    with running_server() as server, crowded([server]) as site:
        site.wait_until_busy()
        assert server.run("backup", tmp_path / "backup").returncode == 0
        server.stop(signal.SIGKILL)
        server.start()
        site.check_that_nothing_was_lost()
    restored = Server(tmp_path / "restored")
    assert restored.run("restore", tmp_path / "backup").returncode == 0
    restored.audit()
