import errno
import fcntl
import gc
import ipaddress
import logging
import os
import resource
import socket
from argparse import ArgumentParser
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection
from django.utils.module_loading import import_string

from accounts.uploads import uploader
from wordgame import jobs
from wordgame.core import broadcast, clock, cores, database, schedule, server, static_files, threads
from wordgame.operations import checks, watchdog

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Migrates, then serves pages, the API and sockets, and does the timed work."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the local network (%(default)s)")
        parser.add_argument("--port", type=int, default=8000, help="(%(default)s)")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        bound = _probe(host, port)
        if not bound.is_loopback and not settings.PUBLIC_URL:
            settings.ALLOWED_HOSTS = ["*"]  # a local network reaches us by names that we can't know
        elif host not in settings.ALLOWED_HOSTS:
            settings.ALLOWED_HOSTS.append(host)
        if connection.vendor == "sqlite":
            _be_the_only_server(connection.settings_dict["NAME"])
        static_files.collect()
        application = import_string(settings.ASGI_APPLICATION)
        _make_room_for_sockets()
        try:
            with database.one_server_at_a_time("migrate"):
                checks.join_peers()
                call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
                clock.beat()
        except database.OUTAGES as error:
            raise SystemExit(f"The database can't be opened: {str(error).splitlines()[0]}") from error

        def on_start() -> None:
            broadcast.start()
            schedule.start(jobs.of_a_server())
            threads.spawn(watchdog.watch())
            threads.spawn(cores.keep_together())
            services = f"{connection.display_name}{' and Redis' if settings.REDIS_URL else ''}"
            logger.info("Started wordgame %s on %s", version("wordgame"), services)
            address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
            if bound.is_unspecified:  # which is no address to give a browser
                address = f"http://localhost:{port}, and on that port of this machine's network addresses"
            self.stdout.write(f"wordgame is at {address} (data in {settings.DATA_DIR}). Ctrl+C stops it.")
            self.stdout.flush()

        server.serve(application, host=host, port=port, on_start=on_start, uploader=uploader)


def _probe(host: str, port: int) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    """The address that `host` binds. Daphne itself would log a failure to listen and exit as if all were well."""
    if not 0 < port < 65536:
        raise SystemExit(f"{port} is not a port: choose one from 1 to 65535.")
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return ipaddress.ip_address(probe.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SystemExit(f"Port {port} is taken: choose another, as in `make run PORT={port + 1}`.") from error
        raise SystemExit(f"Can't listen on {host}:{port}: {error.strerror}.") from error


def _be_the_only_server(database_file: object) -> None:
    """The lock lasts as long as this process, however it ends. It is on a file of its own, to leave SQLite's alone."""
    try:
        held = os.open(f"{database_file}.lock", os.O_CREAT | os.O_RDWR, 0o600)
        fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise SystemExit(
            f"Another server is using {database_file}, and their players would not see each other's moves. "
            "Stop it, or give this one its own WORDGAME_DATA_DIR."
        ) from error
    except OSError as error:
        raise SystemExit(f"The database can't be opened: {error}") from error


def _make_room_for_sockets() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):  # macOS reports a limit that it won't grant
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # A full collection pauses every player while it walks every open socket: keep those rare, and the others short.
    gc.freeze()
    gc.set_threshold(2000, 10, 100)
