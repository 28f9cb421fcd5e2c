"""The server's threads. Each keeps one database connection, so their number bounds the connections too."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections, connection

from wordgame.core import outages
from wordgame.core.database import OUTAGES

T = TypeVar("T")
logger = logging.getLogger(__name__)

REQUESTS = ThreadPoolExecutor(16, "request")
# Apart from REQUESTS, so that a burst of password hashing never delays a match.
SOCKETS = ThreadPoolExecutor(4, "socket")

TRUSTED_SECONDS = 0.5

_thread = threading.local()
_tasks: set[asyncio.Task[None]] = set()


async def run(work: Callable[[], T], pool: ThreadPoolExecutor = SOCKETS) -> T:
    """Runs blocking work off the event loop, for someone who would rather hear of an outage than wait it out."""
    outages.check()
    return await outages.wait_for(asyncio.get_running_loop().run_in_executor(pool, _on_a_good_connection, work))


async def run_patiently(work: Callable[[], T], pool: ThreadPoolExecutor) -> T:
    return await asyncio.get_running_loop().run_in_executor(pool, _on_a_good_connection, work)


def _on_a_good_connection(work: Callable[[], T]) -> T:
    # Checking costs a round trip, so a connection that worked a moment ago is trusted.
    if connection.errors_occurred or time.monotonic() > getattr(_thread, "trusted_until", 0):
        close_old_connections()
        _thread.trusted_until = time.monotonic() + TRUSTED_SECONDS
    return work()


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Starts a task that nobody waits for. The loop itself holds tasks only weakly."""
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_finished)


async def stop_tasks() -> None:
    for task in _tasks:
        task.cancel()
    await asyncio.gather(*_tasks, return_exceptions=True)


def _finished(task: asyncio.Task[None]) -> None:
    _tasks.discard(task)
    error = None if task.cancelled() else task.exception()
    if isinstance(error, OUTAGES):
        outages.note(error)
    elif error:
        logger.error("A background task failed", exc_info=error)
