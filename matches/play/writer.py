"""One thread commits whatever guesses are waiting in a single transaction, and never waits for more."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from matches.play.commits import commit_each
from matches.play.tables import Change
from wordgame.core import metrics, outages, threads
from wordgame.core.database import OUTAGES

LARGEST_BATCH = 200

_thread = ThreadPoolExecutor(1, "writer")
_waiting: list[tuple[Change, asyncio.Future[bool]]] = []
_writing = False


async def write(change: Change) -> bool:
    """False if the change may not have been stored; the caller then starts again from the database."""
    global _writing
    outages.check()
    done = asyncio.get_running_loop().create_future()
    _waiting.append((change, done))
    if not _writing:
        _writing = True
        threads.spawn(_drain())
    return bool(await outages.wait_for(done))


async def _drain() -> None:
    global _writing
    try:
        while _waiting:
            batch, _waiting[:] = _waiting[:LARGEST_BATCH], _waiting[LARGEST_BATCH:]
            stored = await asyncio.get_running_loop().run_in_executor(_thread, _commit, [each for each, _ in batch])
            for (_, done), outcome in zip(batch, stored, strict=True):
                if not done.cancelled():
                    done.set_result(outcome)
    finally:
        _writing = False


def _commit(changes: list[Change]) -> list[bool]:
    try:
        with metrics.BATCHES.time():
            return commit_each(changes)
    except OUTAGES as error:
        outages.note(error)
        connection.close()  # instead of a health check before every batch
        return [False] * len(changes)
