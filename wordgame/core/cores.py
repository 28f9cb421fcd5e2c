"""Keeps a busy server's threads on one core, on Linux.

Only one of them can run Python at a time, and handing the GIL from core to core wastes about a quarter of the work.
"""

import asyncio
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

BUSY = 0.6  # of a core
LOOK_SECONDS = 1
CHOOSING_SECONDS = 0.005

_ALLOWED = os.sched_getaffinity(0) if sys.platform == "linux" else set()


async def keep_together() -> None:
    while len(_ALLOWED) > 1:
        used = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        busy = time.process_time() - used > BUSY * LOOK_SECONDS
        # The kernel chooses afresh each time, so two servers don't stay on one core while another is idle.
        release()
        await asyncio.sleep(CHOOSING_SECONDS)
        confine_threads({_current_core()} if busy else _ALLOWED)


def confine_threads(cores: set[int]) -> None:
    for thread in threading.enumerate():
        _confine(thread.native_id or 0, cores)


def release(pid: int = 0) -> None:
    """For work that needs no GIL: a new child process, or else this thread until the next look."""
    _confine(pid, _ALLOWED)


def _confine(pid: int, cores: set[int]) -> None:
    if sys.platform == "linux":
        with suppress(OSError):  # it has ended, or a container has lost that core
            os.sched_setaffinity(pid, cores)


def _current_core() -> int:
    after_the_name = Path("/proc/thread-self/stat").read_text().rpartition(")")[2]
    return int(after_the_name.split()[36])
