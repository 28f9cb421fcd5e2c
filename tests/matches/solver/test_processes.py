import os
import signal
import subprocess
import sys

import pytest

from matches.solver.processes import Busy, Failed, SolverProcess
from tests.support.servers import ROOT

A_SERVER = """
import sys
from matches.solver.processes import SolverProcess
SolverProcess("test", places=1, niceness=0).submit("warm_up", 2).result()
print("numpy" in sys.modules, flush=True)
sys.stdin.read()
"""


@pytest.fixture
def solver():
    process = SolverProcess("test", places=2, niceness=19)
    yield process
    process.stop()


def test_it_starts_on_first_need_survives_a_bad_task_and_is_replaced_when_it_dies(solver):
    assert solver.pid is None
    with pytest.raises(Failed, match="TypeError"):
        solver.submit("choose_word").result()
    first = solver.pid
    assert os.getpriority(os.PRIO_PROCESS, first) == 19
    solver.submit("warm_up", 2).result()
    assert solver.pid == first
    os.kill(first, signal.SIGKILL)
    solver.submit("warm_up", 2).result()
    assert solver.pid not in (first, None)


def test_a_full_queue_refuses_until_it_has_room(solver):
    waiting = [solver.submit("warm_up", 2) for _ in range(solver.places)]
    with pytest.raises(Busy):
        solver.submit("warm_up", 2)
    assert [task.result() for task in waiting] == [None, None]
    assert solver.submit("warm_up", 2).result() is None


def test_a_process_that_does_not_answer_in_time_is_ended():
    solver = SolverProcess("test", places=1, niceness=0, patience_seconds=0)
    with pytest.raises(Failed, match="no answer"):
        solver.submit("warm_up").result()
    assert solver.pid is None


def test_it_ends_quietly_with_a_server_that_is_killed():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", A_SERVER], cwd=ROOT, text=True, **pipes) as server:
        assert server.stdout.readline() == "False\n"
        server.kill()
        # The worker shares these pipes, so they close only when it has gone too.
        assert server.communicate(timeout=20) == ("", "")
