import gc
import os
import time
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand

from clubs import jobs

STAYS_SECONDS = 300
POLL_SECONDS = 0.2


class Command(BaseCommand):
    help = "Reads large files and rates long ladders. A server starts this when it needs to."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("server", type=int, help="the process id of the server, with which this ends")

    def handle(self, *args: Any, server: int, **options: Any) -> None:
        # Games make no cycles, and looking for them would take a third of the time.
        gc.set_threshold(200_000, 50, 100)
        until = time.monotonic() + STAYS_SECONDS
        with suppress(KeyboardInterrupt):
            while os.getppid() == server and time.monotonic() < until:
                jobs.work(quick=False)
                time.sleep(POLL_SECONDS)
