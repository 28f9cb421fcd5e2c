"""Each fault strikes while at least 200 games are in play."""

import signal
import socket

import pytest
from websockets.frames import Frame, Opcode

from tests.stack.faults.chromium import duel_in_chromium
from tests.stack.faults.sites import crowded
from tests.stack.stacks import flush_redis, running_stack, start_together
from tests.support.clients import Client
from tests.support.services import HOST, wait_until

HOURS_DOWN = 30  # longer than any clock in the crowd


@pytest.fixture(scope="module")
def scaled_out():
    with (
        running_stack(WORDGAME_RATE_LIMITS="off", WORDGAME_METRICS_TOKEN="metrics") as stack,
        duel_in_chromium(stack.servers) as browsers_play_on,
        crowded(stack.servers, stack.worker, stack.beat) as site,
    ):
        site.stack = stack
        yield site, browsers_play_on
        assert not [server.log for server in stack.servers if "Traceback" in server.log]


@pytest.fixture
def site(scaled_out):
    site, browsers_play_on = scaled_out
    site.wait_until_busy()
    yield site
    browsers_play_on()


def test_a_server_and_the_worker_are_killed(site):
    worker = site.stack.worker
    site.servers[1].stop(signal.SIGKILL)
    worker.kill()
    start_together(site.servers[1], worker)
    site.check_that_nothing_was_lost()
    wait_until(lambda: "succeeded" in worker.log.rpartition(" ready.")[2], "the new worker to do a task")


def test_every_server_is_stopped_for_longer_than_a_clock(site):
    for server in site.servers:
        server.stop(signal.SIGTERM)
        assert server.child.returncode == 0
        assert "Stopped" in server.log
    # Moving every stored time back is the same as letting that long pass.
    ms = HOURS_DOWN * 3_600_000
    site.sql("UPDATE core_heartbeat SET beat_ms = beat_ms - %s", ms)
    site.sql("UPDATE play_event SET at = at - %s", ms)
    site.sql("UPDATE play_match SET began = began - %s, deadline = deadline - %s", ms, ms)
    start_together(*site.servers)
    site.check_that_nothing_was_lost()


def test_postgresql_crashes_and_restarts(site):
    site.stack.postgres.stop(signal.SIGQUIT)  # no checkpoint, so it starts again by recovering
    wait_until(lambda: site.crowd.told_to_try_again >= {"socket", "request"}, "players to be told")
    assert Client(site.servers[0]).request("GET", "/leaderboards/og-3m").status_code == 503
    site.stack.postgres.start()
    site.check_that_nothing_was_lost()
    assert all("The database is back" in server.log for server in site.servers)


def test_redis_is_flushed_and_restarted(site):
    def readiness():
        return {Client(server).request("GET", "/readyz").status_code for server in site.servers}

    flush_redis(site.stack)
    site.stack.redis.stop(signal.SIGKILL)
    wait_until(lambda: readiness() == {503} and "Redis is away" in site.servers[0].log, "the servers to notice")
    assert all(server.healthy() for server in site.servers)
    site.stack.redis.start()
    site.check_that_nothing_was_lost()
    assert readiness() == {200}


def test_a_client_that_never_reads_is_dropped_and_holds_nobody_up(site):
    server = site.servers[0]
    token, match_id = site.seats[0]

    def dropped():
        metrics = Client(server).request("GET", "/metrics", headers={"Authorization": "Bearer metrics"}).text
        return "wordgame_stalled_sockets_total 1.0" in metrics

    with socket.socket() as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 256)  # keeps the kernel's own buffers small
        line.connect((HOST, server.port))
        handshake = (
            f"GET /ws/v1/matches/{match_id} HTTP/1.1\r\nHost: {HOST}:{server.port}\r\nX-Session-Token: {token}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: c3RhbGxlZCBjbGllbnQgMQ==\r\n\r\n"
        )
        line.sendall(handshake.encode())
        assert line.recv(12) == b"HTTP/1.1 101"
        line.sendall(Frame(Opcode.TEXT, b"{}").serialize(mask=True) * 5000)  # each is answered with an error
        site.check_that_nothing_was_lost()
        wait_until(dropped, "the client to be dropped")
