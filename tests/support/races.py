"""Running things at the same moment on real threads, each with its own database connection."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from wordgame.core.refusals import Refusal


def race(*contenders):
    """What each contender returned, or the Refusal that it raised."""
    start = threading.Barrier(len(contenders))

    def run(contender):
        try:
            connection.ensure_connection()
            start.wait(30)
            return contender()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(contenders)) as threads:
        return list(threads.map(run, contenders))
