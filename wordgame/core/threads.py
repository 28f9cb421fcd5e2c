"""The server's threads. Each keeps one database connection, so their number bounds the connections too."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")
logger = logging.getLogger(__name__)

REQUESTS = ThreadPoolExecutor(12, "request")
# Apart from REQUESTS, so that a burst of password hashing never delays a match.
SOCKETS = ThreadPoolExecutor(4, "socket")

_tasks: set[asyncio.Task[None]] = set()


async def run(work: Callable[[], T], pool: ThreadPoolExecutor = SOCKETS) -> T:
    """Runs blocking work off the event loop."""

    def on_a_good_connection() -> T:
        close_old_connections()
        return work()

    return await asyncio.get_running_loop().run_in_executor(pool, on_a_good_connection)


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Starts a task that nobody waits for. The loop itself holds tasks only weakly."""
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_finished)


def _finished(task: asyncio.Task[None]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)
