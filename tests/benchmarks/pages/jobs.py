"""Prints each timed job's median milliseconds, as JSON, on the database that the environment names."""

import json
import statistics
import time

import tests.benchmarks.database  # noqa: F401
from wordgame.core import clock
from wordgame.jobs import JOBS


def rounds(job):
    return 21 if job.every_seconds < 60 else 1


def milliseconds(work):
    clock.beat()  # as in a server, which never asks the database for the time
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


if __name__ == "__main__":
    medians = [(job, statistics.median(milliseconds(job.work) for _ in range(rounds(job)))) for job in JOBS]
    times = {f"{job.work.__module__}.{job.work.__name__}": took for job, took in medians}
    often = [(job, took) for job, took in medians if job.every_seconds < 60]
    times["a second with nothing due"] = sum(took / job.every_seconds for job, took in often)
    print(json.dumps(times))
