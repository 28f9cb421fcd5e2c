"""The scaled-out site from real parts. Each is a `Process`, which a test may stop, kill and start again."""

import os
import signal
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import psycopg
from redis import Redis

from tests.support.mail import mail_server
from tests.support.servers import ROOT, Server, environment
from tests.support.services import Process, postgres, redis

SITE = "http://words.test"


class Celery(Process):
    GREETINGS = {"worker": " ready.", "beat": "beat: Starting"}

    def __init__(self, role, data_dir, **settings):
        self.launches = 0
        super().__init__(
            [sys.executable, "-m", "celery", "-A", "wordgame", role, "--loglevel", "INFO"],
            ready=lambda: self.log.count(self.GREETINGS[role]) >= self.launches,
            env=environment(data_dir, **settings),
            cwd=ROOT,
            start_new_session=True,
        )

    def launch(self):
        self.launches += 1
        super().launch()

    def kill(self):
        """With its pool, as when its machine fails."""
        if self.child and self.child.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.child.pid, signal.SIGKILL)
            self.child.wait()


def start_together(*processes):
    for process in processes:
        process.launch()
    for process in processes:
        process.wait_until_ready()


@contextmanager
def running_stack(**changes):
    """Two servers that start at the same moment on an empty database, and leave the slow work to a worker and beat."""
    with ExitStack() as parts:
        database, broker, mailbox = (parts.enter_context(part()) for part in (postgres, redis, mail_server))
        settings = {
            "DATABASE_URL": database.url,
            "REDIS_URL": broker.url,
            "EMAIL_URL": mailbox.url,
            "WORDGAME_URL": SITE,
            "WORDGAME_SECRET_KEY": "a key that the whole of this test site shares",
            "WORDGAME_RATE_LIMITS": "on",
            "WORDGAME_WORKER": "on",
            **changes,
        }

        def folder():
            return parts.enter_context(tempfile.TemporaryDirectory())

        servers = [Server(folder(), **settings) for _ in range(2)]
        worker, beat = (Celery(role, folder(), **settings) for role in ("worker", "beat"))
        for process in (*servers, worker, beat):
            parts.push(process)
        parts.callback(worker.kill)
        start_together(*servers)
        start_together(worker, beat)
        yield SimpleNamespace(
            postgres=database,
            redis=broker,
            mailbox=mailbox,
            servers=servers,
            worker=worker,
            beat=beat,
            settings=settings,
            sql=servers[0].sql,
        )


def flush_redis(stack):
    with Redis.from_url(stack.redis.url) as client:
        client.flushall()


@contextmanager
def holding_up_writes(stack, table):
    """Makes whoever writes to the table wait, in mid-transaction. Yields a test of whether anyone is inserting."""
    with psycopg.connect(stack.postgres.url) as connection:
        connection.execute(f"LOCK TABLE {table} IN EXCLUSIVE MODE")
        waiting = "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE %s"
        yield lambda: stack.sql(waiting, f"INSERT INTO %{table}%")
