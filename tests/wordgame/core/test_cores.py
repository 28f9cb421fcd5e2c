import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordgame.core import cores

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a thread choose its core")


def test_busy_threads_share_a_core_which_a_child_leaves_and_idle_ones_go_anywhere(monkeypatch):
    allowed = os.sched_getaffinity(0)
    monkeypatch.setattr(cores, "LOOK_SECONDS", 0.001)

    async def until_confined_to(count, *, busy):
        monkeypatch.setattr(cores, "BUSY", -1 if busy else float("inf"))
        keeping = asyncio.create_task(cores.keep_together())
        while len(other.submit(os.sched_getaffinity, 0).result()) != count:  # noqa: ASYNC110
            await asyncio.sleep(0)
        keeping.cancel()

    with ThreadPoolExecutor(1) as other:
        try:
            asyncio.run(until_confined_to(1, busy=True))
            assert other.submit(os.sched_getaffinity, 0).result() == os.sched_getaffinity(0)
            with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as child:
                cores.release(child.pid)
                assert os.sched_getaffinity(child.pid) == allowed
            asyncio.run(until_confined_to(len(allowed), busy=False))
            assert os.sched_getaffinity(0) == allowed
        finally:
            cores.confine_threads(allowed)
