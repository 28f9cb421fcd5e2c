"""What a server knows of its database being away, and not waiting for one that hangs."""

import asyncio
import logging
import time
from typing import Any, TypeVar

from django.db import OperationalError

from wordgame.core import clock, metrics

T = TypeVar("T")
logger = logging.getLogger(__name__)

_SILENT = "it is not answering"

_began: float | None = None
_last_failure = 0.0
_waits: set[asyncio.Future[Any]] = set()


def note(error: Exception) -> None:
    """Call it, from any thread, wherever one of `database.OUTAGES` is caught. An outage is logged once."""
    global _began, _last_failure
    _last_failure = time.time()
    if _began is None:
        _began = _last_failure
        metrics.OUTAGES.labels("database").inc()
        # Later lines quote the statement, and so its values.
        logger.warning("The database is away: %s", str(error).partition("\n")[0])


def has_just_ended() -> bool:
    """True once after each outage, when a heartbeat has followed its last failure."""
    global _began
    if _began is None or not clock.has_beaten_since(_last_failure):
        return False
    logger.info("The database is back after %.1f s", time.time() - _began)
    _began = None
    return True


def check() -> None:
    """Raises at once, where asking the database might never return."""
    if clock.is_silent():
        raise OperationalError(_SILENT)


async def wait_for(work: asyncio.Future[T]) -> T:
    """Raises an outage if the database falls silent first. Work that had begun may still be done."""
    _waits.add(work)
    try:
        return await work
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise OperationalError(_SILENT) from None
    finally:
        _waits.discard(work)


def stop_waiting() -> None:
    note(OperationalError(_SILENT))
    for work in _waits:
        work.cancel()
