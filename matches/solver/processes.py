"""The server's side of `worker`. Imports no NumPy, and starts nothing before the first task."""

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any

from wordgame.core import cores

_ROOT = Path(__file__).resolve().parents[2]


class Busy(Exception):
    """The queue is full."""


class Failed(Exception):
    """The task raised, or two processes in a row died or hung over it."""


class SolverProcess:
    """One process of low priority, and the queue in front of it, which holds `places` tasks with the running one."""

    def __init__(self, name: str, *, places: int, niceness: int, patience_seconds: float = 15) -> None:
        self.places = places
        self._niceness = niceness
        self._patience_seconds = patience_seconds
        self._free_places = BoundedSemaphore(places)
        self._thread = ThreadPoolExecutor(1, name)
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None

    @property
    def pid(self) -> int | None:
        return self._running[0].pid if self._running else None

    def submit(self, task: str, *args: object, **options: object) -> Future[Any]:
        """Queues one of `worker.TASKS`, without waiting."""
        if not self._free_places.acquire(blocking=False):
            raise Busy
        return self._thread.submit(self._run, (task, args, options))

    def stop(self) -> None:
        if self._running:
            (process, connection), self._running = self._running, None
            connection.close()
            process.kill()
            process.wait()

    def _run(self, request: object) -> Any:
        try:
            for _ in range(2):
                try:
                    result, error = self._ask(request)
                except (EOFError, OSError):
                    self.stop()
                    continue
                if error:
                    raise Failed(error)
                return result
            raise Failed("The solver's process gave no answer.")
        finally:
            self._free_places.release()

    def _ask(self, request: object) -> Any:
        _, connection = self._running or self._start()
        connection.send(request)
        if not connection.poll(self._patience_seconds):
            raise TimeoutError
        return connection.recv()

    def _start(self) -> tuple[subprocess.Popen[bytes], Connection]:
        # Not multiprocessing's own start, which would import the server's main module, and Django with it.
        ours, theirs = Pipe()
        with theirs:
            command = [sys.executable, "-m", "matches.solver.worker"]
            # In a group of its own, Ctrl+C doesn't reach it.
            process = subprocess.Popen(command, stdin=theirs.fileno(), cwd=_ROOT, process_group=0)
        self._running = process, ours
        cores.release(process.pid)
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + self._niceness)
        return self._running
