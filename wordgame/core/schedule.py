"""Runs a server's timed work."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from wordgame.core import metrics, outages, threads
from wordgame.core.database import OUTAGES

logger = logging.getLogger(__name__)


class Job(NamedTuple):
    """`work` finds what is due in the database, so it may run anywhere, at any time, and twice at once."""

    work: Callable[[], object]
    every_seconds: float
    lane: str  # jobs of one lane share a thread, so slow work never delays a clock


def start(jobs: Iterable[Job]) -> None:
    lanes: dict[str, ThreadPoolExecutor] = {}
    for job in jobs:
        threads.spawn(_repeat(job, lanes.setdefault(job.lane, ThreadPoolExecutor(1, job.lane))))


async def _repeat(job: Job, lane: ThreadPoolExecutor) -> None:
    failing = False
    while True:
        try:
            await threads.run_patiently(job.work, lane)
            failing = False
        except OUTAGES as error:
            outages.note(error)
        except Exception:
            metrics.JOB_FAILURES.labels(job.work.__name__).inc()
            if not failing:
                logger.exception("%s failed", job.work.__name__)
            failing = True
        await asyncio.sleep(job.every_seconds)
