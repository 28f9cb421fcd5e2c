"""Throwaway PostgreSQL and Redis servers on loopback. A missing program is an error, never a skip."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

HOST = "127.0.0.1"


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    """Polls for something that another process does, and returns the first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return value


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def program(name):
    # Debian keeps PostgreSQL's programs off the PATH.
    packaged = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = packaged[-1] if packaged else shutil.which(name)
    if not found:
        raise RuntimeError(f"{name} is not installed; .ci/run shows what the full suite needs")
    return str(found)


class Process:
    """A program that can be stopped and started again. Use it as a context manager."""

    def __init__(self, argv, *, ready, stop_signal=signal.SIGTERM, **options):
        self.argv, self.ready, self.stop_signal, self.options = (
            [str(part) for part in argv],
            ready,
            stop_signal,
            options,
        )
        self.output = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self.child = None

    @property
    def log(self):
        return Path(self.output.name).read_text(errors="replace")

    def launch(self):
        self.child = subprocess.Popen(
            self.argv, stdin=subprocess.DEVNULL, stdout=self.output, stderr=self.output, **self.options
        )

    def wait_until_ready(self):
        wait_until(lambda: self.child.poll() is not None or self.ready(), self.argv[0])
        if self.child.poll() is not None:
            raise RuntimeError(f"{self.argv[0]} did not start:\n{self.log}")

    def start(self):
        self.launch()
        self.wait_until_ready()

    def stop(self, stop_signal=None):
        if self.child and self.child.poll() is None:
            self.child.send_signal(stop_signal or self.stop_signal)
            try:
                self.child.wait(15)
            except subprocess.TimeoutExpired:
                self.child.kill()
                self.child.wait()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        self.output.close()


@contextmanager
def postgres(*, fsync=False):
    port = free_port()
    with tempfile.TemporaryDirectory() as data:
        options = {"cwd": data}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            nobody = pwd.getpwnam("nobody")
            os.chown(data, nobody.pw_uid, nobody.pw_gid)
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        initdb = [program("initdb"), "-D", data, "-U", "wordgame", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        settings = [
            f"--listen_addresses={HOST}",
            "--unix_socket_directories=",
            f"--fsync={fsync}",
            "--max_connections=200",
        ]
        probe = [program("pg_isready"), "-q", "-h", HOST, "-p", str(port), "-U", "wordgame"]
        argv = [program("postgres"), "-D", data, "-p", port, *settings]
        with Process(argv, ready=lambda: subprocess.call(probe) == 0, stop_signal=signal.SIGINT, **options) as server:
            server.url = f"postgresql://wordgame@{HOST}:{port}/postgres"
            yield server


@contextmanager
def redis():
    port = free_port()
    argv = [program("redis-server"), "--bind", HOST, "--port", port, "--save", ""]
    with tempfile.TemporaryDirectory() as data, Process(argv, ready=lambda: listening(port), cwd=data) as server:
        server.url = f"redis://{HOST}:{port}/0"
        yield server
